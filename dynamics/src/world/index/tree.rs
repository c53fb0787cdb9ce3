//! A tree of boxes that takes insertions and removals one at a time.
//!
//! It follows Catto's "Dynamic Bounding Volume Hierarchies" (2019): a new leaf goes where it adds
//! least perimeter, and nodes on the way back up swap a child for a grandchild if that helps.

use std::hint::select_unpredictable;

use carom_geometry::prelude::*;

use super::path::Path;
use super::sides::Sides;
use crate::world::slab::{NONE, Slab};

/// Siblings may differ in height by this much. Some slack gives tighter boxes; a limit keeps the
/// depth logarithmic whatever the input.
const MOST_IMBALANCE: u32 = 4;

/// A tree that empties gives back its memory, unless it is this small and may well fill again.
const KEPT_NODES: u32 = 4096;

#[derive(Clone, Copy, Debug)]
struct Node {
    sides: Sides,
    parent: u32,
    /// 0 for a leaf.
    height: u32,
    /// A leaf keeps its item in the first place.
    children: [u32; 2],
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    nodes: Slab<Node>,
    root: Option<u32>,
}

impl Tree {
    /// Returns the leaf, which [`Self::remove`] needs.
    pub(super) fn insert(&mut self, bounds: Aabb, item: u32) -> u32 {
        let sides = Sides::of(&bounds);
        let leaf = Node { sides, parent: NONE, height: 0, children: [item, NONE] };
        let leaf = self.nodes.insert(leaf);
        let Some(root) = self.root else {
            self.root = Some(leaf);
            return leaf;
        };
        let sibling = self.best_sibling(root, sides);
        let fork = self.nodes.insert(Node { children: [sibling, leaf], ..self.nodes[sibling] });
        self.replace(sibling, fork);
        self.nodes[sibling].parent = fork;
        self.nodes[leaf].parent = fork;
        self.mend_upwards(fork);
        leaf
    }

    pub(super) fn remove(&mut self, leaf: u32) {
        let fork = self.nodes[leaf].parent;
        self.nodes.remove(leaf);
        if fork == NONE {
            self.root = None;
            if self.nodes.places() > KEPT_NODES {
                self.nodes = Slab::default();
            }
            return;
        }
        let [first, second] = self.nodes[fork].children;
        let sibling = if first == leaf { second } else { first };
        self.replace(fork, sibling);
        self.nodes.remove(fork);
        self.mend_upwards(self.nodes[sibling].parent);
    }

    /// Calls `found` with the item of every leaf that intersects `area`.
    #[inline]
    pub(super) fn query(&self, area: &Aabb, found: &mut impl FnMut(u32)) {
        let area = Sides::of(area);
        if let Some(root) = self.root.filter(|&root| self.nodes[root].sides.intersects(area)) {
            self.query_below(root, area, found);
        }
    }

    fn query_below(&self, mut node: u32, area: Sides, found: &mut impl FnMut(u32)) {
        loop {
            let Node { height, children: [first, second], .. } = self.nodes[node];
            if height == 0 {
                return found(first);
            }
            let in_first = self.nodes[first].sides.intersects(area);
            let in_second = self.nodes[second].sides.intersects(area);
            if in_first == in_second {
                if !in_first {
                    return;
                }
                self.query_below(first, area, found);
            }
            // Which way to go is a coin toss, so it must not be a branch.
            node = select_unpredictable(in_second, second, first);
        }
    }

    /// Visits leaves along a path, near ones first. `found` may lower `limit`, after which boxes
    /// that are entered later are skipped.
    #[inline]
    pub(super) fn cast(&self, path: &Path, limit: &mut f32, found: &mut impl FnMut(u32, &mut f32)) {
        if let Some(root) = self.root.filter(|&root| path.entry(self.nodes[root].sides) <= *limit) {
            self.cast_below(root, path, limit, found);
        }
    }

    fn cast_below(
        &self,
        mut node: u32,
        path: &Path,
        limit: &mut f32,
        found: &mut impl FnMut(u32, &mut f32),
    ) {
        loop {
            let Node { height, children: [first, second], .. } = self.nodes[node];
            if height == 0 {
                return found(first, limit);
            }
            let entering = |child: u32| (path.entry(self.nodes[child].sides), child);
            let (first, second) = (entering(first), entering(second));
            let (near, far) =
                select_unpredictable(first.0 <= second.0, (first, second), (second, first));
            let mut next = near;
            if far.0 <= *limit {
                self.cast_below(near.1, path, limit, found);
                next = far;
            }
            if next.0 > *limit {
                return;
            }
            node = next.1;
        }
    }

    /// Walks down towards the child that grows least, until pairing up right here is cheaper.
    fn best_sibling(&self, mut node: u32, new: Sides) -> u32 {
        loop {
            let Node { sides, height, children: [first, second], .. } = self.nodes[node];
            if height == 0 {
                return node;
            }
            let cost = |child: &Node| {
                let kept = if child.height == 0 { 0.0 } else { child.sides.half_perimeter() };
                // Of two children that both hold the new box, prefer the one it is central in.
                child.sides.union(new).half_perimeter() - kept + 0.01 * child.sides.offset_from(new)
            };
            let costs = [cost(&self.nodes[first]), cost(&self.nodes[second])];
            if height <= MOST_IMBALANCE && sides.half_perimeter() < costs[0].min(costs[1]) {
                return node;
            }
            node = select_unpredictable(costs[0] <= costs[1], first, second);
        }
    }

    /// Hangs `new` where `old` hangs.
    fn replace(&mut self, old: u32, new: u32) {
        let parent = self.nodes[old].parent;
        self.nodes[new].parent = parent;
        if parent == NONE {
            self.root = Some(new);
        } else {
            let children = &mut self.nodes[parent].children;
            children[usize::from(children[1] == old)] = new;
        }
    }

    /// Mends `node`, and then each ancestor until one is left as it was.
    fn mend_upwards(&mut self, mut node: u32) {
        while node != NONE {
            self.rotate(node);
            let has_changed = self.refit(node);
            node = if has_changed { self.nodes[node].parent } else { NONE };
        }
    }

    #[inline]
    fn refit(&mut self, node: u32) -> bool {
        let [first, second] = self.nodes[node].children;
        let (first, second) = (&self.nodes[first], &self.nodes[second]);
        let new = (first.sides.union(second.sides), 1 + first.height.max(second.height));
        let node = &mut self.nodes[node];
        let has_changed = (node.sides, node.height) != new;
        (node.sides, node.height) = new;
        has_changed
    }

    /// Swaps a child of `node` with a grandchild, if that restores balance or saves perimeter.
    fn rotate(&mut self, node: u32) {
        let children = self.nodes[node].children;
        let excess = |a: u32, b: u32| a.abs_diff(b).saturating_sub(MOST_IMBALANCE);
        let (first, second) = (self.nodes[children[0]].height, self.nodes[children[1]].height);
        let (mut least, mut best) = ((excess(first, second), 0.0), None);
        for side in 0..2 {
            let (sinking, fork) = (&self.nodes[children[side]], &self.nodes[children[1 - side]]);
            for place in (0..2).filter(|_| fork.height > 0) {
                let rising = &self.nodes[fork.children[place]];
                let staying = &self.nodes[fork.children[1 - place]];
                let imbalance = excess(sinking.height, staying.height)
                    + excess(rising.height, 1 + sinking.height.max(staying.height));
                let growth = sinking.sides.union(staying.sides).half_perimeter()
                    - fork.sides.half_perimeter();
                if (imbalance, growth) < least {
                    (least, best) = ((imbalance, growth), Some((side, place)));
                }
            }
        }
        if let Some((side, place)) = best {
            let (sinking, fork) = (children[side], children[1 - side]);
            let rising = std::mem::replace(&mut self.nodes[fork].children[place], sinking);
            self.nodes[node].children[side] = rising;
            self.nodes[sinking].parent = fork;
            self.nodes[rising].parent = node;
            self.refit(fork);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stays_shallow_and_complete_on_rows_and_on_one_spot() {
        for pitch in [1.0, 0.0] {
            let tile = |i: u32| Aabb::from_corner([i as f32 * pitch, 0.0], [1.0, 1.0]);
            let mut tree = Tree::default();
            let leaves: Vec<u32> = (0..4096).map(|i| tree.insert(tile(i), i)).collect();
            leaves.iter().step_by(2).for_each(|&leaf| tree.remove(leaf));
            assert!(tree.nodes[tree.root.unwrap()].height < 30);

            let area = Aabb::new([0.0, 0.0], [100.5, 1.0]);
            let mut found = Vec::new();
            tree.query(&area, &mut |item| found.push(item));
            found.sort_unstable();
            let expected = (1..4096).step_by(2).filter(|&i| tile(i).intersects(&area));
            assert_eq!(found, expected.collect::<Vec<_>>());
        }
    }
}
