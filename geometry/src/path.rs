use glam::{DVec2, Vec2};

use crate::math;

/// The straight line that a ray or a moving shape follows.
#[derive(Clone, Copy)]
pub(crate) struct Path {
    pub(crate) origin: Vec2,
    pub(crate) motion: Vec2,
    /// A unit vector, even when there is no motion.
    pub(crate) direction: Vec2,
    pub(crate) length: f32,
}

impl Path {
    #[inline]
    pub(crate) fn new(origin: Vec2, motion: Vec2) -> Self {
        let (direction, length) = math::direction_and_length(motion);
        Self { origin, motion, direction, length }
    }

    /// One unit along a unit vector, from the origin.
    #[inline]
    pub(crate) fn along(direction: Vec2) -> Self {
        Self { origin: Vec2::ZERO, motion: direction, direction, length: 1.0 }
    }

    /// How far ahead of the origin `point` lies.
    #[inline]
    pub(crate) fn ahead(&self, point: Vec2) -> f32 {
        // By way of the share of the motion, which is exactly 1 for a point at its end.
        let (motion, offset) = (self.motion.as_dvec2(), (point - self.origin).as_dvec2());
        (offset.dot(motion) / (motion.length_squared() + f64::MIN_POSITIVE)) as f32 * self.length
    }

    /// How far to the side `point` lies, towards `direction.perp()`.
    #[inline]
    pub(crate) fn aside(&self, point: Vec2) -> f32 {
        aside_times_length(self.origin, self.motion, point.into()) as f32
            / math::max(self.length, f32::MIN_POSITIVE)
    }

    /// The share of the motion that covers `distance`, if the motion goes that far.
    #[inline]
    pub(crate) fn time_at(&self, distance: f32) -> Option<f32> {
        (distance <= self.length && self.length > 0.0)
            .then(|| math::max(distance, 0.0) / self.length)
    }
}

/// In `f64`, because from far away this is the small difference of two huge products.
#[inline]
pub(crate) fn aside_times_length(origin: Vec2, motion: Vec2, point: DVec2) -> f64 {
    motion.as_dvec2().perp_dot(point - origin.as_dvec2())
}
