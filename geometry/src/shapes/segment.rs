use glam::Vec2;

use crate::{Capsule, Movable, Pose, check};

/// A straight line between two points, with no thickness. The two may coincide.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Segment {
    /// One end.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::point"))]
    pub a: Vec2,
    /// The other end.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::point"))]
    pub b: Vec2,
}

impl Segment {
    /// The line from `a` to `b`.
    ///
    /// # Panics
    /// If a number is not finite.
    #[inline]
    #[track_caller]
    pub fn new(a: impl Into<Vec2>, b: impl Into<Vec2>) -> Self {
        Self { a: check::vector("end a", a), b: check::vector("end b", b) }
    }

    #[inline]
    pub(crate) fn as_capsule(&self) -> Capsule {
        Capsule::around(*self, 0.0)
    }
}

impl Movable for Segment {
    type Turned = Self;

    #[inline]
    #[track_caller]
    fn translated(&self, offset: impl Into<Vec2>) -> Self {
        let offset = check::vector("offset", offset);
        Self { a: self.a + offset, b: self.b + offset }
    }

    #[inline]
    fn placed(&self, pose: Pose) -> Self {
        Self { a: pose.apply(self.a), b: pose.apply(self.b) }
    }
}
