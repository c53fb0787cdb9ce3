use carom_geometry::glam::Vec4;
use carom_geometry::prelude::*;

/// Four boxes, as `[x, y]` lanes, so that one comparison tests them all.
#[derive(Clone, Copy, Debug)]
pub(super) struct FourBoxes {
    pub(super) min: [Vec4; 2],
    pub(super) max: [Vec4; 2],
}

impl FourBoxes {
    #[inline]
    pub(super) fn new(boxes: [Aabb; 4]) -> Self {
        Self {
            min: [0, 1].map(|axis| Vec4::from(boxes.map(|bounds| bounds.min[axis]))),
            max: [0, 1].map(|axis| Vec4::from(boxes.map(|bounds| bounds.max[axis]))),
        }
    }

    #[inline]
    pub(super) fn get(&self, place: usize) -> Aabb {
        let corner = |[x, y]: &[Vec4; 2]| vec2(x.as_ref()[place], y.as_ref()[place]);
        Aabb { min: corner(&self.min), max: corner(&self.max) }
    }

    /// `f32::min` and `f32::max` pass over a NaN, so that one box with a NaN hides no other.
    #[inline]
    pub(super) fn bounds(&self) -> Aabb {
        let fold = |corner: [Vec4; 2], pick: fn(f32, f32) -> f32| {
            Vec2::from(corner.map(|lanes| pick(pick(lanes.x, lanes.y), pick(lanes.z, lanes.w))))
        };
        Aabb { min: fold(self.min, f32::min), max: fold(self.max, f32::max) }
    }

    /// A bit for each box that intersects `area`.
    #[inline]
    pub(super) fn intersecting(&self, area: &Aabb) -> u32 {
        let [x, y] = [0, 1].map(|axis| {
            self.min[axis].cmple(Vec4::splat(area.max[axis]))
                & self.max[axis].cmpge(Vec4::splat(area.min[axis]))
        });
        (x & y).bitmask()
    }
}
