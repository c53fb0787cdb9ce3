//! Bounce two balls as in lesson 9, but now each has a mass. Return the new velocities of a and b.
//! No energy is lost, and balls that are already parting keep their velocities.
//!
//! Hint: An impulse `j` changes a's speed by `j / mass_a`, and b's by `j / mass_b` the other way.
//! The two changes must add up to twice the closing speed.
//!
//! Check it: `cargo run --bin exercises 10`

use carom_geometry::glam::Vec2;

pub fn bounce(
    velocity_a: Vec2,
    mass_a: f32,
    velocity_b: Vec2,
    mass_b: f32,
    normal: Vec2,
) -> (Vec2, Vec2) {
    todo!()
}
