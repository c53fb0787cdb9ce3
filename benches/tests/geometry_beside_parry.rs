//! Asks Carom and parry2d the same random questions. Where they differ, the `f64` oracle of the
//! geometry tests decides, and Carom must be the one that is right.

#[path = "../../geometry/tests/queries/oracle.rs"]
mod oracle;

use carom_benches::geometry::parry::Twin;
use carom_benches::geometry::{Kind, Trial, Workload};
use carom_geometry::prelude::*;
use oracle::{closest_approach, dot, separation};

/// Answers closer than this agree. The shapes are about 1 across.
const AGREEMENT: f32 = 1e-3;
/// What Carom may be wrong by.
const ROUNDING: f32 = 2e-6;
const TRIALS: usize = 5_000;

/// `answers` gives Carom's number and parry2d's. `error_of` says how wrong a number is.
fn compare(
    query: &str,
    answers: impl Fn([&Shape; 2], [&Twin; 2], &Trial) -> [f32; 2],
    error_of: impl Fn([&Shape; 2], &Trial, f32) -> f32,
) {
    let (mut asked, mut disputes, mut worst) = (0, 0, 0.0_f32);
    for kinds in Kind::small_pairs() {
        let workload = Workload::new(kinds);
        for trial in &workload.trials[..TRIALS] {
            let shapes = [0, 1].map(|side| &workload.shapes[side][usize::from(trial.shapes[side])]);
            let [ours, theirs] = answers(shapes, shapes.map(Twin::from).each_ref(), trial);
            asked += 1;
            if (ours - theirs).abs() > AGREEMENT {
                let error = error_of(shapes, trial, ours);
                assert!(error <= ROUNDING, "{ours} is out by {error}: {shapes:?} {trial:?}");
                disputes += 1;
                worst = worst.max(error_of(shapes, trial, theirs));
            }
        }
    }
    println!("{query}: {disputes} of {asked} differ, and parry2d is out by up to {worst}");
    assert!(disputes < asked / 20, "so many disputes mean that the questions were not the same");
}

/// Stands for the time of a hit that never comes.
const MISS: f32 = 2.0;

/// A mover must not have penetrated by the time `t`, and must touch then.
fn error_of_time(mover: &Shape, motion: Vec2, obstacle: &Shape, t: f32) -> f32 {
    let gap = closest_approach(mover, motion, t.min(1.0), obstacle);
    match t {
        0.0 => gap.max(0.0),
        MISS => (-gap).max(0.0),
        _ => gap.abs(),
    }
}

#[test]
fn gaps_and_depths_agree_or_carom_is_right() {
    compare(
        "contact and distance",
        |[a, b], [twin_a, twin_b], _| {
            let ours = a.contact(b).map_or(a.distance(b), |contact| -contact.depth);
            [ours, twin_a.contact(twin_b).map_or(twin_a.distance(twin_b), |contact| contact.dist)]
        },
        |[a, b], _, gap| (gap - separation(a, Vec2::ZERO, b)).abs(),
    );
}

#[test]
fn verdicts_agree_or_carom_is_right() {
    compare(
        "intersects",
        |[a, b], [twin_a, twin_b], _| [a.intersects(b), twin_a.intersects(twin_b)].map(f32::from),
        |[a, b], _, verdict| separation(a, Vec2::ZERO, b) * (2.0 * verdict - 1.0),
    );
}

#[test]
fn sweeps_agree_or_carom_is_right() {
    compare(
        "sweep",
        |[a, b], [twin_a, twin_b], trial| {
            let theirs = twin_a.sweep(trial.motion, twin_b).map(|hit| hit.time_of_impact);
            [a.sweep(trial.motion, b).map(|hit| hit.t), theirs].map(|t| t.unwrap_or(MISS))
        },
        |[a, b], trial, t| error_of_time(a, trial.motion, b, t),
    );
}

#[test]
fn rays_agree_or_carom_is_right() {
    compare(
        "raycast",
        |[_, shape], [_, twin], trial| {
            let theirs = twin.raycast(trial.point, trial.motion).map(|hit| hit.time_of_impact);
            let ours = shape.raycast(trial.point, trial.motion).map(|hit| hit.t);
            [ours, theirs].map(|t| t.unwrap_or(MISS))
        },
        |[_, shape], trial, t| error_of_time(&dot(trial.point), trial.motion, shape, t),
    );
}
