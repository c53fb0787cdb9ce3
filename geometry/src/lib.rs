#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod answers;
mod check;
mod compound;
mod convex;
mod first;
mod geometry;
mod hull;
mod mask;
mod math;
mod movable;
mod outline;
mod path;
mod pose;
#[cfg(feature = "serde")]
mod serialize;
mod shadow;
mod shapes;
mod tolerance;
mod tree;
mod view;

pub use answers::{Contact, Hit, Manifold, ManifoldPoint};
pub use compound::Compound;
pub use first::sweep_first;
pub use geometry::Geometry;
pub use glam;
pub use mask::Mask;
pub use movable::Movable;
pub use outline::PolygonError;
pub use pose::Pose;
pub use shadow::Shadow;
pub use shapes::{Aabb, Capsule, Circle, Polygon, Segment, Shape};
pub use tolerance::tolerance;

/// Everything needed to make shapes and ask about them.
pub mod prelude {
    pub use crate::{
        Aabb, Capsule, Circle, Compound, Contact, Geometry, Hit, Manifold, ManifoldPoint, Mask,
        Movable, Polygon, PolygonError, Pose, Segment, Shadow, Shape,
    };
    pub use glam::{Vec2, vec2};
}
