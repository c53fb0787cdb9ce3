//! Box2D 3.2, with the four sub-steps that its manual recommends.
//!
//! Every call is sound for the same reasons: the world lives until `drop`, Box2D is used from one
//! thread, definitions come from its own `b2Default…` functions, and no caller names a body that it
//! has removed.
#![expect(unsafe_code, reason = "Box2D is written in C")]
#![expect(clippy::undocumented_unsafe_blocks, reason = "the module's comment covers them all")]

use std::ffi::c_void;

use boxdd_sys::ffi::*;
use carom_geometry::prelude::*;

use super::{Engine, Form, Piece, Role, Scene, State};

const SUB_STEPS: i32 = 4;
const ORIGIN: b2Vec2 = b2Vec2 { x: 0.0, y: 0.0 };

pub(super) struct Box2d {
    world: b2WorldId,
    ids: Vec<b2BodyId>,
    has_sensors: bool,
}

impl Box2d {
    pub(super) fn empty(scene: &Scene) -> Self {
        let defaults = unsafe { b2DefaultWorldDef() };
        let definition =
            b2WorldDef { gravity: theirs(scene.gravity), enableSleep: scene.sleeps, ..defaults };
        let has_sensors = scene.pieces.iter().any(|piece| piece.role == Role::Sensor);
        Self { world: unsafe { b2CreateWorld(&definition) }, ids: Vec::new(), has_sensors }
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        unsafe { b2DestroyWorld(self.world) }
    }
}

fn theirs(Vec2 { x, y }: Vec2) -> b2Vec2 {
    b2Vec2 { x, y }
}

fn ours(b2Vec2 { x, y }: b2Vec2) -> Vec2 {
    vec2(x, y)
}

impl Engine for Box2d {
    fn add(&mut self, piece: &Piece) {
        let (mut body, mut shape) = unsafe { (b2DefaultBodyDef(), b2DefaultShapeDef()) };
        if piece.moves() {
            body.type_ = b2BodyType_b2_dynamicBody;
        }
        (body.position, body.linearVelocity) = (theirs(piece.position), theirs(piece.velocity));
        body.motionLocks.angularZ = !piece.spins;
        body.isBullet = piece.role == Role::Bullet;
        (shape.material.friction, shape.material.restitution) = (piece.friction, piece.restitution);
        shape.isSensor = piece.role == Role::Sensor;
        shape.enableSensorEvents = self.has_sensors && piece.role != Role::Fixed;

        let id = unsafe { b2CreateBody(self.world, &body) };
        let add_rectangle = |size: Vec2| unsafe {
            b2CreatePolygonShape(id, &shape, &b2MakeBox(size.x / 2.0, size.y / 2.0));
        };
        match piece.form {
            Form::Circle(radius) => unsafe {
                b2CreateCircleShape(id, &shape, &b2Circle { center: ORIGIN, radius });
            },
            Form::Rectangle(size) => add_rectangle(size),
            Form::Cross(size) => [size, size.perp().abs()].into_iter().for_each(add_rectangle),
        }
        self.ids.push(id);
    }

    fn remove(&mut self, body: usize) {
        unsafe { b2DestroyBody(self.ids[body]) }
    }

    fn step(&mut self, dt: f32) {
        unsafe { b2World_Step(self.world, dt, SUB_STEPS) }
    }

    fn state(&self, body: usize) -> State {
        let id = self.ids[body];
        let (position, velocity) =
            unsafe { (b2Body_GetPosition(id), b2Body_GetLinearVelocity(id)) };
        State { position: ours(position), velocity: ours(velocity) }
    }

    fn awake_count(&self) -> usize {
        unsafe { b2World_GetAwakeBodyCount(self.world) as usize }
    }

    fn set_velocity(&mut self, body: usize, velocity: Vec2) {
        unsafe { b2Body_SetLinearVelocity(self.ids[body], theirs(velocity)) }
    }

    fn apply_force(&mut self, body: usize, force: Vec2) {
        unsafe { b2Body_ApplyForceToCenter(self.ids[body], theirs(force), true) }
    }

    fn teleport(&mut self, body: usize, position: Vec2) {
        let id = self.ids[body];
        unsafe { b2Body_SetTransform(id, theirs(position), b2Body_GetRotation(id)) }
    }

    fn count_at(&self, point: Vec2) -> usize {
        self.count_in(Circle { center: point, radius: 0.0 })
    }

    fn count_in(&self, circle: Circle) -> usize {
        unsafe extern "C" fn count_one(_: b2ShapeId, count: *mut c_void) -> bool {
            unsafe { *count.cast::<usize>() += 1 };
            true
        }
        let mut count = 0_usize;
        let (center, context) = (theirs(circle.center), (&raw mut count).cast());
        unsafe {
            let (proxy, filter) = (b2MakeProxy(&ORIGIN, 1, circle.radius), b2DefaultQueryFilter());
            b2World_OverlapShape(self.world, center, &proxy, filter, Some(count_one), context);
        }
        count
    }

    fn raycast(&self, origin: Vec2, motion: Vec2) -> Option<f32> {
        let (origin, motion) = (theirs(origin), theirs(motion));
        let ray =
            unsafe { b2World_CastRayClosest(self.world, origin, motion, b2DefaultQueryFilter()) };
        ray.hit.then_some(ray.fraction)
    }

    fn sweep(&self, circle: Circle, motion: Vec2) -> Option<f32> {
        unsafe extern "C" fn keep(
            _: b2ShapeId,
            _: b2Pos,
            _: b2Vec2,
            t: f32,
            first: *mut c_void,
        ) -> f32 {
            unsafe { *first.cast::<Option<f32>>() = Some(t) };
            t
        }
        let mut first: Option<f32> = None;
        let (center, context) = (theirs(circle.center), (&raw mut first).cast());
        unsafe {
            let (proxy, filter) = (b2MakeProxy(&ORIGIN, 1, circle.radius), b2DefaultQueryFilter());
            b2World_CastShape(
                self.world,
                center,
                &proxy,
                theirs(motion),
                filter,
                Some(keep),
                context,
            );
        }
        first
    }

    fn duplicate(&self) -> Box<dyn Engine> {
        let world = unsafe {
            let size = b2World_Snapshot(self.world, std::ptr::null_mut(), 0);
            let mut image = vec![0; size as usize];
            b2World_Snapshot(self.world, image.as_mut_ptr(), size);
            b2CreateWorldFromSnapshot(image.as_ptr(), size, 1)
        };
        assert!(unsafe { b2World_IsValid(world) }, "Box2D could not read its own snapshot");
        let ids = self.ids.iter().map(|&id| b2BodyId { world0: world.index1 - 1, ..id }).collect();
        Box::new(Self { world, ids, has_sensors: self.has_sensors })
    }

    fn foreign_bytes(&self) -> usize {
        unsafe { b2GetByteCount() as usize }
    }
}
