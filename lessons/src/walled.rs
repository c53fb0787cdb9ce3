//! A `World` with walls around it.

use carom_dynamics::prelude::*;

/// About what a `World` holds for each body in a pile, contacts included.
const BYTES_PER_BODY: usize = 1_500;

/// A world whose only bodies are four fixed boxes, just outside `arena`.
pub fn walled_world(arena: Aabb, gravity: Vec2) -> World {
    let mut world = World::new(gravity);
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let size = arena.size() * (1.0 + side.perp().abs());
        world.add(Body::fixed(Aabb::from_center(arena.center() + side * size, size)));
    }
    world
}

/// The bodies that gravity and collisions move.
pub fn dynamic_bodies(world: &World) -> impl Iterator<Item = &Body> {
    world.iter().map(|(_, body)| body).filter(|body| body.is_dynamic())
}

/// What [`Demo::memory`](carom_sandbox::Demo::memory) reports for a world.
pub fn world_memory(world: &World) -> usize {
    world.len() * BYTES_PER_BODY
}
