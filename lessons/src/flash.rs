//! A bounce is over in one step, too soon to see, so a body that hits stays salmon for a moment.
//! The steps that are left are kept in the body's tag, a number that is free for any use.

use carom_dynamics::prelude::*;
use carom_sandbox::Canvas;

use crate::drawing::draw_body;

/// A tenth of a second.
const FLASH_STEPS: u64 = 6;

/// Shows both bodies as colliding for a moment.
pub fn flash(a: &mut Body, b: &mut Body) {
    a.set_tag(FLASH_STEPS);
    b.set_tag(FLASH_STEPS);
}

/// Counts a [`flash`] down. Call it once in each step.
pub fn fade_flash(body: &mut Body) {
    body.set_tag(body.tag().saturating_sub(1));
}

/// Whether the body has just collided.
pub fn is_flashing(body: &Body) -> bool {
    body.tag() > 0
}

/// Draws bodies, in salmon if they have just collided.
pub fn draw_flashing(canvas: &mut Canvas, bodies: &[Body]) {
    for body in bodies {
        draw_body(canvas, body, is_flashing(body));
    }
}
