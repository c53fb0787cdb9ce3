//! The neighbour list: every pair of proxies whose territories overlap.
//!
//! Each pair is a link in two lists, one for each of its proxies, so a body's pairs can be walked,
//! and a pair taken out, without a search.

use std::ops::{Index, IndexMut};

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

use super::slab::{NONE, Slab};
use super::solver::{Load, Seat};

/// Who looks after a pair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    /// The solver: the pair may touch in this step.
    Seated(Seat),
    /// The list of pairs whose planes are checked once a step; this is its index there.
    Waiting(u32),
    /// Nobody, as neither body is awake.
    Dormant,
    Removed,
}

/// What the user has been told about a pair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Report {
    Apart,
    Touching,
    /// Told that it touches, but it has parted since.
    Parted,
}

/// A plane between two shapes. While their bodies have not crossed it, they cannot touch, and
/// checking that is far cheaper than measuring them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plane {
    pub(super) normal: Vec2,
    offset: f32,
}

impl Plane {
    /// The plane of a pair that has to be measured.
    pub(super) const UNKNOWN: Self = Self { normal: Vec2::ZERO, offset: f32::NEG_INFINITY };

    /// A plane that leaves `clearance` between bodies with these outlooks.
    #[inline]
    pub(super) fn new(normal: Vec2, clearance: f32, outlooks: [Vec4; 2]) -> Self {
        Self { normal, offset: clearance - Self { normal, offset: 0.0 }.clearance(outlooks) }
    }

    /// The least clearance that bodies with these outlooks can have.
    #[inline]
    pub(super) fn clearance(&self, [a, b]: [Vec4; 2]) -> f32 {
        self.offset + (self.normal.dot((b - a).xy()) - (a.w + b.w))
    }
}

/// Two proxies that are near each other. If only one is dynamic, it comes second.
#[derive(Clone, Copy, Debug)]
#[repr(C)] // Keeps what the checks of every step read, the first fields, together.
pub(super) struct Pair {
    /// The bodies' places among the awake.
    pub(super) ends: [u32; 2],
    pub(super) plane: Plane,
    /// Links are numbered pair · 2 + side.
    next: [u32; 2],
    pub(super) place: Place,
    pub(super) report: Report,
    /// Whether the pair is in [`Pairs::due`].
    is_due: bool,
    /// Whether one body is on its way through the other's one-way surface.
    pub(super) is_passing: bool,
    /// Whether the pair had a seat when it fell asleep, and so holds a sleeping island together.
    pub(super) joins_sleepers: bool,
    pub(super) role: Role,
    pub(super) proxies: [u32; 2],
    previous: [u32; 2],
    /// What the pair pushed with when it lost its seat to sleep or to tidying.
    pub(super) forces: [Load; 2],
}

/// What is special about a pair.
#[derive(Clone, Copy, Debug)]
pub(super) struct Role {
    /// The first body is not dynamic.
    pub(super) has_wall: bool,
    pub(super) has_sensor: bool,
    pub(super) has_one_way: bool,
    pub(super) has_compound: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Pairs {
    pairs: Slab<Pair>,
    /// For each proxy.
    first_link: Vec<u32>,
    waiting: Vec<u32>,
    /// The pairs to measure at the next review.
    due: Vec<u32>,
}

/// A walk over one proxy's pairs. It borrows nothing, and the pair just visited may be removed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Walk(u32);

impl Walk {
    /// The next pair, and which side of it the proxy is.
    #[inline]
    pub(super) fn next(&mut self, pairs: &Pairs) -> Option<(u32, usize)> {
        let (pair, side) = (self.0 != NONE).then(|| split(self.0))?;
        self.0 = pairs[pair].next[side];
        Some((pair, side))
    }
}

fn split(link: u32) -> (u32, usize) {
    (link / 2, link as usize % 2)
}

impl Pairs {
    /// Adds a pair, due to be measured.
    pub(super) fn add(&mut self, proxies: [u32; 2], ends: [u32; 2], role: Role) {
        let last = proxies[0].max(proxies[1]) as usize;
        if self.first_link.len() <= last {
            self.first_link.resize(last + 1, NONE);
        }
        let next = proxies.map(|proxy| self.first_link[proxy as usize]);
        let pair = self.pairs.insert(Pair {
            ends,
            plane: Plane::UNKNOWN,
            next,
            place: Place::Removed,
            report: Report::Apart,
            is_due: false,
            is_passing: false,
            joins_sleepers: false,
            role,
            proxies,
            previous: [NONE; 2],
            forces: Default::default(),
        });
        for side in 0..2 {
            let link = pair * 2 + side as u32;
            self.first_link[proxies[side] as usize] = link;
            self.set_previous(next[side], link);
        }
        self.set_waiting(pair);
        self.set_due(pair);
    }

    /// Removes a pair that has no seat.
    pub(super) fn remove(&mut self, pair: u32) {
        self.set_place(pair, Place::Removed);
        let Pair { proxies, next, previous, .. } = self[pair];
        for side in 0..2 {
            self.set_previous(next[side], previous[side]);
            if previous[side] == NONE {
                self.first_link[proxies[side] as usize] = next[side];
            } else {
                let (before, its_side) = split(previous[side]);
                self[before].next[its_side] = next[side];
            }
        }
        self.pairs.remove(pair);
    }

    #[inline]
    fn set_previous(&mut self, link: u32, previous: u32) {
        if link != NONE {
            let (pair, side) = split(link);
            self[pair].previous[side] = previous;
        }
    }

    #[inline]
    pub(super) fn walk(&self, proxy: u32) -> Walk {
        Walk(self.first_link.get(proxy as usize).copied().unwrap_or(NONE))
    }

    #[inline]
    pub(super) fn around(&self, proxy: u32) -> impl Iterator<Item = (u32, usize)> {
        let mut walk = self.walk(proxy);
        std::iter::from_fn(move || walk.next(self))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = u32> {
        (0..self.pairs.places()).filter(|&pair| self[pair].place != Place::Removed)
    }

    pub(super) fn waiting(&self) -> &[u32] {
        &self.waiting
    }

    #[inline]
    pub(super) fn set_waiting(&mut self, pair: u32) {
        if !matches!(self[pair].place, Place::Waiting(_)) {
            self[pair].place = Place::Waiting(self.waiting.len() as u32);
            self.waiting.push(pair);
        }
    }

    /// Puts a pair anywhere but among the waiting. It is then no longer due.
    #[inline]
    pub(super) fn set_place(&mut self, pair: u32, place: Place) {
        self[pair].is_due = false;
        if let Place::Waiting(index) = self[pair].place {
            self.waiting.swap_remove(index as usize);
            if let Some(&moved) = self.waiting.get(index as usize) {
                self[moved].place = Place::Waiting(index);
            }
        }
        self[pair].place = place;
    }

    /// Gives the ends of the waiting pairs their new places, and sorts the pairs by them.
    pub(super) fn renumber_waiting(&mut self, new_places: &[u32]) {
        let Self { pairs, waiting, .. } = self;
        for &pair in waiting.iter() {
            pairs[pair].ends = pairs[pair].ends.map(|end| new_places[end as usize]);
        }
        waiting.sort_by_cached_key(|&pair| pairs[pair].ends[1]);
        for (index, &pair) in waiting.iter().enumerate() {
            pairs[pair].place = Place::Waiting(index as u32);
        }
    }

    #[inline]
    pub(super) fn set_due(&mut self, pair: u32) {
        if !self[pair].is_due && self[pair].place != Place::Removed {
            self[pair].is_due = true;
            self.due.push(pair);
        }
    }

    /// Moves the pairs that are due into `list`, in place of what it held.
    pub(super) fn take_due(&mut self, list: &mut Vec<u32>) {
        list.clear();
        let pairs = &mut self.pairs;
        list.extend(self.due.drain(..).filter(|&pair| std::mem::take(&mut pairs[pair].is_due)));
    }

    /// Makes every waiting pair due whose bodies are forecast to cross its plane.
    pub(super) fn find_due(&mut self, forecast: &[Vec4]) {
        for index in 0..self.waiting.len() {
            let pair = self.waiting[index];
            let Pair { ends: [a, b], plane, .. } = self[pair];
            if plane.clearance([forecast[a as usize], forecast[b as usize]]) < 0.0 {
                self.set_due(pair);
            }
        }
    }
}

impl Index<u32> for Pairs {
    type Output = Pair;

    #[inline]
    fn index(&self, pair: u32) -> &Pair {
        &self.pairs[pair]
    }
}

impl IndexMut<u32> for Pairs {
    #[inline]
    fn index_mut(&mut self, pair: u32) -> &mut Pair {
        &mut self.pairs[pair]
    }
}
