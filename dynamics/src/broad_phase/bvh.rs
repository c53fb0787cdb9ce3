use carom_geometry::prelude::*;

use super::ray::Ray;
use super::{BroadPhase, NOTHING, check_count, finite_center, is_finite, ordered, sort_key};
use crate::four_boxes::FourBoxes;
use crate::simd::set_bits;

/// The tree is rebuilt once its nodes have grown to this many times their area, on average.
const MAX_GROWTH: f32 = 1.5;
/// The most nodes that a search tests before it goes down a level.
const BATCH: usize = 16;

/// A bounding volume hierarchy: boxes are grouped in fours, each group's bounds are grouped in
/// fours, and so on up to the root. A query skips every group whose bounds it misses.
///
/// It divides the boxes, not the plane, so sizes and distances hardly matter to it. While boxes
/// move little it only refits its bounds around them, which is far cheaper than building.
#[derive(Clone, Debug, Default)]
pub struct Bvh {
    /// The boxes, in the order of the leaves.
    order: Vec<Leaf>,
    /// Level by level, from the leaves up. Place `p` of node `n` holds the bounds of node
    /// `4 n + p` of the level below, so the tree needs no pointers.
    nodes: Vec<Node>,
    /// Where each level starts in `nodes`.
    levels: Vec<usize>,
    /// The width plus the height of each node when the tree was built.
    built_sizes: Vec<f32>,
}

#[derive(Clone, Copy, Debug)]
struct Leaf {
    center: Vec2,
    index: u32,
}

type Node = FourBoxes;

/// Its width plus its height, which unlike its area is above 0 for a row of points.
fn size(node: &Node) -> f32 {
    node.bounds().size().element_sum()
}

impl Bvh {
    /// Makes the nodes around the boxes as they now are, in their present order.
    fn refit(&mut self, boxes: &[Aabb]) {
        self.nodes.clear();
        self.levels.clear();
        let mut count = boxes.len();
        while count > 1 || (count == 1 && self.levels.is_empty()) {
            let below = self.levels.last().copied();
            self.levels.push(self.nodes.len());
            for first in (0..count).step_by(4) {
                let node = Node::new(std::array::from_fn(|place| match below {
                    _ if first + place >= count => NOTHING,
                    None => boxes[self.order[first + place].index as usize],
                    Some(below) => self.nodes[below + first + place].bounds(),
                }));
                self.nodes.push(node);
            }
            count = count.div_ceil(4);
        }
    }

    /// Whether the boxes have strayed so far from their groups that searching is slow.
    fn is_worn(&self) -> bool {
        let growth = self.nodes.iter().zip(&self.built_sizes).map(|(node, &built)| {
            let size = size(node);
            if size == built || size.is_nan() { 1.0 } else { (size / built) * (size / built) }
        });
        let growth = growth.map(f64::from).sum::<f64>();
        growth.is_nan() || growth > f64::from(MAX_GROWTH) * self.nodes.len() as f64
    }

    /// Calls `visit` with each box whose bit `test_boxes` sets, if `test_groups` has set the bits of
    /// all the groups that it is in.
    fn search(&self, test_groups: impl Test, test_boxes: impl Test, mut visit: impl FnMut(u32)) {
        // The top few nodes rule out little, so begin at the lowest level that has only a few.
        let (mut level, mut count) = (0, self.order.len().div_ceil(4));
        while count > 8 {
            (level, count) = (level + 1, count.div_ceil(4));
        }
        if count > 0 {
            let batch = &[0, 1, 2, 3, 4, 5, 6, 7][..count];
            self.descend(level, batch, &test_groups, &test_boxes, &mut visit);
        }
    }

    /// Goes down with several nodes at a time, so that the processor can overlap their tests.
    fn descend(
        &self,
        level: usize,
        batch: &[u32],
        test_groups: &impl Test,
        test_boxes: &impl Test,
        visit: &mut impl FnMut(u32),
    ) {
        let nodes = &self.nodes[self.levels[level]..];
        let mut passed = [0; 4 * BATCH];
        if level == 0 {
            for &leaf in select(nodes, batch, test_boxes, &mut passed) {
                visit(self.order[leaf as usize].index);
            }
        } else {
            for batch in select(nodes, batch, test_groups, &mut passed).chunks(BATCH) {
                self.descend(level - 1, batch, test_groups, test_boxes, visit);
            }
        }
    }

    fn index(&self, node: usize, place: usize) -> u32 {
        self.order[4 * node + place].index
    }

    /// Finds the pairs with one box under each of two nodes of a level, which may be the same.
    fn pairs_under(&self, level: usize, a: usize, b: usize, pairs: &mut Vec<(u32, u32)>) {
        let nodes = &self.nodes[self.levels[level]..];
        // One bit for each of the 16 ways to take a box from `a` and a box from `b`.
        let mut bits = 0;
        for place in 0..4 {
            bits |= nodes[b].intersecting(&nodes[a].get(place)) << (4 * place);
        }
        if a == b {
            // Take each two once. A group can hold a pair, but a box is no pair with itself.
            bits &= 0b0000_1000_1100_1110;
            if level > 0 {
                let groups = self.levels[level] - self.levels[level - 1];
                for group in 4 * a..groups.min(4 * a + 4) {
                    self.pairs_under(level - 1, group, group, pairs);
                }
            }
        }
        for (i, j) in set_bits(bits).map(|bit| (bit / 4, bit % 4)) {
            match level {
                0 => pairs.push(ordered(self.index(a, i), self.index(b, j))),
                _ => self.pairs_under(level - 1, 4 * a + i, 4 * b + j, pairs),
            }
        }
    }
}

impl BroadPhase for Bvh {
    fn name(&self) -> &'static str {
        "Bvh"
    }

    #[track_caller]
    fn update(&mut self, boxes: &[Aabb]) {
        check_count(boxes);
        if boxes.len() == self.order.len() {
            self.refit(boxes);
            if !self.is_worn() {
                return;
            }
        }
        self.order.clear();
        let leaves = (0..).zip(boxes).map(|(index, b)| Leaf { center: finite_center(b), index });
        self.order.extend(leaves);
        arrange(&mut self.order);
        self.refit(boxes);
        self.built_sizes.clear();
        self.built_sizes.extend(self.nodes.iter().map(size));
    }

    fn pairs(&self, pairs: &mut Vec<(u32, u32)>) {
        pairs.clear();
        if let Some(top) = self.levels.len().checked_sub(1) {
            self.pairs_under(top, 0, 0, pairs);
        }
    }

    fn visit_area(&self, area: &Aabb, visit: &mut dyn FnMut(u32)) {
        let test = |node: &Node| node.intersecting(area);
        self.search(test, test, visit);
    }

    /// The same as the trait's own, but with no call through a pointer for each box.
    fn query_area(&self, area: &Aabb, found: &mut Vec<u32>) {
        found.clear();
        let test = |node: &Node| node.intersecting(area);
        self.search(test, test, |index| found.push(index));
    }

    fn query_ray(&self, origin: Vec2, motion: Vec2, found: &mut Vec<u32>) {
        let ray = Ray::new(origin, motion);
        found.clear();
        self.search(|node| ray.may_hit_four(node), |node| ray.hits_four(node), |i| found.push(i));
    }

    /// The bounds of each node.
    fn structure(&self) -> Vec<Aabb> {
        self.nodes.iter().map(Node::bounds).filter(is_finite).collect()
    }
}

/// Sets a bit for each of a node's four places that passes.
trait Test: Fn(&Node) -> u32 {}
impl<T: Fn(&Node) -> u32> Test for T {}

/// Lists the places in a batch of nodes that pass a test, by their numbers in the level below.
#[inline(always)]
fn select<'a>(
    nodes: &[Node],
    batch: &[u32],
    test: impl Test,
    passed: &'a mut [u32; 4 * BATCH],
) -> &'a [u32] {
    let mut count = 0;
    for &node in batch {
        let (places, passes) = PLACES[test(&nodes[node as usize]) as usize];
        // Four are always written, but only those that pass are kept: no branch to mispredict.
        passed[count..count + 4].copy_from_slice(&places.map(|place| 4 * node + place));
        count += passes;
    }
    &passed[..count]
}

/// For each pattern of four bits, the places of those that are set, and how many there are.
const PLACES: [([u32; 4], usize); 16] = {
    let mut table = [([0; 4], 0); 16];
    let mut index = 0;
    while index < 4 * table.len() {
        let (bits, place) = (index / 4, index % 4);
        let (places, count) = &mut table[bits];
        places[*count] = place as u32;
        *count += bits >> place & 1;
        index += 1;
    }
    table
};

/// Puts neighbours side by side: cuts the boxes in two across their longer side, then each part.
/// Every cut is at a power of two, so that it falls between nodes.
fn arrange(leaves: &mut [Leaf]) {
    if leaves.len() <= 4 {
        return;
    }
    let (min, max) = leaves.iter().fold((Vec2::MAX, Vec2::MIN), |(min, max), leaf| {
        (min.min(leaf.center), max.max(leaf.center))
    });
    let cut = leaves.len().next_power_of_two() / 2;
    match (max - min).max_position() {
        0 => leaves.select_nth_unstable_by_key(cut, |leaf| sort_key(leaf.center.x)),
        _ => leaves.select_nth_unstable_by_key(cut, |leaf| sort_key(leaf.center.y)),
    };
    let (before, after) = leaves.split_at_mut(cut);
    arrange(before);
    arrange(after);
}
