//! Finding a touch by its two parts, which every contact does in every step.

use rustc_hash::FxHashMap;

use crate::world::bodies::PartIndex;
use crate::world::storage::Paged;

/// A map from two parts, in either order, to a number other than 0.
///
/// Few parts touch many others. So the later of the two keeps a short list, which is searched with
/// no branch, and only what does not fit there goes to a hash map.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    lists: Paged<List>,
    overflow: FxHashMap<u64, u32>,
}

const ROOM: usize = 7;

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))] // One line of the cache.
struct List {
    /// The index of each other part, plus 1; 0 for a vacancy. The last is always vacant, ...
    others: [u32; ROOM + 1],
    /// ... and its value counts the part's entries in the hash map.
    values: [u32; ROOM + 1],
}

/// The same for either order.
#[inline]
pub(super) fn key(a: u32, b: u32) -> u64 {
    u64::from(a.min(b)) << 32 | u64::from(a.max(b))
}

#[inline]
fn owner_and_other([a, b]: [PartIndex; 2]) -> (PartIndex, u32) {
    (a.max(b), a.0.min(b.0) + 1)
}

impl Table {
    /// The value, or 0 if there is none.
    #[inline]
    pub(super) fn get(&self, parts: [PartIndex; 2]) -> u32 {
        let (owner, other) = owner_and_other(parts);
        let Some(list) = self.lists.get(owner) else { return 0 };
        let entries = list.others.iter().zip(list.values);
        let value = entries.fold(0, |found, (&it, value)| found | (value * u32::from(it == other)));
        if list.values[ROOM] == 0 { value } else { value | self.in_overflow(parts) }
    }

    #[inline(never)]
    fn in_overflow(&self, [a, b]: [PartIndex; 2]) -> u32 {
        self.overflow.get(&key(a.0, b.0)).copied().unwrap_or(0)
    }

    pub(super) fn insert(&mut self, parts: [PartIndex; 2], value: u32) {
        let (owner, other) = owner_and_other(parts);
        let list = &mut self.lists[owner];
        match list.place_of(0) {
            ROOM => {
                list.values[ROOM] += 1;
                self.overflow.insert(key(parts[0].0, parts[1].0), value);
            }
            place => (list.others[place], list.values[place]) = (other, value),
        }
    }

    pub(super) fn remove(&mut self, parts: [PartIndex; 2]) {
        let (owner, other) = owner_and_other(parts);
        let list = &mut self.lists[owner];
        match list.place_of(other) {
            ROOM => {
                list.values[ROOM] -= 1;
                self.overflow.remove(&key(parts[0].0, parts[1].0));
            }
            place => list.others[place] = 0,
        }
    }
}

impl List {
    /// The first place that has `other`, or else [`ROOM`].
    #[inline]
    fn place_of(&self, other: u32) -> usize {
        let places = self.others.iter().enumerate();
        let bits =
            places.fold(1 << ROOM, |bits, (place, &it)| bits | u32::from(it == other) << place);
        bits.trailing_zeros() as usize
    }
}
