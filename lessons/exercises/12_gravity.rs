//! Take one step of `dt` seconds under gravity, in the order that keeps a bouncing ball from
//! gaining energy. Return the new position and the new velocity.
//!
//! Hint: Gravity is to velocity what velocity is to position. Which of the two changes first?
//!
//! Check it: `cargo run --bin exercises 12`

use carom_geometry::glam::Vec2;

pub fn integrate(position: Vec2, velocity: Vec2, gravity: Vec2, dt: f32) -> (Vec2, Vec2) {
    todo!()
}
