//! How far a body may move before its territories no longer hold it.

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

use super::NOWHERE;
use crate::world::awake::Traits;
use crate::world::tolerances::*;

/// The room that a body's centre has. Swinging uses it up too.
#[derive(Clone, Copy, Debug)]
pub(in crate::world) struct Leash {
    room: Aabb,
    swing_at_claim: f32,
}

/// No room at all.
impl Default for Leash {
    fn default() -> Self {
        Self { room: NOWHERE, swing_at_claim: 0.0 }
    }
}

/// However much a body turns, no point of it ends up further than a diameter from where it was.
#[inline]
fn at_most_a_diameter(swing: f32, swing_radius: f32) -> f32 {
    if swing < 2.0 * swing_radius { swing } else { 2.0 * swing_radius }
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
        let padding = TERRITORY_PADDING * traits.thickness
            + knocked.min(traits.thickness)
            + at_most_a_diameter(TERRITORY_STEPS * (then.w - now.w), traits.swing_radius)
            + ROUNDING * end.abs().max_element();
        let path = Aabb { min: now.xy().min(end), max: now.xy().max(end) };
        Self { room: path.grown(padding), swing_at_claim: now.w }
    }

    /// The territory of a part that has these bounds around the centre of its body.
    #[inline]
    pub(super) fn territory(&self, around_center: Aabb) -> Aabb {
        Aabb { min: self.room.min + around_center.min, max: self.room.max + around_center.max }
    }

    /// Whether there is room for the whole way from `now` to `then`.
    #[inline]
    pub(in crate::world) fn holds(&self, now: Vec4, then: Vec4, swing_radius: f32) -> bool {
        let swing = at_most_a_diameter(then.w - self.swing_at_claim, swing_radius);
        let ends = Vec4::from((now.xy(), then.xy()));
        let (least, most) = (
            Vec4::from((self.room.min, self.room.min)),
            Vec4::from((self.room.max, self.room.max)),
        );
        ((ends - swing).cmpge(least) & (ends + swing).cmple(most)).all()
    }
}
