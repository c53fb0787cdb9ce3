//! A scene as plain data that any engine can load. Lengths are in metres, and y is up.

use carom_geometry::prelude::*;

/// A shape around its own centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// A circle of this radius.
    Circle(f32),
    /// A rectangle of this size.
    Rectangle(Vec2),
    /// A compound: a rectangle of this size, and the same one turned by a right angle.
    Cross(Vec2),
}

/// What a piece does in a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Stays where it is.
    Fixed,
    /// Stays where it is, stops nothing, and reports what enters and leaves it.
    Sensor,
    /// Moves, at a density of 1.
    Dynamic,
    /// Moves so fast that an engine which needs telling is told not to let it tunnel.
    Bullet,
}

/// One body of a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    /// What it does.
    pub role: Role,
    /// Its shape.
    pub form: Form,
    /// Where its centre starts.
    pub position: Vec2,
    /// The velocity that it starts with.
    pub velocity: Vec2,
    /// Whether contacts can turn it.
    pub spins: bool,
    /// The coefficient of friction.
    pub friction: f32,
    /// The share of the closing speed that a bounce gives back.
    pub restitution: f32,
}

impl Piece {
    /// At rest and free to spin, with friction 0.6 and no bounce.
    pub fn new(role: Role, form: Form, position: Vec2) -> Self {
        let velocity = Vec2::ZERO;
        Self { role, form, position, velocity, spins: true, friction: 0.6, restitution: 0.0 }
    }

    /// The same, but with this restitution, and without spin or friction.
    #[must_use]
    pub fn slippery(self, restitution: f32) -> Self {
        Self { spins: false, friction: 0.0, restitution, ..self }
    }

    /// Whether it is dynamic.
    pub fn moves(&self) -> bool {
        matches!(self.role, Role::Dynamic | Role::Bullet)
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
}

impl Scene {
    /// Gravity on Earth.
    pub const GRAVITY: Vec2 = vec2(0.0, -9.81);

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
        Self { gravity, sleeps: false, bin: Aabb::new(Vec2::ZERO, size), pieces }
    }
}
