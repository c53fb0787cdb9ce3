//! Dropping balls with the pointer.

use carom_sandbox::prelude::*;

/// A press must last this long before it pours, so that a click drops just one.
const FRAMES_BEFORE_POURING: u32 = 20;
const FRAMES_BETWEEN_DROPS: u32 = 4;
/// How far from the pointer a poured ball appears, in pixels: enough to clear the one before.
const SPREAD: f32 = 24.0;

/// Turns a click into one drop, and a held button into a stream of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dropper {
    frames_held: u32,
}

impl Dropper {
    /// Follows the pointer for one frame, and tells where to drop a ball, if anywhere.
    pub fn update(&mut self, input: &Input) -> Option<Vec2> {
        if let Some(click) = input.clicked() {
            self.frames_held = 0;
            return Some(click);
        }
        let pointer = input.dragging()?;
        self.frames_held += 1;
        let pouring = self.frames_held.checked_sub(FRAMES_BEFORE_POURING)?;
        let place = (pouring / FRAMES_BETWEEN_DROPS * 2 % 5) as f32 - 2.0;
        pouring.is_multiple_of(FRAMES_BETWEEN_DROPS).then(|| pointer + vec2(place * SPREAD, 0.0))
    }
}
