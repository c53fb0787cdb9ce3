//! Impacts: collisions that are too bouncy or too fast for the solver.
//!
//! The solver spreads a contact over several sub-steps, which holds a pile up but smears a bounce.
//! So after each move, these collisions are replayed one by one in the order that they happen. Each
//! changes its bodies' velocities as of its own moment, and what those bodies hit next is found
//! from there. Collisions at the same moment are solved together, in rounds, as in Smith et al.,
//! "Reflections on Simultaneous Impact" (2012).
//!
//! Times here are in seconds from the end of the move, so they run from −sub-step to 0.

mod foresight;
mod queue;
mod resolve;
mod search;

use std::mem::take;

use carom_geometry::glam::{Vec4, Vec4Swizzles};

use self::foresight::Lead;
use self::queue::Queue;
use self::resolve::Row;
use self::search::Sighting;
use super::World;
use super::awake::GROUND;
use super::contacts::Terms;
use super::prefetch::{AHEAD, FAR_AHEAD, JUST_AHEAD, prefetch};
use super::threads::Findings;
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
    /// For how many seconds its bodies may go on without looking ahead: see [`Span`].
    patience: f32,
}

impl Impact {
    #[inline]
    fn cost(&self) -> f32 {
        self.terms.bounce_cost()
    }
}

/// What has happened to one body in this sub-step.
#[derive(Clone, Copy, Debug)]
struct History {
    /// Its path is known from this time on.
    since: f32,
    count: u32,
    /// How many points of contact it has in this round, ...
    rows: u32,
    /// ... and the time of the earliest.
    first_row_time: f32,
    is_halted: bool,
}

impl History {
    const BLANK: Self =
        Self { since: f32::NEG_INFINITY, count: 0, rows: 0, first_row_time: 0.0, is_halted: false };
}

/// A stretch of time in which impacts are replayed without looking ahead after each.
///
/// In a world of ordinary size it is one moment, so the order is exact. A large world would spend
/// its time waiting for memory that way, and could not share the looking between threads. There a
/// span lasts until some body in it has gone [`DEEP_OVERLAP`] of its thickness. A second hit within
/// that time may be noticed that much late, which still bounces, and cannot tunnel.
#[derive(Clone, Copy, Debug)]
struct Span {
    start: f32,
    end: f32,
}

impl Span {
    const EMPTY: Self = Self { start: f32::INFINITY, end: f32::INFINITY };

    /// Whether there is room for an impact at `time` whose bodies can wait for `patience` seconds.
    #[inline]
    fn admits(&self, time: f32, patience: f32) -> bool {
        time <= self.end && time - self.start <= patience
    }

    #[inline]
    fn add(&mut self, time: f32, patience: f32) {
        *self = Self { start: self.start.min(time), end: self.end.min(time + patience) };
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Impacts {
    queue: Queue,
    leads: Findings<Lead>,
    /// For each awake place.
    histories: Vec<History>,
    /// The places whose history is not blank, once for each round that they were in.
    involved: Vec<u32>,
    /// How many of those have been looked ahead from.
    looked_at: usize,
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
        &mut self.histories[place as usize]
    }

    #[inline]
    fn make_room(&mut self, places: usize) {
        self.histories.resize(self.histories.len().max(places), History::BLANK);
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
        self.impacts.make_room(self.awake.places());
        self.foresee_first_impacts();
        let mut round = take(&mut self.impacts.round);
        // ANCHOR: rounds
        while self.impacts.queue.has_any_by(0.0) {
            let mut span = Span::EMPTY;
            while self.take_next_round(&mut round, &mut span) {
                let already_involved = self.impacts.involved.len();
                self.resolve(&round);
                self.keep_room_from(already_involved);
                self.charge(round.iter().map(Impact::cost).sum::<f32>() / earnings);
            }
            self.look_ahead();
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
        impacts.looked_at = 0;
        impacts.queue.clear();
        self.review_due_pairs();
    }

    /// A world counts as jammed from when its savings run out until it has half of them back.
    fn charge(&mut self, seconds: f32) {
        self.impacts.debt = (self.impacts.debt + seconds).clamp(0.0, SAVED_SECONDS);
        let limit = if self.clock.is_jammed { 0.5 * SAVED_SECONDS } else { SAVED_SECONDS };
        self.clock.is_jammed = self.impacts.debt >= limit;
    }

    /// Notes that a body's path has changed at `time`, which voids the impacts foreseen for it.
    #[inline]
    fn involve(&mut self, place: u32, time: f32) {
        let history = self.impacts.history(place);
        history.since = history.since.max(time);
        history.count += 1;
        self.impacts.involved.push(place);
    }

    /// Gives the bodies involved from index `first` on room for their new paths. That comes before
    /// looking ahead, so that no look misses a pair that a claim adds.
    #[inline]
    fn keep_room_from(&mut self, first: usize) {
        for index in first..self.impacts.involved.len() {
            let place = self.impacts.involved[index];
            let since = self.impacts.history(place).since.max(-self.clock.sub_step);
            self.keep_room(place, since);
        }
    }

    /// Fills `round` with the next impacts of the span, which are all at one moment. Returns
    /// whether there are any.
    fn take_next_round(&mut self, round: &mut Vec<Impact>, span: &mut Span) -> bool {
        round.clear();
        let mut latest = 0.0;
        while let Some(next) = self.impacts.queue.peek() {
            let (time, patience) = (next.sighting.time, next.patience);
            if time > latest || round.is_empty() && !span.admits(time, patience) {
                break;
            }
            let mut impact = *next;
            self.impacts.queue.pop();
            if self.awake.is_large() {
                self.prefetch_for_impacts();
            }
            if self.still_happens(&mut impact) {
                if round.is_empty() {
                    latest = time + self.clock.same_moment();
                }
                span.add(time, patience);
                round.push(impact);
            }
        }
        // Both bodies of a pair may have foreseen the same impact.
        round.sort_unstable_by_key(|impact| impact.pair);
        round.dedup_by_key(|impact| impact.pair);
        !round.is_empty()
    }

    /// The [`Impact::patience`] of bodies that move at these rates.
    #[inline]
    fn patience(&self, [a, b]: [Vec4; 2], terms: &Terms) -> f32 {
        if !self.awake.is_large() {
            return -self.clock.step;
        }
        DEEP_OVERLAP * terms.thickness / (a.xy().length() + a.w + b.xy().length() + b.w)
    }

    /// Impacts come in order of time, and so from all over memory.
    #[inline]
    fn prefetch_for_impacts(&self) {
        let queue = &self.impacts.queue;
        if let Some(impact) = queue.upcoming(FAR_AHEAD) {
            prefetch(impact, size_of::<Impact>());
        }
        if let Some(&Impact { pair, ends, .. }) = queue.upcoming(AHEAD) {
            prefetch(&self.pairs[pair], 1);
            for end in ends {
                self.awake.prefetch_all(end);
                prefetch(&self.impacts.histories[end as usize], 1);
            }
        }
        if let Some(impact) = queue.upcoming(JUST_AHEAD) {
            self.prefetch_proxies(impact.pair);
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
            self.impacts.make_room(self.awake.places());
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
