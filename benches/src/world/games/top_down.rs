//! Rooms without gravity.

use carom_geometry::prelude::*;

use super::scatter::{Scatter, any_form, coated, polygon};
use crate::world::trial::Random;
use crate::world::{Engine, Form, Scene};

const CROWD: Scatter = Scatter { columns: 40, rows: 30, pitch: 1.5, speed: 1.0 };

fn weightless(scene: Scene, friction: f32, restitution: f32) -> Scene {
    Scene { gravity: Vec2::ZERO, ..coated(scene, friction, restitution) }
}

pub(super) fn square_gas(random: &mut Random) -> Scene {
    let scatter = Scatter { columns: 50, rows: 30, pitch: 2.0, speed: 6.0 };
    weightless(scatter.scene(random, |_| Form::square(0.8)), 0.0, 1.0)
}

/// Damped circles that do not turn, and come first among the bodies.
pub(super) fn crowd(random: &mut Random) -> Scene {
    let mut scene = weightless(CROWD.scene(random, |_| Form::Circle(0.4)), 0.1, 0.0);
    for piece in scene.pieces.iter_mut().filter(|piece| piece.moves()) {
        (piece.damping, piece.spins) = (2.0, false);
    }
    scene
}

/// Pushes each walker towards one of four doors, so that the groups cross and jam.
pub(super) fn walk(world: &mut dyn Engine, _step: usize) {
    const DOORS: [Vec2; 4] = [vec2(0.0, 0.5), vec2(1.0, 0.5), vec2(0.5, 0.0), vec2(0.5, 1.0)];
    const FORCE: f32 = 4.0;
    for walker in 0..CROWD.columns * CROWD.rows {
        let way = DOORS[walker % 4] * CROWD.size() - world.state(walker).position;
        world.apply_force(walker, FORCE * way.normalize_or_zero());
    }
}

/// The fastest start at about their own radius a step.
pub(super) fn fast_debris(random: &mut Random) -> Scene {
    let scatter = Scatter { columns: 40, rows: 20, pitch: 3.0, speed: 25.0 };
    weightless(scatter.scene(random, |random| any_form(0.5, random)), 0.1, 0.9)
}

/// Elastic balls that travel some ten diameters a step.
pub(super) fn hail(random: &mut Random) -> Scene {
    let scatter = Scatter { columns: 30, rows: 20, pitch: 3.0, speed: 150.0 };
    weightless(scatter.scene(random, |_| Form::Circle(0.1)), 0.0, 1.0)
}

/// Polygons that start at some four diameters a step.
pub(super) fn shrapnel(random: &mut Random) -> Scene {
    let scatter = Scatter { columns: 25, rows: 20, pitch: 3.0, speed: 120.0 };
    weightless(scatter.scene(random, |random| polygon(0.2, random)), 0.1, 0.9)
}
