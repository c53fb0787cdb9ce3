//! Looking along the whole of a step, so that nothing fast jumps over anything thin.

use carom_geometry::prelude::*;

use crate::{Body, check};

/// Which of `targets` the body would hit first in the next `dt` seconds, and where.
///
/// The targets may move too: what counts is the motion of one relative to the other. The hit's `t`
/// is a share of `dt`, and its point is where the two meet at that moment. Spin is ignored.
///
/// ```
/// use carom_dynamics::prelude::*;
///
/// let bullet = Body::dynamic(Circle::new([0.0, 0.0], 1.0)).with_velocity([6000.0, 0.0]);
/// let wall = |x: f32| Body::fixed(Aabb::new([x, -5.0], [x + 1.0, 5.0]));
/// let (index, hit) = first_hit(&bullet, &[wall(81.0), wall(51.0)], 1.0 / 60.0).unwrap();
/// assert_eq!(index, 1);
/// assert!((hit.t - 0.5).abs() < 1e-6);
/// ```
///
/// # Panics
/// If `dt` is negative or not finite.
#[track_caller]
pub fn first_hit<'a>(
    body: &Body,
    targets: impl IntoIterator<Item = &'a Body>,
    dt: f32,
) -> Option<(usize, Hit)> {
    check::not_negative("the time step", dt);
    // ANCHOR: first_hit
    let shape = body.shape();
    let hits = targets.into_iter().enumerate().filter_map(|(index, target)| {
        let relative_motion = (body.velocity() - target.velocity()) * dt;
        let mut hit = shape.sweep(relative_motion, &target.shape())?;
        hit.point += target.velocity() * (hit.t * dt);
        Some((index, hit))
    });
    hits.min_by(|(_, a), (_, b)| a.t.total_cmp(&b.t))
    // ANCHOR_END: first_hit
}
