//! A tree of boxes that takes insertions and removals one at a time.
//!
//! It is an R-tree (Guttman, 1984): a new box goes down to the node that it suits best, and a node
//! that overflows splits in two. So the tree grows at the root, and stays shallow.

mod cut;
mod node;
mod path;

use std::ops::ControlFlow;

use carom_geometry::glam::Vec4;
use carom_geometry::prelude::*;

use self::cut::best_cut;
use self::node::{Child, NONE, Node, WIDTH, half_perimeter};
pub(super) use self::path::Path;
use crate::four_boxes::FourBoxes;
use crate::simd::set_bits;
use crate::world::bodies::PartIndex;
use crate::world::storage::{Paged, Slab};

/// A new box goes to the node that it enlarges least. This share of a node's size counts too, so
/// that of two nodes that hold the box, the smaller wins.
const COST_OF_SIZE: f32 = 1e-3;

/// An *address* is a slot of a node, numbered node · 8 + slot.
#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    slab: Slab,
    root: Option<usize>,
    /// That of each part that is in the tree.
    addresses: Paged<u32>,
}

#[inline]
fn node_and_slot(address: u32) -> (usize, usize) {
    (address as usize / WIDTH, address as usize % WIDTH)
}

impl Tree {
    pub(super) fn insert(&mut self, bounds: Aabb, item: PartIndex) {
        let mut node = self.root.unwrap_or_else(|| self.new_root());
        while let Some(slot) = best_slot(&self.nodes[node], &bounds)
            && let Child::Node(below) = self.nodes[node].child(slot)
        {
            let grown = self.nodes[node].bounds(slot).union(&bounds);
            self.nodes[node].set_bounds(slot, grown);
            node = below;
        }
        self.add(node, bounds, Child::Item(item));
    }

    pub(super) fn remove(&mut self, item: PartIndex) {
        let (number, slot) = node_and_slot(self.addresses[item]);
        let node = &mut self.nodes[number];
        node.vacate(slot);
        if node.taken == 0 {
            self.clear(); // Only the root can have had a single child.
        } else if node.taken.is_power_of_two() {
            self.dissolve(number);
        } else {
            self.shrink_above(number);
        }
    }

    pub(super) fn clear(&mut self) {
        self.root = None;
        self.nodes.clear();
        self.slab.clear();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.root.is_none()
    }

    fn new_root(&mut self) -> usize {
        *self.root.insert(self.slab.insert(&mut self.nodes, Node::empty()))
    }

    /// Calls `found` with every item that intersects `area`.
    #[inline]
    pub(super) fn query(&self, area: &Aabb, mut found: impl FnMut(PartIndex)) {
        let _ = self.search(area, |item, _| {
            found(item);
            ControlFlow::Continue(())
        });
    }

    /// The same, but `found` gets the item's box too, and can end the search.
    #[inline]
    pub(super) fn search(
        &self,
        area: &Aabb,
        mut found: impl FnMut(PartIndex, Aabb) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.root
            .map_or(ControlFlow::Continue(()), |root| self.search_below(root, area, &mut found))
    }

    fn search_below(
        &self,
        node: usize,
        area: &Aabb,
        found: &mut impl FnMut(PartIndex, Aabb) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let node = &self.nodes[node];
        for slot in set_bits(node.slots_where(|half| node.halves[half].intersecting(area))) {
            match node.child(slot) {
                Child::Item(item) => found(item, node.bounds(slot))?,
                Child::Node(below) => self.search_below(below, area, found)?,
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits items along a path, near ones first. `found` may lower `limit`, after which boxes
    /// that are entered later are skipped.
    #[inline]
    pub(super) fn cast(
        &self,
        path: &Path,
        limit: &mut f32,
        found: &mut impl FnMut(PartIndex, &mut f32),
    ) {
        if let Some(root) = self.root {
            self.cast_below(root, path, limit, found);
        }
    }

    fn cast_below(
        &self,
        node: usize,
        path: &Path,
        limit: &mut f32,
        found: &mut impl FnMut(PartIndex, &mut f32),
    ) {
        let node = &self.nodes[node];
        let entries = [path.entries(&node.halves[0]), path.entries(&node.halves[1])];
        let mut left = node.taken;
        loop {
            left &= node.slots_where(|half| entries[half].cmple(Vec4::splat(*limit)).bitmask());
            // Numbers that are not negative are in the order of their bits.
            let entry = |slot: &usize| entries[slot / 4][slot % 4].to_bits();
            let Some(slot) = set_bits(left).min_by_key(entry) else { return };
            left &= !(1 << slot);
            match node.child(slot) {
                Child::Item(item) => found(item, limit),
                Child::Node(below) => self.cast_below(below, path, limit, found),
            }
        }
    }

    /// Gives a node one more child, which its ancestors already have room for.
    fn add(&mut self, node: usize, bounds: Aabb, child: Child) {
        match self.nodes[node].taken.trailing_ones() as usize {
            WIDTH => self.split(node, (bounds, child)),
            slot => self.settle((node * WIDTH + slot) as u32, bounds, child),
        }
    }

    #[inline]
    fn settle(&mut self, address: u32, bounds: Aabb, child: Child) {
        let (node, slot) = node_and_slot(address);
        self.nodes[node].set_bounds(slot, bounds);
        self.nodes[node].set_child(slot, child);
        match child {
            Child::Item(item) => self.addresses[item] = address,
            Child::Node(below) => self.nodes[below].address = address,
        }
    }

    /// Shares the children of a full node, and one more, with a new sibling.
    fn split(&mut self, node: usize, extra: (Aabb, Child)) {
        let full = std::mem::replace(&mut self.nodes[node], Node::empty());
        let mut children = [extra; WIDTH + 1];
        (0..WIDTH).for_each(|slot| children[slot] = (full.bounds(slot), full.child(slot)));
        let (order, cut) = best_cut(&children.map(|(bounds, _)| bounds));
        let sibling = self.slab.insert(&mut self.nodes, Node::empty());
        for (rank, index) in order.into_iter().enumerate() {
            let (bounds, child) = children[index];
            self.add(if rank < cut { node } else { sibling }, bounds, child);
        }

        let address = match full.address {
            NONE => (self.new_root() * WIDTH) as u32,
            address => address,
        };
        self.settle(address, self.nodes[node].outline(), Child::Node(node));
        self.add(node_and_slot(address).0, self.nodes[sibling].outline(), Child::Node(sibling));
    }

    /// Puts a node's only child in its place.
    fn dissolve(&mut self, number: usize) {
        let node = self.nodes[number];
        let slot = node.taken.trailing_zeros() as usize;
        match (node.address, node.child(slot)) {
            (NONE, Child::Item(_)) => return,
            (NONE, Child::Node(below)) => {
                (self.root, self.nodes[below].address) = (Some(below), NONE);
            }
            (address, child) => {
                self.settle(address, node.bounds(slot), child);
                self.shrink_above(node_and_slot(address).0);
            }
        }
        self.slab.give_back(number);
    }

    /// Fits the boxes of a node's ancestors to what is left in them.
    fn shrink_above(&mut self, mut node: usize) {
        while self.nodes[node].address != NONE {
            let (outline, (parent, slot)) =
                (self.nodes[node].outline(), node_and_slot(self.nodes[node].address));
            if self.nodes[parent].bounds(slot) == outline {
                return;
            }
            self.nodes[parent].set_bounds(slot, outline);
            node = parent;
        }
    }
}

/// The node below this one that `bounds` should go into, if any.
#[inline]
fn best_slot(node: &Node, bounds: &Aabb) -> Option<usize> {
    let new = FourBoxes::new([*bounds; 4]);
    let costs = node.halves.map(|old| {
        old.union(&new).half_perimeters() - old.half_perimeters() * (1.0 - COST_OF_SIZE)
    });
    let slot = set_bits(node.nodes).min_by_key(|slot| costs[slot / 4][slot % 4].to_bits())?;
    // A wall stays high up, or it would make every box above it as long as itself.
    (half_perimeter(bounds) <= 2.0 * half_perimeter(&node.bounds(slot))).then_some(slot)
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn depth_of(tree: &Tree, item: u32) -> usize {
        let above = |&address: &u32| {
            Some(tree.nodes[node_and_slot(address).0].address).filter(|&it| it != NONE)
        };
        std::iter::successors(Some(tree.addresses[PartIndex(item)]), above).count()
    }

    #[test]
    fn stays_shallow_and_complete_as_boxes_come_and_go() {
        const KEPT: u32 = 2_000;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut draw = || vec2(random.random_range(-99.0..99.0), random.random_range(-99.0..99.0));
        let layouts: [&mut dyn FnMut(f32) -> Aabb; 4] = [
            &mut |i| Aabb::from_corner([i - 18_000.0, 0.0], [1.0, 1.0]),
            &mut |_| Aabb::from_corner([0.0, 0.0], [1.0, 1.0]),
            &mut |i| Aabb::from_center([0.0, 0.0], [i, i]),
            &mut |_| Aabb::from_center(draw(), draw().recip().abs()),
        ];
        for layout in layouts {
            let (mut tree, boxes) =
                (Tree::default(), Vec::from_iter((0..20_000).map(|i| layout(i as f32))));
            for (item, &bounds) in (0_u32..).zip(&boxes) {
                tree.insert(bounds, PartIndex(item));
                item.checked_sub(KEPT).inspect(|&oldest| tree.remove(PartIndex(oldest)));
            }
            let kept = 20_000 - KEPT..20_000;
            assert!(kept.clone().all(|item| depth_of(&tree, item) <= 12));

            let (area, mut found) = (Aabb::new([0.0, 0.0], [50.5, 20.0]), Vec::new());
            tree.query(&area, |item| found.push(item.0));
            found.sort_unstable();
            let expected = kept.clone().filter(|&item| boxes[item as usize].intersects(&area));
            assert_eq!(found, Vec::from_iter(expected));
            kept.for_each(|item| tree.remove(PartIndex(item)));
            assert_eq!(tree.root, None);
        }
    }
}
