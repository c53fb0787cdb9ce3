//! The impacts that are foreseen, in order of time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Impact;

/// The bits of an impact's time since the sub-step began, and below them its index in `foreseen`.
type Key = Reverse<u64>;

#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    foreseen: Vec<Impact>,
    /// Those that were known at the start, which is most. The earliest is last.
    sorted: Vec<Key>,
    /// Those that earlier impacts have led to.
    heap: BinaryHeap<Key>,
}

impl Queue {
    #[inline]
    pub(super) fn push(&mut self, impact: &Impact, sub_step: f32) {
        let delay = impact.sighting.time + sub_step;
        self.heap.push(Reverse(u64::from(delay.to_bits()) << 32 | self.foreseen.len() as u64));
        self.foreseen.push(*impact);
    }

    /// Sorts what is known so far. That is quicker than a heap, and shows what is coming.
    pub(super) fn sort(&mut self) {
        self.sorted.extend(self.heap.drain());
        self.sorted.sort_unstable();
    }

    #[inline]
    pub(super) fn peek(&self) -> Option<&Impact> {
        self.sorted.last().max(self.heap.peek()).map(|&key| self.get(key))
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        if self.sorted.last() > self.heap.peek() {
            self.sorted.pop()
        } else {
            self.heap.pop()
        };
    }

    /// An impact that is about this many turns away.
    #[inline]
    pub(super) fn upcoming(&self, turns: usize) -> Option<&Impact> {
        self.sorted.iter().rev().nth(turns).map(|&key| self.get(key))
    }

    #[inline]
    pub(super) fn has_any_by(&self, time: f32) -> bool {
        self.peek().is_some_and(|impact| impact.sighting.time <= time)
    }

    pub(super) fn clear(&mut self) {
        self.sorted.clear();
        self.heap.clear();
        self.foreseen.clear();
    }

    #[inline]
    fn get(&self, Reverse(key): Key) -> &Impact {
        &self.foreseen[key as u32 as usize]
    }
}
