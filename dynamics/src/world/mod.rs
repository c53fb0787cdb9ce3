//! A world of bodies that rest in piles, bounce exactly, and do not tunnel.
//!
//! To read the code, start with `step.rs`, which lists the stages of a step.

mod awake;
mod bodies;
mod clock;
mod contacts;
mod edit;
mod events;
mod impacts;
mod index;
mod pairs;
mod plane;
mod prefetch;
mod queries;
mod regions;
mod slab;
mod sleep;
mod solver;
mod step;
#[cfg(test)]
mod tests;
mod threads;
mod tidy;
mod tolerances;
mod touches;
mod traits;
mod walks;

use carom_geometry::prelude::*;

use self::awake::Awake;
use self::bodies::Bodies;
pub use self::bodies::BodyId;
use self::clock::{Census, Clock};
use self::contacts::Verdict;
use self::events::Events;
pub use self::events::{BodyPart, Collision, Event};
use self::impacts::Impacts;
use self::index::Index;
use self::pairs::Pairs;
pub use self::queries::Filter;
use self::sleep::Sleep;
use self::solver::Solver;
pub use self::step::Stage;
use self::threads::Findings;
use self::touches::Touches;
use crate::{Body, check};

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
    bodies: Bodies,
    gravity: Vec2,
    clock: Clock,
    census: Census,
    awake: Awake,
    index: Index,
    pairs: Pairs,
    /// Pairs that are near but not solid: sensors, sleepers, seams, and one-way surfaces from behind.
    /// The solver does not have them, so they are searched for impacts in every sub-step.
    watched: Vec<u32>,
    /// Pairs that are about to disturb a sleeper.
    woken_by: Vec<u32>,
    solver: Solver,
    impacts: Impacts,
    sleep: Sleep,
    touches: Touches,
    events: Events,
    /// The bodies that a force acts on in the next step.
    forced: Vec<u32>,
    /// Whether anything has changed since the contacts for the next step were found.
    needs_forecast: bool,
    steps_until_tidy: u32,
    scratch: Vec<u32>,
    verdicts: Findings<Verdict>,
}

impl World {
    /// An empty world. `gravity` is in length per second², and may point anywhere or be zero.
    ///
    /// # Panics
    /// If `gravity` is not finite.
    #[track_caller]
    pub fn new(gravity: impl Into<Vec2>) -> Self {
        let gravity = check::finite_vector("gravity", gravity);
        Self {
            bodies: Bodies::default(),
            gravity,
            clock: Clock::new(1.0 / 60.0, gravity.length(), &Census::default(), true),
            census: Census::default(),
            awake: Awake::new(),
            index: Index::default(),
            pairs: Pairs::default(),
            watched: Vec::new(),
            woken_by: Vec::new(),
            solver: Solver::new(),
            impacts: Impacts::default(),
            sleep: Sleep::default(),
            touches: Touches::default(),
            events: Events::default(),
            forced: Vec::new(),
            needs_forecast: true,
            steps_until_tidy: 0,
            scratch: Vec::new(),
            verdicts: Findings::default(),
        }
    }

    /// The acceleration of a falling body.
    pub fn gravity(&self) -> Vec2 {
        self.gravity
    }

    /// Changes gravity, which wakes every body.
    ///
    /// # Panics
    /// If `gravity` is not finite.
    #[track_caller]
    pub fn set_gravity(&mut self, gravity: impl Into<Vec2>) {
        let gravity = check::finite_vector("gravity", gravity);
        if std::mem::replace(&mut self.gravity, gravity) != gravity {
            self.wake_all();
            self.reload_awake_bodies();
        }
    }

    /// The body with this id, unless it has been removed. To change it, use [`Self::edit`].
    #[inline]
    pub fn get(&self, id: BodyId) -> Option<&Body> {
        self.bodies.number(id).map(|number| &self.bodies[number].body)
    }

    /// Every body, in the order in which they were added until one is removed.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (BodyId, &Body)> + Clone {
        self.bodies.numbers().map(|(id, number)| (id, &self.bodies[number].body))
    }

    /// The number of bodies.
    pub fn len(&self) -> usize {
        self.bodies.numbers().len()
    }

    /// Whether there are no bodies.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    fn body_of(&self, proxy: u32) -> &Body {
        &self.bodies[self.index.proxies[proxy].body].body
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
            panic!("{id:?} is not in this world: it has been removed, or belongs to another");
        };
        body
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        (formatter.debug_struct("World"))
            .field("gravity", &self.gravity)
            .field("bodies", &self.len())
            .field("awake", &self.awake_count())
            .finish_non_exhaustive()
    }
}
