//! Every allowance for rounding, each with its reason.

use glam::Vec2;

use crate::Aabb;

/// Moving a shape rounds its coordinates once, and measuring it rounds a few times more.
pub(crate) const ROUNDING: f32 = 4.0 * f32::EPSILON;

/// The error of a dot product with a unit normal, as a share of the size of its two terms.
pub(crate) const DOT_ROUNDING: f32 = 2.0 * f32::EPSILON;

/// A sweep picks the face that it hits this many tolerances under the surface. That is past any
/// overlap that it takes for touching, so a floor wins over the side of the next tile.
pub(crate) const FACE_DEPTH: f32 = 2.0;

/// Corners within this many tolerances have met. It covers all the doubt that [`FACE_DEPTH`] leaves.
pub(crate) const CORNER_REACH: f32 = FACE_DEPTH + 1.0;

/// A sweep runs along a face, and never meets it, if the sine of their angle is no more than this.
/// Rounding alone gives as much, of either sign.
pub(crate) const PARALLEL: f32 = DOT_ROUNDING;

/// A sweep that meets a face at an angle with less than this sine magnifies the rounding of its
/// height too much to trust that face alone.
pub(crate) const GLANCING: f32 = 0.25;

/// A point or a segment is pushed out of a compound as if it were this many tolerances thicker.
/// It would otherwise fit into a seam.
pub(crate) const THIN_PADDING: f32 = 1.5;

/// Rounding lengthens or shortens a product of rotations a little each time. Once its squared
/// length is this far from 1, it is set right.
pub(crate) const ROTATION_DRIFT: f32 = 1e-4;

/// How far rounding may turn a polygon's normal back past the one before it, in radians.
#[cfg(feature = "serde")]
pub(crate) const BACKWARD_TURN: f32 = 1e-3;

/// Unit normals closer than this, about the angle in radians, are one direction.
pub(crate) const SAME_DIRECTION: f32 = 1e-5;

pub(crate) fn same_direction(a: Vec2, b: Vec2) -> bool {
    a.abs_diff_eq(b, SAME_DIRECTION)
}

/// Whether two unit vectors are one direction, or opposite ones.
pub(crate) fn same_line(a: Vec2, b: Vec2) -> bool {
    a.perp_dot(b).abs() <= SAME_DIRECTION
}

/// The distance that rounding blurs, for two shapes with these bounds: 4 to 8 units in the last
/// place of their largest coordinate.
///
/// Answers are right to within it, and a sweep takes an overlap no deeper than it for touching.
///
/// ```
/// # use carom_geometry::{prelude::*, tolerance};
/// let player = Aabb::new([0.0, 0.0], [16.0, 32.0]);
/// let floor = Aabb::new([0.0, 32.0], [1000.0, 48.0]);
/// assert!(tolerance(&player, &floor) < 0.0005);
/// ```
#[inline]
pub fn tolerance(a: &Aabb, b: &Aabb) -> f32 {
    let both = a.union(b);
    tolerance_at(both.max.max(-both.min))
}

/// The tolerance among coordinates no further from zero than those of `reach`.
#[inline]
pub(crate) fn tolerance_at(reach: Vec2) -> f32 {
    ROUNDING * reach.max_element()
}

/// How far a point meant to lie on an edge can stand out from it once it is stored as `f32`.
pub(crate) fn storage_error(bounds: &Aabb) -> f32 {
    tolerance(bounds, bounds) * (f32::EPSILON / ROUNDING)
}
