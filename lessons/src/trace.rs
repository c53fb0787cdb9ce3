//! What the lessons write to `--trace`.

use carom_dynamics::prelude::*;
use carom_sandbox::Motion;

/// What [`Demo::trace`](carom_sandbox::Demo::trace) reports for these bodies.
pub fn motions<'a>(bodies: impl IntoIterator<Item = &'a Body>) -> Vec<Motion> {
    bodies.into_iter().map(|body| (body.position(), body.velocity())).collect()
}

/// What [`Demo::trace`](carom_sandbox::Demo::trace) reports for shapes that only the pointer moves.
pub fn at_rest(centers: impl IntoIterator<Item = Vec2>) -> Vec<Motion> {
    centers.into_iter().map(|center| (center, Vec2::ZERO)).collect()
}
