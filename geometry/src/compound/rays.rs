//! Rays against a compound.

use glam::Vec2;

use crate::convex::box_times;
use crate::first::{First, Impact};
use crate::{Aabb, Compound, Geometry, Hit, check, convex, math, tolerance};

impl Compound {
    /// As [`raycast`](Geometry::raycast), with the index of the part that is hit.
    ///
    /// # Panics
    /// If `origin` or `motion` is not finite.
    #[track_caller]
    pub fn raycast_part(
        &self,
        origin: impl Into<Vec2>,
        motion: impl Into<Vec2>,
    ) -> Option<(usize, Hit)> {
        self.first_on_ray(check::vector("origin", origin), check::vector("motion", motion))
    }

    pub(super) fn first_on_ray(&self, origin: Vec2, motion: Vec2) -> Option<(usize, Hit)> {
        let start = Aabb::at(origin);
        let skin = tolerance(&start, &self.bounds());
        let mut first = First::new(motion);
        let visit = |index, bounds| {
            if let Some(hit) = convex::raycast(self.part(index), origin, motion) {
                // A ray that meets two parts at once may be at the end of a seam.
                let skin = tolerance(&start, &bounds);
                let is_tie = |best: &Hit| (best.t - hit.t).abs() * first.speed <= skin;
                match first.found.filter(|(_, best)| is_tie(&best.hit) && !hit.started_inside) {
                    Some((_, best)) if self.is_seam(&best.hit, skin) => {
                        first.found = Some((index, Impact::plain(hit)));
                    }
                    Some(_) if self.is_seam(&hit, skin) => {}
                    _ => first.offer(index, Impact::plain(hit), skin),
                }
            }
            first.limit()
        };
        self.tree().search(1.0, |bounds| arrival(&start, motion, bounds, skin), visit);
        first.found.map(|(index, impact)| (index, impact.hit))
    }
}

/// The time at which the boxes come close enough for their shapes to touch: infinite if never.
#[inline]
pub(super) fn arrival(mover: &Aabb, motion: Vec2, obstacle: &Aabb, skin: f32) -> f32 {
    let (enter, leave) = box_times(mover, motion, obstacle, 2.0 * skin);
    let t = math::max(enter, 0.0);
    if t <= leave { t } else { f32::INFINITY }
}
