//! The shortest way between a polygon and a circle.

use core::hint::select_unpredictable;

use glam::{Vec2, Vec4};

use super::Hull;
use super::gap::Nearest;
use super::lanes::{Best, blocks};
use crate::convex::Gap;
use crate::tolerance::DOT_ROUNDING;
use crate::{Circle, Polygon, math};

/// The face that `point` is furthest in front of, and a bound on the rounding of its height.
#[inline(always)]
fn clearest_face_for(hull: &Hull<'_>, point: Vec2) -> (Best, f32) {
    let (mut best, mut reach) = (Best::NONE, Vec4::ZERO);
    for (block, (vertices, normals)) in blocks(hull.vertices).zip(blocks(hull.normals)).enumerate()
    {
        best.offer(block, vertices.height_of(point, normals));
        reach = reach.max(vertices.minus(point).size());
    }
    (best, 2.0 * DOT_ROUNDING * reach.max_element())
}

pub(crate) fn touches_circle(polygon: &Polygon, circle: Circle) -> bool {
    let hull = polygon.hull();
    let (best, error) = clearest_face_for(&hull, circle.center);
    let is_close_call = (best.value() > 0.0) & (best.value() <= circle.radius + error);
    if is_close_call {
        gap_from_face(&hull, circle, best).width <= 0.0
    } else {
        // Only NaN leaves the best at minus infinity.
        (best.value() <= circle.radius) & (best.value() > f32::NEG_INFINITY)
    }
}

/// A gap that is wider than `margin` may be reported as infinite.
pub(crate) fn gap_to_circle(polygon: &Polygon, circle: Circle, margin: f32) -> Gap {
    let hull = polygon.hull();
    // The arms read alike, but the first is compiled without loops.
    match hull.as_one_block() {
        Some(hull) => gap_within(&hull, circle, margin),
        None => gap_within(&hull, circle, margin),
    }
}

#[inline(always)]
fn gap_within(hull: &Hull<'_>, circle: Circle, margin: f32) -> Gap {
    let (best, error) = clearest_face_for(hull, circle.center);
    if (best.value() > circle.radius + margin + error) | (best.value() == f32::NEG_INFINITY) {
        return Gap { normal: Vec2::X, width: f32::INFINITY };
    }
    gap_from_face(hull, circle, best)
}

/// [`nearest`](super::gap::nearest), with a point in place of the second hull.
#[inline(always)]
fn gap_from_face(hull: &Hull<'_>, Circle { center, radius }: Circle, clearest: Best) -> Gap {
    let (mut face, height) = (clearest.index(), clearest.value());
    let along =
        |face: usize, vertex: usize| hull.normals[face].perp_dot(center - hull.vertices[vertex]);
    let is_forwards = along(face, hull.next(face)) > 0.0;
    let way = [-1.0, 1.0][usize::from(is_forwards)];
    let last_face = select_unpredictable(is_forwards, hull.previous(face), hull.next(face));
    loop {
        let (next, previous) = (hull.next(face), hull.previous(face));
        let vertex = select_unpredictable(is_forwards, next, face);
        let beyond = select_unpredictable(is_forwards, next, previous);
        let overshoot = math::min(height, way * along(face, vertex));
        // Only among nearly parallel faces can rounding have picked the wrong one.
        if math::min(overshoot, way * along(beyond, vertex)) > 0.0 && face != last_face {
            face = beyond;
            continue;
        }
        let (offset, normal) = (center - hull.vertices[vertex], hull.normals[face]);
        return Nearest { offset, normal, is_corner: overshoot > 0.0 }.gap(height, radius);
    }
}
