//! Find an axis on which the shadows of two convex polygons leave a gap, or return `None` if they
//! collide. Touching leaves no gap. Any axis that shows a gap will do.
//!
//! Hint: Try each of `a.normals()` and `b.normals()`. A shadow runs from the least to the greatest
//! `vertex.dot(axis)` among a polygon's `.vertices()`.
//!
//! Check it: `cargo run --bin exercises 6`

use carom_geometry::Polygon;
use carom_geometry::glam::Vec2;

pub fn separating_axis(a: &Polygon, b: &Polygon) -> Option<Vec2> {
    todo!()
}
