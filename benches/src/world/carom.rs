//! Carom's `World`, called as a user calls it.

use std::time::Instant;

use carom_dynamics::prelude::*;

use super::{Engine, Form, Piece, Role, STEP, STEPS, Scene, State};

/// A `World` and the ids of its bodies.
#[derive(Clone, Debug)]
pub struct Carom {
    world: World,
    ids: Vec<BodyId>,
}

impl Carom {
    pub(super) fn empty(scene: &Scene) -> Self {
        let mut world = World::new(scene.gravity);
        world.set_sleeping(scene.sleeps);
        Self { world, ids: Vec::new() }
    }

    /// A world that holds `scene`. Unlike a contender's, it can go to another thread.
    pub fn load(scene: &Scene) -> Self {
        let mut carom = Self::empty(scene);
        scene.pieces.iter().for_each(|piece| carom.add(piece));
        carom
    }

    /// The seconds that each of [`Stage::ALL`] takes in a run, after `untimed_steps`.
    pub fn time_stages(scene: &Scene, untimed_steps: usize) -> [f64; Stage::ALL.len()] {
        let mut carom = Self::load(scene);
        carom.run(untimed_steps);
        let (mut seconds, mut last) = ([0.0; Stage::ALL.len()], Instant::now());
        for _ in 0..STEPS {
            carom.world.step_observed(STEP, &mut |stage| {
                let began = std::mem::replace(&mut last, Instant::now());
                seconds[stage as usize] += (last - began).as_secs_f64();
            });
        }
        seconds
    }
}

fn shape(piece: &Piece) -> Shape {
    let rectangle = |size| {
        let aabb = Aabb::from_center(piece.position, size);
        if piece.moves() { Shape::from(Polygon::from(aabb)) } else { aabb.into() }
    };
    match piece.form {
        Form::Circle(radius) => Circle::new(piece.position, radius).into(),
        Form::Rectangle(size) => rectangle(size),
        Form::Cross(size) => Compound::new([size, size.perp().abs()].map(rectangle)).into(),
    }
}

impl Engine for Carom {
    fn add(&mut self, piece: &Piece) {
        let body = match piece.role {
            Role::Fixed => Body::fixed(shape(piece)),
            Role::Sensor => Body::fixed(shape(piece)).into_sensor(),
            Role::Dynamic | Role::Bullet => Body::dynamic(shape(piece)),
        };
        let body = (body.with_velocity(piece.velocity))
            .with_friction(piece.friction)
            .with_restitution(piece.restitution);
        self.ids.push(self.world.add(if piece.spins { body } else { body.without_spin() }));
    }

    fn remove(&mut self, body: usize) {
        self.world.remove(self.ids[body]);
    }

    fn step(&mut self, dt: f32) {
        self.world.step(dt);
    }

    fn state(&self, body: usize) -> State {
        let body = &self.world[self.ids[body]];
        State { position: body.position(), velocity: body.velocity() }
    }

    fn awake_count(&self) -> usize {
        self.world.awake_count()
    }

    fn set_velocity(&mut self, body: usize, velocity: Vec2) {
        self.world.edit(self.ids[body], |body| body.set_velocity(velocity));
    }

    fn apply_force(&mut self, body: usize, force: Vec2) {
        self.world.edit(self.ids[body], |body| body.apply_force(force));
    }

    fn teleport(&mut self, body: usize, position: Vec2) {
        self.world.edit(self.ids[body], |body| body.set_position(position));
    }

    fn count_at(&self, point: Vec2) -> usize {
        self.world.at_point(point, Filter::ALL).len()
    }

    fn count_in(&self, circle: Circle) -> usize {
        self.world.overlapping(circle, Filter::ALL).len()
    }

    fn raycast(&self, origin: Vec2, motion: Vec2) -> Option<f32> {
        self.world.raycast(origin, motion, Filter::ALL).map(|(_, hit)| hit.t)
    }

    fn sweep(&self, circle: Circle, motion: Vec2) -> Option<f32> {
        self.world.sweep(circle, motion, Filter::ALL).map(|(_, hit)| hit.t)
    }

    fn duplicate(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }
}
