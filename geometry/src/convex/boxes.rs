//! Axis-aligned boxes against points and boxes, in their textbook forms.

use glam::Vec2;

use crate::{Aabb, Contact, math};

#[inline]
// ANCHOR: point_in_box
pub(super) fn point_in_box(point: Vec2, aabb: &Aabb) -> bool {
    let within_x = (aabb.min.x <= point.x) & (point.x <= aabb.max.x);
    let within_y = (aabb.min.y <= point.y) & (point.y <= aabb.max.y);
    within_x & within_y
}
// ANCHOR_END: point_in_box

#[inline]
// ANCHOR: box_overlap
pub(crate) fn boxes_overlap(a: &Aabb, b: &Aabb) -> bool {
    // `&` makes all four tests. That is quicker than `&&`, which stops to decide after each.
    let overlap_in_x = (a.min.x <= b.max.x) & (b.min.x <= a.max.x);
    let overlap_in_y = (a.min.y <= b.max.y) & (b.min.y <= a.max.y);
    overlap_in_x & overlap_in_y
}
// ANCHOR_END: box_overlap

#[inline]
pub(super) fn box_contact(a: &Aabb, b: &Aabb) -> Option<Contact> {
    if !boxes_overlap(a, b) {
        return None;
    }
    // There are four ways to push b clear: forwards or backwards, along x or y. Take the shortest.
    let (forwards, backwards) = (a.max - b.min, b.max - a.min);
    let (depths, signs) = (forwards.min(backwards), Vec2::ONE.copysign(backwards - forwards));
    let axis = if depths.x <= depths.y { Vec2::X } else { Vec2::Y };
    let normal = axis * signs;
    Some(Contact { normal, depth: depths.min_element(), point: between_faces(a, b, normal) })
}

/// Midway between the two faces that `normal` joins, in the middle of the stretch that they share.
#[inline]
pub(super) fn between_faces(a: &Aabb, b: &Aabb, normal: Vec2) -> Vec2 {
    let shared = a.min.max(b.min) + a.max.min(b.max);
    let faces = Vec2::select(normal.cmpgt(Vec2::ZERO), a.max + b.min, a.min + b.max);
    Vec2::select(normal.cmpeq(Vec2::ZERO), shared, faces) / 2.0
}

#[inline]
pub(super) fn box_distance(a: &Aabb, b: &Aabb) -> f32 {
    super::agreeing(boxes_overlap(a, b), math::sqrt(box_distance_squared(a, b)))
}

#[inline]
pub(crate) fn box_distance_squared(a: &Aabb, b: &Aabb) -> f32 {
    (b.min - a.max).max(a.min - b.max).max(Vec2::ZERO).length_squared()
}
