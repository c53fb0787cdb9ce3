use glam::Vec2;

use crate::{Movable, Polygon, Pose, Shape, check};

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Aabb {
    /// The corner with the least x and y.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::point"))]
    pub min: Vec2,
    /// The corner with the greatest x and y.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::point"))]
    pub max: Vec2,
}

impl Aabb {
    /// The box between two opposite corners, given in either order.
    ///
    /// # Panics
    /// If a number is not finite.
    #[inline]
    #[track_caller]
    pub fn new(corner: impl Into<Vec2>, opposite_corner: impl Into<Vec2>) -> Self {
        let a = check::vector("corner", corner);
        let b = check::vector("opposite corner", opposite_corner);
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The box whose least corner is `corner`: the top left one, on a screen.
    ///
    /// # Panics
    /// If a number is not finite, or the size is negative.
    #[inline]
    #[track_caller]
    pub fn from_corner(corner: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        let min = check::vector("corner", corner);
        Self { min, max: min + check::size(size) }
    }

    /// The box of full width and height `size` around `center`.
    ///
    /// # Panics
    /// If a number is not finite, or the size is negative.
    #[inline]
    #[track_caller]
    pub fn from_center(center: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        let (center, half_size) = (check::vector("center", center), check::size(size) * 0.5);
        Self { min: center - half_size, max: center + half_size }
    }

    /// The middle.
    #[inline]
    pub fn center(&self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }

    /// The smallest box around both.
    #[inline]
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The box with each side moved out by `margin`, or in if that is negative.
    #[inline]
    #[must_use]
    pub fn grown(&self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Whether all of `other` is in this box.
    #[inline]
    pub fn encloses(&self, other: &Self) -> bool {
        (self.min.cmple(other.min) & other.max.cmple(self.max)).all()
    }

    /// The corners in a polygon's order, starting from `min`.
    #[inline]
    pub fn corners(&self) -> [Vec2; 4] {
        [self.min, self.min.with_x(self.max.x), self.max, self.min.with_y(self.max.y)]
    }

    /// Holds nothing, so a union with it changes nothing.
    pub(crate) const EMPTY: Self = Self { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

    /// The outward normal of the edge that starts at each of the [`corners`](Self::corners).
    pub(crate) const NORMALS: [Vec2; 4] = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];

    #[inline]
    pub(crate) fn at(point: Vec2) -> Self {
        Self { min: point, max: point }
    }

    pub(crate) fn around(points: &[Vec2]) -> Self {
        points.iter().fold(Self::EMPTY, |bounds, &point| bounds.union(&Self::at(point)))
    }

    /// False for a box that is inside out or has a NaN in it, which clamping would hide.
    #[inline(always)]
    pub(crate) fn is_sound(&self) -> bool {
        (self.min.x <= self.max.x) & (self.min.y <= self.max.y)
    }

    /// [`translated`](Movable::translated) without the check.
    #[inline]
    pub(crate) fn shifted(&self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }
}

impl Movable for Aabb {
    /// A [`Shape::Aabb`] if it was not turned at all, and otherwise a [`Shape::Polygon`].
    type Turned = Shape;

    #[inline]
    #[track_caller]
    fn translated(&self, offset: impl Into<Vec2>) -> Self {
        self.shifted(check::vector("offset", offset))
    }

    #[inline]
    fn placed(&self, pose: Pose) -> Shape {
        if pose.rotation == Vec2::X {
            self.shifted(pose.position).into()
        } else {
            Polygon::from(*self).placed(pose).into()
        }
    }
}
