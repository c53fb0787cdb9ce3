//! Sweeps in which the mover or the obstacle is a compound.

use glam::Vec2;

use super::pairing::Pairing;
use super::rays::arrival;
use crate::first::{First, Impact};
use crate::view::{AsView, View};
use crate::{Aabb, Compound, Geometry, Hit, check, convex};

/// The first impact, and the part of the obstacle that takes it.
pub(crate) fn sweep(mover: View<'_>, motion: Vec2, obstacle: View<'_>) -> Option<(usize, Impact)> {
    let pairing = Pairing::new(mover, obstacle);
    let (skin, mut first) = (pairing.skin, First::new(motion));
    let promise = |mover: &Aabb, obstacle: &Aabb| arrival(mover, motion, obstacle, skin);
    pairing.search(first.limit(), promise, |pair| {
        if let Some(impact) = convex::sweep(pair.a, motion, pair.b) {
            first.offer(pair.indices[1] as usize, impact, pair.skin);
        }
        first.limit()
    });
    if let (View::Convex(mover), View::Compound(level)) = (mover, obstacle) {
        // The rays run beside the mover, so a part's own answer for the same place is more exact.
        if let Some((index, hit)) = level.seam_ahead(mover, motion, skin)
            && first
                .found
                .is_none_or(|(_, best)| (best.hit.t - hit.t) * -motion.dot(hit.normal) > 4.0 * skin)
        {
            first.found = Some((index, Impact::plain(hit)));
        }
        if let Some((_, Impact { hit, other_normal: Some(other) })) = &mut first.found
            && level.is_seam(hit, skin)
        {
            hit.normal = *other;
        }
    }
    first.found
}

impl Compound {
    /// As `mover.sweep(motion, self)`, with the index of the part that is hit.
    ///
    /// # Panics
    /// If `motion` is not finite.
    #[track_caller]
    pub fn sweep_part(
        &self,
        mover: &impl Geometry,
        motion: impl Into<Vec2>,
    ) -> Option<(usize, Hit)> {
        let motion = check::vector("motion", motion);
        sweep(mover.view(), motion, self.view()).map(|(index, impact)| (index, impact.hit))
    }
}
