//! Queries on compounds whose answer is that of one pair of parts.

use core::ops::ControlFlow;

use glam::Vec2;

use crate::convex::boxes::box_distance;
use crate::view::{Convex, View};
use crate::{Aabb, Circle, Compound, Manifold, convex, tolerance};

/// Calls `visit` on each part of `shape` whose box touches `region`, until it breaks.
#[inline]
fn parts_near<'a>(
    shape: View<'a>,
    region: Aabb,
    mut visit: impl FnMut(Convex<'a>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    match shape {
        View::Convex(shape) => visit(shape),
        View::Compound(shape) => {
            shape.tree().touching(region).try_for_each(|index| visit(shape.part(index)))
        }
    }
}

/// Calls `visit` on each pair of parts that may be within `margin` once `b` has moved by `shift`.
#[inline]
pub(super) fn pairs_near<'a>(
    a: View<'a>,
    b: View<'a>,
    shift: Vec2,
    margin: f32,
    mut visit: impl FnMut(Convex<'a>, Convex<'a>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (bounds_a, bounds_b) = (a.bounds(), b.bounds());
    let margin = margin + tolerance(&bounds_a, &bounds_b);
    parts_near(a, bounds_b.shifted(shift).grown(margin), |part_a| {
        let region = part_a.bounds().shifted(-shift).grown(margin);
        parts_near(b, region, |part_b| visit(part_a, part_b))
    })
}

pub(crate) fn intersects(a: View<'_>, b: View<'_>) -> bool {
    let stop_at_touch = |a, b| {
        if convex::intersects(a, b) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    pairs_near(a, b, Vec2::ZERO, 0.0, stop_at_touch).is_break()
}

pub(crate) fn contains(shape: &Compound, point: Vec2) -> bool {
    intersects(View::Compound(shape), View::Convex(Convex::Circle(&Circle::point(point))))
}

pub(crate) fn manifold(a: View<'_>, b: View<'_>, margin: f32) -> Option<Manifold> {
    let mut deepest: Option<Manifold> = None;
    let _ = pairs_near(a, b, Vec2::ZERO, margin, |a, b| {
        let both = deepest.into_iter().chain(convex::manifold(a, b, margin));
        deepest = both.min_by(|a, b| a.separation().total_cmp(&b.separation()));
        ControlFlow::Continue(())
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
