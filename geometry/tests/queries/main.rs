//! The queries, against worked cases and against a slow oracle.

mod bad_input;
mod cases;
mod compounds;
mod features;
mod generate;
mod manifolds;
mod masks;
mod oracle;
mod outlines;
mod overlaps;
mod rays;
#[cfg(feature = "serde")]
mod saving;
mod sweeps;
mod touching_outlines;

use carom_geometry::prelude::*;

/// What answers about these shapes may be wrong by.
fn slack(a: &impl Geometry, b: &impl Geometry) -> f32 {
    carom_geometry::tolerance(&a.bounds(), &b.bounds())
}

fn polygon(points: &[[f32; 2]]) -> Polygon {
    Polygon::new(points).unwrap()
}

#[track_caller]
fn assert_near(actual: f32, expected: f32) {
    assert!(
        (actual - expected).abs() <= 1e-5 * expected.abs().max(1.0),
        "{actual} is not {expected}"
    );
}

#[track_caller]
fn assert_push_leaves_touching(a: &Shape, b: &Shape, contact: Contact) {
    let push = contact.normal * contact.depth;
    let gap = oracle::separation(a, -push, b);
    let slack = slack(a, b).max(slack(a, &b.translated(push)));
    assert!(gap.abs() <= 2.0 * slack, "{contact:?} leaves {gap}");
}
