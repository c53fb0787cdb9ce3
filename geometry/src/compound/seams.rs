//! Where two parts lie against each other. Nothing may hit a face there, or slip in between.

use glam::Vec2;

use crate::path::Path;
use crate::view::Convex;
use crate::{Compound, Geometry, Hit};

impl Compound {
    /// Whether another part lies against the face that was hit.
    pub(super) fn is_seam(&self, hit: &Hit, skin: f32) -> bool {
        super::contains(self, hit.point + hit.normal * (2.0 * skin))
    }

    /// A point, or a segment moving along itself, only grazes the parts on both sides of a seam.
    /// Rays on both sides of it find where it would go in.
    pub(super) fn seam_ahead(
        &self,
        mover: Convex<'_>,
        motion: Vec2,
        skin: f32,
    ) -> Option<(usize, Hit)> {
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
