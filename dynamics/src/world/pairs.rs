//! The neighbour list: every pair of proxies whose territories overlap.
//!
//! Each pair is a link in two lists, one for each of its proxies, so a body's pairs can be walked,
//! and a pair taken out, without a search.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use carom_geometry::glam::Vec4;

use super::plane::Plane;
use super::prefetch::prefetch;
use super::slab::{NONE, Slab, push_frugally};
use super::solver::{Load, Seat};
use super::threads::for_each_job;

const WAITING_PER_JOB: usize = 16_384;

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

/// Two proxies that are near each other. If only one is dynamic, it comes second.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))] // One line of the cache.
pub(super) struct Pair {
    pub(super) proxies: [u32; 2],
    /// The bodies' places among the awake.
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
    /// Whether the pair is in [`Pairs::due`].
    pub(super) is_due: bool,
    /// Links are numbered pair · 2 + side.
    next: [u32; 2],
    previous: [u32; 2],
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
    waiting: Vec<Waiting>,
    /// What the pairs that fell asleep were pushing with.
    forces: HashMap<u32, [Load; 2]>,
    /// The pairs to measure at the next review.
    due: Vec<u32>,
    /// What each job of [`Self::find_due`] has found.
    crossing: Vec<Vec<u32>>,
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
        if self.0 != NONE {
            prefetch(&pairs[split(self.0).0], size_of::<Pair>());
        }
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
        self.recall(pair);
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

    /// Starts fetching the first pair of a proxy that has one.
    #[inline]
    pub(super) fn prefetch_first(&self, proxy: u32) {
        prefetch(&self[split(self.first_link[proxy as usize]).0], 1);
    }

    #[inline]
    pub(super) fn around(&self, proxy: u32) -> impl Iterator<Item = (u32, usize)> {
        let mut walk = self.walk(proxy);
        std::iter::from_fn(move || walk.next(self))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = u32> {
        (0..self.pairs.places()).filter(|&pair| self[pair].place != Place::Removed)
    }

    /// Each waiting pair, with its proxies.
    pub(super) fn waiting(&self) -> impl Iterator<Item = (u32, [u32; 2])> {
        self.waiting.iter().map(|waiting| (waiting.pair, waiting.proxies))
    }

    /// Puts a pair that has no seat among the waiting, with the plane that it now has.
    #[inline]
    pub(super) fn set_waiting(&mut self, pair: u32) {
        let Pair { proxies, ends, plane, place, .. } = self[pair];
        let waiting = Waiting { pair, proxies, ends, plane };
        if let Place::Waiting(index) = place {
            self.waiting[index as usize] = waiting;
        } else {
            self[pair].place = Place::Waiting(self.waiting.len() as u32);
            push_frugally(&mut self.waiting, waiting);
        }
    }

    /// Keeps a pair's forces while it sleeps, so that its island does not sag when it wakes.
    pub(super) fn remember(&mut self, pair: u32, forces: [Load; 2]) {
        self[pair].was_seated = true;
        self.forces.insert(pair, forces);
    }

    /// Takes back the forces that were remembered, if any.
    #[inline]
    pub(super) fn recall(&mut self, pair: u32) -> [Load; 2] {
        let was_seated = std::mem::take(&mut self[pair].was_seated);
        was_seated.then(|| self.forces.remove(&pair)).flatten().unwrap_or_default()
    }

    /// Puts a pair anywhere but among the waiting. It is then no longer due.
    #[inline]
    pub(super) fn set_place(&mut self, pair: u32, place: Place) {
        self[pair].is_due = false;
        if let Place::Waiting(index) = self[pair].place {
            self.waiting.swap_remove(index as usize);
            if let Some(moved) = self.waiting.get(index as usize) {
                self.pairs[moved.pair].place = Place::Waiting(index);
            }
        }
        self[pair].place = place;
    }

    /// Gives the ends of the waiting pairs their new places, and sorts the list by them.
    pub(super) fn renumber_waiting(&mut self, new_places: &[u32]) {
        for waiting in &mut self.waiting {
            let pair = &mut self.pairs[waiting.pair];
            pair.ends = pair.ends.map(|end| new_places[end as usize]);
            waiting.ends = pair.ends;
        }
        self.waiting.sort_unstable_by_key(|waiting| (waiting.ends[1], waiting.pair));
        for (index, waiting) in self.waiting.iter().enumerate() {
            self.pairs[waiting.pair].place = Place::Waiting(index as u32);
        }
    }

    #[inline]
    pub(super) fn set_due(&mut self, pair: u32) {
        if !self[pair].is_due && self[pair].place != Place::Removed {
            self[pair].is_due = true;
            self.due.push(pair);
        }
    }

    /// Moves the list of due pairs into `list`. Some may be there twice, or be due no longer.
    pub(super) fn take_due(&mut self, list: &mut Vec<u32>) {
        list.clear();
        list.append(&mut self.due);
    }

    /// Makes every waiting pair due whose bodies are forecast to cross its plane.
    pub(super) fn find_due(&mut self, forecast: &[Vec4]) {
        let mut lists = std::mem::take(&mut self.crossing);
        lists.resize_with(lists.len().max(self.waiting.len().div_ceil(WAITING_PER_JOB)), Vec::new);
        for_each_job(
            self.waiting.len() / 4,
            self.waiting.chunks(WAITING_PER_JOB).zip(&mut lists),
            |(waiting, crossing)| {
                for &Waiting { pair, ends: [a, b], plane, .. } in waiting {
                    if plane.clearance([forecast[a as usize], forecast[b as usize]]) < 0.0 {
                        crossing.push(pair);
                    }
                }
            },
        );
        lists
            .iter_mut()
            .flat_map(|crossing| crossing.drain(..))
            .for_each(|pair| self.set_due(pair));
        self.crossing = lists;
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
