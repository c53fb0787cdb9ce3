//! A world of bodies that rest in piles, bounce exactly, and do not tunnel.
//!
//! To read the code, start with `step.rs`, which lists the stages of a step.

mod bodies;
mod cache;
mod clock;
mod contacts;
mod edit;
mod edit_joints;
mod events;
mod impacts;
mod islands;
mod joint_solver;
mod joints;
mod lanes;
mod pairs;
mod queries;
mod solver;
mod state;
mod step;
mod storage;
#[cfg(test)]
mod tests;
mod threads;
mod tolerances;
mod touches;
mod validate;

use carom_geometry::prelude::*;

use self::bodies::BodyIndex;
pub use self::bodies::BodyPart;
use self::clock::pieces;
pub use self::queries::Filter;
use self::state::State;
use self::step::Pipeline;
pub use self::step::Stage;
use self::threads::among_workers;
use self::tolerances::{LONGEST_STEP, LONGEST_STRETCH, SHORTEST_STEP};
pub use self::touches::{Collision, Event};
use crate::{Body, BodyId, check};

/// Bodies that move, collide and come to rest.
///
/// It works in any unit of length, with no settings to tune. A clone steps to the same bits as the
/// original, on any processor and any number of threads, which is all that rewind and rollback
/// need.
///
/// ```
/// use carom_dynamics::prelude::*;
///
/// let mut world = World::new([0.0, -9.81]);
/// world.add(Body::fixed(Aabb::new([-10.0, -1.0], [10.0, 0.0])));
/// let ball = world.add(Body::dynamic(Circle::new([0.0, 2.0], 0.5)).with_restitution(0.5));
/// for _ in 0..300 {
///     world.step(1.0 / 60.0);
/// }
/// assert!((world[ball].position().y - 0.5).abs() < 0.001);
/// assert!(world.is_sleeping(ball));
/// ```
#[derive(Clone)]
pub struct World {
    state: State,
    /// The bodies that a force acts on in the next step.
    forced: Vec<BodyIndex>,
    /// In seconds.
    last_step: f32,
    pipeline: Pipeline,
}

impl World {
    /// An empty world. `gravity` is in length per second², and may point anywhere or be zero.
    ///
    /// # Panics
    /// If `gravity` is not finite.
    #[track_caller]
    pub fn new(gravity: impl Into<Vec2>) -> Self {
        let gravity = check::finite_vector("gravity", gravity);
        let state = State { gravity, may_sleep: true, ..State::default() };
        Self { state, forced: Vec::new(), last_step: 0.0, pipeline: Pipeline::default() }
    }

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
        among_workers(self.awake_count(), || self.step_observed(dt, &mut |_| {}));
    }

    /// The same as [`Self::step`], but calls `done` each time that a stage ends, so that you can
    /// time them. Most stages come round several times in one step.
    #[track_caller]
    pub fn step_observed(&mut self, dt: f32, done: &mut dyn FnMut(Stage)) {
        let dt = check::not_negative("the time step", dt).min(LONGEST_STEP);
        self.state.joints.broken.clear();
        if dt >= SHORTEST_STEP {
            let stretches = pieces(dt, LONGEST_STRETCH);
            for _ in 0..stretches {
                self.pipeline.step(&mut self.state, dt / stretches as f32, done);
            }
            self.last_step = dt;
            self.forget_forces();
        }
        self.state.touches.events.publish();
    }

    /// The acceleration of a falling body.
    pub fn gravity(&self) -> Vec2 {
        self.state.gravity
    }

    /// Changes gravity, which wakes every body.
    ///
    /// # Panics
    /// If `gravity` is not finite.
    #[track_caller]
    pub fn set_gravity(&mut self, gravity: impl Into<Vec2>) {
        let gravity = check::finite_vector("gravity", gravity);
        if std::mem::replace(&mut self.state.gravity, gravity) != gravity {
            self.wake_all();
        }
    }

    /// The body with this id, unless it has been removed. To change it, use [`Self::edit`].
    #[inline]
    pub fn get(&self, id: BodyId) -> Option<&Body> {
        self.state.bodies.index_of(id).map(|index| &self.state.bodies[index].body)
    }

    /// Every body, in the order in which they were added until one is removed.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (BodyId, &Body)> + Clone {
        self.state
            .bodies
            .indices()
            .map(|index| (self.state.bodies[index].id, &self.state.bodies[index].body))
    }

    /// The number of bodies.
    pub fn len(&self) -> usize {
        self.state.bodies.indices().len()
    }

    /// Whether there are no bodies.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Lets bodies that have come to rest sleep, and cost nothing until something disturbs them.
    /// That is the default. Turning it off wakes every body.
    pub fn set_sleeping(&mut self, is_allowed: bool) {
        if std::mem::replace(&mut self.state.may_sleep, is_allowed) && !is_allowed {
            self.wake_all();
        }
    }

    /// Whether a body is asleep. A fixed or removed one is not.
    pub fn is_sleeping(&self, id: BodyId) -> bool {
        self.state.bodies.index_of(id).is_some_and(|index| self.state.bodies[index].is_sleeping())
    }

    /// The number of bodies that are neither fixed nor asleep.
    pub fn awake_count(&self) -> usize {
        self.state.bodies.awake.len() - 1
    }

    /// The bodies that [`Self::awake_count`] counts, in time that the others add nothing to.
    pub(crate) fn awake_bodies(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        let entries =
            self.state.bodies.awake[1..].iter().map(|awake| &self.state.bodies[awake.body]);
        entries.map(|entry| (entry.id, &entry.body))
    }
}

impl std::ops::Index<BodyId> for World {
    type Output = Body;

    /// # Panics
    /// If the body has been removed. [`World::get`] does not.
    #[track_caller]
    #[inline]
    fn index(&self, id: BodyId) -> &Body {
        let Some(body) = self.get(id) else {
            panic!("{id:?} is not in this world: it has been removed");
        };
        body
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        (formatter.debug_struct("World"))
            .field("gravity", &self.state.gravity)
            .field("bodies", &self.len())
            .field("joints", &self.joints().len())
            .field("awake", &self.awake_count())
            .finish_non_exhaustive()
    }
}
