//! The path of a moving box, for skipping what it cannot meet.

use carom_geometry::prelude::*;

use crate::world::tolerances::ROUNDING;

/// Errs on the side of meeting: the exact answer comes from the shapes themselves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    start: Aabb,
    motion: Vec2,
    /// 1 / motion, but finite, so that 0 times it is 0.
    inverse_motion: Vec2,
}

impl Path {
    pub(super) fn new(start: Aabb, motion: Vec2) -> Self {
        let largest = (start.min.abs().max(start.max.abs()) + motion.abs()).max_element();
        Self {
            start: start.grown(8.0 * ROUNDING * largest + f32::MIN_POSITIVE),
            motion,
            inverse_motion: motion.recip().clamp(Vec2::MIN, Vec2::MAX),
        }
    }

    /// The share of the motion after which the box first meets `bounds`; infinite if never.
    #[inline]
    pub(super) fn entry(&self, bounds: &Aabb) -> f32 {
        let to_low_side = (bounds.min - self.start.max) * self.inverse_motion;
        let to_high_side = (bounds.max - self.start.min) * self.inverse_motion;
        let entry = to_low_side.min(to_high_side).max_element().max(0.0);
        let exit = to_low_side.max(to_high_side).min_element();
        if entry <= exit { entry } else { f32::INFINITY }
    }

    /// The box around a piece of the path.
    pub(super) fn bounds(&self, from: f32, to: f32) -> Aabb {
        let (from, to) = (self.motion * from, self.motion * to);
        Aabb { min: self.start.min + from.min(to), max: self.start.max + from.max(to) }
    }

    /// The share of the motion that passes a few boxes with this side.
    pub(super) fn first_piece(&self, side: f32) -> f32 {
        let share = 3.0 * side / self.motion.length();
        if share < 2.0 { share.max(f32::EPSILON) } else { 2.0 }
    }
}
