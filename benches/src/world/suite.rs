//! The scenes without joints of Box2D's `benchmark` program, by Erin Catto. Where that has a motor,
//! these have a kinematic body.

use std::f32::consts::{GOLDEN_RATIO, TAU};

use carom_geometry::prelude::*;

use super::{Engine, Form, Piece, Role, STEP, Scene, Trial, cell};

/// The eight scenes.
pub const SUITE: &[Trial] = &[
    Trial::new("large_pyramid", 500, |_| large_pyramid()),
    Trial::new("many_pyramids", 200, |_| many_pyramids()),
    Trial::new("tumbler", 750, |_| tumbler()),
    Trial::new("washer", 500, |_| washer()),
    Trial::new("smash", 300, |_| smash(120, 80)),
    Trial::new("spinner", 500, |_| spinner()),
    Trial::new("junkyard", 800, |_| junkyard()).with_script(drive_the_plough),
    Trial::new("compounds", 500, |_| compounds()),
];

/// The top of a bin that has no lid.
pub(super) const SKY: f32 = 1e4;

fn large_pyramid() -> Scene {
    let ground = Piece::new(Role::Fixed, Form::Rectangle(vec2(200.0, 2.0)), Vec2::NEG_Y);
    let pieces = pyramid(100, vec2(-50.0, 0.0)).chain([ground]).collect();
    Scene { sleeps: false, ..on_earth(Aabb::new([-100.0, 0.0], [100.0, SKY]), pieces) }
}

fn many_pyramids() -> Scene {
    const PITCH: f32 = 11.0;
    let mut pieces = Vec::new();
    for floor in 0..20 {
        let left = vec2(-10.0, floor as f32) * PITCH;
        pieces.push(Piece::new(Role::Fixed, Form::Segment(Vec2::X * 20.0 * PITCH), left));
        pieces.extend(
            (0..20).flat_map(|place| pyramid(10, left + Vec2::X * (place as f32 * PITCH + 0.5))),
        );
    }
    Scene { sleeps: false, ..on_earth(Aabb::new([-110.0, 0.0], [110.0, SKY]), pieces) }
}

/// Unit squares, from the bottom left corner.
fn pyramid(base: usize, corner: Vec2) -> impl Iterator<Item = Piece> {
    (0..base).flat_map(move |row| {
        (0..base - row).map(move |column| {
            let offset = vec2(row as f32 / 2.0 + column as f32, row as f32) + 0.5;
            Piece::new(Role::Dynamic, Form::square(1.0), corner + offset)
        })
    })
}

fn tumbler() -> Scene {
    let wall = |side: Vec2| Aabb::from_center(10.0 * side, side.abs() + 20.0 * side.perp().abs());
    let walls = Form::rectangles([Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(wall));
    drum(walls, 14.5, squares(0.25, grid(45, 45, Vec2::splat(0.4))))
}

fn washer() -> Scene {
    let quad = |[from, to]: [f32; 2], [inner, outer]: [f32; 2]| {
        let (from, to) = (Vec2::from_angle(from.to_radians()), Vec2::from_angle(to.to_radians()));
        vec![from * inner, from * outer, to * outer, to * inner]
    };
    let ring = (0..36)
        .map(|place| 10.0 * place as f32)
        .map(|at| quad([at - 1.0, at + 11.0], [16.0, 18.0]));
    let paddles = [0.0, 90.0, 180.0, 270.0].map(|at| quad([at, at + 10.0], [14.0, 16.0]));
    let walls = Form::Compound(ring.chain(paddles).collect());
    drum(walls, 18.0, squares(0.2, grid(90, 90, Vec2::splat(0.21))))
}

/// Walls that turn about the origin, no further than `reach` from it. What escapes soon falls further.
fn drum(walls: Form, reach: f32, load: impl Iterator<Item = Piece>) -> Scene {
    let walls =
        Piece { spin: 25_f32.to_radians(), ..Piece::new(Role::Kinematic, walls, Vec2::ZERO) };
    on_earth(around_origin(reach), load.chain([walls]).collect())
}

/// A heavy box flies into a block of flush squares, in empty space.
pub(super) fn smash(columns: usize, rows: usize) -> Scene {
    const SIDE: f32 = 0.4;
    let hammer = Piece::new(Role::Dynamic, Form::square(8.0), vec2(-50.0, 0.0));
    let hammer = Piece { density: 8.0, velocity: vec2(40.0, 0.0), ..hammer };
    let middle = Vec2::X * columns as f32 * SIDE / 2.0;
    let block = squares(SIDE, grid(columns, rows, Vec2::splat(SIDE)).map(|at| middle + at));
    let pieces = [hammer].into_iter().chain(block).collect();
    Scene { gravity: Vec2::ZERO, sleeps: true, bin: around_origin(SKY), pieces, hinges: Vec::new() }
}

/// The bodies start deep in each other, and in the blade.
fn spinner() -> Scene {
    let piece = |role, form, position| Piece {
        friction: 0.1,
        restitution: 0.1,
        ..Piece::new(role, form, position)
    };
    let rim = (0..360).map(|degree| 40.0 * Vec2::from_angle(-(degree as f32).to_radians()));
    let rim = piece(Role::Fixed, Form::Loop(rim.collect()), Vec2::ZERO);
    let blade = piece(Role::Kinematic, Form::Rectangle(vec2(40.0, 1.2)), vec2(0.0, -20.0));
    let blade = Piece { spin: 5.0, friction: 0.0, ..blade };
    let forms = [Form::Capsule { core: 0.5, radius: 0.25 }, Form::Circle(0.35), Form::square(0.7)];
    let bodies = (0..6_076).map(|place| {
        let position = vec2(-23.0, -30.25) + 0.5 * cell(place, 92);
        Piece { density: 0.25, ..piece(Role::Dynamic, forms[place % 3].clone(), position) }
    });
    on_earth(around_origin(40.0), [rim, blade].into_iter().chain(bodies).collect())
}

/// The plough is body 0.
fn junkyard() -> Scene {
    let plough = Piece::new(Role::Kinematic, Form::Rectangle(vec2(4.0, 8.0)), vec2(0.0, 4.0));
    // Steps of the golden ratio of a turn spread the corners unevenly.
    let corners = (0..5).map(|corner| 0.25 * Vec2::from_angle(TAU * GOLDEN_RATIO * corner as f32));
    let pentagon = Form::Polygon(corners.collect());
    let junk = grid(200, 40, vec2(0.75, 1.0))
        .map(|at| Piece::new(Role::Dynamic, pentagon.clone(), at + Vec2::Y * (15.0 + 19.5)));
    in_tiled_bin(160, 50, [plough].into_iter().chain(junk))
}

/// Gives the plough the velocity that takes it to x = 60 sin 0.2t by the end of the step.
fn drive_the_plough(world: &mut dyn Engine, step: usize) {
    let target = 60.0 * (0.2 * (step + 1) as f32 * STEP).sin();
    world.set_velocity(0, Vec2::X * (target - world.state(0).position.x) / STEP);
}

fn compounds() -> Scene {
    let triangle = |side: f32| vec![vec2(-side, 0.0), vec2(side / 2.0, 1.0), vec2(0.0, 2.0)];
    let form = Form::Compound(vec![triangle(1.0), triangle(-1.0)]);
    let bodies = (0..20 * 150).map(|place| {
        // Rows are staggered, or each column would land as one neat stack.
        let stagger = if place / 20 % 2 == 0 { 0.25 } else { -0.25 };
        let position = vec2(stagger - 20.0, 0.0) + cell(place, 20) * vec2(2.0, 2.25);
        Piece { friction: 0.5, ..Piece::new(Role::Dynamic, form.clone(), position) }
    });
    in_tiled_bin(80, 100, bodies)
}

/// An open bin of fixed tiles at a pitch of 1, each a tenth longer so that it overlaps the next.
fn in_tiled_bin(width: usize, height: usize, load: impl Iterator<Item = Piece>) -> Scene {
    let half = width as f32 / 2.0;
    let tile = |size, center| Piece::new(Role::Fixed, Form::Rectangle(size), center);
    let floor = (0..=width).map(|x| tile(vec2(1.1, 1.0), vec2(x as f32 - half, 0.0)));
    let wall = |x| (1..=height).map(move |y| tile(vec2(1.0, 1.1), vec2(x, y as f32)));
    let pieces = load.chain(floor).chain(wall(-half)).chain(wall(half)).collect();
    on_earth(Aabb::new([-half, 0.0], [half, SKY]), pieces)
}

pub(super) fn on_earth(bin: Aabb, pieces: Vec<Piece>) -> Scene {
    Scene { gravity: Scene::GRAVITY_10, sleeps: true, bin, pieces, hinges: Vec::new() }
}

pub(super) fn around_origin(reach: f32) -> Aabb {
    Aabb::new([-reach, -reach], [reach, reach])
}

/// The points of a grid whose middle is the origin.
pub(super) fn grid(columns: usize, rows: usize, pitch: Vec2) -> impl Iterator<Item = Vec2> {
    let middle = vec2(columns as f32, rows as f32) / 2.0;
    (0..columns * rows).map(move |place| (cell(place, columns) - middle) * pitch)
}

fn squares(side: f32, centers: impl Iterator<Item = Vec2>) -> impl Iterator<Item = Piece> {
    centers.map(move |center| Piece::new(Role::Dynamic, Form::square(side), center))
}
