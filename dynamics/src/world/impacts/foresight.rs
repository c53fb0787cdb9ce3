//! Looking for what bodies will hit next. The looking only reads, so threads can share it.

use std::mem::take;

use super::Impact;
use super::search::Need;
use crate::world::World;
use crate::world::pairs::Place;
use crate::world::prefetch::{FAR_AHEAD, prefetch};

/// A job looks at this many pairs, ...
const PAIRS_PER_JOB: usize = 512;
/// ... or at the pairs of this many bodies.
const BODIES_PER_JOB: usize = 64;
/// Looking at a pair or a body is about as much work as a pass over this many bodies.
const WEIGHT: usize = 32;

/// Something that a look at a pair has turned up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Lead {
    /// The solver will need a fresh view of the pair.
    Stale(u32),
    /// The pair's plane no longer says which way is closing.
    Passed(u32),
    /// A body has entered a one-way surface from behind, or has come clear of it.
    OneWay {
        pair: u32,
        is_passing: bool,
    },
    Hit(Impact),
}

impl World {
    /// Queues the impacts of the move as it was made.
    pub(super) fn foresee_first_impacts(&mut self) {
        let mut muted = take(&mut self.solver.noticed.impacts);
        self.foresee_in(&muted, Need::Any);
        muted.clear();
        self.solver.noticed.impacts = muted;

        let mut watched = take(&mut self.watched);
        watched.retain(|&pair| matches!(self.pairs[pair].place, Place::Waiting(_)));
        watched.sort_unstable();
        watched.dedup();
        self.foresee_in(&watched, Need::Watched);
        self.watched = watched;

        self.awake.take_singled_out(&mut self.impacts.involved);
        self.keep_room_from(0);
        self.look_ahead();
        self.impacts.queue.sort();
    }

    fn foresee_in(&mut self, pairs: &[u32], need: Need) {
        if pairs.is_empty() {
            return;
        }
        let mut leads = take(&mut self.impacts.leads);
        let jobs = (0..pairs.len()).step_by(PAIRS_PER_JOB);
        leads.gather(pairs.len() * 4, jobs, |first, leads| {
            for index in first..pairs.len().min(first + PAIRS_PER_JOB) {
                self.prefetch_for_measuring(&pairs[index..]);
                self.look_at(pairs[index], need, leads);
            }
        });
        self.impacts.leads = leads;
        self.follow_leads();
    }

    /// Queues what the bodies that have changed course since the last look will hit next.
    pub(super) fn look_ahead(&mut self) {
        let mut leads = take(&mut self.impacts.leads);
        let places = &self.impacts.involved[self.impacts.looked_at..];
        leads.gather(places.len() * WEIGHT, places.chunks(BODIES_PER_JOB), |places, leads| {
            if self.awake.is_large() {
                self.prefetch_neighbourhoods::<BODIES_PER_JOB>(places);
            }
            for &place in places {
                for proxy in self.index.parts(self.awake.tenant[place as usize].first_proxy) {
                    for (pair, _) in self.pairs.around(proxy) {
                        self.look_at(pair, Need::Fast, leads);
                    }
                }
            }
        });
        (self.impacts.leads, self.impacts.looked_at) = (leads, self.impacts.involved.len());
        self.follow_leads();
    }

    fn follow_leads(&mut self) {
        let leads = take(&mut self.impacts.leads);
        for list in leads.lists() {
            for (index, lead) in list.iter().enumerate() {
                if let Some(&Lead::Stale(pair)) = list.get(index + FAR_AHEAD) {
                    prefetch(&self.pairs[pair], 1);
                }
                match *lead {
                    Lead::Stale(pair) => self.pairs.set_due(pair),
                    Lead::Passed(pair) => self.forget_plane(pair),
                    Lead::OneWay { pair, is_passing } => self.pairs[pair].is_passing = is_passing,
                    Lead::Hit(ref impact) => self.impacts.queue.push(impact, self.clock.sub_step),
                }
            }
        }
        self.impacts.leads = leads;
    }
}
