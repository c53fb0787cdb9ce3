//! One step, stage by stage.

use std::mem::take;

use carom_geometry::glam::Vec4Swizzles;
use carom_geometry::prelude::*;

use super::World;
use super::awake::GROUND;
use super::bodies::Entry;
use super::clock::{Clock, pieces};
use super::index::Leash;
use super::prefetch::{AHEAD, FAR_AHEAD, prefetch};
use super::regions::REGION_SIZE;
use super::threads::{among_workers, for_each_job};
use super::tolerances::{LONGEST_STEP, LONGEST_STRETCH, SHORTEST_STEP};
use crate::check;
use crate::motion::turned;

/// A kind of work that a step does: see [`World::step_observed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Finding which bodies are near each other.
    BroadPhase,
    /// Measuring the pairs that may touch.
    NarrowPhase,
    /// Moving the bodies.
    Integrate,
    /// Applying gravity, and solving contacts eight at a time.
    Solve,
    /// Replaying bounces and fast hits, one at a time.
    Impacts,
    /// Storing the results, events and sleep.
    Finish,
}

impl Stage {
    /// Every stage, in the order of their numbers.
    pub const ALL: [Self; 6] = [
        Self::BroadPhase,
        Self::NarrowPhase,
        Self::Integrate,
        Self::Solve,
        Self::Impacts,
        Self::Finish,
    ];
}

impl World {
    /// Moves the world on by `dt` seconds.
    ///
    /// `dt` may differ from call to call. A long step is cut into short ones, and time beyond four
    /// seconds is dropped. A step of 0 moves nothing.
    ///
    /// # Panics
    /// If `dt` is negative or not finite.
    #[track_caller]
    pub fn step(&mut self, dt: f32) {
        let dt = check::not_negative("the time step", dt);
        among_workers(self.awake.count(), || self.step_observed(dt, &mut |_| {}));
    }

    /// The same as [`Self::step`], but calls `done` each time that a stage ends, so that you can
    /// time them. Most stages come round several times in one step.
    #[track_caller]
    pub fn step_observed(&mut self, dt: f32, done: &mut dyn FnMut(Stage)) {
        let dt = check::not_negative("the time step", dt).min(LONGEST_STEP);
        if dt >= SHORTEST_STEP {
            let stretches = pieces(dt, LONGEST_STRETCH);
            self.set_clock(dt / stretches as f32);
            for _ in 0..stretches {
                self.advance(done);
            }
            self.forget_forces();
        }
        self.events.publish();
    }

    // ANCHOR: step
    fn advance(&mut self, done: &mut dyn FnMut(Stage)) {
        if self.needs_forecast {
            self.find_contacts(done);
        }
        // Gravity, then the contacts, then the move: once for each sub-step.
        self.solver.begin(&mut self.awake, &self.clock);
        for sub_steps_left in (0..self.clock.sub_steps).rev() {
            done(Stage::Solve);
            self.clock.ahead = sub_steps_left as f32 * self.clock.sub_step;
            self.awake.travel(&self.clock);
            done(Stage::Integrate);
            self.follow_impacts();
            done(Stage::Impacts);
            if sub_steps_left > 0 {
                self.solver.carry_on(&mut self.awake, &self.clock);
            }
        }
        self.solver.finish(&mut self.awake, &self.clock);
        done(Stage::Solve);

        self.store_bodies();
        self.begin_noticed_touches();
        done(Stage::Finish);
        self.find_contacts(done); // Now, and not next time, so that queries and events are current.
        self.tidy_if_needed();
        self.end_parted_touches();
        self.sleep_resting_islands();
        done(Stage::Finish);
    }
    // ANCHOR_END: step

    /// Gives the solver every pair that may touch in the coming step.
    fn find_contacts(&mut self, done: &mut dyn FnMut(Stage)) {
        self.clock.ahead = self.clock.step;
        self.needs_forecast = false;
        self.claim_territories();
        done(Stage::BroadPhase);
        self.watched.clear();
        self.pairs.set_all_due(&self.solver.noticed.drifted);
        self.solver.noticed.drifted.clear();
        self.pairs.find_due(&self.awake.forecast);
        self.review_due_pairs();
        done(Stage::NarrowPhase);
    }

    fn set_clock(&mut self, step: f32) {
        let is_pushed = self.solver.noticed.is_pressing || !self.forced.is_empty();
        let new = Clock::new(step, self.gravity.length(), &self.census, is_pushed);
        let old = self.clock;
        self.clock = Clock { is_jammed: old.is_jammed, ..new };
        if (old.step, old.sub_step) != (new.step, new.sub_step) {
            self.reload_awake_bodies();
        }
    }

    pub(super) fn reload_awake_bodies(&mut self) {
        for place in 0..self.awake.places() {
            let tenant = self.awake.tenant[place];
            if tenant.is_somebody() {
                self.awake.load(
                    place as u32,
                    &self.bodies[tenant.body].body,
                    self.gravity,
                    &self.clock,
                );
            }
        }
        self.needs_forecast = true;
    }

    /// Copies the result of the step from the awake arrays into the bodies.
    fn store_bodies(&mut self) {
        let (awake, entries) = (&self.awake, self.bodies.entries.as_mut_slice());
        let store = |entry: &mut Entry| {
            let (now, velocity) = (awake.now(entry.end), awake.velocity[entry.end as usize]);
            let body = &mut entry.body;
            body.pose = Pose { position: now.xy(), rotation: turned(body.pose.rotation, now.z) };
            (body.velocity, body.spin) = (velocity.xy(), velocity.z);
        };
        // Going through the bodies in order is the quicker way, unless few of them are awake.
        if entries.len() < 2 * awake.count() {
            for_each_job(awake.count(), entries.chunks_mut(REGION_SIZE), |entries| {
                for index in 0..entries.len() {
                    if let Some(later) = entries.get(index + FAR_AHEAD) {
                        prefetch(later, 1);
                        prefetch(&later.body.spin, 1);
                    }
                    if let Some(sooner) = entries.get(index + AHEAD).filter(|_| awake.is_large()) {
                        awake.prefetch_path(sooner.end);
                    }
                    if entries[index].end != GROUND {
                        store(&mut entries[index]);
                    }
                }
            });
        } else {
            for tenant in awake.tenant.iter().filter(|tenant| tenant.is_somebody()) {
                store(&mut entries[tenant.body as usize]);
            }
        }

        self.awake.settle();
        let mut restarted = take(&mut self.scratch);
        restarted.clear();
        self.awake.take_singled_out(&mut restarted);
        for &place in &restarted {
            // Its leash and its planes counted from the old total swing.
            self.awake.leash[place as usize] = Leash::default();
            let first_proxy = self.awake.tenant[place as usize].first_proxy;
            self.for_each_pair_of(first_proxy, |world, pair, _| world.forget_plane(pair));
        }
        self.scratch = restarted;
    }

    fn forget_forces(&mut self) {
        for number in self.forced.drain(..) {
            let entry = &mut self.bodies[number];
            (entry.body.force, entry.body.torque) = (Vec2::ZERO, 0.0);
            if entry.end != GROUND {
                self.awake.load_drive(entry.end, &entry.body, self.gravity, &self.clock);
            }
        }
    }
}
