//! The work that the rows time.

use std::hint::black_box;

use carom_benches::world::{
    Contender, Engine, Form, Piece, Role, STEP, Scene, Standard, StepTimes, Surroundings, cell,
    cpu_seconds, stalls,
};
use carom_geometry::prelude::*;

pub(super) fn steps(contender: Contender, scene: &Scene, steps: usize) -> StepTimes {
    let mut world = contender.load(scene);
    StepTimes((0..steps).map(|_| cpu_seconds(|| world.step(STEP))).collect())
}

/// The first step includes adding the bodies, since an engine may find their pairs at either time.
fn add_and_step(contender: Contender, scene: &Scene) -> StepTimes {
    let mut world = None;
    let mut step = || world.get_or_insert_with(|| contender.load(scene)).step(STEP);
    StepTimes((0..10).map(|_| cpu_seconds(&mut step)).collect())
}

pub(super) fn one_spot(contender: Contender, count: usize) -> StepTimes {
    add_and_step(contender, &stalls::one_spot(count))
}

pub(super) fn ghosts(contender: Contender, count: usize) -> StepTimes {
    add_and_step(contender, &stalls::ghosts(count))
}

pub(super) fn bullets<const SPEED: u32>(contender: Contender, count: usize) -> StepTimes {
    steps(contender, &stalls::bullets(count, SPEED as f32), 30)
}

/// Seventeen balls and four walls, after `visitors` bodies have been added, stepped and removed.
pub(super) fn clone_after_visitors(contender: Contender, visitors: usize) -> StepTimes {
    let scene = Standard::Gas.scene(17, 0);
    let mut world = contender.load(&scene);
    for place in 0..visitors {
        world.add(&Piece::new(
            Role::Dynamic,
            Form::Circle(0.5),
            vec2(20.0, 0.0) + cell(place, 100),
        ));
    }
    world.run(1);
    (0..visitors).for_each(|visitor| world.remove(scene.pieces.len() + visitor));
    clones(&mut *world)
}

pub(super) fn clone_among_tiles(contender: Contender, tiles: usize) -> StepTimes {
    clones(&mut *contender.load(&Surroundings::Tiles(tiles).scene(0)))
}

/// A clone after each step, as a game with rollback takes them.
fn clones(world: &mut dyn Engine) -> StepTimes {
    let clone = |_| {
        world.step(STEP);
        cpu_seconds(|| drop(black_box(world.duplicate())))
    };
    StepTimes((0..60).map(clone).collect())
}
