//! Sends each query on convex shapes to its routine.
//!
//! Circles and boxes have short forms of their own. Everything else is a [`Hull`].

mod box_casts;
mod boxes;
mod capsules;
mod circle_any;
mod circle_box;
mod circle_capsule;
mod circles;
mod gap;
mod general;
mod measure;
mod rays;

use glam::Vec2;

use crate::first::Impact;
use crate::hull::{Crossing, Hull, Lanes, Lap};
use crate::path::Path;
use crate::view::Convex::{self, Aabb, Capsule, Circle, Polygon, Segment};
use crate::{Contact, Hit, Manifold, ManifoldPoint, math};
use circle_any::{circle_crossing, circle_first, circle_gap, circle_gap_within, circle_overlaps};
use gap::agreeing;

pub(crate) use box_casts::box_times;
pub(crate) use boxes::{box_distance_squared, boxes_overlap};
pub(crate) use circles::enter_circle;
pub(crate) use gap::Gap;

#[inline(always)]
pub(crate) fn on_hulls<T>(
    a: Convex<'_>,
    b: Convex<'_>,
    query: impl FnOnce(&Hull<'_>, &Hull<'_>) -> T,
) -> T {
    query(&a.hull(&mut None), &b.hull(&mut None))
}

#[inline(always)]
pub(crate) fn intersects(a: Convex<'_>, b: Convex<'_>) -> bool {
    match (circle_first(a, b), a, b) {
        (Some((circle, other, _)), ..) => circle_overlaps(circle, other),
        (_, Aabb(a), Aabb(b)) => boxes::boxes_overlap(a, b),
        _ => general::intersects(a, b),
    }
}

#[inline(always)]
pub(crate) fn distance(a: Convex<'_>, b: Convex<'_>) -> f32 {
    let width = match (circle_first(a, b), a, b) {
        (Some((circle, Aabb(aabb), _)), ..) if aabb.is_sound() => {
            circle_box::circle_box_distance(circle, aabb)
        }
        (Some((circle, other, _)), ..) => circle_gap(circle, other).width,
        (_, Aabb(a), Aabb(b)) => boxes::box_distance(a, b),
        _ => general::distance(a, b),
    };
    math::max(0.0, width)
}

#[inline(always)]
pub(crate) fn contact(a: Convex<'_>, b: Convex<'_>) -> Option<Contact> {
    match (circle_first(a, b), a, b) {
        (_, Circle(a), Circle(b)) => circles::circle_contact(a, b),
        (_, Aabb(a), Aabb(b)) => boxes::box_contact(a, b),
        (Some((circle, other, sign)), ..) => circle_gap_within(circle, other, 0.0)
            .map(|gap| Contact { normal: gap.normal * sign, ..gap.contact_at(gap.middle(circle)) }),
        _ => general::contact(a, b),
    }
}

/// The gap once `b` has moved by `shift`, if it is no wider than `margin`.
#[inline(always)]
pub(crate) fn gap_after(a: Convex<'_>, b: Convex<'_>, shift: Vec2, margin: f32) -> Option<Gap> {
    let Some((circle, other, sign)) = circle_first(a, b) else {
        return general::gap_after(a, b, shift, margin);
    };
    let moved = crate::Circle { center: circle.center - shift * sign, ..*circle };
    circle_gap_within(&moved, other, margin).map(|gap| Gap { normal: gap.normal * sign, ..gap })
}

/// Where `b` would be in `a`, if it slid along each of four `lines` and were thicker by `padding`.
/// A line that goes no deeper than `skin` misses.
#[inline(never)]
pub(crate) fn crossing(
    a: Convex<'_>,
    b: Convex<'_>,
    lines: Lanes,
    padding: f32,
    skin: f32,
) -> Crossing {
    match circle_first(a, b) {
        // It is the circle that slides there, so the lines turn round if that is `a`.
        Some((circle, other, sign)) => {
            let padded = crate::Circle { radius: circle.radius + padding, ..*circle };
            circle_crossing(&padded, other, lines.times(-sign), skin)
        }
        None => on_hulls(a, b, |a, b| {
            let mut lap = Lap::new(lines, a.radius + b.radius + padding);
            lap.round_hulls(a, b);
            lap.finish(skin)
        }),
    }
}

#[inline(always)]
pub(crate) fn manifold(a: Convex<'_>, b: Convex<'_>, margin: f32) -> Option<Manifold> {
    let Some((circle, other, sign)) = circle_first(a, b) else {
        return general::manifold(a, b, margin);
    };
    let gap = circle_gap_within(circle, other, margin)?;
    // A circle has one feature, so its contact keeps one id as it rolls round a corner.
    let point = ManifoldPoint { point: gap.middle(circle), separation: gap.width, id: 0 };
    Some(Manifold::single(gap.normal * sign, point))
}

#[inline(always)]
pub(crate) fn sweep(mover: Convex<'_>, motion: Vec2, obstacle: Convex<'_>) -> Option<Impact> {
    match (mover, obstacle) {
        (Circle(a), Circle(b)) => {
            let radius = a.radius + b.radius;
            let may_hit = rays::may_reach(a.center, motion, [b.center; 2], radius)
                | circles::circles_overlap(a, b);
            if may_hit { circles::sweep_circle(a, motion, b).map(Impact::plain) } else { None }
        }
        (Aabb(a), Aabb(b)) if a.is_sound() & b.is_sound() => box_casts::sweep_box(a, motion, b),
        _ => general::sweep(mover, motion, obstacle),
    }
}

#[inline(always)]
pub(crate) fn contains(shape: Convex<'_>, point: Vec2) -> bool {
    match shape {
        Circle(circle) => circles::point_in_circle(point, circle),
        Aabb(aabb) => boxes::point_in_box(point, aabb),
        _ => circle_overlaps(&crate::Circle::point(point), shape),
    }
}

#[inline(always)]
pub(crate) fn closest_point(shape: Convex<'_>, point: Vec2) -> Vec2 {
    if let Aabb(aabb) = shape {
        return circle_box::closest_point_on_box(point, aabb);
    }
    let gap = circle_gap(&crate::Circle::point(point), shape);
    point + gap.normal * math::max(gap.width, 0.0)
}

#[inline(always)]
pub(crate) fn raycast(shape: Convex<'_>, origin: Vec2, motion: Vec2) -> Option<Hit> {
    if let Aabb(aabb) = shape {
        let hit = box_casts::ray_box(origin, motion, aabb).filter(|_| aabb.is_sound())?;
        let is_inside = hit.t == 0.0 && contains(shape, origin);
        return Some(if is_inside { ray_from_inside(shape, origin) } else { hit });
    }
    if contains(shape, origin) {
        return Some(ray_from_inside(shape, origin));
    }
    match shape {
        Circle(circle) if rays::may_reach(origin, motion, [circle.center; 2], circle.radius) => {
            circles::ray_circle(&Path::new(origin, motion), circle)
        }
        Circle(_) | Aabb(_) => None,
        Segment(segment) => rays::ray_capsule(origin, motion, &segment.as_capsule()),
        Capsule(capsule) => rays::ray_capsule(origin, motion, capsule),
        Polygon(polygon) => rays::ray_polygon(origin, motion, &polygon.hull()),
    }
}

#[inline(never)]
fn ray_from_inside(shape: Convex<'_>, origin: Vec2) -> Hit {
    Hit::inside(circle_gap(&crate::Circle::point(origin), shape).contact_at(origin))
}
