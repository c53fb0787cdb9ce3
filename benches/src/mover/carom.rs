//! Carom's `Mover`, alone in its level or among bodies that move.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use carom_dynamics::prelude::*;

use super::{Build, Character, DT, SIZE, tiles};

#[derive(Debug)]
struct Carom {
    world: World,
    mover: Mover,
}

pub(super) fn character(build: Build, count: usize) -> Box<dyn Character> {
    Box::new(Carom::new(build, count))
}

impl Carom {
    fn new(build: Build, count: usize) -> Self {
        let mut world = World::new(Vec2::ZERO);
        for center in tiles(count) {
            world.add(Body::fixed(Aabb::from_center(center, Vec2::ONE)));
        }
        let end = vec2(0.0, (SIZE.y - SIZE.x) / 2.0);
        let mover = match build {
            Build::Box => Mover::new(Aabb::from_center(Vec2::ZERO, SIZE), Vec2::Y),
            Build::Capsule => Mover::new(Capsule::new(-end, end, SIZE.x / 2.0), Vec2::Y),
        };
        Self { world, mover }
    }
}

impl Character for Carom {
    fn place(&mut self, position: Vec2) {
        self.mover.set_position(position);
    }

    fn go(&mut self, velocity: Vec2) -> (Vec2, bool) {
        self.mover.set_velocity(velocity);
        self.mover.move_and_slide(&self.world, DT);
        (self.mover.position(), self.mover.touching().floor)
    }
}

/// A box in a world that is stepped before each move, with bodies flying outside its room.
#[derive(Debug)]
pub struct Crowded {
    carom: Carom,
    /// The oldest first.
    bodies: VecDeque<BodyId>,
    is_replacing: bool,
    time_moving: Duration,
}

impl Crowded {
    /// With `is_replacing`, one body is removed and another added in every step, as bullets are.
    pub fn new(tiles: usize, bodies: usize, is_replacing: bool) -> Self {
        let mut carom = Carom::new(Build::Box, tiles);
        let ball = |number| Body::kinematic(Circle::new([number as f32, 20.0], 0.2));
        let bodies = (0..bodies).map(|it| carom.world.add(ball(it).with_velocity(Vec2::X)));
        Self { bodies: bodies.collect(), carom, is_replacing, time_moving: Duration::ZERO }
    }

    /// The time spent in moves, and not in steps, since the character was last placed.
    pub fn time_moving(&self) -> Duration {
        self.time_moving
    }
}

impl Character for Crowded {
    fn place(&mut self, position: Vec2) {
        self.carom.place(position);
        self.time_moving = Duration::ZERO;
    }

    fn go(&mut self, velocity: Vec2) -> (Vec2, bool) {
        let world = &mut self.carom.world;
        world.step(DT);
        if self.is_replacing
            && let Some(body) = self.bodies.pop_front().and_then(|id| world.remove(id))
        {
            self.bodies.push_back(world.add(body));
        }
        let start = Instant::now();
        let result = self.carom.go(velocity);
        self.time_moving += start.elapsed();
        result
    }
}
