//! `World` on the scenes that physics engines get wrong. In these scenes y is up.

mod bad_input;
mod bounces;
mod changes;
mod closed_form;
mod continuous;
mod edits;
mod events;
mod joints;
mod large;
mod laws;
mod piles;
mod queries;
mod scene;
mod sleep;
mod soak;
mod surfaces;

use carom_dynamics::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::scene::{Replay, Scene, everywhere, everywhere_but};

const DT: f32 = 1.0 / 60.0;

fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn random_vector(random: &mut Xoshiro256PlusPlus, most: f32) -> Vec2 {
    vec2(random.random_range(-most..=most), random.random_range(-most..=most))
}

/// The body with restitution 1 and no friction.
fn elastic(body: Body) -> Body {
    body.with_restitution(1.0).with_friction(0.0)
}

fn run(world: &mut World, steps: usize) {
    (0..steps).for_each(|_| world.step(DT));
}

#[track_caller]
fn assert_near(actual: impl Into<Vec2>, expected: impl Into<Vec2>, tolerance: f32) {
    let (actual, expected) = (actual.into(), expected.into());
    assert!(actual.abs_diff_eq(expected, tolerance), "{actual} is not {expected} ± {tolerance}");
}

#[track_caller]
fn assert_within(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}
