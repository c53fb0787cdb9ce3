//! Random bodies, and a room to put them in.

use std::f32::consts::{PI, TAU};

use carom_geometry::prelude::*;
use rand::RngExt;

use crate::world::trial::Random;
use crate::world::{Form, Piece, Role, Scene, cell, within};

/// Dynamic bodies at random angles, one to each cell of a grid.
pub(super) struct Scatter {
    pub(super) columns: usize,
    pub(super) rows: usize,
    pub(super) pitch: f32,
    /// The most that a body starts with along each axis.
    pub(super) speed: f32,
}

impl Scatter {
    pub(super) fn size(&self) -> Vec2 {
        vec2(self.columns as f32, self.rows as f32) * self.pitch
    }

    /// The bodies, from the bottom left `corner`. Each form should fit in its cell at any angle.
    pub(super) fn pieces(
        &self,
        corner: Vec2,
        random: &mut Random,
        form: impl Fn(&mut Random) -> Form,
    ) -> Vec<Piece> {
        let piece = |place| {
            let position = corner + cell(place, self.columns) * self.pitch;
            let (angle, velocity) = (random.random_range(-PI..PI), within(self.speed, random));
            Piece { angle, velocity, ..Piece::new(Role::Dynamic, form(random), position) }
        };
        (0..self.columns * self.rows).map(piece).collect()
    }

    /// The bodies, in a room that they just fill.
    pub(super) fn scene(&self, random: &mut Random, form: impl Fn(&mut Random) -> Form) -> Scene {
        room(self.size(), self.pieces(Vec2::ZERO, random, form))
    }
}

/// A closed room from the origin to `size`, with gravity and sleep.
pub(super) fn room(size: Vec2, pieces: Vec<Piece>) -> Scene {
    Scene { sleeps: true, ..Scene::in_bin(Scene::GRAVITY_10, size, pieces) }
}

/// The scene with this friction and restitution on everything.
pub(super) fn coated(mut scene: Scene, friction: f32, restitution: f32) -> Scene {
    for piece in &mut scene.pieces {
        (piece.friction, piece.restitution) = (friction, restitution);
    }
    scene
}

/// Three to eight corners, unevenly spaced on a circle.
pub(super) fn polygon(radius: f32, random: &mut Random) -> Form {
    let sides = random.random_range(3..=8);
    let corner = |corner| {
        let share = (corner as f32 + random.random_range(-0.2..0.2)) / sides as f32;
        radius * Vec2::from_angle(share * TAU)
    };
    Form::Polygon((0..sides).map(corner).collect())
}

/// A circle, a square, a capsule or a polygon, which reaches no further than `radius`.
pub(super) fn any_form(radius: f32, random: &mut Random) -> Form {
    match random.random_range(0..4) {
        0 => Form::Circle(radius),
        1 => Form::square(1.4 * radius),
        2 => Form::Capsule { core: radius, radius: radius / 2.0 },
        _ => polygon(radius, random),
    }
}
