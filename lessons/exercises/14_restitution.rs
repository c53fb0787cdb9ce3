//! Two balls of equal mass touch on a line, with a on the left. Velocities are positive to the
//! right. Return the new velocities of a and b. Balls that are already parting keep theirs.
//!
//! Hint: They part at the closing speed times the pair's restitution, which is the lower of the
//! two. Whatever a loses, b gains.
//!
//! Check it: `cargo run --bin exercises 14`

pub fn bounce_in_line(
    velocity_a: f32,
    restitution_a: f32,
    velocity_b: f32,
    restitution_b: f32,
) -> (f32, f32) {
    todo!()
}
