//! Two balls of equal mass collide and lose no energy. Return the new velocities of a and b.
//! `normal` has a length of 1 and points from a to b. Balls that are already parting keep their
//! velocities.
//!
//! Hint: Along the normal, a loses the closing speed and b gains it. Across it, nothing changes.
//!
//! Check it: `cargo run --bin exercises 9`

use carom_geometry::glam::Vec2;

pub fn bounce(velocity_a: Vec2, velocity_b: Vec2, normal: Vec2) -> (Vec2, Vec2) {
    todo!()
}
