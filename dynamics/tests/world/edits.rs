//! An edit takes effect at once, even on a body that is already in contact.

use super::*;

const GRAVITY: f32 = 10.0;

/// Runs `test` on a floor and a body that has settled on it, first awake and then asleep.
fn settled(gravity: Vec2, body: Body, test: impl Fn(&mut World, BodyId, BodyId)) {
    for is_asleep in [false, true] {
        println!("asleep: {is_asleep}");
        let mut world = World::new(gravity);
        world.set_sleeping(is_asleep);
        let floor = world.add(Body::fixed(Aabb::new([-50.0, -1.0], [50.0, 0.0])));
        let id = world.add(body.clone());
        run(&mut world, 120);
        assert_eq!(world.is_sleeping(id), is_asleep);
        test(&mut world, floor, id);
    }
}

fn slab() -> Body {
    Body::dynamic(Polygon::from(Aabb::new([-1.0, 0.0], [1.0, 0.5])))
}

#[test]
fn a_resting_body_presses_with_its_new_mass() {
    for mass in [0.25, 8.0] {
        settled(vec2(0.0, -GRAVITY), slab(), |world, floor, id| {
            world.edit(id, |body| body.set_mass(mass));
            run(world, 20);
            let impulse: f32 = world.collisions_of(floor).map(|it| it.impulse).sum();
            assert_within(impulse / DT, mass * GRAVITY, 0.01 * mass * GRAVITY);
        });
    }
}

#[test]
fn a_body_on_a_slope_slides_once_either_surface_is_made_slippery() {
    let (sin, cos) = 20.0_f32.to_radians().sin_cos();
    for edits_floor in [false, true] {
        settled(vec2(sin, -cos) * GRAVITY, slab(), |world, floor, id| {
            // The pair's friction is √(0.6 · 0.15) = 0.3.
            world.edit(if edits_floor { floor } else { id }, |body| body.set_friction(0.15));
            run(world, 30);
            assert_near(world[id].velocity(), [0.5 * GRAVITY * (sin - 0.3 * cos), 0.0], 0.01);
        });
    }
}

#[test]
fn a_resting_ball_that_is_struck_bounces_with_its_new_restitution() {
    for (old, new) in [(0.0, 0.8), (0.8, 0.0), (0.4, 0.8)] {
        let ball = Body::dynamic(Circle::new([0.0, 0.5], 0.5)).with_restitution(old);
        settled(vec2(0.0, -GRAVITY), ball, |world, _, id| {
            world.edit(id, |ball| ball.set_restitution(new));
            world.edit(id, |ball| ball.set_velocity([0.0, -5.0]));
            run(world, 6);
            let rising = (new * 5.0 - GRAVITY * 6.0 * DT).max(0.0);
            assert_near(world[id].velocity(), [0.0, rising], 0.1);
        });
    }
}

#[test]
fn a_new_tag_comes_back_in_queries_collisions_and_events() {
    settled(vec2(0.0, -GRAVITY), slab().with_tag(1), |world, floor, id| {
        world.edit(id, |body| body.set_tag(2));
        world.edit(floor, |body| body.set_tag(3));
        assert_eq!(world.at_point([0.0, 0.25], Filter::ALL)[0].tag, 2);

        world.step(DT);
        assert_eq!(world.events().len(), 0, "the touch goes on");
        let tags: Vec<_> = world.collisions_of(id).map(|it| (it.a.tag, it.b.tag)).collect();
        assert_eq!(tags, [(2, 3)]);

        world.remove(id);
        world.step(DT);
        let [Event::Ended(end)] = world.events().collect::<Vec<_>>()[..] else {
            panic!("not one end")
        };
        assert_eq!(end.of(id).map(|it| (it.a.tag, it.b.tag)), Some((2, 3)));
    });
}
