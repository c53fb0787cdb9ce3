//! The bodies, by the user's ids and by the world's own numbers.

use std::ops::{Index, IndexMut};

use carom_geometry::prelude::*;
use slotmap::SlotMap;

use super::awake::GROUND;
use super::slab::{NONE, Slab};
use crate::{Body, BodyKind};

slotmap::new_key_type! {
    /// Names a body in a [`World`](super::World). Once the body is removed, its id names nothing
    /// for good.
    pub struct BodyId;
}

/// A body, and where the world keeps the rest of what it knows about it.
#[derive(Clone, Debug)]
#[repr(C)] // Keeps these numbers next to the fields of the body that a step writes.
pub(super) struct Entry {
    /// Its place among the awake, or [`GROUND`].
    pub(super) end: u32,
    pub(super) first_proxy: u32,
    pub(super) body: Body,
}

impl Entry {
    #[inline]
    pub(super) fn is_sleeping(&self) -> bool {
        self.end == GROUND && self.body.kind() != BodyKind::Fixed
    }
}

/// Inside the world a body is known by its number, which needs no check that it is still there.
#[derive(Clone, Debug, Default)]
pub(super) struct Bodies {
    numbers: SlotMap<BodyId, u32>,
    pub(super) entries: Slab<Entry>,
}

impl Bodies {
    pub(super) fn insert(&mut self, body: Body) -> (BodyId, u32) {
        let number = self.entries.insert(Entry { end: GROUND, first_proxy: NONE, body });
        (self.numbers.insert(number), number)
    }

    pub(super) fn remove(&mut self, id: BodyId) -> Option<Body> {
        let number = self.numbers.remove(id)?;
        self.entries.remove(number);
        // The vacant entry must not keep a large shape alive.
        Some(std::mem::replace(&mut self[number].body, Body::fixed(Circle::new(Vec2::ZERO, 0.0))))
    }

    #[inline]
    pub(super) fn number(&self, id: BodyId) -> Option<u32> {
        self.numbers.get(id).copied()
    }

    pub(super) fn numbers(&self) -> impl ExactSizeIterator<Item = (BodyId, u32)> + Clone {
        self.numbers.iter().map(|(id, &number)| (id, number))
    }
}

impl Index<u32> for Bodies {
    type Output = Entry;

    #[inline]
    fn index(&self, number: u32) -> &Entry {
        &self.entries[number]
    }
}

impl IndexMut<u32> for Bodies {
    #[inline]
    fn index_mut(&mut self, number: u32) -> &mut Entry {
        &mut self.entries[number]
    }
}
