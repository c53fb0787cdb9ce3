//! The neighbour list: every pair of proxies whose territories overlap.
//!
//! Each pair is a link in two lists, one for each of its proxies, so a body's pairs can be walked,
//! and a pair taken out, without a search.

mod agenda;
mod pair;

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use self::agenda::Agenda;
pub(super) use self::pair::{Pair, Place, Report, Role};
use super::plane::Plane;
use super::prefetch::prefetch;
use super::slab::{NONE, Slab};
use super::solver::Load;
use super::threads::Findings;

#[derive(Clone, Debug, Default)]
pub(super) struct Pairs {
    pairs: Slab<Pair>,
    /// For each proxy.
    first_link: Vec<u32>,
    agendas: Vec<Agenda>,
    /// What the pairs that fell asleep were pushing with.
    forces: HashMap<u32, [Load; 2]>,
    crossing: Findings<u32>,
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
        pairs.prefetch_link(self.0);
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
        let next = [self.first_link[proxies[0] as usize], self.first_link[proxies[1] as usize]];
        let pair = self.pairs.insert(Pair {
            ends,
            plane: Plane::UNKNOWN,
            next,
            place: Place::Removed,
            report: Report::Apart,
            is_due: false,
            is_passing: false,
            was_seated: false,
            role,
            proxies,
            previous: [NONE; 2],
            impact_speed: 0.0,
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
        self.forget_forces(pair);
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

    /// Starts fetching what adding a pair to this proxy changes.
    #[inline]
    pub(super) fn prefetch_first(&self, proxy: u32) {
        self.prefetch_link(self.walk(proxy).0);
    }

    /// Starts fetching what removing this pair changes.
    #[inline]
    pub(super) fn prefetch_links(&self, pair: u32) {
        let Pair { next, previous, .. } = &self[pair];
        next.iter().chain(previous).for_each(|&link| self.prefetch_link(link));
    }

    #[inline]
    fn prefetch_link(&self, link: u32) {
        if link != NONE {
            prefetch(&self[split(link).0], 1);
        }
    }

    #[inline]
    pub(super) fn around(&self, proxy: u32) -> impl Iterator<Item = (u32, usize)> {
        let mut walk = self.walk(proxy);
        std::iter::from_fn(move || walk.next(self))
    }

    /// One more than the highest number that a pair has had.
    pub(super) fn places(&self) -> usize {
        self.pairs.places() as usize
    }

    pub(super) fn all(&self) -> impl Iterator<Item = u32> {
        (0..self.pairs.places()).filter(|&pair| self[pair].place != Place::Removed)
    }

    /// Keeps a pair's forces while it sleeps, so that its island does not sag when it wakes.
    pub(super) fn remember(&mut self, pair: u32, forces: [Load; 2]) {
        self[pair].was_seated = true;
        self.forces.insert(pair, forces);
    }

    /// The forces that were remembered, if any.
    #[inline]
    pub(super) fn recall(&self, pair: u32) -> [Load; 2] {
        if self[pair].was_seated { self.forces[&pair] } else { Default::default() }
    }

    #[inline]
    pub(super) fn forget_forces(&mut self, pair: u32) {
        if std::mem::take(&mut self[pair].was_seated) {
            self.forces.remove(&pair);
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
