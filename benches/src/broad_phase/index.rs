//! One face for Carom's broad phases and its peers'.

use carom_dynamics::broad_phase::BroadPhase;
use carom_geometry::prelude::*;

use super::Pairs;

/// The calls that a workload makes. Each replaces the contents of its list.
pub(super) trait Index {
    fn update(&mut self, boxes: &[Aabb]);
    fn pairs(&mut self, boxes: &[Aabb], pairs: &mut Pairs);
    fn pairs_with(&mut self, others: &[Aabb], pairs: &mut Pairs);
    fn query_area(&mut self, area: &Aabb, found: &mut Vec<u32>);
    fn query_ray(&mut self, boxes: &[Aabb], origin: Vec2, motion: Vec2, found: &mut Vec<u32>);
}

impl Index for Box<dyn BroadPhase> {
    fn update(&mut self, boxes: &[Aabb]) {
        self.as_mut().update(boxes);
    }

    fn pairs(&mut self, _: &[Aabb], pairs: &mut Pairs) {
        self.as_ref().pairs(pairs);
    }

    fn pairs_with(&mut self, others: &[Aabb], pairs: &mut Pairs) {
        self.as_ref().pairs_with(others, pairs);
    }

    fn query_area(&mut self, area: &Aabb, found: &mut Vec<u32>) {
        self.as_ref().query_area(area, found);
    }

    fn query_ray(&mut self, _: &[Aabb], origin: Vec2, motion: Vec2, found: &mut Vec<u32>) {
        self.as_ref().query_ray(origin, motion, found);
    }
}
