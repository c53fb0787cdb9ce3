use core::slice;

use glam::Vec2;

use crate::{Aabb, Capsule, Circle, Compound, Movable, Polygon, Pose, Segment};

/// Any shape, for when the kind is known only at run time.
///
/// It takes 136 bytes. Cloning never allocates: large polygons and compounds are shared.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Shape {
    /// A disc.
    Circle(Circle),
    /// An axis-aligned box.
    Aabb(Aabb),
    /// A line with no thickness.
    Segment(Segment),
    /// A line with a thickness.
    Capsule(Capsule),
    /// A convex polygon.
    Polygon(Polygon),
    /// Several convex shapes as one.
    Compound(Compound),
}

/// A `match` on a [`Shape`] in which every arm reads the same.
macro_rules! each_kind {
    ($shape:expr, $name:ident => $body:expr) => {
        match $shape {
            Shape::Circle($name) => $body,
            Shape::Aabb($name) => $body,
            Shape::Segment($name) => $body,
            Shape::Capsule($name) => $body,
            Shape::Polygon($name) => $body,
            Shape::Compound($name) => $body,
        }
    };
}
pub(crate) use each_kind;

impl Shape {
    /// The convex pieces: a compound's parts, or else the shape itself.
    #[inline]
    pub fn parts(&self) -> &[Shape] {
        match self {
            Self::Compound(compound) => compound.parts(),
            convex => slice::from_ref(convex),
        }
    }
}

impl Movable for Shape {
    type Turned = Self;

    #[inline]
    #[track_caller]
    fn translated(&self, offset: impl Into<Vec2>) -> Self {
        each_kind!(self, shape => shape.translated(offset).into())
    }

    #[inline]
    fn placed(&self, pose: Pose) -> Self {
        each_kind!(self, shape => Into::into(shape.placed(pose)))
    }

    #[track_caller]
    fn rotated(&self, angle: f32) -> Self {
        each_kind!(self, shape => Into::into(shape.rotated(angle)))
    }
}

macro_rules! conversions {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Shape {
            #[inline]
            fn from(shape: $kind) -> Self {
                Self::$kind(shape)
            }
        }
    )*};
}
conversions!(Circle, Aabb, Segment, Capsule, Polygon, Compound);
