//! What the nodes of the trees are made of.

use carom_geometry::glam::Vec4;
use carom_geometry::prelude::*;

/// Four boxes, as `[x, y]` lanes, so that one comparison tests them all.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FourBoxes {
    pub(crate) min: [Vec4; 2],
    pub(crate) max: [Vec4; 2],
}

impl FourBoxes {
    #[inline]
    pub(crate) fn new(boxes: [Aabb; 4]) -> Self {
        Self {
            min: [0, 1].map(|axis| Vec4::from(boxes.map(|bounds| bounds.min[axis]))),
            max: [0, 1].map(|axis| Vec4::from(boxes.map(|bounds| bounds.max[axis]))),
        }
    }

    #[inline]
    pub(crate) fn get(&self, place: usize) -> Aabb {
        let corner = |[x, y]: &[Vec4; 2]| vec2(x.as_ref()[place], y.as_ref()[place]);
        Aabb { min: corner(&self.min), max: corner(&self.max) }
    }

    #[inline]
    pub(crate) fn set(&mut self, place: usize, bounds: Aabb) {
        for axis in 0..2 {
            (self.min[axis][place], self.max[axis][place]) = (bounds.min[axis], bounds.max[axis]);
        }
    }

    #[inline]
    pub(crate) fn union(&self, other: &Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    #[inline]
    pub(crate) fn half_perimeters(&self) -> Vec4 {
        (self.max[0] - self.min[0]) + (self.max[1] - self.min[1])
    }

    /// `f32::min` and `f32::max` pass over a NaN, so that one box with a NaN hides no other.
    #[inline]
    pub(crate) fn bounds(&self) -> Aabb {
        let fold = |corner: [Vec4; 2], pick: fn(f32, f32) -> f32| {
            Vec2::from(corner.map(|lanes| pick(pick(lanes.x, lanes.y), pick(lanes.z, lanes.w))))
        };
        Aabb { min: fold(self.min, f32::min), max: fold(self.max, f32::max) }
    }

    /// A bit for each box that intersects `area`.
    #[inline]
    pub(crate) fn intersecting(&self, area: &Aabb) -> u32 {
        let [x, y] = [0, 1].map(|axis| {
            self.min[axis].cmple(Vec4::splat(area.max[axis]))
                & self.max[axis].cmpge(Vec4::splat(area.min[axis]))
        });
        (x & y).bitmask()
    }
}
