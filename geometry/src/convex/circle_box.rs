//! A circle against an axis-aligned box, in its textbook form.

use glam::Vec2;

use super::Gap;
use super::boxes::box_contact;
use super::circles::point_in_circle;
use crate::math::direction_and_length;
use crate::{Aabb, Circle};

#[inline]
// ANCHOR: closest_point_on_box
pub(super) fn closest_point_on_box(point: Vec2, aabb: &Aabb) -> Vec2 {
    // Each coordinate stays as it is if it is within the box, and else goes to the nearer side.
    point.clamp(aabb.min, aabb.max)
}
// ANCHOR_END: closest_point_on_box

#[inline]
pub(super) fn circle_overlaps_box(circle: &Circle, aabb: &Aabb) -> bool {
    point_in_circle(closest_point_on_box(circle.center, aabb), circle)
}

#[inline]
pub(super) fn circle_box_distance(circle: &Circle, aabb: &Aabb) -> f32 {
    let distance = closest_point_on_box(circle.center, aabb).distance(circle.center);
    super::agreeing(circle_overlaps_box(circle, aabb), distance - circle.radius)
}

#[inline]
pub(super) fn circle_box_gap(circle: &Circle, aabb: &Aabb) -> Gap {
    let (normal, distance) = match box_contact(&Aabb::at(circle.center), aabb) {
        // A centre in the box is its own closest point, which gives no direction. It leaves by
        // the nearest side.
        Some(inside) => (inside.normal, -inside.depth),
        None => direction_and_length(closest_point_on_box(circle.center, aabb) - circle.center),
    };
    let width = super::agreeing(circle_overlaps_box(circle, aabb), distance - circle.radius);
    Gap { normal, width }
}
