//! Box2D 3.2, with the four sub-steps that its manual recommends.
//!
//! Every call is sound for the same reasons: the world lives until `drop`, Box2D is used from one
//! thread, definitions come from its own `b2Default…` functions, and no caller names a body that it
//! has removed, except to ask whether it has.
#![expect(unsafe_code, reason = "Box2D is written in C")]
#![expect(clippy::undocumented_unsafe_blocks, reason = "the module's comment covers them all")]

use std::ffi::{c_char, c_int, c_void};
use std::sync::atomic::{AtomicBool, Ordering};

use boxdd_sys::ffi::*;
use carom_geometry::prelude::*;

use super::{Engine, Form, Piece, Pin, Role, Scene, State};

const SUB_STEPS: i32 = 4;
const GHOSTS: u64 = 1 << 1;
const ORIGIN: b2Vec2 = b2Vec2 { x: 0.0, y: 0.0 };

pub(super) struct Box2d {
    world: b2WorldId,
    ids: Vec<b2BodyId>,
    has_sensors: bool,
}

impl Box2d {
    pub(super) fn empty(scene: &Scene) -> Self {
        // Box2D prints a line for each pair that overflows its buffer, and that would be timed.
        extern "C" fn ignore(_: *const c_char) {}
        unsafe { b2SetLogFcn(Some(ignore)) };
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

/// Whether Box2D was compiled with its assertions, which slow it down. If it was, they are silent
/// from here on, so the caller should stop.
pub fn box2d_has_assertions() -> bool {
    static HAS_FIRED: AtomicBool = AtomicBool::new(false);
    extern "C" fn note(_: *const c_char, _: *const c_char, _: c_int) -> c_int {
        HAS_FIRED.store(true, Ordering::Relaxed);
        0
    }
    // Box2D asserts that a new handler is not null, and tells the old one if it is.
    for handler in [Some(note as _), None, Some(note as _)] {
        unsafe { b2SetAssertFcn(handler) }
    }
    HAS_FIRED.load(Ordering::Relaxed)
}

fn attach(body: b2BodyId, shape: &b2ShapeDef, form: &Form) {
    let list = |points: &[Vec2]| points.iter().copied().map(theirs).collect::<Vec<_>>();
    let attach_polygon = |points: &[Vec2]| unsafe {
        let hull = b2ComputeHull(list(points).as_ptr(), points.len() as c_int);
        assert!(hull.count >= 3, "Box2D cannot make a polygon of {points:?}");
        b2CreatePolygonShape(body, shape, &b2MakePolygon(&hull, 0.0));
    };
    match *form {
        Form::Circle(radius) => unsafe {
            b2CreateCircleShape(body, shape, &b2Circle { center: ORIGIN, radius });
        },
        Form::Rectangle(size) => unsafe {
            b2CreatePolygonShape(body, shape, &b2MakeBox(size.x / 2.0, size.y / 2.0));
        },
        Form::Capsule { core, radius } => unsafe {
            let [center1, center2] = [-0.5, 0.5].map(|end| theirs(Vec2::X * end * core));
            b2CreateCapsuleShape(body, shape, &b2Capsule { center1, center2, radius });
        },
        Form::Segment(end) => unsafe {
            b2CreateSegmentShape(body, shape, &b2Segment { point1: ORIGIN, point2: theirs(end) });
        },
        Form::Polygon(ref points) => attach_polygon(points),
        Form::Compound(ref parts) => parts.iter().for_each(|points| attach_polygon(points)),
        Form::Loop(ref points) => unsafe {
            let points = list(points);
            let chain = b2ChainDef {
                points: points.as_ptr(),
                count: points.len() as c_int,
                materials: &shape.material,
                materialCount: 1,
                isLoop: true,
                ..b2DefaultChainDef()
            };
            b2CreateChain(body, &chain);
        },
    }
}

impl Engine for Box2d {
    fn add(&mut self, piece: &Piece) {
        let (mut body, mut shape) = unsafe { (b2DefaultBodyDef(), b2DefaultShapeDef()) };
        body.type_ = match piece.role {
            Role::Fixed | Role::Sensor => b2BodyType_b2_staticBody,
            Role::Kinematic => b2BodyType_b2_kinematicBody,
            Role::Dynamic | Role::Bullet => b2BodyType_b2_dynamicBody,
        };
        (body.position, body.linearVelocity) = (theirs(piece.position), theirs(piece.velocity));
        (body.rotation.s, body.rotation.c) = piece.angle.sin_cos();
        body.angularVelocity = piece.spin;
        (body.linearDamping, body.angularDamping) = (piece.damping, piece.damping);
        body.motionLocks.angularZ = !piece.spins;
        body.isBullet = piece.role == Role::Bullet;
        shape.density = piece.density;
        (shape.material.friction, shape.material.restitution) = (piece.friction, piece.restitution);
        shape.isSensor = piece.role == Role::Sensor;
        shape.enableSensorEvents = self.has_sensors && piece.role != Role::Fixed;
        if piece.is_ghost {
            (shape.filter.categoryBits, shape.filter.maskBits) = (GHOSTS, !GHOSTS);
        }

        let id = unsafe { b2CreateBody(self.world, &body) };
        attach(id, &shape, &piece.form);
        self.ids.push(id);
    }

    fn add_hinge(&mut self, pin: &Pin) {
        let mut hinge = unsafe { b2DefaultRevoluteJointDef() };
        [hinge.base.bodyIdA, hinge.base.bodyIdB] = pin.bodies.map(|body| self.ids[body]);
        // Both frames start in line with the world, so that the angle counts from here.
        [hinge.base.localFrameA, hinge.base.localFrameB] = pin.bodies.map(|body| {
            let to_body = self.state(body).pose().inverse();
            let q = b2Rot { c: to_body.rotation.x, s: to_body.rotation.y };
            b2Transform { p: theirs(to_body.apply(pin.point)), q }
        });
        hinge.enableLimit = pin.limits.is_some();
        [hinge.lowerAngle, hinge.upperAngle] = pin.limits.unwrap_or_default();
        // Friction is a motor whose speed is 0.
        (hinge.enableMotor, hinge.maxMotorTorque) = (pin.friction > 0.0, pin.friction);
        unsafe { b2CreateRevoluteJoint(self.world, &hinge) };
    }

    fn remove(&mut self, body: usize) {
        unsafe { b2DestroyBody(self.ids[body]) }
    }

    fn has(&self, body: usize) -> bool {
        self.ids.get(body).is_some_and(|&id| unsafe { b2Body_IsValid(id) })
    }

    fn step(&mut self, dt: f32) {
        unsafe { b2World_Step(self.world, dt, SUB_STEPS) }
    }

    fn state(&self, body: usize) -> State {
        let id = self.ids[body];
        let (position, velocity) =
            unsafe { (b2Body_GetPosition(id), b2Body_GetLinearVelocity(id)) };
        let b2Rot { c, s } = unsafe { b2Body_GetRotation(id) };
        State { position: ours(position), rotation: vec2(c, s), velocity: ours(velocity) }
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
