//! Building, asking, changing and copying a world.
//!
//! An engine may put off part of the work of a change until its next step, so changes are timed
//! together with that step.

use carom_benches::world::{
    Contender, Engine, Form, Piece, Role, STEP, Scene, Standard, cell, within,
};
use carom_geometry::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Round, Use, time};

const QUERIES: usize = 10_000;
/// Teleports go this far out of the bin, and back.
const FAR: f32 = 2_000.0;

pub(super) const ALL: &[Use] = &[
    ("add fixed tiles, and step", |engine, count, _| build(engine, tiles(count))),
    ("add circles, and step", |engine, count, seed| {
        build(engine, Standard::Gravel.scene(count, seed))
    }),
    ("add stacked squares, and step", |engine, count, seed| {
        build(engine, Standard::Pyramids.scene(count, seed))
    }),
    ("point query", |engine, count, seed| {
        ask(engine, &level(count, seed), |world, at, _| world.count_at(at))
    }),
    ("circle query", |engine, count, seed| {
        ask(engine, &level(count, seed), |world, at, _| world.count_in(Circle::new(at, 2.0)))
    }),
    ("ray", |engine, count, seed| ask(engine, &level(count, seed), ray)),
    ("ray among tiles", |engine, count, _| ask(engine, &tiles(count), ray)),
    ("sweep", |engine, count, seed| {
        ask(engine, &level(count, seed), |world, at, motion| {
            usize::from(world.sweep(Circle::new(at, 0.3), motion).is_some())
        })
    }),
    ("set each velocity, and step", |engine, count, seed| {
        change(engine, count, seed, |world, body, offset| world.set_velocity(body, 5.0 * offset))
    }),
    ("push each body, and step", |engine, count, seed| {
        change(engine, count, seed, |world, body, offset| world.apply_force(body, 10.0 * offset))
    }),
    ("nudge each body, and step", |engine, count, seed| {
        change(engine, count, seed, |world, body, offset| {
            world.teleport(body, world.state(body).position + offset);
        })
    }),
    ("teleport each body, and step", |engine, count, seed| {
        change(engine, count, seed, |world, body, offset| {
            let position = world.state(body).position;
            world.teleport(body, position + offset - Vec2::Y * FAR.copysign(position.y));
        })
    }),
    ("clone a pile", |engine, count, seed| {
        let mut world = engine.load(&Standard::Crates.scene(count, seed));
        world.run(180);
        Box::new(move || (time(count, || drop(world.duplicate())).0, None))
    }),
];

/// Platforms of flush tiles, 8 long, and one ball.
fn tiles(count: usize) -> Scene {
    const PITCH: Vec2 = vec2(14.0, 6.0);
    let columns = (count / 16).isqrt() + 1;
    let tiles = (0..count).map(|tile| {
        let center = cell(tile / 8, columns) * PITCH + Vec2::X * ((tile % 8) as f32 - 3.5);
        Piece::new(Role::Fixed, Form::Rectangle(Vec2::ONE), center)
    });
    let ball = Piece::new(Role::Dynamic, Form::Circle(0.5), Vec2::ONE);
    let size = vec2(columns as f32, count.div_ceil(8 * columns) as f32) * PITCH;
    Scene::in_bin(Scene::GRAVITY, size, tiles.chain([ball]).collect())
}

/// Drifting circles, and a fixed square in place of every third.
fn level(count: usize, seed: u64) -> Scene {
    let mut scene = Standard::Gas.scene(count, seed);
    for piece in scene.pieces[..count].iter_mut().step_by(3) {
        *piece = Piece::new(Role::Fixed, Form::Rectangle(Vec2::ONE), piece.position);
    }
    scene.pieces.iter_mut().for_each(|piece| piece.velocity *= 0.01);
    scene
}

fn build(engine: Contender, scene: Scene) -> Round {
    Box::new(move || {
        let load_and_step = || {
            let mut world = engine.load(&scene);
            world.step(STEP);
            world
        };
        (time(scene.pieces.len(), load_and_step).0, None)
    })
}

fn ray(world: &dyn Engine, origin: Vec2, motion: Vec2) -> usize {
    usize::from(world.raycast(origin, motion).is_some())
}

/// Each query gets a place in the bin, and a motion of up to 20 each way.
fn ask(engine: Contender, scene: &Scene, query: fn(&dyn Engine, Vec2, Vec2) -> usize) -> Round {
    let mut world = engine.load(scene);
    world.run(10);
    let (bin, mut random) = (scene.bin, Xoshiro256PlusPlus::seed_from_u64(0));
    Box::new(move || {
        let place =
            |_| (bin.center() + bin.size() * within(0.5, &mut random), within(20.0, &mut random));
        let queries: Vec<_> = (0..QUERIES).map(place).collect();
        let answers = || queries.iter().map(|&(at, motion)| query(&*world, at, motion)).sum();
        let (seconds, found) = time(QUERIES, answers);
        (seconds, Some(found))
    })
}

/// Each change gets a body and a random offset of up to 0.3 each way.
fn change(
    engine: Contender,
    count: usize,
    seed: u64,
    edit: fn(&mut dyn Engine, usize, Vec2),
) -> Round {
    const FRAMES: usize = 4;
    let mut scene = Standard::Gas.scene(count, seed);
    scene
        .pieces
        .iter_mut()
        .for_each(|piece| (piece.velocity, piece.restitution) = Default::default());
    let (mut world, mut random) = (engine.load(&scene), Xoshiro256PlusPlus::seed_from_u64(seed));
    Box::new(move || {
        let frames = || {
            for _ in 0..FRAMES {
                (0..count).for_each(|body| edit(&mut *world, body, within(0.3, &mut random)));
                world.step(STEP);
            }
        };
        (time(FRAMES * count, frames).0, None)
    })
}
