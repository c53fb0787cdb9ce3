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

/// A pyramid that sleeps, and a ball that flies towards it, both near `x`.
fn pyramid_and_ball(x: f32) -> (World, BodyId) {
    let mut world = World::new([0.0, -GRAVITY]);
    world.add(Body::fixed(Aabb::new([-40.0, -1.0], [40.0, 0.0])));
    add_pyramid(&mut world, 4, 1.0);
    run(&mut world, 2 * SECOND);
    let ball = Body::dynamic(Circle::new([-8.0, 0.5], 0.5)).with_velocity([9.0, 0.0]);
    let ball = world.add(ball.with_friction(0.0));
    world.step(DT);
    world.shift_origin([-x, 0.0]);
    (world, ball)
}

#[test]
fn shifting_the_origin_wakes_nothing_and_queries_follow_at_once() {
    let (mut world, ball) = pyramid_and_ball(100.0);
    world.validate();
    assert_eq!(world.awake_count(), 1);
    assert_eq!(world.at_point([100.5, 0.5], Filter::ALL).len(), 1);
    assert_eq!(world.at_point([0.5, 0.5], Filter::ALL), []);
    let landing = world.events().find_map(|event| event.began()?.of(ball)).unwrap();
    assert_near(landing.point, [92.1, 0.0], 0.1);
    assert_eq!(events_of(&mut world, 5), []);
}

#[test]
fn a_scene_that_the_origin_leaves_and_comes_back_to_is_as_it_was() {
    let [(mut still, ball), (mut shifted, _)] = [0.0, 3e7].map(pyramid_and_ball);
    shifted.shift_origin([3e7, 0.0]);
    for (id, body) in still.iter() {
        assert_near(shifted[id].position(), body.position(), 1e-6);
    }
    [&mut still, &mut shifted].into_iter().for_each(|world| run(world, SECOND));
    assert!(still[ball].velocity().x < 4.0, "the ball has hit the pyramid");
    assert_near(shifted[ball].position(), still[ball].position(), 0.01);
}

#[test]
fn a_mover_rides_its_lift_through_a_shift_of_the_origin() {
    let mut world = World::new(Vec2::ZERO);
    let lift = Body::kinematic(Aabb::new([98.0, -1.0], [102.0, 0.0])).with_velocity([2.0, 1.0]);
    let lift = world.add(lift);
    let mut mover = Mover::new(Aabb::new([99.5, 0.0], [100.5, 2.0]), Vec2::Y);
    mover.move_and_slide(&world, DT);
    for step in 0..20 {
        if step == 10 {
            world.shift_origin([100.0, 50.0]);
            mover.shift_origin([100.0, 50.0]);
        }
        world.step(DT);
        mover.move_and_slide(&world, DT);
        assert_near(mover.position() - world[lift].position(), [0.0, 1.5], 0.005);
    }
}
