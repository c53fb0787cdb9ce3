//! Keep a ball inside the arena. Return its new centre, moved as little as it takes, and its new
//! velocity. It bounces, with no loss of speed, off each wall that it touches and is moving into.
//!
//! Hint: The centre must stay a radius away from each wall. Treat x and y alike: `velocity[0]` is x
//! and `velocity[1]` is y.
//!
//! Check it: `cargo run --bin exercises 13`

use carom_geometry::glam::Vec2;
use carom_geometry::{Aabb, Circle};

pub fn confine(ball: Circle, velocity: Vec2, arena: Aabb) -> (Vec2, Vec2) {
    todo!()
}
