//! A closed box to keep bodies in.

use carom_geometry::prelude::*;

use crate::{Body, check};

/// The four sides of an arena, seen from inside.
///
/// ```
/// use carom_dynamics::prelude::*;
///
/// let walls = Walls::new(Aabb::new([0.0, 0.0], [100.0, 100.0]));
/// let mut ball = Body::dynamic(Circle::new([95.0, 50.0], 10.0))
///     .with_velocity([20.0, 5.0])
///     .with_restitution(0.5);
/// walls.confine(&mut ball);
/// assert_eq!(ball.position(), vec2(90.0, 50.0));
/// assert_eq!(ball.velocity(), vec2(-10.0, 5.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walls {
    arena: Aabb,
}

impl Walls {
    /// Walls along the outline of `arena`.
    ///
    /// # Panics
    /// If `arena` is not finite, or is inside out.
    #[track_caller]
    pub fn new(arena: Aabb) -> Self {
        check::shape(&arena.into());
        Self { arena }
    }

    /// The space inside the walls.
    pub fn arena(&self) -> Aabb {
        self.arena
    }

    /// Puts a dynamic body back inside, and reflects its velocity if that points into a wall that
    /// it touches. Returns whether it bounced.
    ///
    /// A body that is too large to fit is centred.
    #[inline]
    pub fn confine(&self, body: &mut Body) -> bool {
        if !body.is_dynamic() {
            return false;
        }
        // The room that the centre has is the arena, less the body's own size on each side.
        let around_center = body.local_shape().placed(Pose { position: Vec2::ZERO, ..body.pose });
        let size = around_center.bounds();
        let (least, most) = (self.arena.min - size.min, self.arena.max - size.max);
        let middle = least.midpoint(most);
        let (least, most) = (least.min(middle), most.max(middle));

        let restitution = body.restitution();
        let (position, velocity) = (&mut body.pose.position, &mut body.velocity);
        let mut bounced = false;
        // ANCHOR: confine
        for axis in 0..2 {
            let into_low_wall = position[axis] <= least[axis] && velocity[axis] < 0.0;
            let into_high_wall = position[axis] >= most[axis] && velocity[axis] > 0.0;
            if into_low_wall || into_high_wall {
                velocity[axis] *= -restitution;
                bounced = true;
            }
            position[axis] = position[axis].clamp(least[axis], most[axis]);
        }
        // ANCHOR_END: confine
        bounced
    }
}
