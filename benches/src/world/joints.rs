//! Scenes with hinges. `joint_grid` and `rain` follow those of Box2D's `benchmark` program, by Erin
//! Catto.

use std::f32::consts::PI;

use carom_geometry::prelude::*;

use super::ragdoll::{self, BONES};
use super::suite::{SKY, around_origin, grid, on_earth};
use super::{Engine, Form, Piece, Pin, Role, Scene, Trial};

/// The three scenes.
pub const JOINTS: &[Trial] = &[
    Trial::new("joint_grid", 500, |_| joint_grid()),
    Trial::new("rain", RAIN_STEPS, |_| floors())
        .with_script(rain)
        .with_arrivals(COLUMNS * SHOWER * BONES, list_ragdolls),
    Trial::new("chains", 300, |_| chains(20, 10)),
];

/// A net that hangs from the middle of its top row.
fn joint_grid() -> Scene {
    const SIDE: usize = 100;
    let mut scene = Scene { sleeps: false, ..on_earth(around_origin(300.0), Vec::new()) };
    for (body, center) in grid(SIDE, SIDE, Vec2::ONE).enumerate() {
        let (row, column) = (body / SIDE, body % SIDE);
        let is_fixed = row == SIDE - 1 && column.abs_diff(SIDE / 2) <= 3;
        let role = if is_fixed { Role::Fixed } else { Role::Dynamic };
        scene.pieces.push(Piece { is_ghost: true, ..Piece::new(role, Form::Circle(0.4), center) });
        let neighbours = [(row > 0).then(|| body - SIDE), (column > 0).then(|| body - 1)];
        for other in neighbours.into_iter().flatten() {
            let neighbour = &scene.pieces[other];
            if !is_fixed || neighbour.moves() {
                scene.hinges.push(Pin::new(other, body, center.midpoint(neighbour.position)));
            }
        }
    }
    scene
}

/// A grid of chains, let go level. Each has 20 links of 1 kg, and a load of 100 kg at its end.
pub fn chains(columns: usize, rows: usize) -> Scene {
    const LINKS: usize = 20;
    const LINK: f32 = 0.5;
    const THICKNESS: f32 = 0.1;
    const PITCH: f32 = 25.0;
    let ghost = |role, form, center| Piece { is_ghost: true, ..Piece::new(role, form, center) };
    let disc_area = |diameter: f32| PI * diameter * diameter / 4.0;
    let link = Form::Capsule { core: LINK, radius: THICKNESS / 2.0 };
    let link = (link, 1.0 / (LINK * THICKNESS + disc_area(THICKNESS)));
    let load = (Form::Circle(LINK / 2.0), 100.0 / disc_area(LINK));

    let bin = around_origin(PITCH * (columns.max(rows) + 1) as f32 / 2.0);
    let mut scene = Scene { sleeps: false, ..on_earth(bin, Vec::new()) };
    for post in grid(columns, rows, Vec2::splat(PITCH)) {
        scene.pieces.push(ghost(Role::Fixed, Form::Circle(THICKNESS), post));
        for (place, (form, density)) in [&link; LINKS].into_iter().chain([&load]).enumerate() {
            let (body, start) = (scene.pieces.len(), post + Vec2::X * LINK * place as f32);
            let piece = ghost(Role::Dynamic, form.clone(), start + Vec2::X * LINK / 2.0);
            scene.pieces.push(Piece { density: *density, ..piece });
            scene.hinges.push(Pin::new(body - 1, body, start));
        }
    }
    scene
}

const RAIN_STEPS: usize = 1_000;
const FLOORS: usize = 5;
const STOREY: f32 = 45.0;
const TILES: usize = 501;
/// The ragdolls that fall together onto one floor.
const GROUP: usize = 5;
/// The ragdolls that are added at once: a group above each floor.
const SHOWER: usize = GROUP * FLOORS;
const STEPS_PER_SHOWER: usize = 8;
/// Showers move along this many places, and then each replaces the one that fell there before.
const COLUMNS: usize = 40;

fn floors() -> Scene {
    const TILE: f32 = 0.5;
    let lift = Vec2::Y * STOREY * (FLOORS - 1) as f32 / 2.0;
    let tiles = grid(TILES, FLOORS, vec2(TILE, STOREY))
        .map(|center| Piece::new(Role::Fixed, Form::square(TILE), center + lift));
    let half = TILE * TILES as f32 / 2.0;
    on_earth(Aabb::new([-half, 0.0], [half, SKY]), tiles.collect())
}

fn rain(world: &mut dyn Engine, step: usize) {
    if !step.is_multiple_of(STEPS_PER_SHOWER) {
        return;
    }
    let shower = step / STEPS_PER_SHOWER;
    if let Some(oldest) = shower.checked_sub(COLUMNS) {
        (first_body(oldest * SHOWER)..first_body((oldest + 1) * SHOWER))
            .for_each(|body| world.remove(body));
    }
    for doll in shower * SHOWER..(shower + 1) * SHOWER {
        let pose = start_of(doll);
        ragdoll::pieces(pose).iter().for_each(|piece| world.add(piece));
        ragdoll::hinges(pose, first_body(doll)).for_each(|pin| world.add_hinge(&pin));
    }
}

/// Appends every ragdoll that [`rain`] adds in a run.
fn list_ragdolls(scene: &mut Scene) {
    for doll in 0..RAIN_STEPS.div_ceil(STEPS_PER_SHOWER) * SHOWER {
        scene.pieces.extend(ragdoll::pieces(start_of(doll)));
        scene.hinges.extend(ragdoll::hinges(start_of(doll), first_body(doll)));
    }
}

fn first_body(doll: usize) -> usize {
    FLOORS * TILES + doll * BONES
}

/// A group stands in a row, near enough to fall in a heap. Groups lean differently, or every one
/// would land in the same way.
fn start_of(doll: usize) -> Pose {
    let (column, floor) = (doll / SHOWER % COLUMNS, doll / GROUP % FLOORS);
    let from_middle = |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0;
    let x = 6.0 * from_middle(column, COLUMNS) + 0.9 * from_middle(doll % GROUP, GROUP);
    let lean = 0.3 * ((doll / GROUP) as f32).sin();
    Pose::new([x, 40.0 + STOREY * floor as f32], lean)
}
