//! The path of a moving box, for skipping what it cannot meet.

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

use super::sides::Sides;
use crate::world::tolerances::ROUNDING;

/// Errs on the side of meeting: the exact answer comes from the shapes themselves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    start: Aabb,
    motion: Vec2,
    /// The sides of the start that face the [`Sides`] of another box.
    facing: Vec4,
    /// 1 / motion for each of those sides, but finite, so that 0 times it is 0.
    inverse_motion: Vec4,
}

impl Path {
    pub(super) fn new(start: Aabb, motion: Vec2) -> Self {
        let largest = (start.min.abs().max(start.max.abs()) + motion.abs()).max_element();
        let start = start.grown(8.0 * ROUNDING * largest + f32::MIN_POSITIVE);
        let inverse = motion.recip().clamp(Vec2::MIN, Vec2::MAX);
        let (facing, inverse_motion) = ((start.max, -start.min).into(), (inverse, -inverse).into());
        Self { start, motion, facing, inverse_motion }
    }

    /// The share of the motion after which the box first meets `other`; infinite if never.
    #[inline]
    pub(super) fn entry(&self, other: Sides) -> f32 {
        let to_sides = (other.0 - self.facing) * self.inverse_motion;
        let (entries, exits) = (to_sides.min(to_sides.zwxy()), to_sides.max(to_sides.zwxy()));
        let entry = entries.max(entries.yxwz()).max(Vec4::ZERO).x;
        if entry <= exits.min(exits.yxwz()).x { entry } else { f32::INFINITY }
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
