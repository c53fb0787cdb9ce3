//! Do two boxes collide? Boxes that only touch do. A box has two corners: `min` at the top left and
//! `max` at the bottom right, each with an `x` and a `y`.
//!
//! Hint: There are only four ways to miss. One is that `a.max.x` is less than `b.min.x`.
//!
//! Check it: `cargo run --bin exercises 2`

use carom_geometry::Aabb;

pub fn boxes_overlap(a: Aabb, b: Aabb) -> bool {
    todo!()
}
