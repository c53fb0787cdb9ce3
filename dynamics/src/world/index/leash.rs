//! How far a body may move before its territories no longer hold it.

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

use super::NOWHERE;
use crate::world::tolerances::*;
use crate::world::traits::Traits;

/// The room that a body's centre has. Swinging uses it up too.
#[derive(Clone, Copy, Debug)]
pub(in crate::world) struct Leash {
    room: Aabb,
    /// Infinite if the territories hold the body at any angle.
    swing_at_claim: f32,
}

/// No room at all.
impl Default for Leash {
    fn default() -> Self {
        Self { room: NOWHERE, swing_at_claim: 0.0 }
    }
}

impl Leash {
    /// Room for a body that has the outlook `now`, and `then` at the end of the step.
    /// `typical_travel` is how far the others go in a step.
    #[inline]
    pub(super) fn new(now: Vec4, then: Vec4, traits: &Traits, typical_travel: f32) -> Self {
        let motion = (then - now).xy();
        let distance = motion.abs().max_element();
        let most = TERRITORY_REACHES * traits.thickness.max(traits.swing_radius);
        let further =
            if distance > 0.0 { (most / distance).min(TERRITORY_STEPS - 1.0) } else { 0.0 };
        let end = then.xy() + motion * further;

        // A moving body may be knocked aside, and a bouncy one sent off as fast as any other.
        let knocked = 0.5 * distance + 2.0 * traits.restitution * typical_travel;
        let swing = TERRITORY_STEPS * (then.w - now.w);
        let any_angle = swing > ANY_ANGLE_SWING * traits.swing_radius;
        let padding = TERRITORY_PADDING * traits.thickness
            + knocked.min(traits.thickness)
            + if any_angle { 0.0 } else { swing }
            + ROUNDING * end.abs().max_element();
        let path = Aabb { min: now.xy().min(end), max: now.xy().max(end) };
        Self {
            room: path.grown(padding),
            swing_at_claim: if any_angle { f32::INFINITY } else { now.w },
        }
    }

    /// Whether the territories must hold the body however it turns.
    #[inline]
    pub(super) fn is_for_any_angle(&self) -> bool {
        self.swing_at_claim == f32::INFINITY
    }

    /// The territory of a part that has these bounds around the centre of its body.
    #[inline]
    pub(super) fn territory(&self, around_center: Aabb) -> Aabb {
        Aabb { min: self.room.min + around_center.min, max: self.room.max + around_center.max }
    }

    /// How far a body with this outlook may stick out of its territories. Negative if it cannot.
    #[inline]
    pub(super) fn excess(&self, now: Vec4) -> f32 {
        let beyond = (self.room.min - now.xy()).max(now.xy() - self.room.max).max_element();
        beyond + (now.w - self.swing_at_claim).max(0.0) + ROUNDING * now.xy().abs().max_element()
    }

    /// Whether there is room for the whole way from `now` to `then`.
    #[inline]
    pub(in crate::world) fn holds(&self, now: Vec4, then: Vec4) -> bool {
        let swing = Vec4::splat(then.w - self.swing_at_claim).max(Vec4::ZERO);
        let ends = Vec4::from((now.xy(), then.xy()));
        let (least, most) = (
            Vec4::from((self.room.min, self.room.min)),
            Vec4::from((self.room.max, self.room.max)),
        );
        ((ends - swing).cmpge(least) & (ends + swing).cmple(most)).all()
    }
}
