//! The five scenes that speed is quoted on.

use carom_geometry::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Form, Overlap, Piece, Role, Scene};

/// One of the five standard scenes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    /// Circles without spin or friction, at restitution 0.3, dropped in 40 rows.
    Pile,
    /// The same circles with spin and friction, and no bounce.
    Gravel,
    /// Elastic circles without gravity.
    Gas,
    /// Gravel in which every second body is a square.
    Crates,
    /// Unit squares, stacked 20 to a base.
    Pyramids,
}

impl Standard {
    /// All five.
    pub const ALL: [Self; 5] = [Self::Pile, Self::Gravel, Self::Gas, Self::Crates, Self::Pyramids];

    /// Its name in tables and flags.
    pub fn name(self) -> &'static str {
        ["pile", "gravel", "gas", "crates", "pyramids"][self as usize]
    }

    /// The scene with `count` moving bodies, which come first. Pyramids do not depend on the seed.
    pub fn scene(self, count: usize, seed: u64) -> Scene {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        match self {
            Self::Gas => gas(count, &mut random),
            Self::Pyramids => pyramids(count),
            Self::Pile | Self::Gravel | Self::Crates => self.dropped(count, &mut random),
        }
    }

    /// The overlap that Box2D 3.2 leaves at 10,000 bodies: the yardstick when it is not there.
    pub fn box2d_overlap(self) -> Overlap {
        let (mean, max) = match self {
            Self::Pile => (0.016, 0.12),
            Self::Gravel => (0.019, 0.15),
            Self::Gas => (0.12, 0.69),
            Self::Crates => (0.021, 0.15),
            Self::Pyramids => (0.0, 0.0),
        };
        Overlap { mean, max }
    }

    fn dropped(self, count: usize, random: &mut Xoshiro256PlusPlus) -> Scene {
        const PITCH: f32 = 1.3;
        // Forty rows, unless that would leave a small scene too narrow to be a pile.
        let columns = count.div_ceil(40).max(count.isqrt().min(10));
        let pieces = (0..count).map(|place| {
            let radius = random.random_range(0.35..0.5);
            let is_square = self == Self::Crates && place % 2 == 1;
            let square = Form::Rectangle(Vec2::splat(2.0 * radius));
            let form = if is_square { square } else { Form::Circle(radius) };
            let position = cell(place, columns) * PITCH + within(0.1, random);
            let velocity = within(2.5, random);
            let piece = Piece { velocity, ..Piece::new(Role::Dynamic, form, position) };
            if self == Self::Pile { piece.slippery(0.3) } else { piece }
        });
        let size = vec2(columns as f32, count.div_ceil(columns) as f32 + 2.0) * PITCH;
        Scene::in_bin(Scene::GRAVITY, size, pieces.collect())
    }
}

fn gas(count: usize, random: &mut Xoshiro256PlusPlus) -> Scene {
    const PITCH: f32 = 2.0;
    let columns = (count - 1).isqrt() + 1;
    let pieces = (0..count).map(|place| {
        let ball = Piece::new(Role::Dynamic, Form::Circle(0.5), cell(place, columns) * PITCH);
        Piece { velocity: within(10.0, random), ..ball.slippery(1.0) }
    });
    Scene::in_bin(Vec2::ZERO, Vec2::splat(columns as f32 * PITCH), pieces.collect())
}

/// The last pyramid lacks its top if the count runs out. A small count makes one small pyramid.
fn pyramids(count: usize) -> Scene {
    let squares_on = |base: usize| base * (base + 1) / 2;
    let base = (1..20).find(|&base| squares_on(base) >= count).unwrap_or(20);
    let (pyramids, pitch) = (count.div_ceil(squares_on(base)), base as f32 + 2.0);
    let mut pieces = Vec::new();
    for pyramid in 0..pyramids {
        for row in 0..base {
            for column in 0..base - row {
                let x = pyramid as f32 * pitch + 1.5 + row as f32 / 2.0 + column as f32;
                let position = vec2(x, row as f32 + 0.5);
                pieces.push(Piece::new(Role::Dynamic, Form::Rectangle(Vec2::ONE), position));
            }
        }
    }
    pieces.truncate(count);
    Scene::in_bin(Scene::GRAVITY, vec2(pyramids as f32 * pitch, pitch), pieces)
}

/// The centre of a cell in a grid of unit squares that is filled row by row.
pub fn cell(place: usize, columns: usize) -> Vec2 {
    vec2((place % columns) as f32, (place / columns) as f32) + 0.5
}

/// A vector with each component in ±`most`.
pub fn within(most: f32, random: &mut Xoshiro256PlusPlus) -> Vec2 {
    vec2(random.random_range(-most..most), random.random_range(-most..most))
}
