//! Deciding which pairs the solver gets.

mod measure;
mod surfaces;
mod terms;

use std::mem::take;

pub(super) use self::measure::{Touch, TouchPoint};
pub(super) use self::terms::Terms;
use super::World;
use super::awake::{GROUND, Traits};
use super::pairs::{Place, Plane, Report};
use super::solver::NewContact;
use super::tolerances::PARTING_GAP;

impl World {
    /// Measures the pairs that are due, and seats those that may touch before the step ends.
    pub(super) fn review_due_pairs(&mut self) {
        let mut due = take(&mut self.scratch);
        // Waking an island makes more pairs due.
        while {
            self.pairs.take_due(&mut due);
            !due.is_empty()
        } {
            for &pair in &due {
                let touch = self.measure(&self.pairs[pair], 0.0);
                self.review(pair, &touch);
            }
        }
        self.scratch = due;
    }

    #[inline]
    fn review(&mut self, index: u32, touch: &Touch) {
        let pair = &self.pairs[index];
        let [a, b] = self.traits_of(pair);
        let terms = Terms::of([&a, &b], &self.clock);
        let (gap, role) = (touch.gap(), pair.role);

        let clearance = gap - terms.margin;
        let plane = Plane::new(touch.normal, clearance, self.outlooks_of(pair, 0.0));
        let least_clearance =
            clearance.min(plane.clearance(self.outlooks_of(pair, self.clock.ahead)));
        // Giving up a seat takes twice the margin, so that a pair on the edge does not come and go.
        let is_seated = matches!(pair.place, Place::Seated(_));
        let is_near = least_clearance < if is_seated { terms.margin } else { 0.0 };
        self.pairs[index].plane = plane;

        let is_solid = !role.has_sensor && is_near && self.is_solid(index, touch, &terms, 0.0);
        let counts = is_solid || role.has_sensor;
        if counts && gap <= 0.0 {
            self.begin_touch(index, touch, &terms, 0.0);
        } else if !counts || gap > PARTING_GAP * terms.thickness + touch.touching_gap(0.0) {
            self.note_parting(index);
        }

        if !is_solid {
            self.stand(index);
            self.pairs[index].is_passing &= is_near;
            self.pairs[index].forces = Default::default();
            if self.pairs[index].ends == [GROUND; 2] {
                self.pairs.set_place(index, Place::Dormant);
            } else if is_near {
                self.watched.push(index);
            }
        } else if !self.wake_sleepers_in(index) {
            self.seat(index, touch, &terms, [&a, &b]);
        }
    }

    #[inline]
    fn seat(&mut self, index: u32, touch: &Touch, terms: &Terms, traits: [&Traits; 2]) {
        let pair = &self.pairs[index];
        let contact = NewContact {
            pair: index,
            ends: pair.ends,
            traits,
            shifts: pair.ends.map(|end| self.awake.shift[end as usize]),
            terms,
            touch,
            impact_speed: terms.impact_speed(touch.gap(), self.velocities_of(pair), &self.clock),
            is_reported: pair.report == Report::Touching,
        };
        if let Place::Seated(seat) = pair.place {
            self.solver.update(seat, &contact);
        } else {
            let seat = self.solver.seat(&contact, pair.forces);
            self.pairs.set_place(index, Place::Seated(seat));
        }
    }

    /// Makes a pair wait. If it had a seat, it remembers what it was pushing with.
    #[inline]
    pub(super) fn stand(&mut self, index: u32) {
        let pair = &mut self.pairs[index];
        if let Place::Seated(seat) = pair.place {
            pair.forces = self.solver.unseat(seat, pair.ends);
        }
        self.pairs.set_waiting(index);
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
