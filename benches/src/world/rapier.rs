//! rapier2d.

use carom_geometry::prelude::{Circle, Vec2};
use rapier2d::parry::query::ShapeCastOptions;
use rapier2d::prelude::*;

use super::{Engine, Form, Piece, Role, Scene, State};

pub(super) struct Rapier {
    world: PhysicsWorld,
    handles: Vec<RigidBodyHandle>,
    sleeps: bool,
}

impl Rapier {
    pub(super) fn empty(scene: &Scene) -> Self {
        let world = PhysicsWorld { gravity: theirs(scene.gravity), ..PhysicsWorld::new() };
        Self { world, handles: Vec::new(), sleeps: scene.sleeps }
    }

    fn body(&mut self, body: usize) -> &mut RigidBody {
        &mut self.world.bodies[self.handles[body]]
    }
}

fn theirs(vector: Vec2) -> Vector {
    vector.to_array().into()
}

fn ours(vector: Vector) -> Vec2 {
    vector.to_array().into()
}

impl Engine for Rapier {
    fn add(&mut self, piece: &Piece) {
        let body =
            if piece.moves() { RigidBodyBuilder::dynamic() } else { RigidBodyBuilder::fixed() };
        let body = (body.translation(theirs(piece.position)).linvel(theirs(piece.velocity)))
            .can_sleep(self.sleeps)
            .ccd_enabled(piece.role == Role::Bullet);
        let handle = self.world.insert_body(if piece.spins { body } else { body.lock_rotations() });
        let mut attach = |collider: ColliderBuilder| {
            let collider = collider.friction(piece.friction).restitution(piece.restitution);
            self.world.insert_collider(collider.sensor(piece.role == Role::Sensor), Some(handle));
        };
        let rectangle = |size: Vec2| ColliderBuilder::cuboid(size.x / 2.0, size.y / 2.0);
        match piece.form {
            Form::Circle(radius) => attach(ColliderBuilder::ball(radius)),
            Form::Rectangle(size) => attach(rectangle(size)),
            Form::Cross(size) => {
                [size, size.perp().abs()].map(rectangle).into_iter().for_each(attach);
            }
        }
        self.handles.push(handle);
    }

    fn remove(&mut self, body: usize) {
        self.world.remove_body(self.handles[body]);
    }

    fn step(&mut self, dt: f32) {
        self.world.integration_parameters.dt = dt;
        self.world.step();
    }

    fn state(&self, body: usize) -> State {
        let body = &self.world.bodies[self.handles[body]];
        State { position: ours(body.translation()), velocity: ours(body.linvel()) }
    }

    fn awake_count(&self) -> usize {
        self.world.active_bodies().count()
    }

    fn set_velocity(&mut self, body: usize, velocity: Vec2) {
        self.body(body).set_linvel(theirs(velocity), true);
    }

    fn apply_force(&mut self, body: usize, force: Vec2) {
        // Rapier keeps a force until it is reset.
        let body = self.body(body);
        body.reset_forces(false);
        body.add_force(theirs(force), true);
    }

    fn teleport(&mut self, body: usize, position: Vec2) {
        self.body(body).set_translation(theirs(position), true);
    }

    fn count_at(&self, point: Vec2) -> usize {
        self.world.intersect_point(theirs(point), QueryFilter::default()).count()
    }

    fn count_in(&self, circle: Circle) -> usize {
        let (pose, ball) =
            (Pose::from_translation(theirs(circle.center)), Ball::new(circle.radius));
        self.world.intersect_shape(pose, &ball, QueryFilter::default()).count()
    }

    fn raycast(&self, origin: Vec2, motion: Vec2) -> Option<f32> {
        let ray = Ray::new(theirs(origin), theirs(motion));
        let hit = self.world.cast_ray_and_get_normal(&ray, 1.0, true, QueryFilter::default());
        hit.map(|(_, hit)| hit.time_of_impact)
    }

    fn sweep(&self, circle: Circle, motion: Vec2) -> Option<f32> {
        let (pose, ball) =
            (Pose::from_translation(theirs(circle.center)), Ball::new(circle.radius));
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        let hit =
            self.world.cast_shape(&pose, theirs(motion), &ball, options, QueryFilter::default());
        hit.map(|(_, hit)| hit.time_of_impact)
    }

    fn duplicate(&self) -> Box<dyn Engine> {
        let world = PhysicsWorld {
            gravity: self.world.gravity,
            islands: self.world.islands.clone(),
            broad_phase: self.world.broad_phase.clone(),
            narrow_phase: self.world.narrow_phase.clone(),
            bodies: self.world.bodies.clone(),
            colliders: self.world.colliders.clone(),
            ..PhysicsWorld::new()
        };
        Box::new(Self { world, handles: self.handles.clone(), sleeps: self.sleeps })
    }
}
