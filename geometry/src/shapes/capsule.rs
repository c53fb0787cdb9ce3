use glam::Vec2;

use crate::{Movable, Pose, Segment, check};

/// A segment with a thickness and round ends.
///
/// ```text
///    ╭───────────────╮
///   (  a ───────── b  )  ↕ radius
///    ╰───────────────╯
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Capsule {
    /// The centre of one round end.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::point"))]
    pub a: Vec2,
    /// The centre of the other.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::point"))]
    pub b: Vec2,
    /// Half the thickness. Never negative.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::radius"))]
    pub radius: f32,
}

impl Capsule {
    /// The points within `radius` of the segment from `a` to `b`.
    ///
    /// # Panics
    /// If a number is not finite, or the radius is negative.
    #[inline]
    #[track_caller]
    pub fn new(a: impl Into<Vec2>, b: impl Into<Vec2>, radius: f32) -> Self {
        Self::around(Segment::new(a, b), check::length("radius", radius))
    }

    #[inline]
    pub(crate) fn around(Segment { a, b }: Segment, radius: f32) -> Self {
        Self { a, b, radius }
    }

    #[inline]
    pub(crate) fn spine(&self) -> Segment {
        Segment { a: self.a, b: self.b }
    }
}

impl Movable for Capsule {
    type Turned = Self;

    #[inline]
    #[track_caller]
    fn translated(&self, offset: impl Into<Vec2>) -> Self {
        Self::around(self.spine().translated(offset), self.radius)
    }

    #[inline]
    fn placed(&self, pose: Pose) -> Self {
        Self::around(self.spine().placed(pose), self.radius)
    }
}
