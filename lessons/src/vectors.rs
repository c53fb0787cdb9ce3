//! Showing vectors and paths.

use std::collections::VecDeque;

use carom_dynamics::prelude::*;
use carom_sandbox::prelude::*;

/// A vector as text, in whole numbers: `(80, -60)`.
pub fn whole(vector: Vec2) -> String {
    // Adding zero turns −0 into 0.
    format!("({}, {})", vector.x.round() + 0.0, vector.y.round() + 0.0)
}

/// Draws a ring that shows where something can be dragged.
pub fn draw_handle(canvas: &mut Canvas, handle: &Circle, hovered: bool) {
    canvas.fill(handle, Color::INK.faded(if hovered { 0.3 } else { 0.08 }));
    canvas.stroke(handle, 1.0, Color::MUTED);
}

/// Brings a body that has drifted out of sight back in at the opposite side, at the same velocity.
pub fn wrap_around(body: &mut Body, arena: &Aabb) {
    let room = arena.grown(body.bounds().size().x / 2.0);
    if !room.contains(body.position()) {
        body.set_position(room.min + (body.position() - room.min).rem_euclid(room.size()));
    }
}

/// The last few places of something that moves.
#[derive(Clone, Debug, Default)]
pub struct Wake(VecDeque<Vec2>);

impl Wake {
    /// Adds the newest place, and keeps no more than `most`.
    pub fn push(&mut self, place: Vec2, most: usize) {
        self.0.push_front(place);
        self.0.truncate(most);
    }

    /// Draws a line through the places.
    pub fn draw(&self, canvas: &mut Canvas, color: Color) {
        canvas.path(&Vec::from(self.0.clone()), 1.5, color);
    }
}
