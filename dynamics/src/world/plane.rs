//! A cheap proof that two shapes are still apart.
//!
//! An *outlook* is (x, y, angle, swing) for one body at one moment, as `Awake::now` gives it.

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

/// A plane between two shapes. While their bodies have not crossed it, they cannot touch, and
/// checking that is far cheaper than measuring them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Plane {
    pub(super) normal: Vec2,
    offset: f32,
}

impl Plane {
    /// The plane of a pair that has to be measured.
    pub(super) const UNKNOWN: Self = Self { normal: Vec2::ZERO, offset: f32::NEG_INFINITY };

    /// A plane that leaves `clearance` between bodies with these outlooks.
    #[inline]
    pub(super) fn new(normal: Vec2, clearance: f32, outlooks: [Vec4; 2]) -> Self {
        Self { normal, offset: clearance + Self { normal, offset: 0.0 }.closing(outlooks) }
    }

    #[inline]
    pub(super) fn is_known(&self) -> bool {
        self.offset > f32::NEG_INFINITY
    }

    /// The fastest that the clearance can shrink, for bodies whose outlooks change at these rates.
    #[inline]
    pub(super) fn closing(&self, [a, b]: [Vec4; 2]) -> f32 {
        self.normal.dot((a - b).xy()) + (a.w + b.w)
    }

    /// The least clearance that bodies with these outlooks can have.
    #[inline]
    pub(super) fn clearance(&self, outlooks: [Vec4; 2]) -> f32 {
        self.offset - self.closing(outlooks)
    }
}
