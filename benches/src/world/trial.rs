//! A named scene of a set size and length, and how engines race through it.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Contender, Engine, GAMES, JOINTS, Outcome, STEP, SUITE, Scene, TOO_FAST, cpu_seconds};

pub(super) type Random = Xoshiro256PlusPlus;

/// What a game does to its world before the step with this number.
pub type Script = fn(&mut dyn Engine, usize);

/// Engines take turns of this many steps, so that a busy moment of the machine slows them all alike.
const TURN: usize = 10;

/// How many times overlap is measured in a run.
const SAMPLES: usize = 10;

/// A scene and how to run it.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    /// Its name in tables and flags.
    pub name: &'static str,
    /// The length of a run.
    pub steps: usize,
    /// It is timed as a part of each step.
    pub script: Script,
    build: fn(&mut Random) -> Scene,
    /// The most dynamic bodies that the script has in the world at once.
    most_arrivals: usize,
    /// Appends all that the script adds in a run, in the order in which it does.
    list_arrivals: fn(&mut Scene),
}

impl Trial {
    /// Leaves the world alone.
    pub const NO_SCRIPT: Script = |_, _| {};

    pub(super) const fn new(
        name: &'static str,
        steps: usize,
        build: fn(&mut Random) -> Scene,
    ) -> Self {
        Self {
            name,
            steps,
            script: Self::NO_SCRIPT,
            build,
            most_arrivals: 0,
            list_arrivals: |_| {},
        }
    }

    pub(super) const fn with_script(self, script: Script) -> Self {
        Self { script, ..self }
    }

    pub(super) const fn with_arrivals(self, most: usize, list: fn(&mut Scene)) -> Self {
        Self { most_arrivals: most, list_arrivals: list, ..self }
    }

    /// [`SUITE`], [`JOINTS`], [`GAMES`] and [`TOO_FAST`].
    pub fn all() -> Vec<Self> {
        [SUITE, JOINTS, GAMES, TOO_FAST].concat()
    }

    /// Its scene. Those of [`SUITE`] and [`JOINTS`] do not depend on the seed.
    pub fn scene(&self, seed: u64) -> Scene {
        (self.build)(&mut Random::seed_from_u64(seed))
    }

    /// `scene` and all that the script will add to it, so that every body can be measured.
    pub fn cast(&self, scene: &Scene) -> Scene {
        let mut cast = scene.clone();
        (self.list_arrivals)(&mut cast);
        cast
    }

    /// The most dynamic bodies that a run of `scene` has at once.
    pub fn most_bodies(&self, scene: &Scene) -> usize {
        scene.dynamic_count() + self.most_arrivals
    }

    /// Runs `scene` once in each engine.
    pub fn race(&self, scene: &Scene, contenders: &[Contender]) -> Vec<Outcome> {
        let mut worlds: Vec<_> = contenders.iter().map(|contender| contender.load(scene)).collect();
        let mut outcomes = vec![Outcome::default(); worlds.len()];
        let cast = self.cast(scene);
        for start in (0..self.steps).step_by(TURN) {
            let end = self.steps.min(start + TURN);
            for (world, outcome) in worlds.iter_mut().zip(&mut outcomes) {
                outcome.times.0.extend((start..end).map(|step| self.time(&mut **world, step)));
                // Only between turns, where the next engine is about to empty the cache anyway.
                outcome.joint_error.sample(&cast, &**world);
                if end * SAMPLES / self.steps > start * SAMPLES / self.steps {
                    outcome.penetration.sample(&cast, &**world);
                }
            }
        }
        for (world, outcome) in worlds.iter().zip(&mut outcomes) {
            let dynamic =
                (0..cast.pieces.len()).filter(|&body| cast.pieces[body].moves() && world.has(body));
            outcome.outside =
                dynamic.filter(|&body| !scene.holds(world.state(body).position)).count();
        }
        outcomes
    }

    fn time(&self, world: &mut dyn Engine, step: usize) -> f64 {
        cpu_seconds(|| {
            (self.script)(world, step);
            world.step(STEP);
        })
    }
}
