//! Where is a square after `dt` seconds? Its velocity is in pixels per second.
//!
//! Hint: A `Vec2` can be added to another, and multiplied by an `f32`.
//!
//! Check it: `cargo run --bin exercises 1`

use carom_geometry::glam::Vec2;

pub fn moved(position: Vec2, velocity: Vec2, dt: f32) -> Vec2 {
    todo!()
}
