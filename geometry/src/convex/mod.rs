//! Sends each query on convex shapes to its routine.
//!
//! Circles and boxes have short forms of their own. Everything else is a [`Hull`].

pub(crate) mod boxes;
mod capsules;
mod circle_box;
mod circle_capsule;
mod circles;
mod general;
mod measure;
mod rays;

use glam::Vec2;

use crate::answers::Impact;
use crate::hull::{self, Hull};
use crate::path::Path;
use crate::view::Convex::{self, Aabb, Capsule, Circle, Polygon, Segment};
use crate::{Contact, Hit, Manifold, ManifoldPoint, math};
use circle_capsule::Offset;

pub(crate) use circles::enter_circle;

/// The shortest way between two convex shapes.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    /// From the first shape to the second.
    pub(crate) normal: Vec2,
    /// Negative for an overlap.
    pub(crate) width: f32,
}

impl Gap {
    #[inline]
    pub(crate) fn flipped(self) -> Self {
        Self { normal: -self.normal, ..self }
    }

    /// The middle of a gap that starts at `circle`.
    #[inline]
    fn middle(self, circle: &crate::Circle) -> Vec2 {
        circle.center + self.normal * (circle.radius + self.width / 2.0)
    }

    #[inline]
    pub(crate) fn contact_at(self, point: Vec2) -> Contact {
        Contact { normal: self.normal, depth: 0.0 - self.width, point }
    }
}

/// Gives `width` the sign that the overlap test gave, which a square root's rounding can change.
#[inline]
fn agreeing(overlaps: bool, width: f32) -> f32 {
    let (inside, outside) = (math::min(width, 0.0), math::max(f32::MIN_POSITIVE, width));
    core::hint::select_unpredictable(overlaps, inside, outside)
}

/// False for a box with a NaN in it, which clamping would hide.
#[inline(always)]
pub(crate) fn is_sound(aabb: &crate::Aabb) -> bool {
    (aabb.min.x <= aabb.max.x) & (aabb.min.y <= aabb.max.y)
}

/// A pair with its circle first, if it has one, and the sign that turns a normal back round.
#[inline(always)]
fn circle_first<'a>(a: Convex<'a>, b: Convex<'a>) -> Option<(&'a crate::Circle, Convex<'a>, f32)> {
    match (a, b) {
        (Circle(circle), other) => Some((circle, other, 1.0)),
        (other, Circle(circle)) => Some((circle, other, -1.0)),
        _ => None,
    }
}

#[inline(always)]
fn circle_overlaps(circle: &crate::Circle, other: Convex<'_>) -> bool {
    match other {
        Circle(other) => circles::circles_overlap(circle, other),
        Aabb(aabb) => is_sound(aabb) & circle_box::circle_overlaps_box(circle, aabb),
        Segment(segment) => Offset::new(circle, &segment.as_capsule()).overlaps(),
        Capsule(capsule) => Offset::new(circle, capsule).overlaps(),
        Polygon(polygon) => hull::touches_circle(polygon, *circle),
    }
}

#[inline(always)]
fn circle_gap(circle: &crate::Circle, other: Convex<'_>) -> Gap {
    match other {
        Circle(other) => circles::circle_gap(circle, other),
        Aabb(aabb) if is_sound(aabb) => circle_box::circle_box_gap(circle, aabb),
        Aabb(_) => Gap { normal: Vec2::X, width: f32::NAN },
        Segment(segment) => Offset::new(circle, &segment.as_capsule()).gap(),
        Capsule(capsule) => Offset::new(circle, capsule).gap(),
        Polygon(polygon) => hull::gap_to_circle(polygon, *circle, f32::INFINITY).flipped(),
    }
}

/// [`circle_gap`] if it is no wider than `margin`, with less work if it is much wider.
#[inline(always)]
fn circle_gap_within(circle: &crate::Circle, other: Convex<'_>, margin: f32) -> Option<Gap> {
    let gap = match other {
        Polygon(polygon) => hull::gap_to_circle(polygon, *circle, margin).flipped(),
        _ => {
            let radius = (circle.radius + margin) * (1.0 + 4.0 * f32::EPSILON);
            if !circle_overlaps(&crate::Circle { radius, ..*circle }, other) {
                return None;
            }
            circle_gap(circle, other)
        }
    };
    (gap.width <= margin).then_some(gap)
}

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
    match (a, b) {
        (Circle(circle), other) | (other, Circle(circle)) => circle_overlaps(circle, other),
        (Aabb(a), Aabb(b)) => boxes::boxes_overlap(a, b),
        _ => general::intersects(a, b),
    }
}

#[inline(always)]
pub(crate) fn distance(a: Convex<'_>, b: Convex<'_>) -> f32 {
    let width = match (a, b) {
        (Circle(circle), Aabb(aabb)) | (Aabb(aabb), Circle(circle)) if is_sound(aabb) => {
            circle_box::circle_box_distance(circle, aabb)
        }
        (Circle(circle), other) | (other, Circle(circle)) => circle_gap(circle, other).width,
        (Aabb(a), Aabb(b)) => boxes::box_distance(a, b),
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
        (Aabb(a), Aabb(b)) if is_sound(a) & is_sound(b) => boxes::sweep_box(a, motion, b),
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
        let hit = boxes::ray_box(origin, motion, aabb).filter(|_| is_sound(aabb))?;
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
