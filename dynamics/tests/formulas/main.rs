//! The formulas that the lessons call, against values worked out on paper.

mod bad_input;
mod bodies;
mod response;
mod walls;

use carom_dynamics::prelude::*;

const DT: f32 = 1.0 / 60.0;

fn ball(center: [f32; 2], radius: f32, velocity: [f32; 2]) -> Body {
    Body::dynamic(Circle::new(center, radius)).with_mass(1.0).with_velocity(velocity)
}

#[track_caller]
fn assert_near(actual: impl Into<Vec2>, expected: [f32; 2], tolerance: f32) {
    let actual = actual.into();
    assert!(actual.abs_diff_eq(expected.into(), tolerance), "{actual} is not {expected:?}");
}
