//! Sends each query on convex shapes to its routine.
//!
//! Circles and boxes have short forms of their own. Everything else is a [`Hull`].

pub(crate) mod boxes;
mod circle_box;
mod circles;
mod measure;
mod rays;

use glam::Vec2;

use crate::answers::Impact;
use crate::hull::{self, Hull};
use crate::path::Path;
use crate::view::Convex::{self, Aabb, Capsule, Circle, Polygon, Segment};
use crate::{Contact, Hit, Manifold, ManifoldPoint, math};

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
fn circle_gap(circle: &crate::Circle, other: Convex<'_>) -> Gap {
    match other {
        Circle(other) => circles::circle_gap(circle, other),
        Aabb(aabb) => circle_box::circle_box_gap(circle, aabb),
        _ => circle_hull_gap(circle, other),
    }
}

#[inline(never)]
fn circle_hull_gap(circle: &crate::Circle, other: Convex<'_>) -> Gap {
    hull::gap_to_circle(&other.hull(&mut None), circle).flipped()
}

#[inline(never)]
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
        (Some((a, Circle(b), _)), ..) => circles::circles_overlap(a, b),
        (Some((circle, Aabb(aabb), _)), ..) => circle_box::circle_overlaps_box(circle, aabb),
        (Some((circle, other, _)), ..) => circle_hull_gap(circle, other).width <= 0.0,
        (_, Aabb(a), Aabb(b)) => boxes::boxes_overlap(a, b),
        _ => on_hulls(a, b, hull::intersects),
    }
}

#[inline(always)]
pub(crate) fn distance(a: Convex<'_>, b: Convex<'_>) -> f32 {
    let width = match (circle_first(a, b), a, b) {
        (Some((circle, Aabb(aabb), _)), ..) => circle_box::circle_box_distance(circle, aabb),
        (Some((circle, other, _)), ..) => circle_gap(circle, other).width,
        (_, Aabb(a), Aabb(b)) => boxes::box_distance(a, b),
        _ => on_hulls(a, b, hull::distance),
    };
    math::max(0.0, width)
}

#[inline(always)]
pub(crate) fn contact(a: Convex<'_>, b: Convex<'_>) -> Option<Contact> {
    match (circle_first(a, b), a, b) {
        (_, Circle(a), Circle(b)) => circles::circle_contact(a, b),
        (_, Aabb(a), Aabb(b)) => boxes::box_contact(a, b),
        (Some((circle, other, sign)), ..) => {
            let gap = circle_gap(circle, other);
            let contact = gap.contact_at(gap.middle(circle));
            (gap.width <= 0.0).then_some(Contact { normal: gap.normal * sign, ..contact })
        }
        _ => on_hulls(a, b, hull::contact),
    }
}

#[inline(always)]
pub(crate) fn manifold(a: Convex<'_>, b: Convex<'_>, margin: f32) -> Option<Manifold> {
    let Some((circle, other, sign)) = circle_first(a, b) else {
        return on_hulls(a, b, |a, b| hull::manifold(a, b, margin));
    };
    let gap = circle_gap(circle, other);
    // A circle has one feature, so its contact keeps one id as it rolls round a corner.
    let point = ManifoldPoint { point: gap.middle(circle), separation: gap.width, id: 0 };
    (gap.width <= margin).then(|| Manifold::single(gap.normal * sign, point))
}

#[inline(always)]
pub(crate) fn sweep(mover: Convex<'_>, motion: Vec2, obstacle: Convex<'_>) -> Option<Impact> {
    match (mover, obstacle) {
        (Circle(a), Circle(b)) => circles::sweep_circle(a, motion, b).map(Impact::plain),
        (Aabb(a), Aabb(b)) => boxes::sweep_box(a, motion, b),
        _ => on_hulls(mover, obstacle, |a, b| hull::sweep(a, motion, b)),
    }
}

#[inline(always)]
pub(crate) fn contains(shape: Convex<'_>, point: Vec2) -> bool {
    match shape {
        Circle(circle) => circles::point_in_circle(point, circle),
        Aabb(aabb) => boxes::point_in_box(point, aabb),
        _ => intersects(Circle(&crate::Circle::point(point)), shape),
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
    if contains(shape, origin) {
        let gap = circle_gap(&crate::Circle::point(origin), shape);
        return Some(Hit::inside(gap.contact_at(origin)));
    }
    let path = || Path::new(origin, motion);
    match shape {
        Circle(circle) => circles::ray_circle(&path(), circle),
        Aabb(aabb) => boxes::ray_box(origin, motion, aabb),
        Segment(segment) => rays::ray_capsule(&path(), &crate::Capsule::around(*segment, 0.0)),
        Capsule(capsule) => rays::ray_capsule(&path(), capsule),
        Polygon(polygon) => rays::ray_polygon(&path(), &polygon.hull()),
    }
}
