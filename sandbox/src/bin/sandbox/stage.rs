//! A scene in progress: its world, and what feeds and empties it.

use std::collections::VecDeque;

use carom_dynamics::prelude::*;
use carom_sandbox::prelude::*;

use crate::scenes::{Scene, Spout};

/// Nothing more is added to a world this full, so that no amount of pouring stalls the window.
pub(crate) const MOST_BODIES: usize = 20_000;
/// A body in a dense pile of mixed shapes, with its share of the contacts.
const BYTES_PER_BODY: usize = 2048;
/// Steps between looks for bodies that have left for good.
const SWEEP_INTERVAL: u32 = 30;
/// The eye cannot follow a body that is faster than this, in px/s, so it gets a streak.
const STREAK_SPEED: f32 = 3000.0;

/// What the sliders set, for every body at once.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Physics {
    /// Downwards, in px/s².
    pub(crate) gravity: f32,
    pub(crate) restitution: f32,
    pub(crate) friction: f32,
}

impl Physics {
    /// Walls keep their restitution of 1, so that whatever hits them decides the bounce.
    fn apply_to(self, body: &mut Body) {
        body.set_friction(self.friction);
        if body.is_dynamic() {
            body.set_restitution(self.restitution);
        }
    }
}

#[derive(Clone)]
pub(crate) struct Stage {
    pub(crate) world: World,
    pub(crate) random: Random,
    /// The part of the world that the scene fills.
    pub(crate) arena: Aabb,
    /// Where the spout's fastest bodies went in the last step.
    pub(crate) streaks: Vec<Segment>,
    physics: Physics,
    spout: Option<Spout>,
    /// What the spout has made, oldest first.
    poured: VecDeque<BodyId>,
    steps: u32,
    /// The most bodies that the world has held at once.
    peak_bodies: usize,
}

/// How far around an arena bodies may go, and the view may follow.
pub(crate) fn surroundings(arena: Aabb) -> Aabb {
    Aabb::from_center(arena.center(), arena.size() * 5.0)
}

impl Stage {
    pub(crate) fn new(scene: &Scene, setup: &Setup) -> Self {
        let mut stage = Self {
            world: World::new([0.0, scene.physics.gravity]),
            random: setup.random(),
            arena: ARENA,
            streaks: Vec::new(),
            physics: scene.physics,
            spout: scene.spout,
            poured: VecDeque::new(),
            steps: 0,
            peak_bodies: 0,
        };
        (scene.build)(&mut stage, setup);
        stage
    }

    pub(crate) fn physics(&self) -> Physics {
        self.physics
    }

    pub(crate) fn set_physics(&mut self, physics: Physics) {
        let before = std::mem::replace(&mut self.physics, physics);
        self.world.set_gravity([0.0, physics.gravity]);
        if (before.restitution, before.friction) != (physics.restitution, physics.friction) {
            for id in self.ids_where(|_| true) {
                self.world.edit(id, |body| physics.apply_to(body));
            }
        }
    }

    /// Adds a body with the stage's physics.
    pub(crate) fn add(&mut self, mut body: Body) -> BodyId {
        self.physics.apply_to(&mut body);
        self.peak_bodies = self.peak_bodies.max(self.world.len() + 1);
        self.world.add(body)
    }

    /// About how many bytes a clone takes. A world keeps the room of the bodies that have left it.
    pub(crate) fn memory(&self) -> usize {
        self.peak_bodies * BYTES_PER_BODY
    }

    /// Adds a body unless the world is full, or the body would overlap more than `most_overlaps`
    /// others. The contacts of a heap on one spot grow with the square of its size.
    pub(crate) fn add_if_room(&mut self, body: Body, most_overlaps: usize) -> Option<BodyId> {
        let overlaps = self.world.overlapping(body.shape(), Filter::ALL).len();
        (!self.is_full() && overlaps <= most_overlaps).then(|| self.add(body))
    }

    pub(crate) fn is_full(&self) -> bool {
        self.world.iter().filter(|(_, body)| body.is_dynamic()).count() >= MOST_BODIES
    }

    /// Leaves only the walls and the machinery.
    pub(crate) fn clear(&mut self) {
        self.remove_where(Body::is_dynamic);
    }

    pub(crate) fn step(&mut self, dt: f32) {
        if let Some(spout) = self.spout.filter(|spout| self.steps.is_multiple_of(spout.interval)) {
            self.pour(spout);
        }
        if self.steps.is_multiple_of(SWEEP_INTERVAL) {
            let surroundings = surroundings(self.arena);
            self.remove_where(|body| body.is_dynamic() && !surroundings.contains(body.position()));
        }
        let fast = self.poured.iter().filter_map(|&id| {
            let body = self.world.get(id)?;
            (body.velocity().length() > STREAK_SPEED).then_some((id, body.position()))
        });
        let fast: Vec<_> = fast.collect();

        self.world.step(dt);

        let streak = |(id, start): (BodyId, _)| Segment::new(start, self.world[id].position());
        self.streaks = fast.into_iter().map(streak).collect();
        self.steps = self.steps.wrapping_add(1);
    }

    fn pour(&mut self, spout: Spout) {
        let body = (spout.make)(&mut self.random);
        let id = self.add_if_room(body, 0);
        self.poured.extend(id);
        if self.poured.len() > spout.most
            && let Some(oldest) = self.poured.pop_front()
        {
            self.world.remove(oldest);
        }
    }

    fn ids_where(&self, test: impl Fn(&Body) -> bool) -> Vec<BodyId> {
        self.world.iter().filter(|(_, body)| test(body)).map(|(id, _)| id).collect()
    }

    fn remove_where(&mut self, test: impl Fn(&Body) -> bool) {
        for id in self.ids_where(test) {
            self.world.remove(id);
        }
    }
}
