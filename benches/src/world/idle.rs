//! Fifty bouncing balls in a large world where nothing else happens.

use carom_geometry::prelude::*;

use super::standard::cell;
use super::{Form, Piece, Role, Scene, Standard};

/// What surrounds the room that the balls bounce in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surroundings {
    /// Nothing: the room is one ring of fixed tiles.
    Nothing,
    /// This many squares, in stacks of five on shelves, which soon fall asleep.
    Sleepers(usize),
    /// About this many flush fixed tiles, of which the room is a hollow.
    Tiles(usize),
}

impl Surroundings {
    /// How many balls there are.
    pub const BALLS: usize = 50;

    /// The balls, which come first, their room, and these surroundings. Sleep is on.
    pub fn scene(self, seed: u64) -> Scene {
        let mut scene = Standard::Gas.scene(Self::BALLS, seed);
        scene.pieces.retain(Piece::moves);
        let room = scene.bin;
        let unit = |role, center| Piece::new(role, Form::Rectangle(Vec2::ONE), center);

        let tiles = if let Self::Tiles(count) = self { count } else { 0 };
        let rings = (tiles.isqrt().saturating_sub(room.size().x as usize) / 2).max(1);
        let side = room.size().x as usize + 2 * rings;
        let centers = (0..side * side).map(|place| cell(place, side) - rings as f32);
        let tile = |center| unit(Role::Fixed, center).slippery(1.0);
        scene.pieces.extend(centers.filter(|&center| !room.contains(center)).map(tile));

        if let Self::Sleepers(count) = self {
            const SHELF: Vec2 = vec2(2.0, 8.0);
            let columns = 2 * (count / 5).isqrt().max(16);
            let corner = -vec2(columns as f32 / 2.0, (columns / 8) as f32) * SHELF;
            let shelves = (0..).map(|place| corner + cell(place, columns) * SHELF);
            for shelf in shelves.filter(|&at| !room.grown(SHELF.y).contains(at)).take(count / 5) {
                scene.pieces.push(unit(Role::Fixed, shelf));
                let stack = (1..=5).map(|level| shelf + Vec2::Y * level as f32);
                scene.pieces.extend(stack.map(|center| unit(Role::Dynamic, center)));
            }
        }
        Scene { gravity: Scene::GRAVITY, sleeps: true, ..scene }
    }
}
