//! Laws that hold for every scene, a file to each, on inputs that would show a breach.
//!
//! Lengths are metres under [`GRAVITY`], or pixels under [`PIXEL_GRAVITY`].

mod calls;
mod energy;
mod ground;
mod neighbours;
mod place;
mod reports;
mod sleep;
mod solid;
mod time;
mod work;

use super::*;

const GRAVITY: f32 = 10.0;
const PIXEL_GRAVITY: f32 = 1000.0;

/// The steps in a second.
const SECOND: usize = 60;

/// A box that can tumble.
fn crate_(min: impl Into<Vec2>, max: impl Into<Vec2>) -> Body {
    Body::dynamic(Polygon::from(Aabb::new(min, max)))
}

fn segment(scene: &Scene, a: impl Into<Vec2>, b: impl Into<Vec2>) -> Segment {
    Segment::new(scene.point(a), scene.point(b))
}

/// The middles of square cells, row by row from the origin.
fn grid(columns: usize, rows: usize, pitch: f32) -> impl Iterator<Item = Vec2> {
    (0..columns * rows)
        .map(move |i| (vec2((i % columns) as f32, (i / columns) as f32) + 0.5) * pitch)
}

/// Four walls around `inside`.
fn add_bin(world: &mut World, inside: Aabb, thickness: f32) {
    let (Aabb { min, max }, outside) = (inside, inside.grown(thickness));
    world.add(Body::fixed(Aabb::new(outside.min, [outside.max.x, min.y])));
    world.add(Body::fixed(Aabb::new([outside.min.x, max.y], outside.max)));
    world.add(Body::fixed(Aabb::new([outside.min.x, min.y], [min.x, max.y])));
    world.add(Body::fixed(Aabb::new([max.x, min.y], [outside.max.x, max.y])));
}

/// Storeys of two posts and a lintel, each 2 long, on y = 0. Their densities are 0.7, 0.3 and 4 in turn.
fn add_tower(scene: &mut Scene, storeys: usize, thickness: f32) -> Vec<BodyId> {
    let mut ids = Vec::new();
    for (storey, density) in (0..storeys).zip([0.7, 0.3, 4.0].into_iter().cycle()) {
        let y = storey as f32 * (2.0 + thickness);
        for body in [
            scene.crate_([-1.0, y], [thickness - 1.0, y + 2.0]),
            scene.crate_([1.0 - thickness, y], [1.0, y + 2.0]),
            scene.crate_([-1.0, y + 2.0], [1.0, y + 2.0 + thickness]),
        ] {
            let mass = density * body.mass();
            ids.push(scene.world.add(body.with_mass(mass)));
        }
    }
    ids
}

/// Crates of side `size` on y = 0, with `rows` of them at the bottom.
fn add_pyramid(world: &mut World, rows: usize, size: f32) -> Vec<BodyId> {
    let corners = (0..rows).flat_map(|row| {
        (row..rows).map(move |i| vec2(i as f32 - row as f32 / 2.0, row as f32) * size)
    });
    corners.map(|corner| world.add(crate_(corner, corner + size))).collect()
}

fn positions(scene: &Scene, ids: &[BodyId]) -> Vec<Vec2> {
    ids.iter().map(|&id| scene.position(id)).collect()
}

/// The greatest distance between corresponding points.
fn furthest(before: &[Vec2], after: &[Vec2]) -> f32 {
    before.iter().zip(after).map(|(a, b)| a.distance(*b)).max_by(f32::total_cmp).unwrap()
}

/// Kinetic energy, plus potential energy counted from the origin.
fn total_energy(world: &World) -> f64 {
    let of =
        |body: &Body| body.kinetic_energy() - body.mass() * world.gravity().dot(body.position());
    world.iter().filter(|(_, body)| body.is_dynamic()).map(|(_, body)| f64::from(of(body))).sum()
}

fn events_of(world: &mut World, steps: usize) -> Vec<Event> {
    (0..steps).flat_map(|_| (world.step(DT), world.events()).1).collect()
}
