//! A circle against a capsule or a segment.

use glam::DVec2;

use super::Gap;
use crate::{Capsule, Circle};

/// The way from a capsule's spine to a circle's centre, split into two parts.
///
/// ```text
///                        • centre
///                        │ aside
///    a ━━━━━━━━━━━ b ┄┄┄┄┘
///                   beyond
/// ```
///
/// Both are kept multiplied by the spine's length, which saves a square root and keeps whole
/// numbers whole. Their squares are then fourth powers, too large for `f32`.
pub(super) struct Offset {
    spine: DVec2,
    beyond: f64,
    aside: f64,
    radius: f32,
}

impl Offset {
    #[inline(always)]
    pub(super) fn new(circle: &Circle, capsule: &Capsule) -> Self {
        let spine = capsule.b.as_dvec2() - capsule.a.as_dvec2();
        let end = spine.length_squared();
        let spine = if end == 0.0 { DVec2::X } else { spine };
        let to_center = circle.center.as_dvec2() - capsule.a.as_dvec2();
        let along = DVec2::splat(spine.dot(to_center));
        let beyond = (along - along.clamp(DVec2::ZERO, DVec2::splat(end))).x;
        Self {
            spine,
            beyond,
            aside: spine.perp_dot(to_center),
            radius: circle.radius + capsule.radius,
        }
    }

    #[inline(always)]
    pub(super) fn overlaps(&self) -> bool {
        let radius = f64::from(self.radius);
        DVec2::new(self.beyond, self.aside).length_squared()
            <= radius * radius * self.spine.length_squared()
    }

    /// From the circle to the capsule.
    #[inline(always)]
    pub(super) fn gap(&self) -> Gap {
        let parts = DVec2::new(self.beyond, self.aside);
        let distance = (parts.length() / self.spine.length()) as f32;
        // A centre on the spine leaves sideways.
        let parts = if parts == DVec2::ZERO { DVec2::Y } else { parts };
        let outward = self.spine.rotate(parts);
        let normal = (outward / -outward.length()).as_vec2();
        Gap { normal, width: super::agreeing(self.overlaps(), distance - self.radius) }
    }
}
