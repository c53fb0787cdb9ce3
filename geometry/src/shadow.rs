//! Shadows on an axis, and the separating-axis test in its textbook form.

use glam::Vec2;

use crate::{Polygon, math};

/// The stretch of an axis that a shape covers when it is lit from the side.
///
/// ```text
///        ╱╲
///       ╱__╲
///       ┊  ┊
///   ────━━━━────▶ axis
///     min  max
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadow {
    /// The least `point.dot(axis)` over the shape.
    pub min: f32,
    /// The greatest.
    pub max: f32,
}

impl Shadow {
    pub(crate) const NONE: Self = Self { min: f32::INFINITY, max: f32::NEG_INFINITY };

    // ANCHOR: shadow
    /// The shadow of a polygon with these corners.
    #[inline]
    pub(crate) fn of_corners(corners: &[Vec2], axis: Vec2) -> Self {
        let mut shadow = Self::NONE;
        for corner in corners {
            let along = corner.dot(axis);
            shadow.min = math::min(shadow.min, along);
            shadow.max = math::max(shadow.max, along);
        }
        shadow
    }
    // ANCHOR_END: shadow

    // ANCHOR: shadow_overlap
    /// How far one shadow must slide to clear the other. Negative if there is a gap between them.
    #[inline]
    pub fn overlap(&self, other: &Self) -> f32 {
        math::min(self.max - other.min, other.max - self.min)
    }
    // ANCHOR_END: shadow_overlap

    #[inline]
    pub(crate) fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[inline]
    pub(crate) fn width(&self) -> f32 {
        self.max - self.min
    }
}

impl Polygon {
    /// An axis on which the two polygons' shadows leave a gap, or `None` if they intersect.
    ///
    /// If any line fits between two convex polygons, then so does one that runs along an edge of
    /// either. So the edges' normals are the only axes to try. This is the test as it is taught;
    /// [`intersects`](crate::Geometry::intersects) is the same idea, four edges at a time.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let left = Polygon::rectangle([0.0, 0.0], [2.0, 2.0], 0.0);
    /// assert_eq!(left.separating_axis(&left.translated([3.0, 0.0])), Some(Vec2::X));
    /// assert_eq!(left.separating_axis(&left.translated([1.0, 0.0])), None);
    /// ```
    pub fn separating_axis(&self, other: &Polygon) -> Option<Vec2> {
        let mut axes = self.normals().iter().chain(other.normals()).copied();
        axes.find(|&axis| {
            let own_shadow = Shadow::of_corners(self.vertices(), axis);
            let other_shadow = Shadow::of_corners(other.vertices(), axis);
            own_shadow.overlap(&other_shadow) < 0.0
        })
    }
}
