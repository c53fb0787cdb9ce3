//! Carom's `World`, called as a user calls it.

use std::time::Instant;

use carom_dynamics::prelude::*;

use super::{Engine, Form, Piece, Pin, Role, STEP, Scene, Script, State};

const GHOSTS: Layers = Layers::only(1);

/// A `World` and the ids of its bodies.
#[derive(Clone, Debug)]
pub struct Carom {
    world: World,
    ids: Vec<BodyId>,
    /// Each centre of mass in its form's frame. `World` places a body by this, not by the origin.
    centers: Vec<Vec2>,
}

impl Carom {
    pub(super) fn empty(scene: &Scene) -> Self {
        let mut world = World::new(scene.gravity);
        world.set_sleeping(scene.sleeps);
        Self { world, ids: Vec::new(), centers: Vec::new() }
    }

    /// A world that holds `scene`. Unlike a contender's, it can go to another thread.
    pub fn load(scene: &Scene) -> Self {
        let mut carom = Self::empty(scene);
        scene.pieces.iter().for_each(|piece| carom.add(piece));
        scene.hinges.iter().for_each(|pin| carom.add_hinge(pin));
        carom
    }

    /// The mean seconds that each of [`Stage::ALL`] takes in the next `steps` steps.
    pub fn time_stages(&mut self, steps: usize, script: Script) -> [f64; Stage::ALL.len()] {
        let mut seconds = [0.0; Stage::ALL.len()];
        for step in 0..steps {
            script(self, step);
            let mut last = Instant::now();
            self.world.step_observed(STEP, &mut |stage| {
                let began = std::mem::replace(&mut last, Instant::now());
                seconds[stage as usize] += (last - began).as_secs_f64();
            });
        }
        seconds.map(|total| total / steps as f64)
    }
}

/// A rectangle that is upright for good is an `Aabb`.
fn shape(piece: &Piece) -> Shape {
    let is_upright = matches!(piece.role, Role::Fixed | Role::Sensor) && piece.angle == 0.0;
    match piece.form {
        Form::Rectangle(size) if is_upright => Aabb::from_center(piece.position, size).into(),
        _ => piece.form.shape_at(piece.position),
    }
}

impl Engine for Carom {
    fn add(&mut self, piece: &Piece) {
        let mut body = match piece.role {
            Role::Fixed => Body::fixed(shape(piece)),
            Role::Sensor => Body::fixed(shape(piece)).into_sensor(),
            Role::Kinematic => Body::kinematic(shape(piece)),
            Role::Dynamic | Role::Bullet => Body::dynamic(shape(piece)),
        };
        let center = body.position() - piece.position;
        if piece.angle != 0.0 {
            body.set_angle(piece.angle);
            body.set_position(Pose::new(piece.position, piece.angle).apply(center));
        }
        if piece.is_ghost {
            body.set_layers(GHOSTS);
            body.set_meeting(Layers::DEFAULT);
        }
        body.set_mass(body.mass() * piece.density);
        body.set_velocity(piece.velocity);
        body.set_spin(piece.spin);
        body.set_damping(piece.damping);
        body.set_spin_damping(piece.damping);
        body.set_friction(piece.friction);
        body.set_restitution(piece.restitution);
        self.ids.push(self.world.add(if piece.spins { body } else { body.without_spin() }));
        self.centers.push(center);
    }

    fn add_hinge(&mut self, pin: &Pin) {
        let [a, b] = pin.bodies.map(|body| self.ids[body]);
        let mut hinge = Hinge::new(a, b, pin.point).with_friction(pin.friction);
        if let Some([lower, upper]) = pin.limits {
            hinge = hinge.with_limits(lower, upper);
        }
        self.world.add_joint(hinge);
    }

    fn remove(&mut self, body: usize) {
        self.world.remove(self.ids[body]);
    }

    fn has(&self, body: usize) -> bool {
        self.ids.get(body).is_some_and(|&id| self.world.get(id).is_some())
    }

    fn step(&mut self, dt: f32) {
        self.world.step(dt);
    }

    fn state(&self, body: usize) -> State {
        let (center, body) = (self.centers[body], &self.world[self.ids[body]]);
        let pose = body.pose();
        State { position: pose.apply(-center), rotation: pose.rotation, velocity: body.velocity() }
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
        let center = self.centers[body];
        self.world.edit(self.ids[body], |body| {
            body.set_position(position + body.pose().rotation.rotate(center));
        });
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
