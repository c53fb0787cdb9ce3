//! Which way does a box push a circle whose centre is at `center`? Return a vector of length 1 that
//! points away from the box. A centre that is inside the box, or on its outline, leaves by the
//! nearest side. If two sides are equally near, either will do.
//!
//! Hint: `center.clamp(aabb.min, aabb.max)` is the box's closest point, and `.normalize()` gives a
//! vector a length of 1. Solve the outside first: those cases come first.
//!
//! Check it: `cargo run --bin exercises 4`

use carom_geometry::Aabb;
use carom_geometry::glam::Vec2;

pub fn bounce_direction(center: Vec2, aabb: Aabb) -> Vec2 {
    todo!()
}
