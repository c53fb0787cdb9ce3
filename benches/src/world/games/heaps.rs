//! Bodies that fall into a heap in an empty room.

use carom_geometry::prelude::*;
use rand::RngExt;

use super::scatter::{Scatter, any_form, coated, polygon, room};
use crate::world::trial::Random;
use crate::world::{Form, Scene};

pub(super) fn bouncy_polygons(random: &mut Random) -> Scene {
    let scatter = Scatter { columns: 50, rows: 20, pitch: 1.5, speed: 4.0 };
    coated(scatter.scene(random, |random| polygon(0.5, random)), 0.3, 0.6)
}

pub(super) fn ball_pit(random: &mut Random) -> Scene {
    let scatter = Scatter { columns: 80, rows: 25, pitch: 0.8, speed: 3.0 };
    coated(scatter.scene(random, |_| Form::Circle(0.3)), 0.2, 0.8)
}

pub(super) fn planks(random: &mut Random) -> Scene {
    let scatter = Scatter { columns: 32, rows: 25, pitch: 2.6, speed: 1.0 };
    scatter.scene(random, |random| Form::Rectangle(vec2(random.random_range(1.5..2.5), 0.2)))
}

pub(super) fn capsules(random: &mut Random) -> Scene {
    let scatter = Scatter { columns: 40, rows: 30, pitch: 1.5, speed: 1.0 };
    scatter
        .scene(random, |random| Form::Capsule { core: random.random_range(0.4..1.0), radius: 0.2 })
}

/// Each is 8 to 16 cm across.
pub(super) fn small_bodies(random: &mut Random) -> Scene {
    let scatter = Scatter { columns: 100, rows: 30, pitch: 0.2, speed: 0.5 };
    scatter.scene(random, |random| any_form(random.random_range(0.04..0.08), random))
}

/// Boulders land on pebbles of about a hundredth of their mass.
pub(super) fn mixed_sizes(random: &mut Random) -> Scene {
    let pebbles = Scatter { columns: 80, rows: 24, pitch: 0.7, speed: 1.0 };
    let boulders = Scatter { columns: 10, rows: 3, pitch: 5.6, speed: 1.0 };
    let above = Vec2::Y * pebbles.size().y;
    let mut pieces = pebbles
        .pieces(Vec2::ZERO, random, |random| any_form(random.random_range(0.1..0.35), random));
    pieces.extend(
        boulders.pieces(above, random, |random| any_form(random.random_range(1.0..2.5), random)),
    );
    room(above + boulders.size(), pieces)
}
