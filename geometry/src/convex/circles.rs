//! Circles against points, circles and rays, in their textbook forms.

use glam::Vec2;

use super::Gap;
use crate::math::{direction_and_length, sqrt};
use crate::path::Path;
use crate::{Circle, Contact, Geometry, Hit, math, tolerance};

#[inline]
// ANCHOR: point_in_circle
pub(super) fn point_in_circle(point: Vec2, circle: &Circle) -> bool {
    point.distance_squared(circle.center) <= circle.radius * circle.radius
}
// ANCHOR_END: point_in_circle

#[inline]
// ANCHOR: circle_overlap
pub(super) fn circles_overlap(a: &Circle, b: &Circle) -> bool {
    // Squaring both sides keeps their order, and saves a square root.
    let reach = a.radius + b.radius;
    a.center.distance_squared(b.center) <= reach * reach
}
// ANCHOR_END: circle_overlap

#[inline]
pub(super) fn circle_contact(a: &Circle, b: &Circle) -> Option<Contact> {
    if !circles_overlap(a, b) {
        return None;
    }
    // Circles on the same spot get the x axis: any direction would do, but NaN would not.
    let (normal, distance) = direction_and_length(b.center - a.center);
    let depth = math::max(a.radius + b.radius - distance, 0.0);
    let point = a.center + normal * (a.radius - depth / 2.0);
    Some(Contact { normal, depth, point })
}

#[inline]
pub(super) fn circle_gap(a: &Circle, b: &Circle) -> Gap {
    let (normal, distance) = direction_and_length(b.center - a.center);
    let width = super::agreeing(circles_overlap(a, b), distance - (a.radius + b.radius));
    Gap { normal, width }
}

/// Where a path's endless line enters a circle: the distance along it, and the normal there.
///
/// ```text
///                  ╭─────╮
///   origin ──────▶ •──┐   │     the half chord, `aside` and the radius
///                  │ ╲│   │     make a right triangle
///                  │  •   │
///                  ╰─────╯
/// ```
#[inline]
pub(crate) fn enter_circle(path: &Path, circle: &Circle) -> Option<(f32, Vec2)> {
    let (ahead, aside) = (path.ahead(circle.center), path.aside(circle.center));
    (aside.abs() <= circle.radius).then(|| {
        // Pythagoras: the line runs inside for this far on each side of its nearest approach.
        let half_chord = sqrt((circle.radius - aside) * (circle.radius + aside));
        let outward = -path.direction * half_chord - path.direction.perp() * aside;
        let normal = if circle.radius > 0.0 { outward / circle.radius } else { -path.direction };
        (ahead - half_chord, normal)
    })
}

/// For a ray that starts outside.
#[inline]
pub(super) fn ray_circle(path: &Path, circle: &Circle) -> Option<Hit> {
    if path.ahead(circle.center) < 0.0 {
        return None;
    }
    let (distance, normal) = enter_circle(path, circle)?;
    Some(Hit::outside(path.time_at(distance)?, circle.center + normal * circle.radius, normal))
}

#[inline]
pub(super) fn sweep_circle(mover: &Circle, motion: Vec2, obstacle: &Circle) -> Option<Hit> {
    // Shrink the mover to a point and grow the obstacle by as much: the sweep is now a ray.
    let path = Path::new(mover.center, motion);
    let grown = Circle { radius: obstacle.radius + mover.radius, ..*obstacle };

    // Only reaching this smaller circle is penetration. Anything less is a touch.
    let solid_radius = grown.radius - tolerance(&mover.bounds(), &obstacle.bounds());
    if solid_radius > 0.0 && point_in_circle(path.origin, &Circle { radius: solid_radius, ..grown })
    {
        return circle_contact(mover, obstacle).map(Hit::inside);
    }
    if path.aside(grown.center).abs() >= solid_radius {
        return None;
    }
    let hit = ray_circle(&path, &grown)?;
    Some(Hit { point: obstacle.center + hit.normal * obstacle.radius, ..hit })
}
