//! Rays that start outside a capsule or a polygon.

use glam::Vec2;

use super::circles::ray_circle;
use crate::hull::Hull;
use crate::math::direction_and_length;
use crate::path::Path;
use crate::{Capsule, Circle, Hit};

/// The ray meets the straight side that faces it, or else the round end that it passes.
pub(super) fn ray_capsule(path: &Path, capsule: &Capsule) -> Option<Hit> {
    let radius = capsule.radius;
    let ends = [capsule.a, capsule.b].map(|end| (path.aside(end), end));
    let [(high, start), (low, end)] =
        if ends[0].0 >= ends[1].0 { ends } else { [ends[1], ends[0]] };
    if !((low <= radius) & (-radius <= high)) {
        return None;
    }
    let normal = -direction_and_length(end - start).0.perp();
    let lift = radius * path.direction.perp_dot(normal);
    let center = if high == low {
        if path.ahead(start) <= path.ahead(end) { start } else { end }
    } else if high + lift < 0.0 {
        start
    } else if low + lift > 0.0 {
        end
    } else {
        let point = start.lerp(end, (high + lift) / (high - low)) + normal * radius;
        return hit_on_face(path, point, normal, (path.origin - start).dot(normal));
    };
    ray_circle(path, &Circle { center, radius })
}

/// The ray enters by the one edge that runs across it from its left to its right.
pub(super) fn ray_polygon(path: &Path, hull: &Hull<'_>) -> Option<Hit> {
    let mut crossing = None;
    let mut end_side = path.aside_times_length(hull.vertices[0]);
    for face in (0..hull.count).rev() {
        let start_side = path.aside_times_length(hull.vertices[face]);
        let crosses = (start_side >= 0.0) & (end_side <= 0.0) & (start_side != end_side);
        crossing = core::hint::select_unpredictable(crosses, Some(face), crossing);
        end_side = start_side;
    }
    let face = crossing?;
    let [start, end] = hull.edge(face);
    let (high, low) = (path.aside_times_length(start), path.aside_times_length(end));
    let point = start.lerp(end, (high / (high - low)) as f32);
    let normal = hull.normals[face];
    hit_on_face(path, point, normal, (path.origin - start).dot(normal))
}

/// The origin must be in front of the face. That is measured from a vertex, as `contains` measures
/// it, so no origin falls between the two tests.
#[inline]
fn hit_on_face(path: &Path, point: Vec2, normal: Vec2, height: f32) -> Option<Hit> {
    let t = path.time_at(path.ahead(point)).filter(|_| height >= 0.0)?;
    Some(Hit::outside(t, point, normal))
}
