//! If two circles overlap, move them straight apart until they only touch, and leave their centre
//! of mass where it is. Return the centres of a and b. Circles on the same spot may part in any
//! direction, but must part.
//!
//! Hint: The depth is the sum of the radii less the distance. Each takes a share of it in
//! proportion to 1 / mass. `.normalize_or(fallback)` copes with a vector of length 0.
//!
//! Check it: `cargo run --bin exercises 15`

use carom_geometry::Circle;
use carom_geometry::glam::Vec2;

pub fn separate(a: Circle, mass_a: f32, b: Circle, mass_b: f32) -> (Vec2, Vec2) {
    todo!()
}
