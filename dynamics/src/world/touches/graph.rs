//! Which parts touch, kept from step to step.
//!
//! A touch can be found by its two parts. It is also a link in two lists, one for each of its
//! bodies, so a body's touches can be walked, and one taken out, without a search.

use std::ops::{Index, IndexMut};

use carom_geometry::prelude::*;

use super::table::Table;
use crate::world::bodies::{BodyIndex, PartIndex};
use crate::world::storage::{Paged, Slab, index_type};

index_type! {
    /// One [`Touch`].
    TouchIndex
}

impl TouchIndex {
    /// Stands for all parts that do not touch. Writing to it is quicker than asking first.
    pub(crate) const NONE: Self = Self(0);
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Status {
    #[default]
    Apart,
    Touching,
    /// One part is on its way through the other's one-way surface.
    Passing,
}

/// The forces of a contact: the best first guess for the next step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Load {
    /// At each point.
    pub(crate) normal: [f32; 2],
    pub(crate) friction: f32,
}

impl Load {
    pub(crate) const NONE: Self = Self { normal: [0.0; 2], friction: 0.0 };

    /// This load, and a share of another.
    pub(crate) fn plus(self, other: Self, share: f32) -> Self {
        let normal = [0, 1].map(|point| self.normal[point] + share * other.normal[point]);
        Self { normal, friction: self.friction + share * other.friction }
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))] // One line of the cache.
pub(crate) struct Touch {
    pub(crate) parts: [PartIndex; 2],
    pub(crate) bodies: [BodyIndex; 2],
    pub(crate) status: Status,
    /// Whether its bodies may touch by other parts too.
    pub(super) is_counted: bool,
    /// The last step in which it was seen.
    pub(super) stamp: u32,
    /// The normal that it last pushed along, from the part with the lower index to the other.
    pub(super) normal: Vec2,
    pub(crate) load: Load,
    /// The mean push along the normal in the last step, impacts included.
    pub(crate) force: f32,
    next: [Link; 2],
    previous: [Link; 2],
}

/// One side of one touch: its index · 2 + the side. The default is the end of a list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Link(u32);

impl Link {
    fn split(self) -> (TouchIndex, usize) {
        (TouchIndex(self.0 / 2), self.0 as usize % 2)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    touches: Vec<Touch>,
    slab: Slab,
    by_parts: Table,
    /// For each body.
    first: Paged<Link>,
}

impl Default for Graph {
    fn default() -> Self {
        let (mut touches, mut slab, by_parts, first) = <(_, Slab, _, _)>::default();
        let _: TouchIndex = slab.insert(&mut touches, Touch::default());
        Self { touches, slab, by_parts, first }
    }
}

impl Graph {
    #[inline]
    pub(super) fn find(&self, parts: [PartIndex; 2]) -> TouchIndex {
        TouchIndex(self.by_parts.get(parts))
    }

    pub(super) fn insert(&mut self, touch: Touch) -> TouchIndex {
        let index: TouchIndex = self.slab.insert(&mut self.touches, touch);
        self.by_parts.insert(touch.parts, index.0);
        for side in 0..2 {
            let link = Link(2 * index.0 + side as u32);
            let next = std::mem::replace(&mut self.first[touch.bodies[side]], link);
            (self[index].next[side], self[index].previous[side]) = (next, Link::default());
            let (after, its_side) = next.split();
            self[after].previous[its_side] = link;
        }
        index
    }

    pub(super) fn remove(&mut self, index: TouchIndex) {
        let Touch { parts, bodies, next, previous, .. } = self[index];
        for side in 0..2 {
            let (after, its_side) = next[side].split();
            self[after].previous[its_side] = previous[side];
            match previous[side].split() {
                (TouchIndex::NONE, _) => self.first[bodies[side]] = next[side],
                (before, its_side) => self[before].next[its_side] = next[side],
            }
        }
        self[index].status = Status::Apart;
        self.by_parts.remove(parts);
        self.slab.give_back(index);
    }

    /// A body's touches, each with the other body.
    #[inline]
    pub(super) fn of(&self, body: BodyIndex) -> impl Iterator<Item = (TouchIndex, BodyIndex)> {
        let sides = std::iter::successors(
            self.first.get(body).map(|link| link.split()),
            |&(touch, side)| Some(self[touch].next[side].split()),
        );
        (sides.take_while(|&(touch, _)| touch != TouchIndex::NONE))
            .map(|(touch, side)| (touch, self[touch].bodies[1 - side]))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = TouchIndex> {
        (1..self.touches.len()).map(TouchIndex::from).filter(|&it| self[it].status != Status::Apart)
    }

    /// Whether it has far more room than it needs, which every clone would copy.
    pub(super) fn is_sparse(&self) -> bool {
        self.touches.len() > 8 * self.slab.len() + 256
    }
}

impl Index<TouchIndex> for Graph {
    type Output = Touch;

    #[inline]
    fn index(&self, index: TouchIndex) -> &Touch {
        &self.touches[index]
    }
}

impl IndexMut<TouchIndex> for Graph {
    #[inline]
    fn index_mut(&mut self, index: TouchIndex) -> &mut Touch {
        &mut self.touches[index]
    }
}
