//! Scenes that tempt an engine into far more work than they need.

use std::f32::consts::TAU;

use carom_geometry::prelude::*;
use rand::{RngExt, SeedableRng};

use super::suite::smash;
use super::trial::Random;
use super::{Form, Piece, Role, Scene, Standard, cell};

/// An 8 × 8 crate of mass 512, at 40 m/s, hits about `count` flush crates in ten rows.
pub fn flush_crates(count: usize) -> Scene {
    smash(count.div_ceil(10), 10)
}

/// Circles that all start at the origin.
pub fn one_spot(count: usize) -> Scene {
    in_space(vec![Piece::new(Role::Dynamic, Form::Circle(0.5), Vec2::ZERO); count])
}

/// The same on a layer that does not meet itself, and falling so that none sleeps.
pub fn ghosts(count: usize) -> Scene {
    let mut scene = one_spot(count);
    scene.pieces.iter_mut().for_each(|piece| piece.is_ghost = true);
    Scene { gravity: Scene::GRAVITY_10, ..scene }
}

/// In pixels: elastic bullets, which pass through each other, among tiles on every third cell.
pub fn bullets(count: usize, speed: f32) -> Scene {
    const TILE: f32 = 32.0;
    const SIDE: usize = 120;
    let mut random = Random::seed_from_u64(0);
    let mut pieces = Vec::new();
    for place in 0..SIDE * SIDE {
        let (column, row) = (place % SIDE, place / SIDE);
        let is_border = [column, row].iter().any(|&it| it == 0 || it == SIDE - 1);
        if is_border || (column % 3 == 0 && row % 3 == 0) {
            pieces.push(
                Piece::new(Role::Fixed, Form::square(TILE), cell(place, SIDE) * TILE).slippery(1.0),
            );
        }
    }
    pieces.extend((0..count).map(|_| {
        let corridor = 3 * random.random_range(0..SIDE / 3 - 1) + 2;
        let position = vec2(random.random_range(2.0..SIDE as f32 - 2.0), corridor as f32) * TILE;
        let velocity = speed * Vec2::from_angle(random.random_range(0.0..TAU));
        let bullet = Piece::new(Role::Bullet, Form::Circle(2.0), position).slippery(1.0);
        Piece { velocity, is_ghost: true, ..bullet }
    }));
    in_space(pieces)
}

/// Two wheels, each a rim of `parts` small squares, spin fast and drift into each other.
pub fn spinning_compounds(parts: usize) -> Scene {
    const RADIUS: f32 = 10.0;
    let centers =
        (0..parts).map(|part| RADIUS * Vec2::from_angle(TAU * part as f32 / parts as f32));
    let form = Form::rectangles(centers.map(|center| Aabb::from_center(center, [0.2, 0.2])));
    let wheel = |side: f32| {
        let wheel = Piece::new(Role::Dynamic, form.clone(), Vec2::X * side * (RADIUS + 0.2));
        Piece { velocity: Vec2::X * -side, spin: 20.0, ..wheel }
    };
    in_space(vec![wheel(-1.0), wheel(1.0)])
}

/// A gas, and ten sensors that each cover all of it.
pub fn huge_sensors(count: usize) -> Scene {
    let mut scene = Standard::Gas.scene(count, 0);
    let sensor = Piece::new(Role::Sensor, Form::Rectangle(scene.bin.size()), scene.bin.center());
    scene.pieces.extend(vec![sensor; 10]);
    scene
}

fn in_space(pieces: Vec<Piece>) -> Scene {
    let bin = Aabb::from_center(Vec2::ZERO, Vec2::splat(1e5));
    Scene { gravity: Vec2::ZERO, sleeps: true, bin, pieces, hinges: Vec::new() }
}
