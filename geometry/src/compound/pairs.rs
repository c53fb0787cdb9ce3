//! Queries on compounds whose answer is that of one pair of parts.

use glam::Vec2;

use crate::convex::boxes::{box_distance, boxes_overlap};
use crate::view::{Convex, View};
use crate::{Aabb, Compound, Manifold, convex, math, tolerance};

/// Calls `visit` on each part of `shape` whose box touches `region`.
#[inline]
fn parts_near<'a>(shape: View<'a>, region: Aabb, mut visit: impl FnMut(Convex<'a>)) {
    match shape {
        View::Convex(shape) => visit(shape),
        View::Compound(shape) => {
            shape.tree().touching(region).for_each(|index| visit(shape.part(index)));
        }
    }
}

/// Calls `visit` on each pair of parts that may be within `margin`.
#[inline]
pub(super) fn pairs_near<'a>(
    a: View<'a>,
    b: View<'a>,
    margin: f32,
    mut visit: impl FnMut(Convex<'a>, Convex<'a>),
) {
    let margin = margin + tolerance(&a.bounds(), &b.bounds());
    parts_near(a, b.bounds().grown(margin), |part_a| {
        parts_near(b, part_a.bounds().grown(margin), |part_b| visit(part_a, part_b));
    });
}

pub(crate) fn intersects(a: View<'_>, b: View<'_>) -> bool {
    let whole_b = b.bounds();
    let skin = tolerance(&a.bounds(), &whole_b);
    // The parts nearest to the middle of the other shape are the likeliest to touch it.
    let promise = |a: &Aabb, b: &Aabb| {
        let is_near = boxes_overlap(&a.grown(skin), b);
        [f32::INFINITY, math::min(a.center().distance_squared(b.center()), f32::MAX)]
            [usize::from(is_near)]
    };
    let limit = a.search(
        f32::MAX,
        |a| promise(a, &whole_b),
        |_, a| {
            let bounds_a = a.bounds();
            let stop_at_touch = |_, b| if convex::intersects(a, b) { -1.0 } else { f32::MAX };
            b.search(f32::MAX, |b| promise(&bounds_a, b), stop_at_touch)
        },
    );
    limit < 0.0
}

#[inline]
pub(crate) fn contains(shape: &Compound, point: Vec2) -> bool {
    let whole = shape.tree().bounds();
    let region = Aabb::at(point).grown(tolerance(&whole, &whole));
    boxes_overlap(&whole, &region) && any_part_contains(shape, point, region)
}

fn any_part_contains(shape: &Compound, point: Vec2, region: Aabb) -> bool {
    shape.tree().touching(region).any(|index| convex::contains(shape.part(index), point))
}

pub(crate) fn manifold(a: View<'_>, b: View<'_>, margin: f32) -> Option<Manifold> {
    let mut deepest: Option<Manifold> = None;
    pairs_near(a, b, margin, |a, b| {
        let both = deepest.into_iter().chain(convex::manifold(a, b, margin));
        deepest = both.min_by(|a, b| a.separation().total_cmp(&b.separation()));
    });
    deepest
}

pub(crate) fn distance(a: View<'_>, b: View<'_>) -> f32 {
    let bounds_b = b.bounds();
    let skin = tolerance(&a.bounds(), &bounds_b);
    let mut least = f32::INFINITY;
    // Nothing beats touching, so then the limit ends the search.
    let limit = |least: f32| if least > 0.0 { least + skin } else { -1.0 };
    a.search(
        least,
        |bounds| box_distance(bounds, &bounds_b),
        |_, part_a| {
            let bounds_a = part_a.bounds();
            b.search(
                limit(least),
                |bounds| box_distance(&bounds_a, bounds),
                |_, part_b| {
                    least = least.min(convex::distance(part_a, part_b));
                    limit(least)
                },
            )
        },
    );
    least
}

pub(crate) fn closest_point(shape: &Compound, point: Vec2) -> Vec2 {
    let (mut closest, mut least) = (point, f32::INFINITY);
    let skin = tolerance(&shape.tree().bounds(), &Aabb::at(point));
    shape.tree().search(
        least,
        |bounds| box_distance(bounds, &Aabb::at(point)),
        |index| {
            let candidate = convex::closest_point(shape.part(index), point);
            if candidate.distance(point) < least {
                (closest, least) = (candidate, candidate.distance(point));
            }
            least + skin
        },
    );
    closest
}
