//! The path of a moving box, for skipping what it cannot meet.

use carom_geometry::glam::Vec4;
use carom_geometry::prelude::*;

use crate::four_boxes::FourBoxes;
use crate::world::tolerances::ROUNDING;

/// Errs on the side of meeting: the exact answer comes from the shapes themselves.
#[derive(Clone, Copy, Debug)]
pub(in crate::world::pairs) struct Path {
    start: Aabb,
    motion: Vec2,
    /// `start`, once for each of four boxes.
    starts: FourBoxes,
    /// 1 / motion along x and y, but finite, so that 0 times it is 0.
    inverse_motion: [Vec4; 2],
}

impl Path {
    pub(in crate::world::pairs) fn new(start: Aabb, motion: Vec2) -> Self {
        let largest = (start.min.abs().max(start.max.abs()) + motion.abs()).max_element();
        let start = start.grown(8.0 * ROUNDING * largest + f32::MIN_POSITIVE);
        let inverse = motion.recip().clamp(Vec2::MIN, Vec2::MAX);
        let inverse_motion = inverse.to_array().map(Vec4::splat);
        Self { start, motion, starts: FourBoxes::new([start; 4]), inverse_motion }
    }

    /// The share of the motion after which the box first meets each of four; infinite if never.
    #[inline]
    pub(in crate::world::pairs) fn entries(&self, boxes: &FourBoxes) -> Vec4 {
        let (mut entry, mut exit) = (Vec4::ZERO, Vec4::INFINITY);
        for axis in 0..2 {
            let to_low = (boxes.min[axis] - self.starts.max[axis]) * self.inverse_motion[axis];
            let to_high = (boxes.max[axis] - self.starts.min[axis]) * self.inverse_motion[axis];
            (entry, exit) = (to_low.min(to_high).max(entry), to_low.max(to_high).min(exit));
        }
        Vec4::select(entry.cmple(exit), entry.abs(), Vec4::INFINITY)
    }

    /// The same for one box.
    #[inline]
    pub(in crate::world::pairs) fn entry(&self, bounds: Aabb) -> f32 {
        self.entries(&FourBoxes::new([bounds; 4])).x
    }

    /// The box around a piece of the path.
    pub(in crate::world::pairs) fn bounds(&self, from: f32, to: f32) -> Aabb {
        let (from, to) = (self.motion * from, self.motion * to);
        Aabb { min: self.start.min + from.min(to), max: self.start.max + from.max(to) }
    }

    /// The share of the motion that passes a few boxes with this side.
    pub(in crate::world::pairs) fn first_piece(&self, side: f32) -> f32 {
        let share = 3.0 * side / self.motion.length();
        if share < 2.0 { share.max(f32::EPSILON) } else { 2.0 }
    }
}
