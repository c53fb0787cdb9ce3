//! The hulls of circles, boxes and capsules, made when a query needs one.

use glam::Vec2;

use super::Hull;
use crate::math::direction_and_length;
use crate::{Aabb, Capsule, Circle};

/// The hull of a shape that is not stored as a polygon.
pub(crate) struct Quad {
    vertices: [Vec2; 4],
    normals: [Vec2; 4],
    /// NaN if any coordinate is, so that no comparison can lose it.
    radius: f32,
}

impl Quad {
    #[inline(always)]
    pub(crate) fn hull(&self) -> Hull<'_> {
        Hull { vertices: &self.vertices, normals: &self.normals, count: 4, radius: self.radius }
    }
}

impl From<&Circle> for Quad {
    #[inline(always)]
    fn from(&Circle { center, radius }: &Circle) -> Self {
        let radius = if center.is_nan() { f32::NAN } else { radius };
        Self { vertices: [center; 4], normals: Aabb::NORMALS, radius }
    }
}

impl From<&Aabb> for Quad {
    #[inline(always)]
    fn from(aabb: &Aabb) -> Self {
        // An endless box is cut off where squared distances would overflow.
        const FAR: Vec2 = Vec2::splat(1e18);
        let radius = if aabb.is_sound() { 0.0 } else { f32::NAN };
        let vertices = Aabb { min: aabb.min.max(-FAR), max: aabb.max.min(FAR) }.corners();
        Self { vertices, normals: Aabb::NORMALS, radius }
    }
}

impl From<&Capsule> for Quad {
    #[inline(always)]
    fn from(&Capsule { a, b, radius }: &Capsule) -> Self {
        let (along, length) = direction_and_length(b - a);
        let radius = if length.is_finite() { radius } else { f32::NAN };
        Self {
            vertices: [a, b, b, a],
            normals: [-along.perp(), along, along.perp(), -along],
            radius,
        }
    }
}
