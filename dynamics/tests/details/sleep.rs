//! What wakes a body, and what does not.

use super::*;

fn with_sleeper() -> (World, BodyId) {
    let (mut world, _) = with_floor();
    let id = world.add(crate_([0.0, 0.0], [1.0, 1.0]));
    run(&mut world, 60);
    assert!(world.is_sleeping(id));
    (world, id)
}

#[test]
fn forbidding_sleep_wakes_a_sleeper_and_allowing_it_does_not() {
    let (mut world, id) = with_sleeper();
    world.set_sleeping(true);
    assert!(world.is_sleeping(id));
    world.set_sleeping(false);
    assert!(!world.is_sleeping(id));
}

#[test]
fn a_wall_that_appears_wakes_no_sleeper_that_it_misses() {
    let (mut world, id) = with_sleeper();
    // The boxes around the two overlap.
    world.add(Body::fixed(Circle::new([1.8, 1.8], 1.0)));
    world.add(Body::fixed(Circle::new([0.5, 0.5], 1.0)).meeting(Layers::only(5)));
    assert!(world.is_sleeping(id));
}

#[test]
fn waking_does_not_spread_through_a_sensor() {
    let (mut world, id) = with_sleeper();
    let sensor = world.add(ball([0.5, 1.0], 0.3).into_sensor().with_gravity_scale(0.0));
    run(&mut world, 120);
    assert!(world.is_sleeping(id) && world.is_sleeping(sensor));
    world.edit(sensor, |body| body.set_tag(1));
    assert!(world.is_sleeping(id));
}

#[test]
fn a_crate_on_a_creeping_platform_stays_awake_and_goes_along() {
    let mut world = World::new([0.0, -GRAVITY]);
    world.add(Body::kinematic(Aabb::new([-5.0, -1.0], [5.0, 0.0])).with_velocity([0.005, 0.0]));
    let id = world.add(crate_([-0.5, 0.0], [0.5, 1.0]));
    for _ in 0..240 {
        world.step(DT);
        assert!(!world.is_sleeping(id));
    }
    assert_within(world[id].position().x, 0.02, 1e-3);
}

#[test]
fn a_body_that_creeps_past_a_wall_without_pressing_on_it_goes_on() {
    let mut world = World::new(Vec2::ZERO);
    world.add(Body::fixed(Aabb::new([-5.0, -1.0], [5.0, 0.0])));
    let id = world.add(ball([0.0, 0.5], 0.5).with_velocity([0.005, 0.0]));
    run(&mut world, 240);
    assert_within(world[id].position().x, 0.02, 1e-3);
}

#[test]
fn a_damped_body_goes_and_turns_all_the_way_before_it_sleeps() {
    for (radius, damping) in [(0.05, 0.2), (0.5, 1.0), (50.0, 0.2)] {
        for (speed, spin) in [(0.02 * radius, 0.0), (0.0, 0.02)] {
            let mut world = World::new(Vec2::ZERO);
            let body = ball([0.0, 0.0], radius).with_damping(damping).with_spin_damping(damping);
            let id = world.add(body.with_velocity([speed, 0.0]).with_spin(spin));
            run(&mut world, 2400);
            assert!(world.is_sleeping(id));
            assert_within(world[id].position().x, speed / damping, 2e-3 * radius);
            assert_within(world[id].angle(), spin / damping, 2e-3);
        }
    }
}

#[test]
fn a_sleeper_that_is_shot_slides_to_a_stop() {
    let (mut world, id) = with_sleeper();
    for i in 0..40 {
        world.add(ball([2.0 * i as f32, -500.0], 0.5).with_gravity_scale(0.0).with_spin(1.0));
    }
    world.add(ball([-3.0, 0.5], 0.1).with_mass(0.05).with_velocity([100.0, 0.0]));
    run(&mut world, 120);
    assert!(world[id].position().x > 1.0);
    assert_near(world[id].velocity(), Vec2::ZERO, 0.01);
}

#[test]
fn a_sleeper_makes_way_for_a_body_that_is_put_into_it() {
    let mut world = World::new(Vec2::ZERO);
    let sleeper = world.add(ball([0.0, 0.0], 0.5));
    run(&mut world, 60);
    world.add(ball([-0.8, 0.0], 0.5));
    run(&mut world, 30);
    assert_near(world[sleeper].position(), [0.1, 0.0], 1e-3);
}

#[test]
fn a_sleeper_sleeps_on_when_its_floor_gets_a_new_tag() {
    let (mut world, floor) = with_floor();
    let id = world.add(crate_([0.0, 0.0], [1.0, 1.0]));
    run(&mut world, 60);
    world.edit(floor, |body| body.set_tag(1));
    world.step(DT);
    assert!(world.is_sleeping(id));
}

#[test]
fn a_crate_sleeps_on_a_still_kinematic_platform_while_a_ball_rolls_on_it() {
    let mut world = World::new([0.0, -GRAVITY]);
    world.add(Body::kinematic(Aabb::new([-9.0, -1.0], [9.0, 0.0])));
    let calm = world.add(crate_([-8.0, 0.0], [-7.0, 1.0]));
    let busy = world.add(ball([0.0, 0.5], 0.5).with_velocity([1.0, 0.0]));
    run(&mut world, 120);
    assert!(world.is_sleeping(calm) && !world.is_sleeping(busy));
}

#[test]
fn a_sleeper_moves_in_the_step_in_which_a_slow_body_reaches_it() {
    for speed in [0.02, 0.5, 3.0] {
        let mut world = World::new(Vec2::ZERO);
        let sleeper = world.add(ball([0.0, 0.0], 0.5));
        run(&mut world, 60);
        let id = world.add(ball([-1.0 - 10.5 * speed * DT, 0.0], 0.5).with_velocity([speed, 0.0]));
        run(&mut world, 8);
        assert_eq!(world[sleeper].velocity(), Vec2::ZERO);
        run(&mut world, 4);
        assert_near(world[sleeper].velocity(), [speed / 2.0, 0.0], 0.02 * speed);
        assert_within(world[sleeper].position().x - world[id].position().x, 1.0, 1e-3);
    }
}
