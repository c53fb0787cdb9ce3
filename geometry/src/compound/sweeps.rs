//! Sweeps in which the mover or the obstacle is a compound.

use glam::Vec2;

use super::pairing::Pairing;
use super::rays::arrival;
use crate::first::{First, Impact};
use crate::path::Path;
use crate::view::{AsView, Convex, View};
use crate::{Aabb, Compound, Geometry, Hit, check, convex};

#[inline(always)]
pub(crate) fn sweep_any(mover: View<'_>, motion: Vec2, obstacle: View<'_>) -> Option<Impact> {
    match (mover, obstacle) {
        (View::Convex(a), View::Convex(b)) => convex::sweep(a, motion, b),
        _ => sweep_parts(mover, motion, obstacle).map(|(_, impact)| impact),
    }
}

/// The first impact, and the part of the obstacle that takes it.
fn sweep_parts(mover: View<'_>, motion: Vec2, obstacle: View<'_>) -> Option<(usize, Impact)> {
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
        sweep_parts(mover.view(), motion, self.view()).map(|(index, impact)| (index, impact.hit))
    }

    /// A point, or a segment moving along itself, only grazes the parts on both sides of a seam.
    /// Rays on both sides of it find where it would go in.
    fn seam_ahead(&self, mover: Convex<'_>, motion: Vec2, skin: f32) -> Option<(usize, Hit)> {
        if !mover.is_thin() {
            return None;
        }
        let Path { direction, length, .. } = Path::new(Vec2::ZERO, motion);
        let mut room = None;
        let hull = mover.hull(&mut room);
        let tip = hull.vertices[hull.support(direction)];
        if length == 0.0 || hull.shadow(tip, direction.perp()).width() > skin {
            return None;
        }
        let origins = [2.0, -2.0].map(|side| tip + direction.perp() * (side * skin));
        let [left, right] = origins.map(|origin| self.first_on_ray(origin, motion));
        let (index, hit) = core::cmp::max_by(left?, right?, |a, b| a.1.t.total_cmp(&b.1.t));
        let point = tip + motion * hit.t;
        let just_in = motion * hit.t + direction * (2.0 * skin);
        let is_closed = origins.iter().all(|&origin| super::contains(self, origin + just_in))
            && self.closest_point(point).distance(point) <= skin
            && hit.normal.dot(direction) < 0.0;
        is_closed.then_some((index, Hit::outside(hit.t, point, hit.normal)))
    }
}
