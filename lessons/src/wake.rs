//! The path that something has taken.

use std::collections::VecDeque;

use carom_sandbox::prelude::*;

/// The last few places of something that moves.
#[derive(Clone, Debug, Default)]
pub struct Wake(VecDeque<Vec2>);

impl Wake {
    /// Adds the newest place, and keeps no more than `most`.
    pub fn push(&mut self, place: Vec2, most: usize) {
        self.0.push_front(place);
        self.0.truncate(most);
    }

    /// The places, newest first.
    pub fn places(&self) -> impl Iterator<Item = Vec2> {
        self.0.iter().copied()
    }

    /// Draws a line through the places.
    pub fn draw(&self, canvas: &mut Canvas, color: Color) {
        canvas.path(&self.places().collect::<Vec<_>>(), 1.5, color);
    }
}
