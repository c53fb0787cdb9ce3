//! One node of a [`Tree`](super::tree::Tree): up to eight boxes, stored side by side.

use std::array::from_fn;

use carom_geometry::glam::{BVec4A, Vec4};
use carom_geometry::prelude::*;

use super::NOWHERE;
use crate::world::slab::NONE;

/// The most children that a node has.
pub(super) const WIDTH: usize = 8;

/// What a box of a node stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Child {
    Item(u32),
    Node(u32),
}

/// What a box costs: the longer its outline, the more queries meet it.
#[inline]
pub(super) fn half_perimeter(bounds: &Aabb) -> f32 {
    bounds.size().element_sum()
}

/// Four boxes, so that one instruction serves all of them. Each array is (x, y).
#[derive(Clone, Copy, Debug)]
pub(super) struct Boxes {
    pub(super) min: [Vec4; 2],
    pub(super) max: [Vec4; 2],
}

impl Boxes {
    #[inline]
    pub(super) fn splat(bounds: &Aabb) -> Self {
        let splat = |corner: Vec2| corner.to_array().map(Vec4::splat);
        Self { min: splat(bounds.min), max: splat(bounds.max) }
    }

    #[inline]
    pub(super) fn intersects(&self, other: &Self) -> BVec4A {
        let along = |axis: usize| {
            self.min[axis].cmple(other.max[axis]) & other.min[axis].cmple(self.max[axis])
        };
        along(0) & along(1)
    }

    #[inline]
    pub(super) fn union(&self, other: &Self) -> Self {
        Self {
            min: from_fn(|axis| self.min[axis].min(other.min[axis])),
            max: from_fn(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    #[inline]
    pub(super) fn half_perimeters(&self) -> Vec4 {
        (self.max[0] - self.min[0]) + (self.max[1] - self.min[1])
    }
}

/// A vacant slot holds [`NOWHERE`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) halves: [Boxes; 2],
    children: [u32; WIDTH],
    /// One bit for each slot: it has a child; ...
    pub(super) taken: u32,
    /// ... that child is a node.
    pub(super) nodes: u32,
    /// The slot that this node is in, or [`NONE`].
    pub(super) home: u32,
}

impl Node {
    pub(super) fn empty() -> Self {
        let halves = [Boxes::splat(&NOWHERE); 2];
        Self { halves, children: [NONE; WIDTH], taken: 0, nodes: 0, home: NONE }
    }

    /// One bit for each child whose box passes `test`.
    #[inline]
    pub(super) fn slots_where(&self, test: impl Fn(usize) -> BVec4A) -> u32 {
        (test(0).bitmask() | test(1).bitmask() << 4) & self.taken
    }

    #[inline]
    pub(super) fn child(&self, slot: usize) -> Child {
        let number = self.children[slot];
        if self.nodes & 1 << slot != 0 { Child::Node(number) } else { Child::Item(number) }
    }

    #[inline]
    pub(super) fn set_child(&mut self, slot: usize, child: Child) {
        let (Child::Item(number) | Child::Node(number)) = child;
        self.children[slot] = number;
        self.taken |= 1 << slot;
        self.nodes = self.nodes & !(1 << slot) | u32::from(child == Child::Node(number)) << slot;
    }

    #[inline]
    pub(super) fn vacate(&mut self, slot: usize) {
        self.set_bounds(slot, NOWHERE);
        self.taken &= !(1 << slot);
        self.nodes &= !(1 << slot);
    }

    #[inline]
    pub(super) fn bounds(&self, slot: usize) -> Aabb {
        let (half, lane) = (&self.halves[slot / 4], slot % 4);
        let corner = |[x, y]: &[Vec4; 2]| vec2(x[lane], y[lane]);
        Aabb { min: corner(&half.min), max: corner(&half.max) }
    }

    #[inline]
    pub(super) fn set_bounds(&mut self, slot: usize, bounds: Aabb) {
        let (half, lane) = (&mut self.halves[slot / 4], slot % 4);
        for axis in 0..2 {
            (half.min[axis][lane], half.max[axis][lane]) = (bounds.min[axis], bounds.max[axis]);
        }
    }

    /// The box around all the children.
    #[inline]
    pub(super) fn outline(&self) -> Aabb {
        let Boxes { min, max } = self.halves[0].union(&self.halves[1]);
        Aabb { min: min.map(Vec4::min_element).into(), max: max.map(Vec4::max_element).into() }
    }
}
