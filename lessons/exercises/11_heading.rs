//! Which way is a body going? Return the angle in radians, from −π to π: 0 to the right and π/2
//! down the screen. A body at rest has a heading of 0.
//!
//! Hint: `f32` has a method `atan2`. Mind which of x and y comes first.
//!
//! Check it: `cargo run --bin exercises 11`

use carom_geometry::glam::Vec2;

pub fn heading(velocity: Vec2) -> f32 {
    todo!()
}
