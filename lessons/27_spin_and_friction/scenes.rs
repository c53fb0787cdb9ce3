//! Things to knock over.

use carom_lessons::prelude::*;

/// The arena, less a floor that can be seen.
pub(crate) const ROOM: Aabb = Aabb { min: ARENA.min, max: vec2(750.0, 380.0) };

const CRATE_SIDE: f32 = 28.0;
const PYRAMID_BASE: usize = 10;
const MOST_CANNONBALLS: usize = 10;

pub(crate) fn pyramid(friction: f32) -> Vec<Body> {
    let rows = (0..PYRAMID_BASE).flat_map(|row| {
        (0..PYRAMID_BASE - row).map(move |column| {
            let place = vec2(column as f32 + row as f32 / 2.0, -(row as f32));
            let foot = vec2(330.0, ROOM.max.y) + place * CRATE_SIDE;
            block(foot, Vec2::splat(CRATE_SIDE), friction)
        })
    });
    rows.collect()
}

/// Each domino is a little taller than the one before.
pub(crate) fn dominoes(friction: f32) -> Vec<Body> {
    let (mut x, mut height) = (40.0, 30.0);
    let row = (0..14).map(|_| {
        let domino = block(vec2(x, ROOM.max.y), vec2(height / 7.0, height), friction);
        (x, height) = (x + 0.55 * height, 1.15 * height);
        domino
    });
    row.collect()
}

/// Fires a cannonball from the left. If there are too many, an old one goes.
pub(crate) fn fire(world: &mut World, friction: f32) {
    let is_ball = |body: &Body| matches!(body.local_shape(), Shape::Circle(_));
    let balls: Vec<_> = world.iter().filter(|(_, body)| is_ball(body)).map(|(id, _)| id).collect();
    if balls.len() >= MOST_CANNONBALLS {
        world.remove(balls[0]);
    }
    let ball = Body::dynamic(Circle::new([30.0, 280.0], 18.0)).with_velocity([700.0, -60.0]);
    world.add(ball.with_mass(15.0).with_restitution(0.0).with_friction(friction));
}

/// Taps the leftmost domino near its top.
pub(crate) fn push_first(world: &mut World) {
    let Some((first, _)) = world.iter().find(|(_, body)| body.is_dynamic()) else { return };
    world.edit(first, |domino| {
        let near_top = domino.pose().apply(vec2(0.0, -12.0));
        domino.apply_impulse_at([15.0 * domino.mass(), 0.0], near_top);
    });
}

/// A rectangle that stands on `foot`. Its mass goes with its area, and a crate's is 1.
fn block(foot: Vec2, size: Vec2, friction: f32) -> Body {
    // A body made from an `Aabb` would never turn.
    let shape = Polygon::rectangle(foot - Vec2::Y * size.y / 2.0, size, 0.0);
    let mass = size.element_product() / (CRATE_SIDE * CRATE_SIDE);
    Body::dynamic(shape).with_mass(mass).with_restitution(0.0).with_friction(friction)
}
