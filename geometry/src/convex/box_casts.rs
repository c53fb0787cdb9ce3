//! Rays and moving boxes against an axis-aligned box, in their textbook forms.

use glam::Vec2;

use super::boxes::{between_faces, box_contact};
use crate::first::Impact;
use crate::math::direction_and_length;
use crate::tolerance::{CORNER_REACH, FACE_DEPTH};
use crate::{Aabb, Hit, math, tolerance};

/// For each axis, the times at which a moving point enters and leaves the strip between the box's
/// two sides. The point is in the box while it is in both strips.
///
/// ```text
///           ┊      ┊    ↗
///      ┄┄┄┄┄┌──────┐┄•┄┄┄┄  leave.y
///           │      • leave.x
///      ┄┄┄┄┄└──•───┘┄┄┄┄┄┄  enter.y, the later entry: the hit
///           • enter.x
///        ↗  ┊      ┊
/// ```
#[inline]
fn strip_times(origin: Vec2, motion: Vec2, aabb: &Aabb) -> (Vec2, Vec2) {
    let (to_min, to_max) = ((aabb.min - origin) / motion, (aabb.max - origin) / motion);
    // A point that does not move along an axis is in that strip for ever, or never.
    let is_still = motion.cmpeq(Vec2::ZERO);
    let is_within = aabb.min.cmple(origin) & origin.cmple(aabb.max);
    let still_until = Vec2::select(is_within, Vec2::INFINITY, Vec2::NEG_INFINITY);
    let enter = Vec2::select(is_still, -still_until, to_min.min(to_max));
    let leave = Vec2::select(is_still, still_until, to_min.max(to_max));
    (enter, leave)
}

/// A ray that starts inside hits at once.
#[inline]
pub(super) fn ray_box(origin: Vec2, motion: Vec2, aabb: &Aabb) -> Option<Hit> {
    let (enter, leave) = strip_times(origin, motion, aabb);
    let t = math::max(enter.max_element(), 0.0);
    // Both times are rounded, and a ray that clips a corner must not be lost to that.
    let end = leave.min_element() * (1.0 + 2.0 * f32::EPSILON);
    (t <= math::min(end, 1.0)).then(|| {
        let normal = side_entered(enter, motion);
        Hit::outside(t, onto_side(origin + motion * t, aabb, normal), normal)
    })
}

/// The outward normal of the side that belongs to the strip entered last.
#[inline]
fn side_entered(enter: Vec2, motion: Vec2) -> Vec2 {
    let axis = if enter.x >= enter.y { Vec2::X } else { Vec2::Y };
    axis.copysign(-motion)
}

/// Puts `point` exactly on the side that faces along `normal`, whatever rounding did to it.
#[inline]
fn onto_side(point: Vec2, aabb: &Aabb, normal: Vec2) -> Vec2 {
    let side = Vec2::select(normal.cmpgt(Vec2::ZERO), aabb.max, aabb.min);
    Vec2::select(normal.cmpeq(Vec2::ZERO), point.clamp(aabb.min, aabb.max), side)
}

#[inline]
pub(super) fn sweep_box(mover: &Aabb, motion: Vec2, obstacle: &Aabb) -> Option<Impact> {
    // Shrink the mover to a point and grow the obstacle by as much: the sweep is now a ray.
    let grown = grown_by(obstacle, mover);

    // Only getting past this skin is penetration. Anything less is a touch.
    let skin = tolerance(mover, obstacle);
    if (-grown.min).min(grown.max).min_element() > skin {
        return box_contact(mover, obstacle).map(Hit::inside).map(Impact::plain);
    }
    let (enter, leave) = strip_times(Vec2::ZERO, motion, &grown);
    let t = math::max(enter.max_element(), 0.0);
    // Past the middle of a strip and within a skin of its end, the mover is on its way out.
    let skin_time = skin / motion.abs();
    let is_leaving = leave.cmple(skin_time.min(-enter)) & motion.cmpne(Vec2::ZERO);
    if !(t <= 1.0 && !is_leaving.any() && aims_into(&grown, motion, skin)) {
        return None;
    }
    let normal = side_entered(enter + (FACE_DEPTH * skin_time).min(Vec2::MAX), motion);
    Some(impact_on_side(&mover.shifted(motion * t), obstacle, t, normal, skin))
}

/// The offsets by which `mover` would overlap `obstacle`: their Minkowski difference.
#[inline]
fn grown_by(obstacle: &Aabb, mover: &Aabb) -> Aabb {
    Aabb { min: obstacle.min - mover.max, max: obstacle.max - mover.min }
}

/// The times at which `mover` comes within `margin` of `obstacle` and leaves again, on an endless
/// line. If it never does, the first is the later.
#[inline]
pub(crate) fn box_times(mover: &Aabb, motion: Vec2, obstacle: &Aabb, margin: f32) -> (f32, f32) {
    let (enter, leave) = strip_times(Vec2::ZERO, motion, &grown_by(obstacle, mover).grown(margin));
    (enter.max_element(), leave.min_element())
}

/// Whether the line from the origin along `motion` passes more than `skin` inside the box.
#[inline]
fn aims_into(aabb: &Aabb, motion: Vec2, skin: f32) -> bool {
    let (direction, length) = direction_and_length(motion);
    let (low, high) = (aabb.min * direction.perp(), aabb.max * direction.perp());
    let overlap = math::min(low.max(high).element_sum(), -low.min(high).element_sum());
    (overlap > skin) & (length > 0.0)
}

#[inline]
fn impact_on_side(mover: &Aabb, obstacle: &Aabb, t: f32, normal: Vec2, skin: f32) -> Impact {
    let point = onto_side(between_faces(obstacle, mover, normal), obstacle, normal);
    let overlaps = (mover.max - obstacle.min).min(obstacle.max - mover.min);
    let other_normal = (overlaps.max_element() <= CORNER_REACH * skin)
        .then(|| normal.perp().copysign(mover.center() - obstacle.center()));
    Impact { hit: Hit::outside(t, point, normal), other_normal }
}
