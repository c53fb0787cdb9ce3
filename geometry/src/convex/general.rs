//! The pairs that go by way of their hulls, after a look at their bounds.
//!
//! Each routine is compiled once, here, with all of its stages inlined.

use glam::Vec2;

use super::{Gap, boxes, capsules};
use crate::first::Impact;
use crate::hull::{self, Hull};
use crate::view::Convex;
use crate::{Aabb, Contact, Manifold, Polygon, math, tolerance};

/// The shapes' tolerance, unless their bounds alone show a gap wider than `margin` all the way
/// along `motion`, or hold a NaN.
#[inline(always)]
fn skin_if_near(a: Convex<'_>, motion: Vec2, b: Convex<'_>, margin: f32) -> Option<f32> {
    skin_between(a.bounds(), motion, b.bounds(), margin)
}

#[inline(always)]
fn skin_between(a: Aabb, motion: Vec2, b: Aabb, margin: f32) -> Option<f32> {
    let skin = tolerance(&a, &b);
    let gaps = (b.min - a.max - motion.max(Vec2::ZERO)).max(a.min - b.max + motion.min(Vec2::ZERO));
    (math::max(gaps.x, gaps.y) <= margin + 2.0 * skin && !gaps.is_nan()).then_some(skin)
}

/// The gap, for the pairs that have a quicker way to it than their hulls.
#[inline(always)]
fn quick_gap(a: Convex<'_>, b: Convex<'_>, skin: f32) -> Option<Gap> {
    if let (Convex::Aabb(a), Convex::Aabb(b)) = (a, b) {
        return boxes::box_contact(a, b)
            .map(|contact| Gap { normal: contact.normal, width: -contact.depth });
    }
    capsules::clear_gap(&a.as_capsule()?, &b.as_capsule()?, skin)
}

/// Calls `finish` with the hulls and their gap, if that is no wider than `margin`.
#[inline(always)]
fn if_within<T>(
    a: Convex<'_>,
    b: Convex<'_>,
    margin: f32,
    finish: impl FnOnce(&Hull<'_>, &Hull<'_>, Gap) -> T,
) -> Option<T> {
    let skin = skin_if_near(a, Vec2::ZERO, b, margin)?;
    let quick = quick_gap(a, b, skin);
    if quick.is_some_and(|gap| gap.width > margin) {
        return None;
    }
    let (mut room_a, mut room_b) = (None, None);
    let (a, b) = (a.hull(&mut room_a), b.hull(&mut room_b));
    let gap = match quick {
        Some(gap) => gap,
        None => hull::gap_within(&a, &b, margin, skin)?,
    };
    Some(finish(&a, &b, gap))
}

#[inline(never)]
pub(super) fn intersects(a: Convex<'_>, b: Convex<'_>) -> bool {
    let Some(skin) = skin_if_near(a, Vec2::ZERO, b, 0.0) else { return false };
    hull::intersects(&a.hull(&mut None), &b.hull(&mut None), skin)
}

#[inline(never)]
pub(super) fn distance(a: Convex<'_>, b: Convex<'_>) -> f32 {
    let Some(skin) = skin_if_near(a, Vec2::ZERO, b, f32::INFINITY) else { return f32::NAN };
    match quick_gap(a, b, skin) {
        Some(gap) => gap.width,
        None => hull::distance(&a.hull(&mut None), &b.hull(&mut None), skin),
    }
}

#[inline(never)]
pub(super) fn contact(a: Convex<'_>, b: Convex<'_>) -> Option<Contact> {
    if_within(a, b, 0.0, hull::contact)
}

#[inline(never)]
pub(super) fn gap_after(a: Convex<'_>, b: Convex<'_>, shift: Vec2, margin: f32) -> Option<Gap> {
    hull::gap_after(&a.hull(&mut None), &b.hull(&mut None), shift, margin)
}

#[inline(always)]
pub(super) fn manifold(a: Convex<'_>, b: Convex<'_>, margin: f32) -> Option<Manifold> {
    match (a, b) {
        (Convex::Polygon(a), Convex::Polygon(b)) => polygon_manifold(a, b, margin),
        _ => any_manifold(a, b, margin),
    }
}

/// A solver spends its time on crates, so they get a copy of their own.
#[inline(never)]
fn polygon_manifold(a: &Polygon, b: &Polygon, margin: f32) -> Option<Manifold> {
    let (Some(a), Some(b)) = (a.hull().as_one_block(), b.hull().as_one_block()) else {
        return any_manifold(Convex::Polygon(a), Convex::Polygon(b), margin);
    };
    let skin = skin_between(a.bounds(), Vec2::ZERO, b.bounds(), margin)?;
    Some(hull::manifold(&a, &b, hull::gap_within(&a, &b, margin, skin)?, margin))
}

#[inline(never)]
fn any_manifold(a: Convex<'_>, b: Convex<'_>, margin: f32) -> Option<Manifold> {
    if_within(
        a,
        b,
        margin,
        #[inline(always)]
        |a, b, gap| hull::manifold(a, b, gap, margin),
    )
}

#[inline(never)]
pub(super) fn sweep(a: Convex<'_>, motion: Vec2, b: Convex<'_>) -> Option<Impact> {
    let skin = skin_if_near(a, motion, b, 0.0)?;
    hull::sweep(&a.hull(&mut None), motion, &b.hull(&mut None), skin)
}
