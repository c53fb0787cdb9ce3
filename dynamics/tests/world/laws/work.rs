//! Work is bounded. No test reads a clock: these fail by running out of memory, or never ending.

use super::*;

/// Adds `count` copies of a circle at the origin, and takes a few steps.
fn crowd(count: usize, body: impl Fn(Circle) -> Body) -> World {
    let mut world = World::new(Vec2::ZERO);
    for _ in 0..count {
        world.add(body(Circle::new([0.0, 0.0], 0.5)));
    }
    run(&mut world, 3);
    world
}

fn assert_parts_gently(count: usize) {
    for (_, body) in crowd(count, Body::dynamic).iter() {
        let (position, velocity) = (body.position(), body.velocity());
        assert!(position.length() < 5.0 && velocity.is_finite(), "at {position}, going {velocity}");
    }
}

#[test]
fn a_thousand_circles_on_one_spot_finish_their_steps() {
    assert_parts_gently(1_000);
}

#[test]
fn ten_thousand_circles_on_one_spot_finish_their_steps() {
    assert_parts_gently(10_000);
}

#[test]
fn ten_thousand_circles_that_do_not_meet_each_other_stay_on_one_spot() {
    const GHOSTS: Layers = Layers::only(1);
    let world = crowd(10_000, |circle| Body::dynamic(circle).on_layers(GHOSTS).meeting(!GHOSTS));
    assert_eq!(world.collisions().count(), 0);
    world.iter().for_each(|(_, body)| assert_near(body.position(), [0.0, 0.0], 0.0));
}
