//! What the benchmarks ask of a physics engine.

use std::time::Instant;

use carom_geometry::prelude::*;

use super::{Carom, Piece, Pin, STEP, Scene};

/// Where a body is and how it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    /// The origin of its form.
    pub position: Vec2,
    /// The cosine and sine of its angle.
    pub rotation: Vec2,
    /// In metres per second.
    pub velocity: Vec2,
}

impl State {
    /// From the frame of its form to the world.
    pub fn pose(&self) -> Pose {
        Pose { position: self.position, rotation: self.rotation.normalize() }
    }
}

/// A world of some engine, at that engine's default settings. Bodies are numbered as they are added.
pub trait Engine {
    /// Adds a body.
    fn add(&mut self, piece: &Piece);
    /// Adds a hinge between two bodies, as they now stand.
    fn add_hinge(&mut self, pin: &Pin);
    /// Removes a body and its hinges. The others keep their numbers.
    fn remove(&mut self, body: usize);
    /// Whether a body has been added, and not removed.
    fn has(&self, body: usize) -> bool;
    /// Moves the world on by `dt` seconds.
    fn step(&mut self, dt: f32);
    /// Reads a body.
    fn state(&self, body: usize) -> State;
    /// How many bodies are not asleep or fixed.
    fn awake_count(&self) -> usize;

    /// Sets a body's velocity.
    fn set_velocity(&mut self, body: usize, velocity: Vec2);
    /// Pushes a body throughout the next step.
    fn apply_force(&mut self, body: usize, force: Vec2);
    /// Puts a body somewhere else.
    fn teleport(&mut self, body: usize, position: Vec2);

    /// How many shapes hold the point.
    fn count_at(&self, point: Vec2) -> usize;
    /// How many shapes intersect the circle.
    fn count_in(&self, circle: Circle) -> usize;
    /// The share of `motion` after which a ray first hits something.
    fn raycast(&self, origin: Vec2, motion: Vec2) -> Option<f32>;
    /// The share of `motion` after which a moving circle first hits something.
    fn sweep(&self, circle: Circle, motion: Vec2) -> Option<f32>;

    /// A copy that can be stepped on its own.
    fn duplicate(&self) -> Box<dyn Engine>;

    /// The bytes that all worlds of this engine hold without asking Rust's allocator.
    fn foreign_bytes(&self) -> usize {
        0
    }

    /// Takes `steps` steps of the usual length, and returns the seconds that they took.
    fn run(&mut self, steps: usize) -> f64 {
        let start = Instant::now();
        for _ in 0..steps {
            self.step(STEP);
        }
        start.elapsed().as_secs_f64()
    }
}

/// An engine that can be timed.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    /// Its name in tables and flags.
    pub name: &'static str,
    empty: fn(&Scene) -> Box<dyn Engine>,
}

impl Contender {
    /// Carom's `World`.
    pub const CAROM: Self = Self { name: "Carom", empty: |scene| Box::new(Carom::empty(scene)) };

    /// Carom and, with the feature `peers`, Box2D and Rapier.
    pub const ALL: &[Self] = &[
        Self::CAROM,
        #[cfg(feature = "peers")]
        Self { name: "Box2D", empty: |scene| Box::new(super::box2d::Box2d::empty(scene)) },
        #[cfg(feature = "peers")]
        Self { name: "Rapier", empty: |scene| Box::new(super::rapier::Rapier::empty(scene)) },
    ];

    /// Whether it comes from another crate.
    pub fn is_peer(&self) -> bool {
        self.name != Self::CAROM.name
    }

    /// Whether it is the peer that quality is judged against.
    pub fn is_box2d(&self) -> bool {
        self.name == "Box2D"
    }

    /// A new world that holds the scene.
    pub fn load(&self, scene: &Scene) -> Box<dyn Engine> {
        let mut engine = (self.empty)(scene);
        scene.pieces.iter().for_each(|piece| engine.add(piece));
        scene.hinges.iter().for_each(|pin| engine.add_hinge(pin));
        engine
    }
}
