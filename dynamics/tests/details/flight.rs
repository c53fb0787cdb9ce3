//! Bodies that change course within a step, and when they bounce.

use super::*;

#[test]
fn a_ball_that_is_struck_hits_a_far_wall_in_the_same_step() {
    let mut world = World::new(Vec2::ZERO);
    world.add(Body::fixed(Segment::new([30.1, -1.0], [30.1, 1.0])));
    let struck = world.add(elastic(ball([0.0, 0.0], 0.1)));
    world.add(elastic(ball([-1.2, 0.0], 0.1)).with_velocity([41.0 / DT, 0.0]));
    world.step(DT);
    assert_near(world[struck].position(), [20.0, 0.0], 0.02);
}

#[test]
fn two_balls_that_are_struck_towards_each_other_meet_in_the_same_step() {
    let mut world = World::new(Vec2::ZERO);
    let inner = [-1.0, 1.0].map(|side| {
        world.add(elastic(ball([7.0 * side, 0.0], 0.5)).with_velocity([-7.5 / DT * side, 0.0]));
        world.add(elastic(ball([5.0 * side, 0.0], 0.5)))
    });
    world.step(DT);
    assert_near(world[inner[0]].position(), [-2.5, 0.0], 0.01);
    assert_near(world[inner[1]].position(), [2.5, 0.0], 0.01);
}

#[test]
fn a_ball_that_is_struck_away_is_not_there_for_a_later_shot() {
    for delay in [0.6, 1.0, 2.0] {
        let mut world = World::new(Vec2::ZERO);
        let speed = 20.0 / DT;
        let target = world.add(elastic(ball([0.0, 0.0], 0.1)));
        let late = world.add(elastic(ball([0.0, -1.0 - delay], 0.1)).with_velocity([0.0, speed]));
        // This one comes from the side, and with half the mass it bounces back out of the way.
        let mass = world[target].mass() / 2.0;
        world.add(elastic(ball([-0.4, 0.0], 0.1)).with_mass(mass).with_velocity([speed, 0.0]));
        world.step(DT);
        assert_near(world[late].velocity(), [0.0, speed], 0.01);
        assert_near(world[target].velocity(), [speed * 2.0 / 3.0, 0.0], 0.1);
    }
}

#[test]
fn a_ball_bounces_for_many_steps_without_losing_time() {
    let mut world = World::new(Vec2::ZERO);
    for x in [-0.5, 1.5] {
        world.add(Body::fixed(Segment::new([x, -1.0], [x, 1.0])));
    }
    let id = world.add(elastic(ball([0.0, 0.0], 0.5)).with_velocity([100.25 / DT, 0.0]));
    run(&mut world, 2);
    assert_near(world[id].position(), [0.5, 0.0], 0.1);
}

#[test]
fn a_dead_ball_stops_at_a_wall_and_not_in_it() {
    for moment in 0..8 {
        let mut world = World::new(Vec2::ZERO);
        world.add(Body::fixed(Aabb::new([-5.0, -1.0], [5.0, 0.0])));
        let height = 0.5 + 20.0 * DT * (1.0 + moment as f32 / 8.0);
        let id = world.add(ball([0.0, height], 0.5).with_velocity([0.0, -20.0]));
        for _ in 0..5 {
            world.step(DT);
            assert!(world[id].position().y > 0.499, "{:?}", world[id]);
        }
        assert_near(world[id].position(), [0.0, 0.5], 1e-3);
    }
}

#[test]
fn a_ball_bounces_only_if_it_would_rise_for_a_thirtieth_of_a_second() {
    // At restitution 1, a quarter of that is enough.
    for (restitution, time) in [(0.5, 1.0 / 30.0), (0.8, 1.0 / 30.0), (1.0, 1.0 / 120.0)] {
        for (share, bounces) in [(0.4, false), (2.0, true)] {
            let (mut world, _) = with_floor();
            let speed = share * GRAVITY * time / restitution;
            let body = ball([0.0, 0.5], 0.5).with_restitution(restitution);
            let id = world.add(body.with_velocity([0.0, -speed]));
            world.step(DT / 4.0);
            let rising = world[id].velocity().y;
            assert_eq!(rising > 0.3 * speed * restitution, bounces, "{restitution}: {rising}");
        }
    }
}

#[test]
fn a_body_keeps_its_path_when_its_sub_steps_change() {
    // Two that fall side by side are an island, and a heavy one makes its sub-steps shorter.
    let mut world = World::new([0.0, -GRAVITY]);
    let lone = world.add(ball([10.0, 0.0], 0.5));
    let light = world.add(ball([0.0, 0.0], 0.5));
    world.add(ball([1.005, 0.0], 0.5).with_mass(1000.0));
    run(&mut world, 60);
    assert_within(world[light].position().y, world[lone].position().y, 2e-3);
}

#[test]
fn a_bat_and_a_ball_whose_paths_cross_within_a_step_collide() {
    let mut world = World::new(Vec2::ZERO);
    let speed = 10.0 / DT;
    world.add(Body::kinematic(Circle::new([-5.0, 0.0], 0.3)).with_velocity([speed, 0.0]));
    let id = world.add(elastic(ball([0.0, -5.0], 0.3)).with_velocity([0.0, speed]));
    world.step(DT);
    // To the bat, it comes head on and goes back the same way.
    assert_near(world[id].velocity(), [2.0 * speed, -speed], 0.01 * speed);
}
