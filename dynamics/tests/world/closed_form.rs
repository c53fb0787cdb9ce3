use super::*;

const GRAVITY: f32 = 9.81;

/// A floor along the x axis, with gravity tilted so that the floor slopes down towards +x.
fn slope(degrees: f32) -> World {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let mut world = World::new(vec2(sin, -cos) * GRAVITY);
    world.add(Body::fixed(Aabb::new([-100.0, -1.0], [100.0, 0.0])));
    world
}

fn block(size: [f32; 2]) -> Body {
    Body::dynamic(Polygon::from(Aabb::from_corner([0.0, 0.0], size)))
}

#[test]
fn a_box_holds_on_a_gentle_slope_and_slides_down_a_steep_one() {
    for degrees in [20.0_f32, 30.0, 35.0, 40.0] {
        let mut world = slope(degrees);
        let id = world.add(block([2.0, 0.5]));
        run(&mut world, 120);
        let (sin, cos) = degrees.to_radians().sin_cos();
        let acceleration = (GRAVITY * (sin - 0.6 * cos)).max(0.0);
        assert_near(world[id].velocity(), [2.0 * acceleration, 0.0], 0.02);
        assert_within(world[id].position().x, 1.0 + 2.0 * acceleration, 0.03);
    }
}

#[test]
fn a_disc_rolls_down_a_slope_at_two_thirds_of_the_pull() {
    let mut world = slope(20.0);
    let id = world.add(Body::dynamic(Circle::new([0.0, 0.5], 0.5)));
    run(&mut world, 120);
    let speed = 2.0 * (2.0 / 3.0) * GRAVITY * 20.0_f32.to_radians().sin();
    assert_near([world[id].velocity().x, -world[id].spin() * 0.5], [speed, speed], 0.01 * speed);
}

#[test]
fn a_sliding_disc_ends_up_rolling_at_two_thirds_of_its_speed() {
    let mut world = slope(0.0);
    let id = world.add(Body::dynamic(Circle::new([0.0, 0.5], 0.5)).with_velocity([6.0, 0.0]));
    run(&mut world, 60);
    assert_near([world[id].velocity().x, world[id].spin()], [4.0, -8.0], 0.02);
}

#[test]
fn a_tall_box_topples_once_its_centre_is_past_its_corner() {
    // A 1 × 4 box tips at atan(1/4), which is 14.04°.
    for (degrees, topples) in [(13.0, false), (15.0, true)] {
        let mut world = slope(degrees);
        let id = world.add(block([1.0, 4.0]));
        run(&mut world, 400);
        assert_within(world[id].angle().to_degrees(), if topples { -90.0 } else { 0.0 }, 0.2);
    }
}

#[test]
fn a_toppling_box_turns_its_height_into_spin() {
    let mut world = slope(15.0);
    let id = world.add(block([1.0, 4.0]));
    let start = world[id].position();
    while world[id].angle() > -0.4 {
        world.step(DT);
    }
    let body = &world[id];
    let released = body.mass() * world.gravity().dot(body.position() - start);
    let inertia_about_corner = body.mass() * (1.0 + 16.0) / 3.0;
    assert_within(-body.spin() / (2.0 * released / inertia_about_corner).sqrt(), 1.0, 0.02);
}

#[test]
fn collisions_keep_momentum_and_add_no_energy() {
    let (mut world, mut random) = (World::new(Vec2::ZERO), seeded(8));
    for i in 0..36 {
        let center = vec2((i % 6) as f32 - 2.5, (i / 6) as f32 - 2.5) * 3.0;
        let body = Body::dynamic(soak::random_shape(&mut random, center, 1.0));
        let velocity = random_vector(&mut random, 2.0) - center;
        world.add(body.with_velocity(velocity).with_restitution(random.random_range(0.0..=1.0)));
    }
    let totals = |world: &World| {
        let bodies = world.iter().map(|(_, body)| body);
        let momentum: Vec2 = bodies.clone().map(Body::momentum).sum();
        (momentum, bodies.map(Body::kinetic_energy).sum::<f32>())
    };
    let (momentum, energy) = totals(&world);
    run(&mut world, 240);
    assert_near(totals(&world).0, momentum, 0.01);
    assert!(totals(&world).1 < 0.8 * energy);
}

#[test]
fn forces_damping_and_gravity_scale_act_as_in_integrate() {
    let mut body =
        block([1.0, 2.0]).with_gravity_scale(-0.5).with_damping(0.3).with_spin_damping(0.7);
    let mut world = World::new([0.0, -GRAVITY]);
    let id = world.add(body.clone());
    for step in 0..60 {
        let push = |body: &mut Body| {
            if step < 30 {
                body.apply_force_at([3.0, 1.0], body.position() + Vec2::Y);
            }
        };
        world.edit(id, push);
        world.step(DT);
        for _ in 0..4 {
            push(&mut body);
            integrate(&mut body, [0.0, -GRAVITY], DT / 4.0);
        }
    }
    assert_near(world[id].position(), body.position(), 1e-4);
    assert_near([world[id].angle(), world[id].spin()], [body.angle(), body.spin()], 1e-4);
}

#[test]
fn a_moving_platform_carries_a_crate() {
    let mut world = World::new([0.0, -GRAVITY]);
    let platform = Body::kinematic(Aabb::new([-5.0, -1.0], [5.0, 0.0])).with_velocity([0.03, 0.02]);
    world.add(platform);
    let id = world.add(block([1.0, 1.0]));
    run(&mut world, 600);
    assert_near(world[id].position(), [0.8, 0.7], 0.01);
}
