//! A game slows its player by multiplying the speed by `kept_per_frame` in each frame, and was
//! tuned at 60 frames a second. Make it feel the same at any frame rate: return the speed after
//! `dt` seconds.
//!
//! Hint: How many sixtieths of a second is `dt`? `x.powf(n)` works for an `n` that is not whole.
//!
//! Check it: `cargo run --bin exercises 23`

pub fn slowed(speed: f32, kept_per_frame: f32, dt: f32) -> f32 {
    todo!()
}
