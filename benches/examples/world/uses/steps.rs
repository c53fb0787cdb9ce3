//! Stepping scenes that are unlike the standard five.

use carom_benches::world::{Contender, Engine, Form, Piece, Role, STEP, Scene, Standard};
use carom_geometry::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Round, Use, time};

const FRAMES_IN_A_ROUND: usize = 30;

pub(super) const ALL: &[Use] = &[
    ("mixed sizes", |engine, count, seed| steady(engine, count, &mixed_sizes(count, seed))),
    ("half are sensors", |engine, count, seed| steady(engine, count, &sensors(count, seed))),
    ("half are bullets", |engine, count, seed| steady(engine, count, &bullets(count, seed))),
    ("compounds", |engine, count, seed| steady(engine, count, &crosses(count, seed))),
    ("varying time step", |engine, count, seed| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        frames(engine, count, &Standard::Gravel.scene(count, seed), move |world| {
            world.step(STEP * random.random_range(0.5..1.5));
        })
    }),
    ("replace 2% each step", replace),
];

fn frames(
    engine: Contender,
    count: usize,
    scene: &Scene,
    mut frame: impl FnMut(&mut dyn Engine) + 'static,
) -> Round {
    let mut world = engine.load(scene);
    Box::new(move || {
        let round = || (0..FRAMES_IN_A_ROUND).for_each(|_| frame(&mut *world));
        (time(FRAMES_IN_A_ROUND * count, round).0, None)
    })
}

fn steady(engine: Contender, count: usize, scene: &Scene) -> Round {
    frames(engine, count, scene, |world| world.step(STEP))
}

/// Gravel in which most radii are near 0.1, and a few are five times that.
fn mixed_sizes(count: usize, seed: u64) -> Scene {
    let mut scene = Standard::Gravel.scene(count, seed);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    for piece in &mut scene.pieces[..count] {
        piece.form = Form::Circle(0.1 / random.random_range(0.04..1.0_f32).sqrt());
    }
    scene
}

/// A gas that flies through a field of sensors.
fn sensors(count: usize, seed: u64) -> Scene {
    let mut scene = Standard::Gas.scene(count, seed);
    for piece in scene.pieces[..count].iter_mut().step_by(2) {
        *piece = Piece::new(Role::Sensor, Form::Rectangle(Vec2::splat(1.5)), piece.position);
    }
    scene
}

/// Elastic bullets that travel up to 30 radii a step, among fixed pegs.
fn bullets(count: usize, seed: u64) -> Scene {
    let mut scene = Standard::Gas.scene(count, seed);
    for (place, piece) in scene.pieces[..count].iter_mut().enumerate() {
        (piece.role, piece.form, piece.velocity) = match place % 2 {
            0 => (Role::Bullet, Form::Circle(0.05), piece.velocity * 6.0),
            _ => (Role::Fixed, Form::Circle(0.2), Vec2::ZERO),
        };
    }
    scene
}

fn crosses(count: usize, seed: u64) -> Scene {
    let mut scene = Standard::Gravel.scene(count, seed);
    scene.pieces[..count].iter_mut().for_each(|piece| piece.form = Form::cross(vec2(1.0, 0.3)));
    scene
}

/// A gas whose oldest bodies are removed, and added again where they began.
fn replace(engine: Contender, count: usize, seed: u64) -> Round {
    let scene = Standard::Gas.scene(count, seed);
    let pieces = scene.pieces[..count].to_vec();
    // The walls have the numbers between the first bodies' and those of their replacements.
    let mut oldest = (0..count).chain(scene.pieces.len()..).enumerate();
    frames(engine, count, &scene, move |world| {
        for (replaced, body) in oldest.by_ref().take(count.div_ceil(50)) {
            world.remove(body);
            world.add(&pieces[replaced % count]);
        }
        world.step(STEP);
    })
}
