//! A list whose items keep their numbers.

use std::ops::{Index, IndexMut};

/// The number of no item.
pub(super) const NONE: u32 = u32::MAX;

/// Like `push`, but a full list grows by a quarter instead of doubling. The world's large lists
/// would otherwise be up to half empty.
#[inline]
pub(super) fn push_frugally<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(1 + list.len() / 4);
    }
    list.push(item);
}

/// A `Vec` that hands removed places to later items.
///
/// Unlike the slot map that holds the bodies, it spends no memory on noticing an old number: a
/// removed item stays readable until its place is taken.
#[derive(Clone, Debug)]
pub(super) struct Slab<T> {
    items: Vec<T>,
    vacant: Vec<u32>,
}

impl<T> Default for Slab<T> {
    fn default() -> Self {
        Self { items: Vec::new(), vacant: Vec::new() }
    }
}

impl<T> Slab<T> {
    #[inline]
    pub(super) fn insert(&mut self, item: T) -> u32 {
        if let Some(index) = self.vacant.pop() {
            self[index] = item;
            return index;
        }
        push_frugally(&mut self.items, item);
        self.items.len() as u32 - 1
    }

    #[inline]
    pub(super) fn remove(&mut self, index: u32) {
        self.vacant.push(index);
    }

    pub(super) fn clear(&mut self) {
        self.items.clear();
        self.vacant.clear();
    }

    /// Every place, taken or vacant.
    pub(super) fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.items
    }

    /// The number of places, taken or vacant.
    pub(super) fn places(&self) -> u32 {
        self.items.len() as u32
    }
}

impl<T> Index<u32> for Slab<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.items[index as usize]
    }
}

impl<T> IndexMut<u32> for Slab<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.items[index as usize]
    }
}
