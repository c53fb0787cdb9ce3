//! One node of a [`Tree`](super::Tree): up to eight boxes, stored side by side.

use carom_geometry::prelude::*;

use crate::four_boxes::FourBoxes;
use crate::world::bodies::PartIndex;

/// The address of no slot.
pub(super) const NONE: u32 = u32::MAX;

/// A box that holds nothing and overlaps nothing.
const NOWHERE: Aabb = Aabb { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

/// The most children that a node has.
pub(super) const WIDTH: usize = 8;

/// What a box of a node stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Child {
    Item(PartIndex),
    Node(usize),
}

/// What a box costs: the longer its outline, the more queries meet it.
#[inline]
pub(super) fn half_perimeter(bounds: &Aabb) -> f32 {
    bounds.size().element_sum()
}

/// A vacant slot holds [`NOWHERE`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) halves: [FourBoxes; 2],
    children: [u32; WIDTH],
    /// One bit for each slot: it has a child; ...
    pub(super) taken: u32,
    /// ... that child is a node.
    pub(super) nodes: u32,
    /// Where this node hangs in the tree, or [`NONE`] for the root.
    pub(super) address: u32,
}

impl Node {
    pub(super) fn empty() -> Self {
        let halves = [FourBoxes::new([NOWHERE; 4]); 2];
        Self { halves, children: [NONE; WIDTH], taken: 0, nodes: 0, address: NONE }
    }

    /// One bit for each child that passes `test`, which gives the bits for one half.
    #[inline]
    pub(super) fn slots_where(&self, test: impl Fn(usize) -> u32) -> u32 {
        (test(0) | test(1) << 4) & self.taken
    }

    #[inline]
    pub(super) fn child(&self, slot: usize) -> Child {
        let number = self.children[slot];
        if self.nodes & 1 << slot != 0 {
            Child::Node(number as usize)
        } else {
            Child::Item(PartIndex(number))
        }
    }

    #[inline]
    pub(super) fn set_child(&mut self, slot: usize, child: Child) {
        self.children[slot] = match child {
            Child::Item(item) => item.0,
            Child::Node(node) => node as u32,
        };
        self.taken |= 1 << slot;
        self.nodes = self.nodes & !(1 << slot) | u32::from(matches!(child, Child::Node(_))) << slot;
    }

    #[inline]
    pub(super) fn vacate(&mut self, slot: usize) {
        self.set_bounds(slot, NOWHERE);
        self.taken &= !(1 << slot);
    }

    #[inline]
    pub(super) fn bounds(&self, slot: usize) -> Aabb {
        self.halves[slot / 4].get(slot % 4)
    }

    #[inline]
    pub(super) fn set_bounds(&mut self, slot: usize, bounds: Aabb) {
        self.halves[slot / 4].set(slot % 4, bounds);
    }

    /// The box around all the children.
    #[inline]
    pub(super) fn outline(&self) -> Aabb {
        self.halves[0].union(&self.halves[1]).bounds()
    }
}
