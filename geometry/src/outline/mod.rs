//! From a user's list of points to clean convex polygons.

mod convex;
mod decompose;
mod quickhull;
mod rings;

use alloc::vec::Vec;
use core::fmt;

use glam::Vec2;

pub(crate) use convex::{convex_hull, convex_outline};
pub(crate) use decompose::convex_parts;

/// Why a list of points is not a polygon. An `index` counts from 0 in that list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PolygonError {
    /// There are fewer than three points.
    TooFewPoints {
        /// How many there are.
        count: usize,
    },
    /// A coordinate is NaN or infinite.
    NotFinite {
        /// The first such point.
        index: usize,
    },
    /// All the points lie on one line, or the outline only retraces its own steps.
    NoArea,
    /// The outline has a dent.
    NotConvex {
        /// A point in the dent.
        index: usize,
    },
    /// The outline crosses itself.
    SelfCrossing,
}

impl fmt::Display for PolygonError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFewPoints { count } => {
                write!(formatter, "a polygon needs at least 3 points, but has {count}")
            }
            Self::NotFinite { index } => write!(formatter, "point {index} is not finite"),
            Self::NoArea => write!(formatter, "the points enclose no area"),
            Self::NotConvex { index } => write!(
                formatter,
                "the outline is not convex at point {index}; Compound::from_outline accepts dents"
            ),
            Self::SelfCrossing => write!(formatter, "the outline crosses itself"),
        }
    }
}

impl core::error::Error for PolygonError {}

/// At least three finite points.
pub(crate) fn checked_points(points: &[impl Into<Vec2> + Copy]) -> Result<Vec<Vec2>, PolygonError> {
    let points: Vec<Vec2> = points.iter().map(|&point| point.into()).collect();
    match points.iter().position(|point| !point.is_finite()) {
        Some(index) => Err(PolygonError::NotFinite { index }),
        None if points.len() < 3 => Err(PolygonError::TooFewPoints { count: points.len() }),
        None => Ok(points),
    }
}

/// Twice the signed area of a triangle: positive if the way from `a` by `b` to `c` turns left, with
/// y up. `f64` holds products of `f32` exactly, so the sign can be trusted.
fn turn(a: Vec2, b: Vec2, c: Vec2) -> f64 {
    (b.as_dvec2() - a.as_dvec2()).perp_dot(c.as_dvec2() - a.as_dvec2())
}

/// Twice the signed area of an outline.
fn twice_area(points: &[Vec2]) -> f64 {
    points.windows(2).map(|edge| turn(points[0], edge[0], edge[1])).sum()
}

/// Whether the outline runs the way that gives it a negative area.
fn is_backwards(points: &[Vec2]) -> bool {
    twice_area(points) < 0.0
}

/// Whether `point` is within `reach` of the segment from `start` to `end`.
fn is_near(point: Vec2, [start, end]: [Vec2; 2], reach: f32) -> bool {
    let (edge, offset) = (end.as_dvec2() - start.as_dvec2(), point.as_dvec2() - start.as_dvec2());
    let share = (offset.dot(edge) / edge.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    offset.distance_squared(edge * share) <= f64::from(reach) * f64::from(reach)
}
