//! Deciding which pairs the solver gets.
//!
//! Each region judges its own pairs and seats them, side by side with the others. One thread then
//! writes the verdicts into the pairs, which belong to no region.

mod judge;
mod measure;
mod surfaces;
mod terms;

use std::mem::take;

pub(super) use self::judge::Verdict;
use self::judge::{News, Ruling};
pub(super) use self::measure::{Touch, TouchPoint};
pub(super) use self::terms::Terms;
use super::World;
use super::pairs::Place;
use super::plane::Plane;
use super::regions::BORDER;
use super::solver::Load;
use super::threads::jobs_at_a_time;

/// Judging a pair is about as much work as a pass over this many bodies.
const BODIES_PER_PAIR: usize = 4;

/// What a pair that gets a seat starts out pushing with.
pub(super) type Forces<'a> = &'a (dyn Fn(&World, u32) -> [Load; 2] + Sync);

impl World {
    /// Measures the pairs that are due, and seats those that may touch before the step ends.
    pub(super) fn review_due_pairs(&mut self) {
        self.review_with(&|world, pair| world.pairs.recall(pair));
    }

    pub(super) fn review_with(&mut self, forces: Forces) {
        while let due @ 1.. = self.pairs.count_due() {
            let (mut seats, mut verdicts) =
                (take(&mut self.solver.seats), take(&mut self.verdicts));
            seats.make_room(self.awake.places());
            let (items, mut ushers) = (due * BODIES_PER_PAIR, seats.ushers());
            while ushers.len() > 0 {
                let jobs = ushers.by_ref().take(jobs_at_a_time(items));
                verdicts.gather(items, jobs, |usher, list| self.judge_region(usher, forces, list));
                verdicts.lists().iter().for_each(|list| self.act_on_all(list));
            }
            drop(ushers);
            let border = std::iter::once(seats.usher(BORDER));
            verdicts.gather(0, border, |usher, list| self.judge_region(usher, forces, list));
            verdicts.lists().iter().for_each(|list| self.act_on_all(list));
            (self.solver.seats, self.verdicts) = (seats, verdicts);

            self.pairs.clear_due();
            while let Some(pair) = self.woken_by.pop() {
                self.wake_sleepers_in(pair); // That makes their pairs due again.
            }
        }
    }

    fn act_on_all(&mut self, verdicts: &[Verdict]) {
        for (index, verdict) in verdicts.iter().enumerate() {
            if self.awake.is_large() {
                self.prefetch_for_acting(|ahead| verdicts.get(index + ahead).map(|it| it.pair));
            }
            self.act_on(verdict);
        }
    }

    #[inline]
    fn act_on(&mut self, verdict: &Verdict) {
        let &Verdict { pair: index, plane, impact_speed, is_passing, .. } = verdict;
        let pair = &mut self.pairs[index];
        (pair.plane, pair.impact_speed, pair.is_passing) = (plane, impact_speed, is_passing);
        pair.is_due = false;
        match verdict.news {
            News::Touches { point } => self.begin_touch(index, point, plane.normal, 0.0),
            News::HasParted => self.note_parting(index),
            News::None => {}
        }
        match verdict.ruling {
            Ruling::Wake => return self.woken_by.push(index),
            Ruling::Sit(seat) => self.pairs.set_place(index, Place::Seated(seat)),
            Ruling::Wait => self.pairs.set_waiting(index),
            Ruling::Watch => {
                self.pairs.set_waiting(index);
                self.watched.push(index);
            }
            Ruling::Rest => self.pairs.set_place(index, Place::Dormant),
        }
        self.pairs.forget_forces(index);
    }

    /// Leaves a pair with nobody. If it had a seat, returns what it was pushing with.
    pub(super) fn set_aside(&mut self, index: u32) -> Option<[Load; 2]> {
        let (place, ends) = (self.pairs[index].place, self.pairs[index].ends);
        self.pairs.set_place(index, Place::Dormant);
        let Place::Seated(seat) = place else { return None };
        let forces = self.solver.seats.forces(seat);
        self.solver.seats.unseat(seat, ends);
        Some(forces)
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
            self.solver.seats.unseat(seat, self.pairs[index].ends);
        }
        self.pairs.remove(index);
    }
}
