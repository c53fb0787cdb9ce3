//! A scene as plain data that any engine can load. Lengths are in metres, and y is up.

use carom_geometry::prelude::*;

use super::Form;

/// What a piece does in a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Stays where it is.
    Fixed,
    /// Stays where it is, stops nothing, and reports what enters and leaves it.
    Sensor,
    /// Keeps the velocity and spin that it is given, and pushes dynamic pieces aside.
    Kinematic,
    /// Is moved by gravity and contacts.
    Dynamic,
    /// Moves so fast that an engine which needs telling is told not to let it tunnel.
    Bullet,
}

/// One body of a scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// What it does.
    pub role: Role,
    /// Its shape.
    pub form: Form,
    /// Where the origin of its form starts.
    pub position: Vec2,
    /// How far its form starts turned, in radians.
    pub angle: f32,
    /// The velocity that it starts with.
    pub velocity: Vec2,
    /// The spin that it starts with, in radians per second.
    pub spin: f32,
    /// Whether contacts can turn it.
    pub spins: bool,
    /// Mass for each square metre.
    pub density: f32,
    /// The rate at which its velocity and spin fade, per second.
    pub damping: f32,
    /// Whether it passes through other ghosts. It still meets everything else.
    pub is_ghost: bool,
    /// The coefficient of friction.
    pub friction: f32,
    /// The share of the closing speed that a bounce gives back. Engines combine two different
    /// values in different ways, so a scene gives all its pieces the same.
    pub restitution: f32,
}

impl Piece {
    /// At rest and free to spin, with density 1, friction 0.6 and no bounce.
    pub fn new(role: Role, form: Form, position: Vec2) -> Self {
        Self {
            role,
            form,
            position,
            angle: 0.0,
            velocity: Vec2::ZERO,
            spin: 0.0,
            spins: true,
            density: 1.0,
            damping: 0.0,
            is_ghost: false,
            friction: 0.6,
            restitution: 0.0,
        }
    }

    /// The same, but with this restitution, and without spin or friction.
    #[must_use]
    pub fn slippery(self, restitution: f32) -> Self {
        Self { spins: false, friction: 0.0, restitution, ..self }
    }

    /// Where it starts.
    pub fn pose(&self) -> Pose {
        Pose::new(self.position, self.angle)
    }

    /// Whether it is dynamic.
    pub fn moves(&self) -> bool {
        matches!(self.role, Role::Dynamic | Role::Bullet)
    }
}

/// A hinge between two pieces, which then do not collide with each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pin {
    /// The numbers of the two.
    pub bodies: [usize; 2],
    /// Where it is in the world, as they start.
    pub point: Vec2,
    /// The least and the most that the second may turn against the first, in radians from the start.
    pub limits: Option<[f32; 2]>,
    /// The torque that resists turning, in newton metres.
    pub friction: f32,
}

impl Pin {
    /// Free to turn.
    pub fn new(a: usize, b: usize, point: Vec2) -> Self {
        Self { bodies: [a, b], point, limits: None, friction: 0.0 }
    }
}

/// Everything that an engine needs to start a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// In metres per second².
    pub gravity: Vec2,
    /// Whether bodies may fall asleep.
    pub sleeps: bool,
    /// The space that moving bodies should stay in.
    pub bin: Aabb,
    /// The bodies. An engine knows each by its place in this list.
    pub pieces: Vec<Piece>,
    /// The joints between them.
    pub hinges: Vec<Pin>,
}

impl Scene {
    /// Gravity on Earth.
    pub const GRAVITY: Vec2 = vec2(0.0, -9.81);

    /// The round figure that Box2D's benchmark uses.
    pub const GRAVITY_10: Vec2 = vec2(0.0, -10.0);

    /// How many pieces are dynamic.
    pub fn dynamic_count(&self) -> usize {
        self.pieces.iter().filter(|piece| piece.moves()).count()
    }

    /// Whether a point is in the bin.
    pub fn holds(&self, point: Vec2) -> bool {
        point.is_finite() && self.bin.contains(point)
    }

    /// The pieces in a closed bin that reaches from the origin to `size`, with sleep off. Its four
    /// walls have the friction and restitution of the first piece, and come last.
    pub fn in_bin(gravity: Vec2, size: Vec2, mut pieces: Vec<Piece>) -> Self {
        const THICKNESS: f32 = 2.0;
        let Piece { friction, restitution, .. } = pieces[0];
        for side in [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X] {
            let length = side.perp().abs() * (size + 2.0 * THICKNESS);
            let form = Form::Rectangle(length + side.abs() * THICKNESS);
            let center = (size + side * (size + THICKNESS)) / 2.0;
            pieces.push(Piece { friction, restitution, ..Piece::new(Role::Fixed, form, center) });
        }
        Self {
            gravity,
            sleeps: false,
            bin: Aabb::new(Vec2::ZERO, size),
            pieces,
            hinges: Vec::new(),
        }
    }
}
