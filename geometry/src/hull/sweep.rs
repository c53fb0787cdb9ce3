//! One hull moving in a straight line towards another: a ray against their Minkowski difference.

use glam::{Vec2, Vec4};

use super::Hull;
use super::faces::for_each_block;
use super::gap::{Face, gap, nearest};
use super::lanes::Best;
use super::patch::{Patch, contact};
use crate::convex::enter_circle;
use crate::first::Impact;
use crate::path::Path;
use crate::tolerance::FACE_DEPTH;
use crate::{Circle, Hit, math};

/// The place on an endless line where a moving hull first touches another.
#[derive(Clone, Copy)]
struct Entry {
    /// Negative if the place is behind the mover.
    distance: f32,
    /// From the mover to the obstacle.
    normal: Vec2,
}

#[inline(always)]
pub(crate) fn sweep(a: &Hull<'_>, motion: Vec2, b: &Hull<'_>, skin: f32) -> Option<Impact> {
    let path = Path::new(Vec2::ZERO, motion);
    if !is_in_the_way(a, path.direction, b, skin) {
        return None;
    }
    let mut entry = entry(a, path.direction, b, skin);
    if entry.distance > path.length {
        return None;
    }
    if entry.distance <= skin {
        // The mover has reached the obstacle already: it is inside, touching, or past it.
        let gap = gap(a, b);
        if gap.width < -skin {
            return Some(Impact::plain(Hit::inside(contact(a, b, gap))));
        }
        // Between two segments both sides are equally near, and only the exit tells them apart.
        let is_closing = gap.normal.dot(path.direction) > 0.0 || entry.distance > 0.0;
        if !is_closing || entry_not_inlined(a, -path.direction, b, skin).distance >= 0.0 {
            return None;
        }
        entry.distance = math::max(entry.distance, 0.0);
    }
    let t = path.time_at(entry.distance)?;
    let patch = Patch::new(a, motion * t, b, entry.normal);
    let hit = Hit::outside(t, patch.point_on_b(), -entry.normal);
    let other_normal =
        patch.is_at_corners(skin).then(|| -entry_not_inlined(a, path.direction, b, -skin).normal);
    Some(Impact { hit, other_normal })
}

/// Whether `a` would ever penetrate `b` on an endless line along `direction`: seen from behind,
/// they overlap by more than `skin`. This one test is what lets a mover slide past a seam.
#[inline(always)]
fn is_in_the_way(a: &Hull<'_>, direction: Vec2, b: &Hull<'_>, skin: f32) -> bool {
    let (origin, across) = (b.vertices[0], direction.perp());
    let (shadow_a, shadow_b) = (a.shadow(origin, across), b.shadow(origin, across));
    let overlap = shadow_a.overlap(&shadow_b);
    // A point must not slip through the joint of two segments, so there a graze counts.
    overlap > skin
        || overlap >= -skin && shadow_a.width() <= skin && shadow_b.width() > skin && is_segment(b)
}

fn is_segment(hull: &Hull<'_>) -> bool {
    hull.radius == 0.0 && matches!(hull.vertices, [a, b, c, d] if a == d && b == c)
}

/// [`entry`] for the callers that are not worth a copy of their own.
#[inline(never)]
fn entry_not_inlined(a: &Hull<'_>, direction: Vec2, b: &Hull<'_>, skin: f32) -> Entry {
    entry(a, direction, b, skin)
}

/// The mover is inside once it is behind every face, so it enters by the face that it passes last.
#[inline(always)]
fn entry(a: &Hull<'_>, direction: Vec2, b: &Hull<'_>, skin: f32) -> Entry {
    let radius = a.radius + b.radius;
    let mut distances = Vec4::NEG_INFINITY;
    let mut last_face = |own: &Hull<'_>, other: &Hull<'_>, direction: Vec2| {
        let mut last = Best::NONE;
        for_each_block(
            own,
            other,
            #[inline(always)]
            |block, normals, heights| {
                let speeds = normals.dot(direction.into());
                let is_closing = speeds.cmpgt(Vec4::ZERO);
                let distance_to = |depth: f32| {
                    Vec4::select(is_closing, (heights - depth) / speeds, Vec4::NEG_INFINITY)
                };
                distances = distances.max(distance_to(radius));
                last.offer(block, distance_to(radius - FACE_DEPTH * skin));
            },
        );
        last
    };
    let face = Face::better(last_face(a, b, direction), last_face(b, a, -direction));
    let entry = Entry { distance: distances.max_element(), normal: face.normal(a, b) };
    if radius > 0.0 { round_the_corner(a, direction, b, skin, face, entry) } else { entry }
}

/// Faces moved out by the radius meet in a sharp corner, where the true outline is an arc.
#[inline(always)]
fn round_the_corner(
    a: &Hull<'_>,
    direction: Vec2,
    b: &Hull<'_>,
    skin: f32,
    face: Face,
    sharp: Entry,
) -> Entry {
    let (radius, shift) = (a.radius + b.radius, direction * sharp.distance);
    let nearest = nearest(a, shift, b, face);
    let arc = Circle { center: nearest.offset, radius };
    match enter_circle(&Path::along(direction), &arc).filter(|_| nearest.is_corner) {
        Some((further, outward)) => {
            // A mover that set out level with the face is sliding onto it, not hitting its end.
            let is_level = ((arc.center + shift).dot(sharp.normal) - radius).abs() <= skin
                && (outward.dot(sharp.normal) + 1.0) * radius <= 2.0 * skin;
            let normal = if is_level { sharp.normal } else { -outward };
            Entry { distance: sharp.distance + further, normal }
        }
        None => sharp,
    }
}
