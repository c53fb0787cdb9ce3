//! Islands with more bounces than they can take in order.

use super::*;

/// A row of 300 touching balls on a floor at y = 0, all coming down on it at `speed`.
fn with_row(gravity: f32, speed: f32, restitution: f32) -> (World, Vec<BodyId>) {
    let mut world = World::new([0.0, -gravity]);
    world.add(Body::fixed(Aabb::new([-5.0, -1.0], [305.0, 0.0])));
    let body = |i: u16| ball([f32::from(i), 0.5], 0.5).with_mass(2.0).with_friction(0.0);
    let body = |i| body(i).with_restitution(restitution).with_velocity([0.0, -speed]);
    let ids = (0..300).map(|i| world.add(body(i))).collect();
    (world, ids)
}

#[test]
fn every_ball_of_a_long_row_bounces_with_its_restitution_and_reports_it() {
    for restitution in [0.5, 1.0] {
        let (mut world, ids) = with_row(0.0, 4.0, restitution);
        world.step(DT);
        for id in ids {
            assert_near(world[id].velocity(), [0.0, 4.0 * restitution], 0.01);
        }
        let hits = world.events().filter_map(Event::began).filter(|hit| hit.normal.x.abs() < 0.5);
        let total: f32 = hits.map(|hit| hit.impulse).sum();
        assert_within(total / 300.0, 2.0 * 4.0 * (1.0 + restitution), 0.05);
    }
}

#[test]
fn a_long_row_bounces_under_gravity_as_high_as_a_lone_ball() {
    let (mut world, ids) = with_row(GRAVITY, 2.0, 1.0);
    let lone = world.add(elastic(ball([-3.0, 0.5], 0.5)).with_velocity([0.0, -2.0]));
    run(&mut world, 10);
    for id in ids {
        assert_within(world[id].velocity().y, world[lone].velocity().y, 0.01);
    }
}

#[test]
fn a_fast_gas_stays_within_four_thin_kinematic_walls() {
    let (mut world, mut random) = (World::new(Vec2::ZERO), seeded(5));
    let corners = Aabb::new([0.0, 0.0], [20.0, 20.0]).corners();
    for side in 0..4 {
        world.add(Body::kinematic(Segment::new(corners[side], corners[(side + 1) % 4])));
    }
    let balls = Vec::from_iter((0..400).map(|i| {
        let center = vec2((i % 20) as f32, (i / 20) as f32) + 0.5;
        world.add(elastic(ball(center, 0.3)).with_velocity(random_vector(&mut random, 200.0)))
    }));
    run(&mut world, 10);
    balls.into_iter().for_each(|id| assert_near(world[id].position(), [10.0, 10.0], 10.0));
}

#[test]
fn a_long_row_hands_its_speed_to_another_through_a_sensor() {
    let mut world = World::new(Vec2::ZERO);
    world.add(Body::fixed(Segment::new([-5.0, -0.1], [205.0, -0.1])).into_sensor());
    let rows = [(-0.7, 30.0), (0.6, 0.0)].map(|(y, speed)| {
        let body = |i: u8| elastic(ball([f32::from(i), y], 0.5)).with_velocity([0.0, speed]);
        Vec::from_iter((0..200).map(|i| world.add(body(i))))
    });
    run(&mut world, 2);
    for (row, speed) in rows.into_iter().zip([0.0, 30.0]) {
        row.into_iter().for_each(|id| assert_near(world[id].velocity(), [0.0, speed], 0.1));
    }
}

#[test]
fn a_fast_gas_stays_within_thin_kinematic_walls() {
    for pieces in [1, 20] {
        let (mut world, mut random) = (World::new(Vec2::ZERO), seeded(5));
        world.set_sleeping(false);
        let corners = Aabb::new([0.0, 0.0], [20.0, 20.0]).corners();
        for side in 0..4 {
            let at = |i: u8| {
                corners[side].lerp(corners[(side + 1) % 4], f32::from(i) / f32::from(pieces))
            };
            for i in 0..pieces {
                world.add(Body::kinematic(Segment::new(at(i), at(i + 1))));
            }
        }
        let balls = Vec::from_iter((0..400).map(|i| {
            let center = vec2((i % 20) as f32, (i / 20) as f32) + 0.5;
            world.add(elastic(ball(center, 0.3)).with_velocity(random_vector(&mut random, 200.0)))
        }));
        run(&mut world, 10);
        balls.into_iter().for_each(|id| assert_near(world[id].position(), [10.0, 10.0], 10.0));
    }
}
