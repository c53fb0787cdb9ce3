use glam::Vec2;

use crate::{Geometry, Pose};

/// Moving and turning. Each method returns a new shape, and none can fail on finite numbers.
///
/// Every move rounds the coordinates, so a shape that is moved a million times drifts in size.
/// Keep one shape around the origin, and make the moved one from it with [`placed`](Self::placed).
pub trait Movable: Geometry + Sized {
    /// The same type, except that a turned [`Aabb`](crate::Aabb) may need to be a polygon.
    type Turned;

    /// The shape moved by `offset`.
    ///
    /// # Panics
    /// If `offset` is not finite.
    #[must_use]
    fn translated(&self, offset: impl Into<Vec2>) -> Self;

    /// The shape turned about the origin and then moved, as `pose` says. Uses no trigonometry.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let sword = Segment::new([0.0, 0.0], [3.0, 0.0]);
    /// let hand = Pose { position: vec2(10.0, 10.0), rotation: Vec2::Y };
    /// assert_eq!(sword.placed(hand), Segment::new([10.0, 10.0], [10.0, 13.0]));
    /// ```
    #[must_use]
    fn placed(&self, pose: Pose) -> Self::Turned;

    /// The shape turned about its centroid by `angle` radians, from x towards y.
    ///
    /// # Panics
    /// If `angle` is not finite.
    #[must_use]
    #[track_caller]
    fn rotated(&self, angle: f32) -> Self::Turned {
        self.placed(turn_about_centroid(self, angle))
    }
}

#[track_caller]
pub(crate) fn turn_about_centroid(shape: &impl Geometry, angle: f32) -> Pose {
    let (pivot, turn) = (shape.centroid(), Pose::new(Vec2::ZERO, angle));
    Pose { position: pivot - turn.apply(pivot), ..turn }
}
