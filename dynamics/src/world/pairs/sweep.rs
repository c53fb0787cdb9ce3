//! A box on the move.

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

const SIGNS: Vec4 = Vec4::new(1.0, 1.0, -1.0, -1.0);

/// A box that holds a part throughout some time, if it goes along with the part's body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sweep {
    /// (min x, min y, −max x, −max y) at the start. In this form, one instruction does all sides.
    sides: Vec4,
    /// (x, y, −x, −y).
    travel: Vec4,
}

impl Sweep {
    /// `tight` is around the part when its body is at `center` and has not turned. Turning moves
    /// it by `swing` at most, and never further than `reach` from the centre.
    #[inline]
    pub(super) fn new(tight: &Aabb, swing: f32, reach: f32, margin: f32, center: Vec4) -> Self {
        let sides = (sides(tight) - swing).max(Vec4::splat(-reach)) - margin;
        Self { sides: sides + both_ways(center), travel: Vec4::ZERO }
    }

    #[inline]
    pub(super) fn still(bounds: &Aabb) -> Self {
        Self { sides: sides(bounds), travel: Vec4::ZERO }
    }

    #[inline]
    pub(super) fn by(self, shift: Vec4) -> Self {
        Self { travel: both_ways(shift), ..self }
    }

    /// The box around this share of the way.
    #[inline]
    pub(crate) fn bounds(&self, share: f32) -> Aabb {
        let sides = self.sides + (self.travel * share).min(Vec4::ZERO);
        let sides = sides * SIGNS;
        Aabb { min: sides.xy(), max: sides.zw() }
    }

    /// Whether two boxes that set out together come to overlap along each axis. Boxes that go the
    /// same way can cover the same ground and yet never do.
    #[inline]
    pub(super) fn nears(&self, other: &Self) -> bool {
        (other.sides + self.sides.zwxy()).cmple((self.travel - other.travel).max(Vec4::ZERO)).all()
    }

    /// Whether they do along both at once.
    #[inline]
    pub(super) fn meets(&self, other: &Self) -> bool {
        // The line of travel from the origin must cross the Minkowski difference.
        let (travel, difference) =
            ((self.travel - other.travel).xy(), other.sides + self.sides.zwxy());
        let (center, size) =
            (difference.xy() - difference.zw(), -difference.xy() - difference.zw());
        self.nears(other)
            & (travel.perp_dot(center).abs() <= travel.abs().dot(vec2(size.y, size.x)))
    }
}

#[inline]
fn sides(bounds: &Aabb) -> Vec4 {
    Vec4::from((bounds.min, bounds.max)) * SIGNS
}

#[inline]
fn both_ways(vector: Vec4) -> Vec4 {
    vector.xyxy() * SIGNS
}

/// How far `inner` sticks out of `outer`.
#[inline]
pub(super) fn protrusion(inner: &Aabb, outer: &Aabb) -> f32 {
    (sides(outer) - sides(inner)).max_element()
}
