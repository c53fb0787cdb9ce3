//! Sends a circle and any other convex shape to their routine.

use glam::Vec2;

use super::circle_capsule::Offset;
use super::{Gap, circle_box, circles};
use crate::Circle;
use crate::hull::{self, Crossing, Lanes, Lap};
use crate::tolerance::ROUNDING;
use crate::view::Convex;

/// A pair with its circle first, if it has one, and the sign that turns a normal back round.
#[inline(always)]
pub(super) fn circle_first<'a>(
    a: Convex<'a>,
    b: Convex<'a>,
) -> Option<(&'a Circle, Convex<'a>, f32)> {
    match (a, b) {
        (Convex::Circle(circle), other) => Some((circle, other, 1.0)),
        // If it can see that `other` may be either shape, Rust 1.100 miscompiles a match on it in a
        // caller's loop: LLVM 23's DFA jump threading takes one's kind for the other's.
        (other, Convex::Circle(circle)) => Some((circle, core::hint::black_box(other), -1.0)),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn circle_overlaps(circle: &Circle, other: Convex<'_>) -> bool {
    match other {
        Convex::Circle(other) => circles::circles_overlap(circle, other),
        Convex::Aabb(aabb) => aabb.is_sound() & circle_box::circle_overlaps_box(circle, aabb),
        Convex::Segment(segment) => Offset::new(circle, &segment.as_capsule()).overlaps(),
        Convex::Capsule(capsule) => Offset::new(circle, capsule).overlaps(),
        Convex::Polygon(polygon) => hull::touches_circle(polygon, *circle),
    }
}

#[inline(always)]
pub(super) fn circle_gap(circle: &Circle, other: Convex<'_>) -> Gap {
    match other {
        Convex::Circle(other) => circles::circle_gap(circle, other),
        Convex::Aabb(aabb) if aabb.is_sound() => circle_box::circle_box_gap(circle, aabb),
        Convex::Aabb(_) => Gap { normal: Vec2::X, width: f32::NAN },
        Convex::Segment(segment) => Offset::new(circle, &segment.as_capsule()).gap(),
        Convex::Capsule(capsule) => Offset::new(circle, capsule).gap(),
        Convex::Polygon(polygon) => hull::gap_to_circle(polygon, *circle, f32::INFINITY).flipped(),
    }
}

/// [`circle_gap`] if it is no wider than `margin`, with less work if it is much wider.
#[inline(always)]
pub(super) fn circle_gap_within(circle: &Circle, other: Convex<'_>, margin: f32) -> Option<Gap> {
    let gap = match other {
        Convex::Polygon(polygon) => hull::gap_to_circle(polygon, *circle, margin).flipped(),
        _ => {
            let radius = (circle.radius + margin) * (1.0 + ROUNDING);
            if !circle_overlaps(&Circle { radius, ..*circle }, other) {
                return None;
            }
            circle_gap(circle, other)
        }
    };
    (gap.width <= margin).then_some(gap)
}

/// Where `circle` would be in `other`, if it slid along each of four `lines`.
#[inline(always)]
pub(super) fn circle_crossing(
    circle: &Circle,
    other: Convex<'_>,
    lines: Lanes,
    skin: f32,
) -> Crossing {
    if let Convex::Circle(other) = other {
        let mut lap = Lap::new(lines, other.radius + circle.radius);
        lap.round_points(other.center, circle.center);
        return lap.finish(skin);
    }
    let mut room = None;
    let hull = other.hull(&mut room);
    let mut lap = Lap::new(lines, hull.radius + circle.radius);
    lap.round_hull_and_point(&hull, circle.center);
    lap.finish(skin)
}
