//! Which pairs wait, and which are due to be measured.

use carom_geometry::glam::Vec4;

use super::{Pair, Pairs, Place};
use crate::world::plane::Plane;
use crate::world::prefetch::{FAR_AHEAD, prefetch};
use crate::world::slab::push_frugally;

/// The pairs of one region that need attention. Taking them region by region keeps their bodies
/// in the cache.
#[derive(Clone, Debug, Default)]
pub(super) struct Agenda {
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

impl Pairs {
    /// Each waiting pair of a region, with its proxies.
    pub(in crate::world) fn waiting_in(
        &self,
        region: usize,
    ) -> impl Iterator<Item = (u32, [u32; 2])> {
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
    pub(in crate::world) fn set_waiting(&mut self, pair: u32) {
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

    /// Puts a pair anywhere but among the waiting. It is then no longer due.
    #[inline]
    pub(in crate::world) fn set_place(&mut self, pair: u32, place: Place) {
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
    pub(in crate::world) fn take_waiting(&mut self, list: &mut Vec<u32>) {
        for Waiting { pair, .. } in self.agendas.iter_mut().flat_map(|it| it.waiting.drain(..)) {
            self.pairs[pair].place = Place::Dormant;
            list.push(pair);
        }
    }

    #[inline]
    pub(in crate::world) fn set_due(&mut self, pair: u32) {
        if !self[pair].is_due && self[pair].place != Place::Removed {
            self[pair].is_due = true;
            self.agenda(self[pair].region()).due.push(pair);
        }
    }

    /// The pairs of a region that are due, each once, among some that no longer are.
    #[inline]
    pub(in crate::world) fn due_in(&self, region: usize) -> &[u32] {
        self.agendas.get(region).map_or(&[], |agenda| &agenda.due)
    }

    /// Readies the lists of due pairs for a review, and returns their total length.
    #[inline]
    pub(in crate::world) fn count_due(&mut self) -> usize {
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
    pub(in crate::world) fn clear_due(&mut self) {
        self.agendas.iter_mut().for_each(|agenda| agenda.due.clear());
    }

    /// Makes every waiting pair due whose bodies are forecast to cross its plane.
    pub(in crate::world) fn find_due(&mut self, forecast: &[Vec4]) {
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

    pub(in crate::world) fn set_all_due(&mut self, pairs: &[u32]) {
        for (index, &pair) in pairs.iter().enumerate() {
            if let Some(&later) = pairs.get(index + FAR_AHEAD) {
                prefetch(&self[later], 1);
            }
            self.set_due(pair);
        }
    }

    /// Starts fetching a pair's entry among the waiting, if it has one.
    #[inline]
    pub(in crate::world) fn prefetch_waiting(&self, pair: u32) {
        if let Place::Waiting(index) = self[pair].place {
            prefetch(&self.agendas[self[pair].region()].waiting[index as usize], 1);
        }
    }
}
