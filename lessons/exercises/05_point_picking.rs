//! Is the pointer on the circle? Its outline counts. The circle is in the world, but the pointer is
//! in window pixels, and the camera draws a point of the world at `point * scale + offset`.
//!
//! Hint: Undo the camera's two steps, the last one first. Then measure to the centre.
//!
//! Check it: `cargo run --bin exercises 5`

use carom_geometry::Circle;
use carom_geometry::glam::Vec2;

pub fn is_picked(circle: Circle, pointer: Vec2, scale: f32, offset: Vec2) -> bool {
    todo!()
}
