//! One step, stage by stage.

use super::bodies::{BodyIndex, SolverIndex};
use super::cache::Cache;
use super::contacts::{Contacts, Review, Workspace, review};
use super::impacts::{Context, Impacts};
use super::islands::Islands;
use super::joint_solver::JointSolver;
use super::pairs::{Pair, Pairs};
use super::solver::Solver;
use super::state::State;

/// A kind of work that a step does: see [`World::step_observed`](crate::World::step_observed).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Finding which bodies are near each other.
    BroadPhase,
    /// Measuring the pairs that may touch.
    NarrowPhase,
    /// Moving the bodies.
    Integrate,
    /// Finding islands, applying gravity, and solving joints and contacts eight at a time.
    Solve,
    /// Replaying bounces and fast hits in order of time.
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

/// What the stages of a step hand on to each other. Only the [`Cache`] has a use for it afterwards.
#[derive(Clone, Debug, Default)]
pub(super) struct Pipeline {
    pub(super) cache: Cache,
    pub(super) work: Workspace,
    pairs: Pairs,
    pub(super) contacts: Contacts,
    islands: Islands,
    solver: Solver,
    joints: JointSolver,
    impacts: Impacts,
    /// The pairs that may have begun or ceased to touch.
    reviews: Vec<Review>,
    // These are kept only so that their memory is.
    disturbed: Vec<BodyIndex>,
    escaped: Vec<SolverIndex>,
    sensed: Vec<Pair>,
}

impl Pipeline {
    // ANCHOR: step
    pub(super) fn step(&mut self, state: &mut State, dt: f32, done: &mut dyn FnMut(Stage)) {
        let has_news = self.find_pairs(state, dt);
        done(Stage::BroadPhase);
        if has_news {
            self.contacts.find(&self.work.scene(&state.bodies), &self.pairs, &mut state.touches);
            done(Stage::NarrowPhase);
            self.find_islands(state);
            self.solver.prepare(&mut self.work, &self.contacts, &self.islands, state);
        }
        self.joints.prepare(state, &self.work, &self.islands);
        self.islands.begin_step(state, &self.work.motion, dt);
        for tick in 0..self.work.clock.ticks() {
            self.solver.accelerate(&mut self.work, &self.contacts, &mut self.islands, tick);
            self.joints.solve(&mut self.work, tick);
            self.solver.solve(&mut self.work, tick);
            done(Stage::Solve);
            self.work.motion.travel(&self.work.clock, &mut self.impacts.strays);
            done(Stage::Integrate);
            self.replay_impacts(state, tick);
            done(Stage::Impacts);
            self.solver.relax(&mut self.work, tick + 1);
        }
        done(Stage::Solve);
        self.store_bodies(state);
        self.update_touches(state);
        self.joints.report(state, &self.work);
        self.sleep(state);
        done(Stage::Finish);
    }
    // ANCHOR_END: step

    /// Finds the pairs that need measuring, and wakes the sleepers that they disturb. Returns
    /// `false` if the solver can go on just as it was.
    fn find_pairs(&mut self, state: &mut State, dt: f32) -> bool {
        let Self { cache, work, pairs, contacts, .. } = self;
        let is_steered = !cache.steered.is_empty();
        work.motion.now = 0.0;
        if !cache.find_stale(state, &mut work.motion, dt) {
            self.find_all_pairs(state, dt);
        } else if cache.stale.is_empty() && !is_steered && work.clock.step == dt {
            return false;
        } else {
            work.set_step(dt);
            cache.renew_stale(state, &mut work.motion, dt);
            pairs.find_for(&cache.stale, &cache.is_stale, &mut work.neighbours(state), dt);
            self.solver.drop_stale(&cache.is_stale, contacts);
            contacts.unwatch(&cache.is_stale, &work.proxies);
        }
        while self.wake_disturbed(state) {
            self.find_all_pairs(state, dt);
        }
        true
    }

    fn find_all_pairs(&mut self, state: &mut State, dt: f32) {
        let Workspace { clock, motion, proxies, simd } = &mut self.work;
        clock.set_step(dt);
        motion.clear();
        proxies.clear();
        proxies.add_awake(&mut state.bodies, motion, state.gravity, dt);
        self.pairs.find(&mut state.index, proxies, (&state.bodies, motion), dt, *simd);
        self.contacts.clear();
        state.touches.expect_all();
        self.cache.fill();
    }

    /// Returns whether there were any.
    fn wake_disturbed(&mut self, state: &mut State) -> bool {
        self.contacts.disturbed(&self.work.scene(&state.bodies), &self.pairs, &mut self.disturbed);
        self.disturbed.drain(..).map(|sleeper| state.wake(sleeper)).count() > 0
    }

    /// Groups the contacts into islands. Has all count as new, if the solver's batches will not do.
    fn find_islands(&mut self, state: &mut State) {
        let Self { work, contacts, islands, solver, joints, .. } = self;
        joints.list(state);
        let State { bodies, touches, .. } = state;
        let is_afresh = contacts.are_all_new() || !solver.can_take_more(&work.clock);
        let has_new_levels = (is_afresh || islands.are_joined_by(contacts))
            && islands.find(contacts, &joints.pairs, work, bodies);
        joints.is_outdated |= has_new_levels;
        if !contacts.are_all_new() && (is_afresh || has_new_levels) {
            solver.hand_back(contacts);
            contacts.compact(&work.scene(bodies), touches);
        }
        islands.grant_budgets(contacts, &work.proxies);
        if islands.crowds > 0 {
            let is_crowded = |body| islands.is_crowded(body);
            contacts.give_up_watching(is_crowded, &work.scene(bodies), &self.pairs, touches);
        }
    }

    fn replay_impacts(&mut self, state: &mut State, tick: u32) {
        let Self { work, islands, joints, reviews, .. } = self;
        let context = &mut Context { state, work, islands, joints, reviews };
        if tick == 0 {
            self.impacts.begin_step(self.contacts.watched(), &self.pairs.bullets, context);
        }
        self.impacts.run(self.solver.muted(&self.contacts), context);
    }

    /// Copies the result into the bodies, and makes sure that queries find them.
    fn store_bodies(&mut self, state: &mut State) {
        let (motion, simd) = (&mut self.work.motion, self.work.simd);
        motion.store(&mut state.bodies);
        // These have been given a forecast, but maybe no box and no contacts to match.
        self.impacts.followed().for_each(|body| motion.make_stale(body));
        self.work.neighbours(state).refit_all(simd, &mut self.escaped);
    }

    /// Begins and ends touches, which makes the events.
    fn update_touches(&mut self, state: &mut State) {
        let Self { work, reviews, escaped, sensed, .. } = self;
        if state.sensors > 0 {
            // A body that is not where it was expected may be in a sensor that it has no pair with.
            let (now, mut neighbours) = ([work.motion.now; 2], work.neighbours(state));
            neighbours.motion.find_stale(0.0, usize::MAX, escaped);
            escaped.drain(..).for_each(|body| neighbours.find(body, now, false, sensed));
            let found = sensed.drain(..).filter(|&pair| work.proxies.has_sensor(pair));
            reviews.extend(found.chain(self.pairs.with_sensors.iter().copied()).map(Review::of));
        }
        for review in reviews.iter_mut().take_while(|_| self.impacts.has_woken) {
            review.pair = work.proxies.renewed(review.pair, &state.bodies);
        }
        let scene = &work.scene(&state.bodies);
        self.solver.report(scene, &self.contacts, &mut state.touches, reviews);
        review(scene, reviews, &mut state.touches);
        reviews.clear();
        state.touches.end_step(&state.bodies);
    }

    fn sleep(&mut self, state: &mut State) {
        let has_slept = self.islands.sleep(state, &self.work.motion, self.work.clock.step);
        let has_broken = !state.joints.broken.is_empty();
        if has_slept || has_broken || self.impacts.has_woken || self.contacts.is_partial {
            self.cache.clear();
        }
    }
}
