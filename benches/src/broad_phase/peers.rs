//! Other crates' broad phases, each built in bulk and searched by its own traversal.

use std::ops::ControlFlow;

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace, TraversalAction};
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, ParentNode, RTree, RTreeNode};
use static_aabb2d_index::{StaticAABB2DIndex, StaticAABB2DIndexBuilder};

use super::{Index, Pairs, Runner, Workload};

#[derive(Clone, Copy, Debug)]
pub(super) enum Peer {
    Broccoli,
    Parry,
    Rstar,
    StaticIndex,
}

pub(super) const ALL: [(&str, Peer); 4] = [
    ("broccoli", Peer::Broccoli),
    ("parry2d", Peer::Parry),
    ("rstar", Peer::Rstar),
    ("static_aabb2d_index", Peer::StaticIndex),
];

impl Peer {
    pub(super) fn runner(self, workload: &Workload) -> Runner<'_> {
        match self {
            Self::Broccoli => broccoli_runner(workload),
            Self::Parry => workload.runner(Parry::default()),
            Self::Rstar => workload.runner(RTree::<RstarBox>::new()),
            Self::StaticIndex => workload.runner(StaticIndex::default()),
        }
    }
}

fn broccoli_runner(workload: &Workload) -> Runner<'_> {
    let (mut frames, mut items) = (workload.frames(), Vec::new());
    Box::new(move |pairs: &mut Pairs| {
        items.clear();
        items.extend(
            frames
                .next()
                .unwrap_or_default()
                .iter()
                .zip(0_u32..)
                .map(|(b, index)| (broccoli::rect(b.min.x, b.max.x, b.min.y, b.max.y), index)),
        );
        pairs.clear();
        broccoli::Tree::new(&mut items)
            .find_colliding_pairs(|a, b| pairs.push((a.1.min(b.1), a.1.max(b.1))));
    })
}

/// What a peer has to offer for [`Index`] to be built on it.
trait Tree {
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
const GRAZING: f32 = 1e-5;

/// The usual quick test of a ray against a node, with its divisions done once.
struct Slabs<'a> {
    boxes: &'a [Aabb],
    origin: Vec2,
    motion: Vec2,
    inverse: Vec2,
}

impl Slabs<'_> {
    /// How much of the ray is in a box: below 0 for a miss.
    fn share_inside(&self, min: [f32; 2], max: [f32; 2]) -> f32 {
        // All four sides at once, which also keeps the compiler from making branches of `min`.
        let twice = |vector: Vec2| Vec4::from((vector, vector));
        let times =
            (Vec4::new(min[0], min[1], max[0], max[1]) - twice(self.origin)) * twice(self.inverse);
        let enter = times.min(times.zwxy()).max(Vec4::ZERO);
        let leave = times.max(times.zwxy()).min(Vec4::ONE);
        leave.min_element() - enter.max_element()
    }
}

#[derive(Default)]
struct Parry {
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

type RstarBox = GeomWithData<Rectangle<[f32; 2]>, u32>;

impl Tree for RTree<RstarBox> {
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

#[derive(Default)]
struct StaticIndex {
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
