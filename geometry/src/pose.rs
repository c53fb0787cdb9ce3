use core::ops::Mul;

use glam::Vec2;

use crate::tolerance::ROTATION_DRIFT;
use crate::{check, math};

/// Where something is and which way it faces: a turn about the origin, then a move.
///
/// ```
/// # use carom_geometry::prelude::*;
/// let pose = Pose::new([10.0, 0.0], std::f32::consts::FRAC_PI_2);
/// assert_eq!(pose.apply([1.0, 0.0]), vec2(10.0, 1.0));
/// assert_eq!(pose.inverse().apply([10.0, 1.0]), vec2(1.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pose {
    /// Where the origin goes.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::point"))]
    pub position: Vec2,
    /// Where the x axis goes: the unit vector (cos, sin) of the angle.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::rotation"))]
    pub rotation: Vec2,
}

impl Pose {
    /// Changes nothing.
    pub const IDENTITY: Self = Self { position: Vec2::ZERO, rotation: Vec2::X };

    /// Turns by `angle` radians, from x towards y, then moves to `position`.
    ///
    /// # Panics
    /// If a number is not finite.
    #[track_caller]
    pub fn new(position: impl Into<Vec2>, angle: f32) -> Self {
        Self {
            position: check::vector("position", position),
            rotation: math::unit_vector(check::angle(angle).into()).as_vec2(),
        }
    }

    /// Takes a point from local coordinates to the world's.
    #[inline]
    pub fn apply(&self, point: impl Into<Vec2>) -> Vec2 {
        self.rotation.rotate(point.into()) + self.position
    }

    /// The pose that undoes this one.
    #[inline]
    #[must_use]
    pub fn inverse(&self) -> Self {
        let rotation = Vec2::new(self.rotation.x, -self.rotation.y);
        Self { position: -rotation.rotate(self.position), rotation }
    }
}

impl Default for Pose {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// `outer * inner` applies `inner` first. However many are multiplied, the rotation stays a unit
/// vector.
impl Mul for Pose {
    type Output = Self;

    #[inline]
    fn mul(self, inner: Self) -> Self {
        let mut rotation = self.rotation.rotate(inner.rotation);
        if (rotation.length_squared() - 1.0).abs() > ROTATION_DRIFT {
            rotation = math::direction_and_length(rotation).0;
        }
        Self { position: self.apply(inner.position), rotation }
    }
}
