use std::panic::{AssertUnwindSafe, catch_unwind};

use super::*;

#[test]
fn a_bad_number_is_named_and_leaves_the_world_whole() {
    type Mistake = fn(&mut World, BodyId);
    let mistakes: [(Mistake, &str); 5] = [
        (|world, _| world.step(-0.5), "the time step must not be negative, but is -0.5"),
        (|world, _| world.step(f32::NAN), "the time step must be finite, but is NaN"),
        (|world, _| world.set_gravity(Vec2::INFINITY), "gravity must be finite"),
        (|world, _| _ = world.raycast(Vec2::NAN, Vec2::X, Filter::ALL), "origin must be finite"),
        (
            |world, id| {
                world.edit(id, |body| {
                    body.set_position([3.0, 3.0]);
                    body.set_mass(-1.0);
                });
            },
            "mass must be greater than 0, but is -1",
        ),
    ];
    let untouched = soak::Soak::new(12).after(60).world;
    for (mistake, expected) in mistakes {
        let (mut world, mut twin) = (untouched.clone(), untouched.clone());
        let (id, _) = world.iter().last().unwrap();
        let panic = catch_unwind(AssertUnwindSafe(|| mistake(&mut world, id))).unwrap_err();
        let message = panic.downcast_ref::<String>().unwrap();
        assert!(message.contains(expected), "{message}");
        run(&mut world, 10);
        run(&mut twin, 10);
        assert!(world.iter().eq(twin.iter()));
    }
}

#[test]
fn any_time_step_gives_finite_results() {
    let mut soak = soak::Soak::new(13).after(200);
    for dt in [0.0, 1e-30, 1e-8, DT, 1e-5, 1.0, 1e-3, f32::MAX, DT] {
        soak.step(dt);
    }
}

#[test]
fn an_absurd_body_disturbs_nothing_else() {
    let mut world = World::new([0.0, -10.0]);
    world.add(Body::fixed(Aabb::new([-5.0, -1.0], [5.0, 0.0])));
    let sane = world.add(Body::dynamic(Circle::new([0.0, 2.0], 0.5)));
    for speed in [1e12, 1e25, f32::MAX] {
        world.add(Body::dynamic(Circle::new([20.0, 0.0], 0.5)).with_velocity([speed, 0.0]));
        world.add(Body::dynamic(Polygon::regular([20.0, 9.0], 0.5, 5)).with_spin(speed));
    }
    run(&mut world, 120);
    assert_near(world[sane].position(), [0.0, 0.5], 0.01);
}
