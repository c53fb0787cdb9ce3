//! What the peers that own their boxes have in common.

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

use crate::broad_phase::Pairs;
use crate::broad_phase::index::Index;

/// What a peer has to offer for [`Index`] to be built on it.
pub(super) trait Tree {
    fn build(&mut self, boxes: &[Aabb]);
    fn visit_area(&mut self, area: &Aabb, visit: impl FnMut(u32));
    /// Visits at least the boxes that the ray hits, each with its [`Slabs::share_inside`].
    fn visit_ray(&mut self, ray: &Slabs, visit: impl FnMut(u32, f32));

    fn all_pairs(&mut self, boxes: &[Aabb], pairs: &mut Pairs) {
        for (j, area) in (0..).zip(boxes) {
            self.visit_area(area, |i| pairs.extend((i < j).then_some((i, j))));
        }
    }
}

impl<T: Tree> Index for T {
    fn update(&mut self, boxes: &[Aabb]) {
        self.build(boxes);
    }

    fn pairs(&mut self, boxes: &[Aabb], pairs: &mut Pairs) {
        pairs.clear();
        self.all_pairs(boxes, pairs);
    }

    fn pairs_with(&mut self, others: &[Aabb], pairs: &mut Pairs) {
        pairs.clear();
        (0..).zip(others).for_each(|(j, area)| self.visit_area(area, |i| pairs.push((i, j))));
    }

    fn query_area(&mut self, area: &Aabb, found: &mut Vec<u32>) {
        found.clear();
        self.visit_area(area, |index| found.push(index));
    }

    /// As in Carom's `Bvh`, `raycast` decides only the boxes that the ray grazes.
    fn query_ray(&mut self, boxes: &[Aabb], origin: Vec2, motion: Vec2, found: &mut Vec<u32>) {
        found.clear();
        self.visit_ray(
            &Slabs { boxes, origin, motion, inverse: motion.recip() },
            |index, share| {
                if share > GRAZING || boxes[index as usize].raycast(origin, motion).is_some() {
                    found.push(index);
                }
            },
        );
    }
}

/// Rounding can change a share of a ray by less than this.
pub(super) const GRAZING: f32 = 1e-5;

/// The usual quick test of a ray against a node, with its divisions done once.
pub(super) struct Slabs<'a> {
    pub(super) boxes: &'a [Aabb],
    pub(super) origin: Vec2,
    pub(super) motion: Vec2,
    inverse: Vec2,
}

impl Slabs<'_> {
    /// How much of the ray is in a box: below 0 for a miss.
    pub(super) fn share_inside(&self, min: [f32; 2], max: [f32; 2]) -> f32 {
        // All four sides at once, which also keeps the compiler from making branches of `min`.
        let twice = |vector: Vec2| Vec4::from((vector, vector));
        let times =
            (Vec4::new(min[0], min[1], max[0], max[1]) - twice(self.origin)) * twice(self.inverse);
        let enter = times.min(times.zwxy()).max(Vec4::ZERO);
        let leave = times.max(times.zwxy()).min(Vec4::ONE);
        leave.min_element() - enter.max_element()
    }
}
