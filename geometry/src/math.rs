//! Scalar arithmetic that gives the same bits everywhere, with or without `std`.

use core::f64::consts::FRAC_PI_2;

use glam::{DVec2, Vec2};

/// `core` has no square root, so this borrows glam's.
#[inline]
pub(crate) fn sqrt(value: f32) -> f32 {
    Vec2::splat(value).sqrt().x
}

/// One instruction, where `f32::min` takes several to skip a NaN.
#[inline]
pub(crate) fn min(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// One instruction, where `f32::max` takes several to skip a NaN.
#[inline]
pub(crate) fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// A vector's direction and length. The zero vector points along x, so that no normal is NaN.
#[inline]
pub(crate) fn direction_and_length(vector: Vec2) -> (Vec2, f32) {
    if vector.length_squared().is_normal() {
        let length = vector.length();
        (vector / length, length)
    } else {
        extreme_direction_and_length(vector)
    }
}

/// For a vector whose square is too large or too small for `f32`.
#[cold]
fn extreme_direction_and_length(vector: Vec2) -> (Vec2, f32) {
    let vector = vector.as_dvec2();
    (vector.normalize_or(DVec2::X).as_vec2(), vector.length() as f32)
}

/// The cosine and sine of `angle`, from their Taylor series: a platform's own differ in the last
/// bit, and a simulation magnifies that.
pub(crate) fn unit_vector(angle: f64) -> DVec2 {
    let quarter_turns = DVec2::splat(angle / FRAC_PI_2).round().x;
    let rest = (angle - quarter_turns * FRAC_PI_2).clamp(-1.0, 1.0);
    // The `f32` nearest to a quarter turn means a quarter turn, and keeps edges on the axes.
    let is_square = (quarter_turns * FRAC_PI_2) as f32 == angle as f32;
    let rest = if is_square { 0.0 } else { rest };

    let mut series = DVec2::ONE;
    for power in [12.0, 10.0, 8.0, 6.0, 4.0, 2.0] {
        let factors = DVec2::new(1.0 / (power * (power - 1.0)), 1.0 / (power * (power + 1.0)));
        series = 1.0 - series * (rest * rest * factors);
    }
    let turned = DVec2::new(series.x, series.y * rest);
    [turned, turned.perp(), -turned, -turned.perp()][(quarter_turns as i64 & 3) as usize]
}
