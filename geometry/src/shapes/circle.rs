use glam::Vec2;

use crate::{Movable, Pose, check};

/// A disc. With radius 0 it is a point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Circle {
    /// The middle.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::point"))]
    pub center: Vec2,
    /// Never negative.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::radius"))]
    pub radius: f32,
}

impl Circle {
    /// The points within `radius` of `center`.
    ///
    /// # Panics
    /// If a number is not finite, or the radius is negative.
    #[inline]
    #[track_caller]
    pub fn new(center: impl Into<Vec2>, radius: f32) -> Self {
        Self { center: check::vector("center", center), radius: check::length("radius", radius) }
    }

    #[inline]
    pub(crate) fn point(center: Vec2) -> Self {
        Self { center, radius: 0.0 }
    }
}

impl Movable for Circle {
    type Turned = Self;

    #[inline]
    #[track_caller]
    fn translated(&self, offset: impl Into<Vec2>) -> Self {
        Self { center: self.center + check::vector("offset", offset), ..*self }
    }

    #[inline]
    fn placed(&self, pose: Pose) -> Self {
        Self { center: pose.apply(self.center), ..*self }
    }
}
