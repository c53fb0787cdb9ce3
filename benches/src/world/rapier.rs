//! rapier2d.

use carom_geometry::prelude::{Circle, Vec2};
use rapier2d::parry::query::ShapeCastOptions;
use rapier2d::prelude::*;

use super::{Engine, Form, Piece, Pin, Role, Scene, State};

const GHOSTS: Group = Group::GROUP_2;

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

fn colliders(form: &Form) -> impl Iterator<Item = ColliderBuilder> {
    let parts = if let Form::Compound(parts) = form { parts.as_slice() } else { &[] };
    let whole = match *form {
        Form::Circle(radius) => Some(ColliderBuilder::ball(radius)),
        Form::Rectangle(size) => Some(ColliderBuilder::cuboid(size.x / 2.0, size.y / 2.0)),
        Form::Capsule { core, radius } => Some(ColliderBuilder::capsule_x(core / 2.0, radius)),
        Form::Segment(end) => Some(ColliderBuilder::segment(Vector::ZERO, theirs(end))),
        Form::Polygon(ref points) => Some(polygon(points)),
        Form::Loop(ref points) => {
            let closed = points.iter().chain(points.first()).copied().map(theirs);
            Some(ColliderBuilder::polyline(closed.collect(), None))
        }
        Form::Compound(_) => None,
    };
    whole.into_iter().chain(parts.iter().map(|points| polygon(points)))
}

fn polygon(points: &[Vec2]) -> ColliderBuilder {
    let points: Vec<_> = points.iter().copied().map(theirs).collect();
    ColliderBuilder::convex_hull(&points).expect("a scene's polygons have an area")
}

impl Engine for Rapier {
    fn add(&mut self, piece: &Piece) {
        let body = match piece.role {
            Role::Fixed | Role::Sensor => RigidBodyBuilder::fixed(),
            Role::Kinematic => RigidBodyBuilder::kinematic_velocity_based(),
            Role::Dynamic | Role::Bullet => RigidBodyBuilder::dynamic(),
        };
        let body = (body.translation(theirs(piece.position)).linvel(theirs(piece.velocity)))
            .rotation(piece.angle)
            .angvel(piece.spin)
            .linear_damping(piece.damping)
            .angular_damping(piece.damping)
            .can_sleep(self.sleeps)
            .ccd_enabled(piece.role == Role::Bullet);
        let handle = self.world.insert_body(if piece.spins { body } else { body.lock_rotations() });
        let all = InteractionGroups::all();
        let groups =
            if piece.is_ghost { all.with_memberships(GHOSTS).with_filter(!GHOSTS) } else { all };
        for collider in colliders(&piece.form) {
            let collider = (collider.density(piece.density))
                .friction(piece.friction)
                .restitution(piece.restitution)
                .collision_groups(groups)
                .sensor(piece.role == Role::Sensor);
            self.world.insert_collider(collider, Some(handle));
        }
        self.handles.push(handle);
    }

    fn add_hinge(&mut self, pin: &Pin) {
        let [a, b] = pin.bodies.map(|body| self.handles[body]);
        let frame = Pose::from_translation(theirs(pin.point));
        let [on_a, on_b] = [a, b].map(|body| self.world.bodies[body].position().inverse() * frame);
        let mut hinge = RevoluteJointBuilder::new().contacts_enabled(false).build();
        hinge.data.set_local_frame1(on_a).set_local_frame2(on_b);
        if let Some(limits) = pin.limits {
            hinge.set_limits(limits);
        }
        if pin.friction > 0.0 {
            // Friction is a motor whose speed is 0, with so high a gain that only its cap matters.
            hinge.set_motor_velocity(0.0, 1e6).set_motor_max_force(pin.friction);
        }
        self.world.insert_impulse_joint(a, b, hinge);
    }

    fn remove(&mut self, body: usize) {
        self.world.remove_body(self.handles[body]);
    }

    fn has(&self, body: usize) -> bool {
        self.handles.get(body).is_some_and(|&handle| self.world.bodies.contains(handle))
    }

    fn step(&mut self, dt: f32) {
        self.world.integration_parameters.dt = dt;
        self.world.step();
    }

    fn state(&self, body: usize) -> State {
        let body = &self.world.bodies[self.handles[body]];
        let rotation = Vec2::new(body.rotation().cos(), body.rotation().sin());
        State { position: ours(body.translation()), rotation, velocity: ours(body.linvel()) }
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
            impulse_joints: self.world.impulse_joints.clone(),
            ..PhysicsWorld::new()
        };
        Box::new(Self { world, handles: self.handles.clone(), sleeps: self.sleeps })
    }
}
