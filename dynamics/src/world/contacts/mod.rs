//! Deciding which pairs the solver gets.

mod measure;
mod surfaces;
mod terms;

use std::mem::take;

pub(super) use self::measure::{Touch, TouchPoint};
pub(super) use self::terms::Terms;
use super::World;
use super::awake::GROUND;
use super::pairs::{Pair, Place, Report};
use super::plane::Plane;
use super::prefetch::prefetch;
use super::solver::{Load, NewContact};
use super::threads::{for_each_job, jobs_at_a_time};
use super::tolerances::PARTING_GAP;

/// Pairs are measured this many at a time, and then acted on.
const PAIRS_PER_JOB: usize = 128;

/// What measuring a pair has shown.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Verdict {
    touch: Touch,
    terms: Terms,
    plane: Plane,
    impact_speed: f32,
    /// Whether the pair may touch before the step ends.
    is_near: bool,
}

impl World {
    /// Measures the pairs that are due, and seats those that may touch before the step ends.
    pub(super) fn review_due_pairs(&mut self) {
        let (mut due, mut verdicts) = (take(&mut self.scratch), take(&mut self.verdicts));
        self.pairs.take_due(&mut due);
        while !due.is_empty() {
            for pairs in due.chunks(PAIRS_PER_JOB * jobs_at_a_time(due.len())) {
                verdicts.resize(verdicts.len().max(pairs.len()), Verdict::default());
                let jobs = pairs.chunks(PAIRS_PER_JOB).zip(verdicts.chunks_mut(PAIRS_PER_JOB));
                for_each_job(due.len(), jobs, |(pairs, verdicts)| {
                    pairs.iter().for_each(|&pair| prefetch(&self.pairs[pair], size_of::<Pair>()));
                    if self.awake.is_large() {
                        pairs
                            .iter()
                            .flat_map(|&pair| self.pairs[pair].ends)
                            .for_each(|end| self.awake.prefetch(end));
                    }
                    for (&pair, verdict) in pairs.iter().zip(verdicts) {
                        if self.pairs[pair].is_due {
                            *verdict = self.judge(&self.pairs[pair]);
                        }
                    }
                });
                for (&pair, verdict) in pairs.iter().zip(&verdicts) {
                    self.act_on(pair, verdict);
                }
            }
            while let Some(pair) = self.woken_by.pop() {
                self.wake_sleepers_in(pair);
            }
            self.pairs.take_due(&mut due);
        }
        (self.scratch, self.verdicts) = (due, verdicts);
    }

    #[inline]
    fn judge(&self, pair: &Pair) -> Verdict {
        let (awake, clock, [a, b]) = (&self.awake, &self.clock, pair.ends);
        let now = [awake.now(a), awake.now(b)];
        let (touch, terms) = (self.measure_at(pair, now), self.terms_of(pair));

        let clearance = touch.gap() - terms.margin;
        let plane = Plane::new(touch.normal, clearance, now);
        // Giving up a seat takes twice the margin, so that a pair on the edge does not come and go.
        let enough = if matches!(pair.place, Place::Seated(_)) { terms.margin } else { 0.0 };
        let is_near = clearance < enough
            || plane.clearance([awake.forecast[a as usize], awake.forecast[b as usize]]) < enough;
        let impact_speed = terms.impact_speed(touch.gap(), self.velocities_of(pair), clock);
        Verdict { touch, terms, plane, impact_speed, is_near }
    }

    #[inline]
    fn act_on(&mut self, index: u32, verdict: &Verdict) {
        let Verdict { touch, terms, .. } = verdict;
        let pair = &mut self.pairs[index];
        if !take(&mut pair.is_due) {
            return;
        }
        (pair.plane, pair.impact_speed) = (verdict.plane, verdict.impact_speed);
        let (role, ends) = (pair.role, pair.ends);

        // A sleeper is woken by what arrives, not by what might: a wall may be in the way.
        let has_sleeper = ends[usize::from(role.has_wall)..].contains(&GROUND);
        let is_near = if has_sleeper { touch.gap() < terms.margin } else { verdict.is_near };
        let is_solid = is_near && !role.has_sensor && self.is_solid(index, touch, terms, 0.0);
        let counts = is_solid || role.has_sensor;
        if counts && touch.gap() <= 0.0 {
            self.begin_touch(index, touch, terms, 0.0);
        } else if !counts || touch.gap() > PARTING_GAP * terms.thickness {
            self.note_parting(index);
        }

        if !is_solid {
            self.stand(index);
            self.pairs.recall(index);
            self.pairs[index].is_passing &= verdict.is_near;
            if ends == [GROUND; 2] {
                self.pairs.set_place(index, Place::Dormant);
            } else if verdict.is_near {
                self.watched.push(index);
            }
        } else if has_sleeper {
            self.woken_by.push(index); // Waking will make it due again.
        } else {
            let forces = self.pairs.recall(index);
            self.seat(index, verdict, forces);
        }
    }

    #[inline]
    fn seat(&mut self, index: u32, verdict: &Verdict, forces: [Load; 2]) {
        let (pair, awake) = (&self.pairs[index], &self.awake);
        let (a, b) = (pair.ends[0] as usize, pair.ends[1] as usize);
        let contact = NewContact {
            pair: index,
            ends: pair.ends,
            traits: [&awake.traits[a], &awake.traits[b]],
            shifts: [awake.shift[a], awake.shift[b]],
            terms: &verdict.terms,
            touch: &verdict.touch,
            impact_speed: verdict.impact_speed,
            is_reported: pair.report == Report::Touching,
        };
        if let Place::Seated(seat) = pair.place {
            self.solver.update(seat, &contact);
        } else {
            let seat = self.solver.seat(&contact, forces);
            self.pairs.set_place(index, Place::Seated(seat));
        }
    }

    /// Gives a pair that has just stood up a new seat.
    pub(super) fn reseat(&mut self, index: u32, forces: [Load; 2]) {
        let verdict = self.judge(&self.pairs[index]);
        self.pairs[index].plane = verdict.plane;
        self.seat(index, &verdict, forces);
    }

    /// Makes a pair wait. If it had a seat, returns what it was pushing with.
    #[inline]
    pub(super) fn stand(&mut self, index: u32) -> Option<[Load; 2]> {
        let Pair { place, ends, .. } = self.pairs[index];
        self.pairs.set_waiting(index);
        if let Place::Seated(seat) = place { Some(self.solver.unseat(seat, ends)) } else { None }
    }

    /// Has a pair measured again, as its plane can no longer be trusted.
    pub(super) fn forget_plane(&mut self, index: u32) {
        if self.pairs[index].place == Place::Dormant {
            self.pairs.set_waiting(index);
        }
        self.pairs[index].plane = Plane::UNKNOWN;
        self.pairs.set_due(index);
    }

    pub(super) fn remove_pair(&mut self, index: u32) {
        self.end_touch(index);
        if let Place::Seated(seat) = self.pairs[index].place {
            self.solver.unseat(seat, self.pairs[index].ends);
        }
        self.pairs.remove(index);
    }

    /// Calls `visit` with each pair of the body that has this first proxy, and its side in it.
    #[inline]
    pub(super) fn for_each_pair_of(
        &mut self,
        first_proxy: u32,
        mut visit: impl FnMut(&mut Self, u32, usize),
    ) {
        self.for_each_proxy(first_proxy, |world, proxy| {
            let mut walk = world.pairs.walk(proxy);
            while let Some((pair, side)) = walk.next(&world.pairs) {
                visit(world, pair, side);
            }
        });
    }

    /// Calls `visit` with each proxy of the body that has this first one.
    #[inline]
    pub(super) fn for_each_proxy(&mut self, first: u32, mut visit: impl FnMut(&mut Self, u32)) {
        let mut next = Some(first);
        while let Some(proxy) = next {
            next = self.index.next_part(proxy);
            visit(self, proxy);
        }
    }
}
