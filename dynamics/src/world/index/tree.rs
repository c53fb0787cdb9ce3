//! A tree of boxes that takes insertions and removals one at a time.
//!
//! It follows Catto's "Dynamic Bounding Volume Hierarchies" (2019): a new leaf goes where it adds
//! least perimeter, and nodes on the way back up swap a child for a grandchild if that helps.

use carom_geometry::prelude::*;

use crate::world::slab::{NONE, Slab};

/// Siblings may differ in height by this much. Some slack gives tighter boxes; a limit keeps the
/// depth logarithmic whatever the input.
const MOST_IMBALANCE: u32 = 4;

/// A tree that empties gives back its memory, unless it is this small and may well fill again.
const KEPT_NODES: u32 = 4096;

#[derive(Clone, Copy, Debug)]
struct Node {
    bounds: Aabb,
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

fn half_perimeter(bounds: Aabb) -> f32 {
    bounds.size().element_sum()
}

impl Tree {
    /// Returns the leaf, which [`Self::remove`] needs.
    pub(super) fn insert(&mut self, bounds: Aabb, item: u32) -> u32 {
        let leaf = Node { bounds, parent: NONE, height: 0, children: [item, NONE] };
        let leaf = self.nodes.insert(leaf);
        let Some(root) = self.root else {
            self.root = Some(leaf);
            return leaf;
        };
        let sibling = self.best_sibling(root, bounds);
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
        if let Some(root) = self.root.filter(|&root| self.nodes[root].bounds.intersects(area)) {
            self.query_below(root, area, found);
        }
    }

    fn query_below(&self, node: u32, area: &Aabb, found: &mut impl FnMut(u32)) {
        let Node { height, children, .. } = self.nodes[node];
        if height == 0 {
            return found(children[0]);
        }
        for child in children {
            if self.nodes[child].bounds.intersects(area) {
                self.query_below(child, area, found);
            }
        }
    }

    /// Visits leaves along a path, near ones first.
    ///
    /// `entry` says when the path enters a box, if it does. `found` may lower `limit`, after which
    /// boxes that are entered later are skipped.
    pub(super) fn cast(
        &self,
        entry: &impl Fn(&Aabb) -> f32,
        limit: &mut f32,
        found: &mut impl FnMut(u32, &mut f32),
    ) {
        if let Some(root) = self.root.filter(|&root| entry(&self.nodes[root].bounds) <= *limit) {
            self.cast_below(root, entry, limit, found);
        }
    }

    fn cast_below(
        &self,
        node: u32,
        entry: &impl Fn(&Aabb) -> f32,
        limit: &mut f32,
        found: &mut impl FnMut(u32, &mut f32),
    ) {
        let Node { height, children, .. } = self.nodes[node];
        if height == 0 {
            return found(children[0], limit);
        }
        let [first, second] = children.map(|child| (entry(&self.nodes[child].bounds), child));
        for (time, child) in if first.0 <= second.0 { [first, second] } else { [second, first] } {
            if time <= *limit {
                self.cast_below(child, entry, limit, found);
            }
        }
    }

    /// Walks down towards the child that grows least, until pairing up right here is cheaper.
    fn best_sibling(&self, mut node: u32, bounds: Aabb) -> u32 {
        loop {
            let here = &self.nodes[node];
            if here.height == 0 {
                return node;
            }
            let [first, second] = here.children.map(|child| {
                let Node { bounds: old, height, .. } = self.nodes[child];
                let joined = half_perimeter(old.union(&bounds));
                let cost = if height == 0 { joined } else { joined - half_perimeter(old) };
                // Among children that both hold the new box, prefer the one it is central in.
                (cost, old.center().distance_squared(bounds.center()), child)
            });
            let (cost, _, child) = if first <= second { first } else { second };
            if here.height <= MOST_IMBALANCE && half_perimeter(here.bounds) < cost {
                return node;
            }
            node = child;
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

    fn mend_upwards(&mut self, mut node: u32) {
        while node != NONE {
            self.rotate(node);
            self.refit(node);
            node = self.nodes[node].parent;
        }
    }

    fn refit(&mut self, node: u32) {
        let [first, second] = self.nodes[node].children.map(|child| self.nodes[child]);
        self.nodes[node].bounds = first.bounds.union(&second.bounds);
        self.nodes[node].height = 1 + first.height.max(second.height);
    }

    /// Swaps a child of `node` with a grandchild, if that restores balance or saves perimeter.
    fn rotate(&mut self, node: u32) {
        let children = self.nodes[node].children;
        let excess = |a: u32, b: u32| a.abs_diff(b).saturating_sub(MOST_IMBALANCE);
        let [first, second] = children.map(|child| self.nodes[child].height);
        let (mut least, mut best) = ((excess(first, second), 0.0), None);
        for side in 0..2 {
            let (sinking, fork) = (&self.nodes[children[side]], &self.nodes[children[1 - side]]);
            for place in (0..2).filter(|_| fork.height > 0) {
                let rising = &self.nodes[fork.children[place]];
                let staying = &self.nodes[fork.children[1 - place]];
                let imbalance = excess(sinking.height, staying.height)
                    + excess(rising.height, 1 + sinking.height.max(staying.height));
                let growth = half_perimeter(sinking.bounds.union(&staying.bounds))
                    - half_perimeter(fork.bounds);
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
