//! The separating axis test, written out so that every axis can be shown.

use carom_lessons::prelude::*;

/// A direction, and the shadows of both polygons along it.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub(crate) direction: Vec2,
    pub(crate) a: Shadow,
    pub(crate) b: Shadow,
}

impl Axis {
    /// How far B must move along the axis, one way or the other, to be clear. A gap is negative.
    pub(crate) fn overlap(&self) -> f32 {
        self.a.overlap(&self.b)
    }

    /// The move that takes B clear along this axis.
    pub(crate) fn push(&self) -> Vec2 {
        let forward = self.a.max - self.b.min <= self.b.max - self.a.min;
        self.direction * if forward { self.overlap() } else { -self.overlap() }
    }
}

// ANCHOR: axes
/// An axis at right angles to each side of either polygon.
pub(crate) fn axes(a: &Polygon, b: &Polygon) -> Vec<Axis> {
    let mut axes: Vec<Axis> = Vec::new();
    for &direction in a.normals().iter().chain(b.normals()) {
        // Parallel sides, such as a rectangle's, share an axis.
        if axes.iter().all(|axis| axis.direction.perp_dot(direction).abs() > 1e-4) {
            axes.push(Axis { direction, a: a.shadow(direction), b: b.shadow(direction) });
        }
    }
    axes
}

/// The index of the axis with the least overlap. If even that is not a gap, the polygons collide.
pub(crate) fn deciding(axes: &[Axis]) -> usize {
    let overlap = |&index: &usize| axes[index].overlap();
    (0..axes.len()).min_by(|i, j| overlap(i).total_cmp(&overlap(j))).unwrap_or(0)
}
// ANCHOR_END: axes
