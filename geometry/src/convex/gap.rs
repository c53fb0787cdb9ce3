//! What every routine for two convex shapes works out first.

use glam::Vec2;

use crate::{Circle, Contact, math};

/// The shortest way between two convex shapes.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    /// From the first shape to the second.
    pub(crate) normal: Vec2,
    /// Negative for an overlap.
    pub(crate) width: f32,
}

impl Gap {
    #[inline]
    pub(crate) fn flipped(self) -> Self {
        Self { normal: -self.normal, ..self }
    }

    /// The middle of a gap that starts at `circle`.
    #[inline]
    pub(super) fn middle(self, circle: &Circle) -> Vec2 {
        circle.center + self.normal * (circle.radius + self.width / 2.0)
    }

    #[inline]
    pub(crate) fn contact_at(self, point: Vec2) -> Contact {
        Contact { normal: self.normal, depth: 0.0 - self.width, point }
    }
}

/// Gives `width` the sign that the overlap test gave, which a square root's rounding can change.
#[inline]
pub(super) fn agreeing(overlaps: bool, width: f32) -> f32 {
    let (inside, outside) = (math::min(width, 0.0), math::max(f32::MIN_POSITIVE, width));
    core::hint::select_unpredictable(overlaps, inside, outside)
}
