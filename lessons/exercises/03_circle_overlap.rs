//! Do two circles collide? Circles that only touch do. A circle has a `center` and a `radius`.
//!
//! Hint: How far apart are the centres when the circles just touch? `p.distance_squared(q)` needs
//! no square root.
//!
//! Check it: `cargo run --bin exercises 3`

use carom_geometry::Circle;

pub fn circles_overlap(a: Circle, b: Circle) -> bool {
    todo!()
}
