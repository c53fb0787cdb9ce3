//! A body at rest, with its centre of mass at `center`, is kicked at `point`. How fast does it
//! spin? Return radians per second, positive from +x towards +y: clockwise on the screen.
//!
//! Hint: Only the part of the impulse across the lever arm turns the body, and
//! `arm.perp_dot(impulse)` measures that. Inertia is to spin what mass is to velocity.
//!
//! Check it: `cargo run --bin exercises 27`

use carom_geometry::glam::Vec2;

pub fn spin_from_kick(center: Vec2, inertia: f32, point: Vec2, impulse: Vec2) -> f32 {
    todo!()
}
