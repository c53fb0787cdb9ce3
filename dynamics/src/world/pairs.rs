//! The neighbour list: every pair of proxies whose territories overlap.
//!
//! Each pair is a link in two lists, one for each of its proxies, so a body's pairs can be walked,
//! and a pair taken out, without a search.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use carom_geometry::glam::Vec4;

use super::plane::Plane;
use super::prefetch::{CACHE_LINE, FAR_AHEAD, prefetch};
use super::regions::region_of;
use super::slab::{NONE, Slab, push_frugally};
use super::solver::{Load, Seat};
use super::threads::Findings;

/// Who looks after a pair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    /// The solver: the pair may touch in this step.
    Seated(Seat),
    /// Its region's list of pairs whose planes are checked once a step; this is its index there.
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

/// Two proxies that are near each other. If only one is dynamic, it comes second.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Pair {
    pub(super) proxies: [u32; 2],
    /// The bodies' places among the awake. They change only while the pair is dormant.
    pub(super) ends: [u32; 2],
    pub(super) plane: Plane,
    /// While the pair is seated, the solver can cope with it closing at up to this speed.
    pub(super) impact_speed: f32,
    pub(super) place: Place,
    pub(super) report: Report,
    pub(super) role: Role,
    /// Whether one body is on its way through the other's one-way surface.
    pub(super) is_passing: bool,
    /// Whether the pair lost its seat to sleep, and so holds a sleeping island together.
    pub(super) was_seated: bool,
    /// Whether the pair is in [`Agenda::due`].
    pub(super) is_due: bool,
    /// Links are numbered pair · 2 + side.
    next: [u32; 2],
    previous: [u32; 2],
}

const _: () = assert!(size_of::<Pair>() == CACHE_LINE);

impl Pair {
    /// The region whose agenda the pair goes on.
    #[inline]
    pub(super) fn region(&self) -> usize {
        region_of(self.ends)
    }
}

/// The pairs of one region that need attention. Taking them region by region keeps their bodies
/// in the cache.
#[derive(Clone, Debug, Default)]
struct Agenda {
    waiting: Vec<Waiting>,
    /// The pairs to measure at the next review.
    due: Vec<u32>,
    /// Whether one has ceased to be due since, so that it may be in the list twice by now.
    has_leftovers: bool,
}

/// A copy of what the checks of every step need from a waiting pair, so that they can read
/// straight through one list.
#[derive(Clone, Copy, Debug)]
struct Waiting {
    pair: u32,
    proxies: [u32; 2],
    ends: [u32; 2],
    plane: Plane,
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

    /// Starts fetching a pair's entry among the waiting, if it has one.
    #[inline]
    pub(super) fn prefetch_waiting(&self, pair: u32) {
        if let Place::Waiting(index) = self[pair].place {
            prefetch(&self.agendas[self[pair].region()].waiting[index as usize], 1);
        }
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

    /// Each waiting pair of a region, with its proxies.
    pub(super) fn waiting_in(&self, region: usize) -> impl Iterator<Item = (u32, [u32; 2])> {
        let waiting = self.agendas.get(region).into_iter().flat_map(|agenda| &agenda.waiting);
        waiting.map(|waiting| (waiting.pair, waiting.proxies))
    }

    #[inline]
    fn agenda(&mut self, region: usize) -> &mut Agenda {
        if self.agendas.len() <= region {
            self.agendas.resize_with(region + 1, Agenda::default);
        }
        &mut self.agendas[region]
    }

    /// Puts a pair that has no seat among the waiting, with the plane that it now has.
    #[inline]
    pub(super) fn set_waiting(&mut self, pair: u32) {
        let Pair { proxies, ends, plane, place, .. } = self[pair];
        let waiting = Waiting { pair, proxies, ends, plane };
        let list = &mut self.agenda(self[pair].region()).waiting;
        if let Place::Waiting(index) = place {
            list[index as usize] = waiting;
        } else {
            let index = list.len() as u32;
            push_frugally(list, waiting);
            self[pair].place = Place::Waiting(index);
        }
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

    /// Puts a pair anywhere but among the waiting. It is then no longer due.
    #[inline]
    pub(super) fn set_place(&mut self, pair: u32, place: Place) {
        if std::mem::take(&mut self[pair].is_due) {
            self.agendas[self.pairs[pair].region()].has_leftovers = true;
        }
        let old = std::mem::replace(&mut self[pair].place, place);
        if let Place::Waiting(index) = old {
            let waiting = &mut self.agendas[self.pairs[pair].region()].waiting;
            waiting.swap_remove(index as usize);
            if let Some(moved) = waiting.get(index as usize) {
                self.pairs[moved.pair].place = old;
            }
        }
    }

    /// Empties the lists of waiting pairs into `list`, and leaves those pairs with nobody.
    pub(super) fn take_waiting(&mut self, list: &mut Vec<u32>) {
        for Waiting { pair, .. } in self.agendas.iter_mut().flat_map(|it| it.waiting.drain(..)) {
            self.pairs[pair].place = Place::Dormant;
            list.push(pair);
        }
    }

    #[inline]
    pub(super) fn set_due(&mut self, pair: u32) {
        if !self[pair].is_due && self[pair].place != Place::Removed {
            self[pair].is_due = true;
            self.agenda(self[pair].region()).due.push(pair);
        }
    }

    /// The pairs of a region that are due, each once, among some that no longer are.
    #[inline]
    pub(super) fn due_in(&self, region: usize) -> &[u32] {
        self.agendas.get(region).map_or(&[], |agenda| &agenda.due)
    }

    /// Readies the lists of due pairs for a review, and returns their total length.
    #[inline]
    pub(super) fn count_due(&mut self) -> usize {
        for agenda in &mut self.agendas {
            if std::mem::take(&mut agenda.has_leftovers) {
                agenda.due.sort_unstable();
                agenda.due.dedup();
            }
        }
        self.agendas.iter().map(|agenda| agenda.due.len()).sum()
    }

    /// Empties the lists of due pairs, once each has been reviewed.
    #[inline]
    pub(super) fn clear_due(&mut self) {
        self.agendas.iter_mut().for_each(|agenda| agenda.due.clear());
    }

    /// Makes every waiting pair due whose bodies are forecast to cross its plane.
    pub(super) fn find_due(&mut self, forecast: &[Vec4]) {
        let mut crossing = std::mem::take(&mut self.crossing);
        crossing.gather(forecast.len(), self.agendas.iter(), |agenda, crossing| {
            for &Waiting { pair, ends: [a, b], plane, .. } in &agenda.waiting {
                if plane.clearance([forecast[a as usize], forecast[b as usize]]) < 0.0 {
                    crossing.push(pair);
                }
            }
        });
        crossing.lists().iter().for_each(|pairs| self.set_all_due(pairs));
        self.crossing = crossing;
    }

    pub(super) fn set_all_due(&mut self, pairs: &[u32]) {
        for (index, &pair) in pairs.iter().enumerate() {
            if let Some(&later) = pairs.get(index + FAR_AHEAD) {
                prefetch(&self[later], 1);
            }
            self.set_due(pair);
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
