//! The same calls give the same bits, whatever runs them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::prelude::*;
use crate::simd::available_levels;

/// Bodies of every shape, with and without bounce, poured on a paddle wheel in a bin.
fn mixed_scene(mut world: World, count: usize) -> World {
    let (mut random, columns) = (Xoshiro256PlusPlus::seed_from_u64(1), count / 12);
    let width = 1.5 * columns as f32;
    for (from, to) in [
        ([-1.0, -1.0], [width, 0.0]),
        ([-1.0, 0.0], [0.0, 50.0]),
        ([width, -1.0], [width + 1.0, 50.0]),
    ] {
        world.add(Body::fixed(Aabb::new(from, to)));
    }
    world.add(Body::kinematic(Capsule::new([2.0, 1.5], [4.0, 1.5], 0.2)).with_spin(3.0));
    for index in 0..count {
        let center = vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 2.0) * 1.5;
        let size = random.random_range(0.3..0.6);
        let arm = vec2(size, 0.0) / 2.0;
        let shape: Shape = match index % 7 {
            0 => Aabb::from_center(center, [size, size]).into(),
            1 => Polygon::regular(center, size, 3 + index % 4).into(),
            2 => Capsule::new(center - arm, center + arm, size / 2.0).into(),
            3 => Compound::new([-arm, arm].map(|arm| Circle::new(center + arm, size / 2.0))).into(),
            _ => Circle::new(center, size).into(),
        };
        let velocity = [random.random_range(-5.0..5.0), random.random_range(-9.0..0.0)];
        let body = Body::dynamic(shape).with_velocity(velocity).with_damping(0.1);
        world.add(body.with_restitution([0.0, 0.7][index % 2]));
    }
    world
}

/// Joins each body to the one before or above, by every kind of joint in turn, in trees and loops.
fn with_joints(mut world: World) -> World {
    let bodies = world.iter().filter(|(_, body)| body.is_dynamic());
    let bodies = Vec::from_iter(bodies.map(|(id, body)| (id, body.position())));
    let pairs = (1..bodies.len()).filter(|i| i % 5 != 0).map(|i| [i - 1, i]);
    for (index, pair) in pairs.chain([[0, 20], [1, 21], [2, 22]]).enumerate() {
        let [(a, here), (b, there)] = pair.map(|it| bodies[it]);
        world.add_joint(match index % 7 {
            0 => Joint::from(Hinge::new(a, b, here.midpoint(there)).with_limits(-0.5, 0.5)),
            1 => Slider::new(a, b, there, Vec2::X).with_spring(2.0, 0.5).into(),
            2 => Wheel::new(a, b, there, Vec2::Y).with_motor(3.0, 1.0).into(),
            3 => Weld::new(a, b, here).into(),
            4 => Rod::new(a, b, here, there).into(),
            5 => Rope::new(a, b, here, there, 2.0).into(),
            _ => Grab::new(b, there).with_strength(5.0).into(),
        });
    }
    world
}

/// FNV-1a over every number that describes the bodies after `steps`, and the number of events.
fn hash_after(mut world: World, steps: usize) -> u64 {
    let events: usize = (0..steps).map(|_| (world.step(1.0 / 60.0), world.events().len()).1).sum();
    let numbers = world.iter().flat_map(|(_, body)| {
        [body.position(), body.pose().rotation, body.velocity(), Vec2::splat(body.spin())]
    });
    // Adding 0 turns −0 into 0: which of the two a maximum gives differs between processors.
    let bits = numbers.flat_map(|vector| (vector + 0.0).to_array()).map(f32::to_bits);
    bits.fold(events as u64, |hash, bits| (hash ^ u64::from(bits)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn one_hash_holds_at_every_simd_level() {
    for level in available_levels() {
        let mut world = World::new([0.0, -9.81]);
        world.pipeline.work.simd = level;
        let jointed = with_joints(mixed_scene(world.clone(), 240));
        assert_eq!(hash_after(jointed, 200), 5879847317917402361, "{level:?}");
        assert_eq!(hash_after(mixed_scene(world, 240), 400), 11693404052403090041, "{level:?}");
    }
}

/// The pinned value holds with and without the `parallel` feature.
#[test]
fn one_hash_holds_on_any_number_of_threads() {
    let check = || {
        assert_eq!(
            hash_after(mixed_scene(World::new([0.0, -9.81]), 17_000), 30),
            2703681555237294814
        );
    };
    #[cfg(not(feature = "parallel"))]
    check();
    #[cfg(feature = "parallel")]
    for threads in [1, 2, 5] {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(check);
    }
}
