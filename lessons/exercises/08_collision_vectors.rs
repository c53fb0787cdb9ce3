//! How fast do two balls approach? `normal` has a length of 1 and points from a to b. The answer is
//! negative if they are parting.
//!
//! Hint: Find a's velocity as b sees it. `v.dot(normal)` is the part of `v` along the normal.
//!
//! Check it: `cargo run --bin exercises 8`

use carom_geometry::glam::Vec2;

pub fn closing_speed(velocity_a: Vec2, velocity_b: Vec2, normal: Vec2) -> f32 {
    todo!()
}
