//! Rays that start outside a capsule or a polygon.

use core::hint::select_unpredictable;

use glam::{DVec2, Vec2};

use super::circles::ray_circle;
use crate::hull::Hull;
use crate::math::direction_and_length;
use crate::path::{Path, aside_times_length};
use crate::{Capsule, Circle, Hit, math};

/// A quick test, with no square root, that most rays fail: whether the line passes within `radius`
/// of the segment between `ends`, and one end at least is ahead.
#[inline(always)]
pub(super) fn may_reach(origin: Vec2, motion: Vec2, ends: [Vec2; 2], radius: f32) -> bool {
    let [a, b] = ends.map(|end| DVec2::splat(aside_times_length(origin, motion, end.into())));
    let aside = DVec2::ZERO.clamp(a.min(b), a.max(b)).x;
    let [ahead_a, ahead_b] = ends.map(|end| (end - origin).dot(motion));
    let reach = f64::from(radius) * (1.0 + f64::from(f32::EPSILON));
    let room = reach * reach * motion.as_dvec2().length_squared() - aside * aside;
    // One comparison makes one branch, where two would each be a toss-up.
    DVec2::new(room, math::max(ahead_a, ahead_b).into()).min_element() >= 0.0
}

#[inline(always)]
pub(super) fn ray_capsule(origin: Vec2, motion: Vec2, capsule: &Capsule) -> Option<Hit> {
    let may_hit = may_reach(origin, motion, [capsule.a, capsule.b], capsule.radius);
    if may_hit { ray_near_capsule(origin, motion, capsule) } else { None }
}

/// The ray meets the straight side that faces it, or else the round end that it passes.
fn ray_near_capsule(origin: Vec2, motion: Vec2, capsule: &Capsule) -> Option<Hit> {
    let (path, radius) = (Path::new(origin, motion), capsule.radius);
    let [a, b] = [capsule.a, capsule.b].map(|end| (path.aside(end), end));
    let [(high, start), (low, end)] = select_unpredictable(a.0 >= b.0, [a, b], [b, a]);

    if (high - low).is_nan() {
        return None;
    }
    let along = direction_and_length(end - start).0;
    let normal = -along.perp();
    let lift = radius * path.direction.perp_dot(normal);
    if (high + lift >= 0.0) & (low + lift <= 0.0) & (high > low) {
        let is_beside = ((origin - start).dot(along) >= 0.0) & ((origin - end).dot(along) <= 0.0);
        let is_in_front = is_beside & ((origin - start).dot(normal) > 0.0);
        let side = [start, end].map(|end| end.as_dvec2() + (normal * radius).as_dvec2());
        return ray_face(origin, motion, side, normal, is_in_front);
    }
    let is_start =
        if high == low { path.ahead(start) <= path.ahead(end) } else { high + lift < 0.0 };
    ray_circle(&path, &Circle { center: select_unpredictable(is_start, start, end), radius })
}

/// The ray enters by the one edge that runs across it from its left to its right.
pub(super) fn ray_polygon(origin: Vec2, motion: Vec2, hull: &Hull<'_>) -> Option<Hit> {
    let side = |vertex: usize| aside_times_length(origin, motion, hull.vertices[vertex].into());
    let (mut crossing, mut end_side) = (usize::MAX, side(0));
    for face in (0..hull.count).rev() {
        let start_side = side(face);
        let crosses = (start_side >= 0.0) & (end_side <= 0.0) & (start_side != end_side);
        (crossing, end_side) = (select_unpredictable(crosses, face, crossing), start_side);
    }
    if crossing >= hull.count {
        return if end_side == 0.0 { ray_along_flat_polygon(origin, motion, hull) } else { None };
    }
    let (normal, edge) = (hull.normals[crossing], hull.edge(crossing));
    let is_in_front = (origin - edge[0]).dot(normal) > 0.0;
    ray_face(origin, motion, edge.map(DVec2::from), normal, is_in_front)
}

/// A polygon with no area can lie wholly on the ray's line.
#[cold]
fn ray_along_flat_polygon(origin: Vec2, motion: Vec2, hull: &Hull<'_>) -> Option<Hit> {
    let path = Path::new(origin, motion);
    ray_circle(&path, &Circle::point(hull.vertices[hull.support(-path.direction)]))
}

/// A ray whose line is known to cross the face from `start` to `end`.
///
/// `is_in_front` is measured as `contains` measures it, so that no origin is too near the face to
/// be inside and yet too far to be outside.
#[inline(always)]
fn ray_face(
    origin: Vec2,
    motion: Vec2,
    [start, end]: [DVec2; 2],
    normal: Vec2,
    is_in_front: bool,
) -> Option<Hit> {
    let closing = motion.as_dvec2().perp_dot(start - end);
    let t = ((start - origin.as_dvec2()).perp_dot(start - end) / closing) as f32;
    ((t <= 1.0) & (is_in_front | (t >= 0.0))).then(|| {
        let share = (aside_times_length(origin, motion, start) / closing).clamp(0.0, 1.0);
        Hit::outside(math::max(t, 0.0), start.lerp(end, share).as_vec2(), normal)
    })
}
