//! Place does not matter.

use super::*;

/// How far a ball that starts at `x` goes in ten seconds.
fn drift(x: f32, radius: f32, speed: f32) -> f32 {
    let mut world = World::new(Vec2::ZERO);
    let ball = world.add(Body::dynamic(Circle::new([x, 0.0], radius)).with_velocity([speed, 0.0]));
    run(&mut world, 10 * SECOND);
    world[ball].position().x - x
}

#[test]
fn a_slow_ball_far_from_the_origin_covers_its_distance() {
    assert_within(drift(3000.0, 0.5, 0.02), 0.2, 0.002);
}

#[test]
fn a_ball_moves_though_each_step_is_shorter_than_rounding() {
    // Out here an `f32` counts in sixteenths.
    assert_within(drift(1e6, 10.0, 1.0), 10.0, 0.125);
}
