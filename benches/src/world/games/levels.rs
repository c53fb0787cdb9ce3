//! Rooms with something built in them.

use carom_geometry::prelude::*;
use rand::RngExt;

use super::scatter::{Scatter, any_form, coated, room};
use crate::world::trial::Random;
use crate::world::{Form, Piece, Role, Scene, cell};

/// Twenty towers of 3 by 12 crates, and a heavy ball thrown at every second one.
pub(super) fn towers(random: &mut Random) -> Scene {
    const PITCH: f32 = 10.0;
    let mut pieces = Vec::new();
    for tower in 0..20 {
        let corner = Vec2::X * (tower as f32 * PITCH + 6.0);
        let centers = (0..36).map(|place| corner + cell(place, 3) * vec2(1.05, 1.0));
        pieces.extend(centers.map(|center| Piece::new(Role::Dynamic, Form::square(1.0), center)));
        if tower % 2 == 0 {
            let start = corner + vec2(-4.0, random.random_range(2.0..9.0));
            let velocity = Vec2::X * random.random_range(12.0..25.0);
            pieces.push(Piece {
                velocity,
                density: 5.0,
                ..Piece::new(Role::Dynamic, Form::Circle(0.8), start)
            });
        }
    }
    room(vec2(21.0 * PITCH, 30.0), pieces)
}

/// Bodies roll down ground that is made of 240 separate segments.
pub(super) fn hills(random: &mut Random) -> Scene {
    let ground = |place: usize| {
        let x = place as f32 / 2.0;
        vec2(x, 5.5 + 4.0 * (0.2 * x).sin() + (0.7 * x).sin())
    };
    let scatter = Scatter { columns: 120, rows: 10, pitch: 1.0, speed: 1.0 };
    let mut pieces = scatter.pieces(Vec2::Y * 12.0, random, |random| any_form(0.4, random));
    pieces.extend((0..240).map(|place| {
        Piece::new(Role::Fixed, Form::Segment(ground(place + 1) - ground(place)), ground(place))
    }));
    let mut scene = room(vec2(120.0, 24.0), pieces);
    // A body that slips through the ground should fall out of the bin, so the floor goes.
    scene.pieces.retain(|piece| piece.position.y > 0.0);
    scene
}

/// Three kinematic paddle wheels keep a heap awake.
pub(super) fn stirred(random: &mut Random) -> Scene {
    let scatter = Scatter { columns: 60, rows: 25, pitch: 0.7, speed: 1.0 };
    let mut pieces = scatter.pieces(Vec2::Y * 11.0, random, |random| any_form(0.3, random));
    pieces.extend([(7.0, 1.5), (21.0, -1.0), (35.0, 2.0)].map(|(x, spin)| Piece {
        spin,
        ..Piece::new(Role::Kinematic, Form::cross(vec2(9.0, 0.6)), vec2(x, 5.5))
    }));
    room(scatter.size() + Vec2::Y * 11.0, pieces)
}

/// Balls rattle through twelve rows of pegs into narrow slots.
pub(super) fn galton(random: &mut Random) -> Scene {
    let scatter = Scatter { columns: 50, rows: 30, pitch: 0.4, speed: 0.3 };
    let mut pieces = scatter.pieces(vec2(10.0, 22.0), random, |_| Form::Circle(0.15));
    pieces.extend((0..39 * 12).map(|place| {
        let stagger = if place / 39 % 2 == 0 { 0.25 } else { 0.75 };
        Piece::new(Role::Fixed, Form::Circle(0.15), vec2(stagger, 9.0) + cell(place, 39))
    }));
    let divider = Form::Rectangle(vec2(0.1, 8.0));
    pieces.extend(
        (1..20).map(|slot| Piece::new(Role::Fixed, divider.clone(), vec2(2.0 * slot as f32, 4.0))),
    );
    coated(room(vec2(40.0, 35.0), pieces), 0.1, 0.4)
}
