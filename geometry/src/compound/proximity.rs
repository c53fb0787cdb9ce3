//! The queries on compounds whose answer is that of the nearest part, or pair of parts.

use glam::Vec2;

use super::pairing::{Pairing, Reach};
use crate::convex::{box_distance_squared, boxes_overlap};
use crate::view::View;
use crate::{Aabb, Compound, Manifold, convex, math, tolerance};

/// A limit that ends a search, because no box promises less.
const SETTLED: f32 = -1.0;

pub(crate) fn intersects(a: View<'_>, b: View<'_>) -> bool {
    let pairing = Pairing::new(a, b);
    // The parts nearest to the middle of the other shape are the likeliest to touch it.
    let promise = |a: &Aabb, b: &Aabb| {
        let is_near = boxes_overlap(&a.grown(pairing.skin), b);
        [f32::INFINITY, math::min(a.center().distance_squared(b.center()), f32::MAX)]
            [usize::from(is_near)]
    };
    let mut is_touching = false;
    pairing.search(f32::MAX, promise, |pair| {
        is_touching = convex::intersects(pair.a, pair.b);
        if is_touching { SETTLED } else { f32::MAX }
    });
    is_touching
}

pub(crate) fn distance(a: View<'_>, b: View<'_>) -> f32 {
    let pairing = Pairing::new(a, b);
    let mut least = f32::INFINITY;
    pairing.search(least, box_distance_squared, |pair| {
        least = least.min(convex::distance(pair.a, pair.b));
        if least > 0.0 { squared(least + pairing.skin) } else { SETTLED }
    });
    least
}

pub(crate) fn manifold(a: View<'_>, b: View<'_>, margin: f32) -> Option<Manifold> {
    let mut deepest: Option<Manifold> = None;
    let reach = Reach { shift: Vec2::ZERO, margin };
    Pairing::new(a, b).scan(reach, |pair| {
        let both = deepest.into_iter().chain(convex::manifold(pair.a, pair.b, margin));
        deepest = both.min_by(|a, b| a.least_separation().total_cmp(&b.least_separation()));
        reach
    });
    deepest
}

#[inline]
pub(crate) fn contains(shape: &Compound, point: Vec2) -> bool {
    let whole = shape.bounds;
    let region = Aabb::at(point).grown(tolerance(&whole, &whole));
    boxes_overlap(&whole, &region) && any_part_contains(shape, point, region)
}

/// Apart from [`contains`], so that only the test that most points fail is inlined.
fn any_part_contains(shape: &Compound, point: Vec2, region: Aabb) -> bool {
    shape.parts_near(region).any(|part| convex::contains(part, point))
}

pub(crate) fn closest_point(shape: &Compound, point: Vec2) -> Vec2 {
    let (mut closest, mut least) = (point, f32::INFINITY);
    let skin = tolerance(&shape.bounds, &Aabb::at(point));
    let promise = |bounds: &Aabb| box_distance_squared(bounds, &Aabb::at(point));
    shape.tree().search(least, promise, |index, _| {
        let candidate = convex::closest_point(shape.part(index), point);
        if candidate.distance(point) < least {
            (closest, least) = (candidate, candidate.distance(point));
        }
        squared(least + skin)
    });
    closest
}

/// The searches compare squared distances, which saves a square root at every box.
#[inline]
fn squared(length: f32) -> f32 {
    length * length
}
