//! Worlds of over 16,384 awake bodies, which replay their impacts a span at a time.

use super::*;

/// 17,000 elastic balls of radius 0.5 in a box of segments, and a few bullets among them.
fn gas() -> (World, Aabb) {
    let (mut world, mut random) = (World::new(Vec2::ZERO), seeded(1));
    let corners = [[0.0, 0.0], [340.0, 0.0], [340.0, 200.0], [0.0, 200.0]];
    for side in 0..4 {
        world.add(Body::fixed(Segment::new(corners[side], corners[(side + 1) % 4])));
    }
    for i in 0..17_000 {
        let center = vec2(1.0 + 2.0 * (i % 170) as f32, 1.0 + 2.0 * (i / 170) as f32);
        let velocity = random_vector(&mut random, if i % 500 == 0 { 300.0 } else { 10.0 });
        world.add(elastic(Body::dynamic(Circle::new(center, 0.5))).with_velocity(velocity));
    }
    (world, Aabb::new(corners[0], corners[2]))
}

fn energy(world: &World) -> f64 {
    world.iter().map(|(_, body)| f64::from(body.kinetic_energy())).sum()
}

#[test]
fn a_large_gas_keeps_its_energy_and_its_distance() {
    let (mut world, room) = gas();
    let before = energy(&world);
    run(&mut world, 90);
    assert_within((energy(&world) / before) as f32, 1.0, 1e-3);
    for (id, ball) in world.iter().filter(|(_, body)| body.is_dynamic()) {
        assert!(room.contains(ball.position()));
        let core = Circle::new(ball.position(), 0.35);
        assert!(world.overlapping(core, Filter::ALL.except(id)).is_empty(), "{ball:?}");
    }
}

#[test]
fn a_cradle_beside_a_large_gas_sends_only_the_last_ball() {
    let (mut world, _) = gas();
    let ball = |x: f32| elastic(Body::dynamic(Circle::new([x, -5.0], 0.5)));
    let striker = world.add(ball(-2.3).with_velocity([15.0, 0.0]));
    let row: Vec<_> = (0..20).map(|place| world.add(ball(place as f32))).collect();
    run(&mut world, 15);
    for &id in row[..19].iter().chain([&striker]) {
        assert_near(world[id].velocity(), [0.0, 0.0], 1e-3);
    }
    assert_near(world[row[19]].velocity(), [15.0, 0.0], 1e-3);
}
