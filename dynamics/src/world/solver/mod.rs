//! The contact solver: soft contacts, coloured into batches and solved eight at a time.

mod batch;
mod colours;
mod crowds;
mod group;
mod kernel;
mod passes;
mod report;
mod softness;

use self::colours::Used;
use self::group::{Group, WALLS};
use self::report::Report;
use super::bodies::SolverIndex;
use super::clock::{Clock, Level};
use super::contacts::{Contacts, Review, Role, Scene, Workspace};
use super::islands::Islands;
use super::pairs::Pair;
use super::state::State;
use super::touches::Touches;
use crate::simd::dispatch;

/// Batches are made afresh once there is one more for every so many that there were.
const BATCHES_PER_EXTRA: usize = 6;

#[derive(Clone, Debug, Default)]
pub(super) struct Solver {
    groups: [Group; Level::ALL.len()],
    used: [Vec<Used>; 3],
    /// The number of batches when they were last made afresh.
    fresh_batches: usize,
}

impl Solver {
    /// Empties the lanes that have a stale body, and tells `contacts` which those were.
    pub(super) fn drop_stale(&mut self, is_stale: &[bool], contacts: &mut Contacts) {
        self.groups.iter_mut().for_each(|group| group.drop_stale(is_stale, contacts));
    }

    /// Whether the batches are for this length of step, and still full enough to be worth keeping.
    pub(super) fn can_take_more(&self, clock: &Clock) -> bool {
        self.groups[0].sub_step.length == clock.sub_step(Level(0))
            && self.batches() <= self.fresh_batches + self.fresh_batches / BATCHES_PER_EXTRA
    }

    /// Tells the contacts how far apart they are now, so that they can go in new batches.
    pub(super) fn hand_back(&mut self, contacts: &mut Contacts) {
        self.groups.iter_mut().for_each(|group| group.hand_back(contacts));
    }

    /// Sorts the new contacts into batches, and starts all from the impulses of the last step.
    pub(super) fn prepare(
        &mut self,
        work: &mut Workspace,
        contacts: &Contacts,
        islands: &Islands,
        state: &State,
    ) {
        let (scene, clock) = (&work.scene(&state.bodies), &work.clock);
        let level_of = |body: SolverIndex| match clock.finest {
            Level(0) => 0,
            _ => usize::from(islands.of(body).level.0),
        };
        if contacts.are_all_new() {
            for (group, level) in self.groups.iter_mut().zip(Level::ALL) {
                group.clear(level, clock, state.gravity.length());
            }
            for body in (1..scene.motion.len()).map(SolverIndex::from) {
                self.groups[level_of(body)].bodies.push(body);
            }
        }

        self.used.iter_mut().for_each(|used| used.resize(scene.motion.len(), 0));
        for (index, link) in contacts.links.iter().enumerate().skip(contacts.first_new) {
            let kind = match link.role {
                Role::OnePoint => 0,
                Role::TwoPoints | Role::Kinematic => 1,
                Role::Wall => WALLS,
                Role::Dropped => continue,
            };
            self.groups[level_of(link.bodies[1])].colours[kind].add(
                index,
                link,
                &mut self.used[kind],
            );
        }
        self.used.iter_mut().for_each(Vec::clear);
        for group in self.due(clock, 0) {
            dispatch!(scene.simd, simd => group.fill(simd, scene, contacts));
        }
        if contacts.are_all_new() {
            self.fresh_batches = self.batches();
        }

        work.motion.free_velocity.clone_from(&work.motion.velocity);
        for group in self.due(&work.clock, 0) {
            dispatch!(work.simd, simd => group.warm_start(simd, &mut work.motion));
        }
    }

    /// Applies gravity to the islands that begin a sub-step after so many ticks.
    pub(super) fn accelerate(
        &mut self,
        work: &mut Workspace,
        contacts: &Contacts,
        islands: &mut Islands,
        ticks: u32,
    ) {
        let Workspace { clock, motion, .. } = work;
        for group in self.due(clock, ticks) {
            group.hand_over(contacts, islands);
            if islands.crowds > 0 {
                dispatch!(work.simd, simd => group.bounce(simd, motion));
            }
            motion.accelerate(&group.bodies, group.sub_step.length);
        }
    }

    /// Applies the contacts to the same islands.
    pub(super) fn solve(&mut self, work: &mut Workspace, ticks: u32) {
        for group in self.due(&work.clock, ticks) {
            dispatch!(work.simd, simd => group.solve(simd, &mut work.motion));
        }
    }

    /// Relaxes the islands that end a sub-step after so many ticks.
    pub(super) fn relax(&mut self, work: &mut Workspace, ticks: u32) {
        let Workspace { clock, motion, .. } = work;
        for group in self.due(clock, ticks) {
            dispatch!(work.simd, simd => group.relax(simd, &mut motion.velocity, &motion.shift));
        }
    }

    /// The pairs that the solver is leaving to the search for impacts.
    pub(super) fn muted(&self, contacts: &Contacts) -> impl Iterator<Item = Pair> {
        let muted = self.groups.iter().flat_map(|group| &group.muted);
        muted.map(|&contact| contacts.all()[contact].pair)
    }

    /// Gives the touches their impulses, and lists the contacts whose touch may have changed.
    pub(super) fn report(
        &mut self,
        scene: &Scene,
        contacts: &Contacts,
        touches: &mut Touches,
        reviews: &mut Vec<Review>,
    ) {
        let steps_per_second = 1.0 / scene.step;
        let mut report =
            Report { contacts, motion: scene.motion, touches, reviews, steps_per_second };
        dispatch!(scene.simd, simd => for group in &mut self.groups {
            group.report(simd, &mut report);
        });
    }

    fn batches(&self) -> usize {
        self.groups.iter().map(Group::batches).sum()
    }

    fn due(&mut self, clock: &Clock, ticks: u32) -> impl Iterator<Item = &mut Group> {
        let groups = self.groups.iter_mut().zip(Level::ALL);
        groups.filter_map(move |(group, level)| clock.is_due(level, ticks).then_some(group))
    }
}
