//! A box in one register.

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

/// A box as (min x, min y, −max x, −max y), so that one instruction joins or compares two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sides(pub(super) Vec4);

impl Sides {
    #[inline]
    pub(super) fn of(bounds: &Aabb) -> Self {
        Self((bounds.min, -bounds.max).into())
    }

    #[inline]
    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline]
    pub(super) fn intersects(self, other: Self) -> bool {
        self.0.cmple(-other.0.zwxy()).all()
    }

    #[inline]
    pub(super) fn half_perimeter(self) -> f32 {
        let size = self.0 + self.0.zwxy();
        -(size.x + size.y)
    }

    /// Twice the distance between the centres, along x plus along y.
    #[inline]
    pub(super) fn offset_from(self, other: Self) -> f32 {
        let difference = self.0 - other.0;
        let offset = (difference - difference.zwxy()).abs();
        offset.x + offset.y
    }
}
