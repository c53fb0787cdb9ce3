//! The crate static_aabb2d_index.

use carom_geometry::prelude::*;
use static_aabb2d_index::{StaticAABB2DIndex, StaticAABB2DIndexBuilder};

use super::tree::{GRAZING, Slabs, Tree};

#[derive(Default)]
pub(super) struct StaticIndex {
    tree: Option<StaticAABB2DIndex<f32>>,
    stack: Vec<usize>,
}

impl Tree for StaticIndex {
    fn build(&mut self, boxes: &[Aabb]) {
        let mut builder = StaticAABB2DIndexBuilder::new(boxes.len());
        for Aabb { min, max } in boxes {
            builder.add(min.x, min.y, max.x, max.y);
        }
        self.tree = Some(builder.build().expect("as many boxes were added as were promised"));
    }

    fn visit_area(&mut self, &Aabb { min, max }: &Aabb, mut visit: impl FnMut(u32)) {
        if let Some(tree) = &self.tree {
            let mut visit = |index: usize| visit(index as u32);
            tree.visit_query_with_stack(min.x, min.y, max.x, max.y, &mut visit, &mut self.stack);
        }
    }

    /// It has no ray query, so this searches the ray's bounds.
    fn visit_ray(&mut self, ray: &Slabs, mut visit: impl FnMut(u32, f32)) {
        self.visit_area(&Aabb::new(ray.origin, ray.origin + ray.motion), |index| {
            let Aabb { min, max } = ray.boxes[index as usize];
            let share = ray.share_inside(min.into(), max.into());
            if share >= -GRAZING {
                visit(index, share);
            }
        });
    }
}
