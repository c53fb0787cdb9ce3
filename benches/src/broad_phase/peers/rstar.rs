//! The crate rstar.

use std::ops::ControlFlow;

use carom_geometry::prelude::*;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, ParentNode, RTree, RTreeNode};

use super::tree::{GRAZING, Slabs, Tree};
use crate::broad_phase::Pairs;

pub(super) type Rstar = RTree<RstarBox>;
type RstarBox = GeomWithData<Rectangle<[f32; 2]>, u32>;

impl Tree for Rstar {
    fn build(&mut self, boxes: &[Aabb]) {
        let rectangles = boxes.iter().map(|b| Rectangle::from_corners(b.min.into(), b.max.into()));
        *self = Self::bulk_load(rectangles.zip(0..).map(|(r, i)| RstarBox::new(r, i)).collect());
    }

    fn visit_area(&mut self, area: &Aabb, mut visit: impl FnMut(u32)) {
        let envelope = AABB::from_corners(area.min.into(), area.max.into());
        let _ = self.locate_in_envelope_intersecting_int(envelope, |found| {
            visit(found.data);
            ControlFlow::<()>::Continue(())
        });
    }

    fn visit_ray(&mut self, ray: &Slabs, mut visit: impl FnMut(u32, f32)) {
        fn descend(parent: &ParentNode<RstarBox>, ray: &Slabs, visit: &mut impl FnMut(u32, f32)) {
            for child in parent.children() {
                let envelope = rstar::RTreeObject::envelope(child);
                let share = ray.share_inside(envelope.lower(), envelope.upper());
                match child {
                    _ if share < -GRAZING => {}
                    RTreeNode::Leaf(leaf) => visit(leaf.data, share),
                    RTreeNode::Parent(parent) => descend(parent, ray, visit),
                }
            }
        }
        descend(self.root(), ray, &mut visit);
    }

    fn all_pairs(&mut self, _: &[Aabb], pairs: &mut Pairs) {
        let both_ways = self.intersection_candidates_with_other_tree(self);
        pairs.extend(both_ways.map(|(a, b)| (a.data, b.data)).filter(|(i, j)| i < j));
    }
}
