//! Energy goes only where restitution and friction say.

use std::f32::consts::{PI, TAU};

use super::*;

/// Runs elastic bodies for ten seconds in a bin of this size.
fn assert_keeps_energy(gravity: f32, size: Vec2, bodies: impl Iterator<Item = Body>, share: f64) {
    let mut world = World::new([0.0, -gravity]);
    add_bin(&mut world, Aabb::new(Vec2::ZERO, size), 0.1 * size.y);
    bodies.for_each(|body| _ = world.add(elastic(body)));
    let before = total_energy(&world);
    run(&mut world, 10 * SECOND);
    let kept = total_energy(&world) / before;
    assert!((kept - 1.0).abs() <= share, "{kept} of the energy is left");
}

fn random_direction(random: &mut Xoshiro256PlusPlus) -> Vec2 {
    Vec2::from_angle(random.random_range(0.0..TAU))
}

#[test]
fn a_thousand_elastic_balls_keep_their_energy_under_gravity() {
    let mut random = seeded(13);
    let ball = |center| {
        Body::dynamic(Circle::new(center, 5.0)).with_velocity(random_vector(&mut random, 100.0))
    };
    assert_keeps_energy(PIXEL_GRAVITY, vec2(750.0, 400.0), grid(50, 20, 15.0).map(ball), 0.01);
}

#[test]
fn a_dense_fast_gas_of_circles_keeps_its_energy() {
    let (mut random, pitch) = (seeded(14), (PI * 25.0 / 0.4).sqrt());
    let ball = |center| {
        Body::dynamic(Circle::new(center, 5.0)).with_velocity(400.0 * random_direction(&mut random))
    };
    assert_keeps_energy(0.0, vec2(50.0, 40.0) * pitch, grid(50, 40, pitch).map(ball), 0.01);
}

#[test]
fn a_fast_gas_of_squares_keeps_its_energy() {
    let (mut random, pitch) = (seeded(15), (100.0_f32 / 0.2).sqrt());
    let square = |center: Vec2| {
        crate_(center - 5.0, center + 5.0).with_velocity(400.0 * random_direction(&mut random))
    };
    assert_keeps_energy(0.0, vec2(40.0, 25.0) * pitch, grid(40, 25, pitch).map(square), 0.01);
}

#[test]
fn a_slow_gas_of_squares_keeps_its_energy_closely() {
    let mut random = seeded(16);
    let square = |center: Vec2| {
        crate_(center - 0.45, center + 0.45).with_velocity(random_vector(&mut random, 10.0))
    };
    assert_keeps_energy(0.0, vec2(80.0, 50.0), grid(40, 25, 2.0).map(square), 0.001);
}

#[test]
fn a_heavy_crate_does_not_rebound_from_a_light_one() {
    [2.0, 5.0, 15.0, 100.0].into_iter().for_each(assert_no_rebound);
}

fn assert_no_rebound(mass: f32) {
    everywhere(PIXEL_GRAVITY, 32.0, |mut scene| {
        scene.floor([-500.0, -32.0], 500.0);
        scene.world.add(scene.crate_([0.0, 0.0], [32.0, 32.0]).with_mass(1.0));
        let heavy = scene.world.add(scene.crate_([0.0, 132.0], [32.0, 164.0]).with_mass(mass));
        scene.run(27); // The fall takes 26.8 steps.
        let heights = (0..2 * SECOND).map(|_| (scene.run(1), scene.position(heavy).y - 48.0).1);
        let rebound = heights.fold(0.0, f32::max);
        assert!(rebound < 10.0, "it rebounds by {rebound} px");
    });
}

#[test]
fn overlapping_crates_end_touching_and_at_rest() {
    everywhere(0.0, 1.0, |mut scene| {
        let [a, b] = [0.0, 0.6].map(|x| scene.world.add(scene.crate_([x, 0.0], [x + 1.0, 1.0])));
        scene.run(30 * SECOND);
        assert_within(scene.position(a).distance(scene.position(b)), 1.0, 0.02);
        assert_near([a, b].map(|id| scene.velocity(id).length()), [0.0, 0.0], 1e-3);
    });
}

#[test]
fn a_bouncy_post_that_is_dropped_upright_does_not_turn() {
    everywhere(GRAVITY, 0.3, |mut scene| {
        scene.floor([-10.0, -1.0], 10.0);
        let id = scene.world.add(scene.crate_([-0.15, 2.0], [0.15, 5.0]).with_restitution(0.5));
        let angles = (0..6 * SECOND).map(|_| (scene.run(1), scene.world[id].angle().abs()).1);
        let angle = angles.fold(0.0, f32::max);
        assert!(angle < 0.01, "it turns by {angle} radians");
    });
}
