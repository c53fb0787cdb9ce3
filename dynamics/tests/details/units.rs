//! No rule depends on the unit of length.

use super::*;

/// Where a shower of mixed bodies is after a second on a tiled floor, in units of `unit`.
fn shower(seed: u64, unit: f32) -> Vec<Vec2> {
    let (mut world, mut random) = (World::new([0.0, -3.0 * GRAVITY * unit]), seeded(seed));
    for i in -12..12 {
        world.add(Body::fixed(Aabb::from_corner(vec2(i as f32, -1.0) * unit, [unit, unit])));
    }
    for i in 0..36 {
        let center = vec2((i % 6) as f32 - 3.0, (i / 6) as f32 + 1.0) * unit;
        let arm = Vec2::from_angle(random.random_range(0.0..6.0)) * 0.35 * unit;
        let shape: Shape = match random.random_range(0..4) {
            0 => Circle::new(center, 0.4 * unit).into(),
            1 => Capsule::new(center - arm, center + arm, 0.1 * unit).into(),
            2 => Segment::new(center - arm, center + arm).into(),
            _ => Polygon::regular(center, 0.45 * unit, random.random_range(3..7)).into(),
        };
        let body = Body::dynamic(shape).with_mass(1.0).with_spin(random.random_range(-20.0..20.0));
        let body = body.with_restitution([0.0, 0.5, 1.0][i % 3]);
        world.add(body.with_velocity(random_vector(&mut random, 8.0) * unit));
    }
    run(&mut world, 60);
    world.iter().map(|(_, body)| body.position() / unit).collect()
}

#[test]
fn a_lively_scene_ends_alike_in_any_unit() {
    // Powers of two change no rounding, so even a chaotic scene has no cause to differ.
    for seed in 0..2 {
        let expected = shower(seed, 1.0);
        for unit in [1.0 / 64.0, 64.0] {
            for (actual, &expected) in shower(seed, unit).into_iter().zip(&expected) {
                assert_near(actual, expected, 1e-3);
            }
        }
    }
}
