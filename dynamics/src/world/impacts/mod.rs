//! Impacts: collisions that are too bouncy or too fast for the solver.
//!
//! The solver spreads a contact over several sub-steps, which holds a pile up but smears a bounce.
//! So after each move, these collisions are replayed one by one in the order that they happen. Each
//! changes its bodies' velocities as of its own moment, and what those bodies hit next is found
//! from there. Collisions at the same moment are solved together, in rounds, as in Smith et al.,
//! "Reflections on Simultaneous Impact" (2012).
//!
//! Times here are in seconds from the end of the move, so they run from −sub-step to 0.

mod resolve;
mod search;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::take;

use carom_geometry::glam::Vec4;

use self::resolve::Row;
use self::search::{Need, Sighting};
use super::World;
use super::awake::GROUND;
use super::contacts::Terms;
use super::pairs::{Pair, Place};
use super::prefetch::prefetch;
use super::tolerances::*;

/// A collision that will happen unless one of its bodies hits something else first.
#[derive(Clone, Copy, Debug)]
struct Impact {
    pair: u32,
    ends: [u32; 2],
    /// How many impacts each body had had when this one was foreseen.
    counts: [u32; 2],
    terms: Terms,
    sighting: Sighting,
}

/// What has happened to one body in this sub-step.
#[derive(Clone, Copy, Debug)]
struct History {
    /// Its path is known from this time on.
    since: f32,
    count: u32,
    /// How many points of contact it has in this round.
    rows: u32,
    is_halted: bool,
}

impl History {
    const BLANK: Self = Self { since: f32::NEG_INFINITY, count: 0, rows: 0, is_halted: false };
}

#[derive(Clone, Debug, Default)]
pub(super) struct Impacts {
    foreseen: Vec<Impact>,
    /// Indices into `foreseen`, by the bits of their time since the start of the sub-step.
    queue: BinaryHeap<Reverse<(u32, u32)>>,
    /// For each awake place.
    histories: Vec<History>,
    /// The places whose history is not blank, once for each round that they were in.
    involved: Vec<u32>,
    /// Halted bodies, with the velocities that they get back.
    halted: Vec<(u32, Vec4)>,
    round: Vec<Impact>,
    rows: Vec<Row>,
    /// By how many seconds' earnings the world has bounced more than it can afford.
    debt: f32,
}

impl Impacts {
    #[inline]
    fn history(&mut self, place: u32) -> &mut History {
        if self.histories.len() <= place as usize {
            self.histories.resize(place as usize + 1, History::BLANK);
        }
        &mut self.histories[place as usize]
    }

    #[inline]
    fn counts(&mut self, [a, b]: [u32; 2]) -> [u32; 2] {
        [self.history(a).count, self.history(b).count]
    }
}

impl World {
    /// Replays the collisions of the move that has just been made.
    pub(super) fn follow_impacts(&mut self) {
        self.charge(-self.clock.sub_step);
        let earnings = BOUNCES_PER_SECOND + BOUNCES_PER_BODY * self.awake.count() as f32;
        self.foresee_first_impacts();
        let mut round = take(&mut self.impacts.round);
        // ANCHOR: rounds
        while self.take_next_round(&mut round) {
            let already_involved = self.impacts.involved.len();
            self.resolve(&round);
            self.look_ahead_from(already_involved);
            self.charge(
                round.iter().map(|impact| impact.terms.bounce_cost()).sum::<f32>() / earnings,
            );
        }
        // ANCHOR_END: rounds

        self.impacts.round = round;

        let Self { impacts, awake, .. } = self;
        for (place, velocity) in impacts.halted.drain(..) {
            awake.redirect(place, velocity, 0.0);
        }
        for place in impacts.involved.drain(..) {
            impacts.histories[place as usize] = History::BLANK;
        }
        impacts.foreseen.clear();
        impacts.queue.clear();
        self.review_due_pairs();
    }

    /// A world counts as jammed from when its savings run out until it has half of them back.
    fn charge(&mut self, seconds: f32) {
        self.impacts.debt = (self.impacts.debt + seconds).clamp(0.0, SAVED_SECONDS);
        let limit = if self.clock.is_jammed { 0.5 * SAVED_SECONDS } else { SAVED_SECONDS };
        self.clock.is_jammed = self.impacts.debt >= limit;
    }

    fn foresee_first_impacts(&mut self) {
        let mut muted = take(&mut self.solver.noticed.impacts);
        for pair in muted.drain(..) {
            self.foresee(pair, Need::Any);
        }
        self.solver.noticed.impacts = muted;

        let mut watched = take(&mut self.watched);
        watched.retain(|&pair| matches!(self.pairs[pair].place, Place::Waiting(_)));
        watched.sort_unstable();
        watched.dedup();
        for &pair in &watched {
            self.foresee(pair, Need::Watched);
        }
        self.watched = watched;

        self.awake.take_singled_out(&mut self.impacts.involved);
        self.look_ahead_from(0);
    }

    /// Notes that a body's path has changed at `time`, which voids the impacts foreseen for it.
    #[inline]
    fn involve(&mut self, place: u32, time: f32) {
        let history = self.impacts.history(place);
        history.since = history.since.max(time);
        history.count += 1;
        self.impacts.involved.push(place);
    }

    /// Finds what the bodies involved from index `first` on will hit next.
    fn look_ahead_from(&mut self, first: usize) {
        let last = self.impacts.involved.len();
        if self.awake.is_large() {
            for &place in &self.impacts.involved[first..] {
                for (pair, side) in self.pairs.around(self.awake.tenant[place as usize].first_proxy)
                {
                    self.awake.prefetch(self.pairs[pair].ends[1 - side]);
                }
            }
        }
        // All claim before any looks, so that no look misses a pair that a claim adds.
        for index in first..last {
            let place = self.impacts.involved[index];
            let since = self.impacts.history(place).since.max(-self.clock.sub_step);
            self.keep_room(place, since);
        }
        for index in first..last {
            let place = self.impacts.involved[index] as usize;
            self.for_each_pair_of(self.awake.tenant[place].first_proxy, |world, pair, _| {
                world.foresee(pair, Need::Fast);
            });
        }
    }

    #[inline]
    fn foresee(&mut self, pair: u32, need: Need) {
        if self.may_hit(pair, need) {
            self.queue_first_hit(pair, need);
        }
    }

    fn queue_first_hit(&mut self, pair: u32, need: Need) {
        let [a, b] = self.pairs[pair].ends;
        let since = self.impacts.history(a).since.max(self.impacts.history(b).since);
        let Some((terms, sighting)) = self.search(pair, since.max(-self.clock.sub_step), need)
        else {
            return;
        };

        let (ends, impacts) = (self.pairs[pair].ends, &mut self.impacts);
        let counts = impacts.counts(ends);
        let order = (sighting.time + self.clock.sub_step).to_bits();

        impacts.queue.push(Reverse((order, impacts.foreseen.len() as u32)));
        impacts.foreseen.push(Impact { pair, ends, counts, terms, sighting });
    }

    /// Fills `round` with the next impacts, which are all at one moment. Returns whether any are.
    fn take_next_round(&mut self, round: &mut Vec<Impact>) -> bool {
        round.clear();
        let mut latest = 0.0;
        while let Some(&Reverse((_, index))) = self.impacts.queue.peek() {
            let mut impact = self.impacts.foreseen[index as usize];
            if impact.sighting.time > latest {
                break;
            }
            self.impacts.queue.pop();
            if self.still_happens(&mut impact) {
                if round.is_empty() {
                    latest = impact.sighting.time + self.clock.same_moment();
                }
                round.push(impact);
            }
        }
        if self.awake.is_large() {
            self.prefetch_around(round);
        }
        // Both bodies of a pair may have foreseen the same impact.
        round.sort_unstable_by_key(|impact| impact.pair);
        round.dedup_by_key(|impact| impact.pair);
        !round.is_empty()
    }

    /// Impacts come in order of time, and so from all over memory. This asks early for what this
    /// round and the next will read.
    fn prefetch_around(&self, round: &[Impact]) {
        if let Some(&Reverse((_, next))) = self.impacts.queue.peek() {
            let Impact { pair, ends, .. } = self.impacts.foreseen[next as usize];
            prefetch(&self.pairs[pair], 1);
            for end in ends {
                self.awake.prefetch_all(end);
            }
        }
        for impact in round {
            let Pair { proxies, ends, .. } = self.pairs[impact.pair];
            for (proxy, end) in proxies.into_iter().zip(ends) {
                prefetch(&self.index.proxies[proxy], 1);
                self.awake.prefetch_all(end);
                self.pairs.prefetch_first(proxy);
            }
        }
    }

    /// Whether neither body has hit anything since the impact was foreseen. If so, wakes them.
    #[inline]
    fn still_happens(&mut self, impact: &mut Impact) -> bool {
        if impact.counts != self.impacts.counts(impact.ends) {
            return false;
        }
        if impact.ends.contains(&GROUND) && !self.pairs[impact.pair].role.has_sensor {
            self.wake_sleepers_in(impact.pair);
            impact.ends = self.pairs[impact.pair].ends;
        }
        impact.counts == self.impacts.counts(impact.ends)
    }

    /// Whether to stop the bodies of an impact rather than bounce them.
    fn is_hopeless(&mut self, impact: &Impact) -> bool {
        let histories =
            [*self.impacts.history(impact.ends[0]), *self.impacts.history(impact.ends[1])];
        let is_spent =
            |history: &History| history.is_halted || history.count >= self.clock.most_impacts();
        !impact.sighting.is_certain || histories.iter().any(is_spent)
    }

    /// Stops a body where it is at `time`, until the sub-step is over.
    fn halt(&mut self, place: u32, time: f32) {
        let is_movable = self.awake.traits[place as usize].inverse_mass > 0.0;
        if is_movable && !std::mem::replace(&mut self.impacts.history(place).is_halted, true) {
            let velocity = self.awake.velocity[place as usize];
            self.impacts.halted.push((place, velocity));
            self.awake.redirect(place, -velocity, time);
            self.involve(place, time);
        }
    }
}
