//! A character runs along a tile floor under gravity, drops into a pit of exactly its own width,
//! and stops. Run with `cargo run -p carom-geometry --example slide`.

use carom_geometry::prelude::*;

const TILE: f32 = 16.0; // px
const GRAVITY: f32 = 900.0; // px/s², with y down
const RUN_SPEED: f32 = 120.0; // px/s
const STEP: f32 = 1.0 / 60.0; // s

const MAP: [&str; 3] = ["......#", "#####.#", "#######"];

fn level() -> Compound {
    let mut tiles = Vec::new();
    for (row, line) in MAP.iter().enumerate() {
        for (column, _) in line.match_indices('#') {
            tiles.push(Aabb::from_corner(vec2(column as f32, row as f32) * TILE, [TILE; 2]));
        }
    }
    Compound::new(tiles)
}

/// Moves as far as the level allows, then spends the rest of the step sliding along what was hit.
fn move_and_slide(player: &mut Aabb, velocity: &mut Vec2, level: &Compound) {
    let mut time_left = STEP;
    // A floor, a wall, and then free motion.
    for _ in 0..3 {
        let motion = *velocity * time_left;
        let Some(hit) = player.sweep(motion, level) else {
            return *player = player.translated(motion);
        };
        *player = player.translated(motion * hit.t);
        *velocity = velocity.reject_from_normalized(hit.normal);
        time_left *= 1.0 - hit.t;
    }
}

fn main() {
    let level = level();
    let mut player = Aabb::from_corner([0.0, -TILE], [TILE; 2]);
    let mut velocity = Vec2::ZERO;
    for step in 1..=70 {
        velocity = vec2(RUN_SPEED, velocity.y + GRAVITY * STEP);
        move_and_slide(&mut player, &mut velocity, &level);
        if step % 10 == 0 {
            println!("step {step}: top left at {:.1}", player.min);
        }
    }
}
