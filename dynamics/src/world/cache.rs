//! The world's one cache: a body that has hardly moved keeps its contacts for another step.
//!
//! A body is *stale* once it is further than [`DRIFT`](super::tolerances::DRIFT) from where it was
//! going when its contacts were found. While few are, only theirs are found again. Otherwise, and
//! after any change to which bodies are awake or where they are, a step starts from nothing.

use super::bodies::{BodyIndex, Motion, SolverIndex};
use super::pairs::stride;
use super::state::State;
use super::tolerances::{BODIES_PER_STALE, CACHE_STEPS};

#[derive(Clone, Debug, Default)]
pub(super) struct Cache {
    /// For how many more steps it may serve.
    steps_left: u32,
    /// The bodies whose velocity or forces have been changed since the last step.
    pub(super) steered: Vec<BodyIndex>,
    pub(super) stale: Vec<SolverIndex>,
    /// For each awake body.
    pub(super) is_stale: Vec<bool>,
}

impl Cache {
    /// Has the next step start from nothing.
    pub(super) fn clear(&mut self) {
        self.steps_left = 0;
    }

    /// Notes that this step has done so.
    pub(super) fn fill(&mut self) {
        self.steps_left = CACHE_STEPS;
    }

    pub(super) fn is_filled(&self) -> bool {
        self.steps_left > 0
    }

    /// Lists the stale bodies, and returns whether the others' contacts are worth keeping.
    pub(super) fn find_stale(&mut self, state: &mut State, motion: &mut Motion, step: f32) -> bool {
        let State { bodies, index, touches, gravity, .. } = state;
        let most = bodies.awake.len() / BODIES_PER_STALE;
        let may_keep = self.is_filled() && !index.is_for_queries;
        self.steps_left = self.steps_left.saturating_sub(1);
        self.stale.clear();
        // A world that was too lively without the steering is not worth the time to steer.
        let may_keep = may_keep
            && (self.steered.len() <= most || motion.find_stale(step, most, &mut self.stale));
        if may_keep {
            for entry in self.steered.iter().map(|&body| &bodies[body]).filter(|it| it.is_awake()) {
                motion.steer(entry.solver, &entry.body, *gravity);
            }
            // A contact learns that its touch has come or gone by being found again.
            for both in &touches.changed {
                let [a, b] = both.map(|body| bodies[body].solver);
                motion.make_stale(if b == SolverIndex::GROUND { a } else { b });
            }
        }
        self.steered.clear();
        touches.changed.clear();
        self.stale.clear();
        may_keep
            && motion.find_stale(step, most, &mut self.stale)
            && self.stale.iter().all(|&body| stride(motion, body, step) == step)
    }

    /// Gives the stale bodies new forecasts, and has their touches checked.
    pub(super) fn renew_stale(&mut self, state: &mut State, motion: &mut Motion, step: f32) {
        self.is_stale.clear();
        self.is_stale.resize(motion.len(), false);
        for &body in &self.stale {
            (self.is_stale[body], motion.forecast[body]) = (true, motion.shift_at(body, step));
            state.touches.expect(state.bodies.awake[body].body);
        }
    }
}
