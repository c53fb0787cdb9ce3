//! The crate parry2d's `Bvh`.

use carom_geometry::prelude::*;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace, TraversalAction};

use super::tree::{GRAZING, Slabs, Tree};
use crate::broad_phase::Pairs;

#[derive(Default)]
pub(super) struct Parry {
    tree: Bvh,
    workspace: BvhWorkspace,
}

fn to_parry(bounds: &Aabb) -> parry2d::bounding_volume::Aabb {
    parry2d::bounding_volume::Aabb::new(bounds.min.to_array().into(), bounds.max.to_array().into())
}

impl Tree for Parry {
    fn build(&mut self, boxes: &[Aabb]) {
        self.tree =
            Bvh::from_iter(BvhBuildStrategy::Binned, boxes.iter().map(to_parry).enumerate());
    }

    fn visit_area(&mut self, area: &Aabb, visit: impl FnMut(u32)) {
        self.tree.intersect_aabb(&to_parry(area)).for_each(visit);
    }

    fn visit_ray(&mut self, ray: &Slabs, mut visit: impl FnMut(u32, f32)) {
        self.tree.traverse(|node| {
            let share = ray.share_inside(node.mins().into(), node.maxs().into());
            if share < -GRAZING {
                return TraversalAction::Prune;
            }
            node.leaf_data().into_iter().for_each(|index| visit(index, share));
            TraversalAction::Continue
        });
    }

    fn all_pairs(&mut self, _: &[Aabb], pairs: &mut Pairs) {
        let mut report = |a: u32, b: u32| pairs.push((a.min(b), a.max(b)));
        self.tree.traverse_bvtt_single_tree::<false>(&mut self.workspace, &mut report);
    }
}
