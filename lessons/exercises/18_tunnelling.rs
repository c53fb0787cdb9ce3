//! Two circles start apart, and in one step each moves by its motion. When do they first touch?
//! Return the share of the step, from 0 to 1, or `None` if they do not touch in it.
//!
//! Hint: Hold the target still and give the bullet the difference of the motions. Shrink the bullet
//! to a point and grow the target by as much. Now find where a line enters a circle: from the
//! line's nearest approach to the centre, Pythagoras tells how far to go back.
//!
//! Check it: `cargo run --bin exercises 18`

use carom_geometry::Circle;
use carom_geometry::glam::Vec2;

pub fn time_of_impact(
    bullet: Circle,
    bullet_motion: Vec2,
    target: Circle,
    target_motion: Vec2,
) -> Option<f32> {
    todo!()
}
