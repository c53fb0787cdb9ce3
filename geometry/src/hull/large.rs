//! Short cuts for polygons with many vertices, where a look at every face is the slow way.
//!
//! Each looks only along the line between the hulls' middles, and answers only if that settles the
//! matter beyond rounding.

use glam::Vec2;

use super::Hull;
use super::gap::{Face, nearest};
use crate::convex::Gap;
use crate::math::direction_and_length;

/// Below this many vertices in the two hulls, a short cut that fails costs more than one saves.
const MANY: usize = 48;

#[inline(always)]
pub(super) fn are_large(a: &Hull<'_>, b: &Hull<'_>) -> bool {
    a.count + b.count >= MANY
}

fn middle_to_middle(a: &Hull<'_>, b: &Hull<'_>) -> Vec2 {
    let middle = |hull: &Hull<'_>| hull.vertices[0].midpoint(hull.vertices[hull.count / 2]);
    direction_and_length(middle(b) - middle(a)).0
}

/// The gap, if the face that one hull turns towards the other shows them to be apart.
#[inline(never)]
pub(super) fn clear_gap(a: &Hull<'_>, b: &Hull<'_>, skin: f32) -> Option<Gap> {
    if b.count > a.count {
        return clear_gap(b, a, skin).map(Gap::flipped);
    }
    let (index, radius) = (a.facing(middle_to_middle(a, b)), a.radius + b.radius);
    let normal = a.normals[index];
    let value = (b.vertices[b.support(-normal)] - a.vertices[index]).dot(normal);
    (value > radius + 2.0 * skin).then(|| {
        let nearest = nearest(a, Vec2::ZERO, b, Face { index, is_on_b: false, value });
        nearest.gap(nearest.offset.dot(nearest.normal), radius)
    })
}

/// Whether three vertices of the Minkowski difference already surround the origin.
#[inline(never)]
pub(super) fn clearly_overlap(a: &Hull<'_>, b: &Hull<'_>, skin: f32) -> bool {
    const THIRD_OF_A_TURN: Vec2 = Vec2::new(-0.5, 0.866_025_4);
    let mut direction = middle_to_middle(a, b);
    let [first, second, third] = [(); 3].map(|()| {
        direction = THIRD_OF_A_TURN.rotate(direction);
        a.vertices[a.support(direction)] - b.vertices[b.support(-direction)]
    });
    let is_left_of = |(start, end): (Vec2, Vec2)| {
        start.perp_dot(end) > 4.0 * skin * (start.length() + end.length())
    };
    [(first, second), (second, third), (third, first)].into_iter().all(is_left_of)
        && !(a.radius + b.radius).is_nan()
}
