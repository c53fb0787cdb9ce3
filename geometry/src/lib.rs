//! 2D shapes and every collision query between them.

mod aabb;

pub use aabb::Aabb;
pub use glam;

/// Everything needed to make shapes and ask about them.
pub mod prelude {
    pub use crate::Aabb;
    pub use glam::{Vec2, vec2};
}
