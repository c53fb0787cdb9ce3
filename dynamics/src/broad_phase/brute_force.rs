use carom_geometry::prelude::*;

use super::ray::Ray;
use super::{BroadPhase, check_count};

/// Tests every box against every other: n (n − 1) / 2 tests.
///
/// Too slow beyond a few hundred boxes, but plainly right, so the others are tested against it.
#[derive(Clone, Debug, Default)]
pub struct BruteForce {
    boxes: Vec<Aabb>,
}

impl BroadPhase for BruteForce {
    fn name(&self) -> &'static str {
        "BruteForce"
    }

    #[track_caller]
    fn update(&mut self, boxes: &[Aabb]) {
        check_count(boxes);
        boxes.clone_into(&mut self.boxes);
    }

    fn pairs(&self, pairs: &mut Vec<(u32, u32)>) {
        pairs.clear();
        for (i, a) in self.boxes.iter().enumerate() {
            for (j, b) in self.boxes.iter().enumerate().skip(i + 1) {
                if a.intersects(b) {
                    pairs.push((i as u32, j as u32));
                }
            }
        }
    }

    fn visit_area(&self, area: &Aabb, visit: &mut dyn FnMut(u32)) {
        for (index, bounds) in (0..).zip(&self.boxes) {
            if bounds.intersects(area) {
                visit(index);
            }
        }
    }

    fn query_ray(&self, origin: Vec2, motion: Vec2, found: &mut Vec<u32>) {
        let ray = Ray::new(origin, motion);
        found.clear();
        found.extend((0..self.boxes.len() as u32).filter(|&i| ray.hits(&self.boxes[i as usize])));
    }

    fn structure(&self) -> Vec<Aabb> {
        Vec::new()
    }
}
