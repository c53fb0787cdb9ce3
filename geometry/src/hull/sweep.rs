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
use crate::tolerance::{FACE_DEPTH, GLANCING, PARALLEL};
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
    let aim = Aim::new(a, path.direction, b, skin)?;
    let mut entry = aim.limit(a, path.direction, entry(a, path.direction, b, skin));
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
        let is_closing = gap.normal.dot(path.direction) > PARALLEL || entry.distance > 0.0;
        let exit = || aim.limit(a, -path.direction, entry_not_inlined(a, -path.direction, b, skin));
        if !is_closing || exit().distance >= 0.0 {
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

/// What a mover would run into on an endless line.
#[derive(Clone, Copy)]
enum Aim {
    /// The obstacle's body, by more than the tolerance.
    Body,
    /// This end of a segment, which it may in truth just miss.
    End(Vec2),
}

impl Aim {
    /// `None` unless `a` would penetrate `b`: seen from behind, they overlap by more than `skin`.
    /// This one test is what lets a mover slide past a seam.
    #[inline(always)]
    fn new(a: &Hull<'_>, direction: Vec2, b: &Hull<'_>, skin: f32) -> Option<Self> {
        let (origin, across) = (b.vertices[0], direction.perp());
        let (shadow_a, shadow_b) = (a.shadow(origin, across), b.shadow(origin, across));
        let overlap = shadow_a.overlap(&shadow_b);
        if overlap > skin {
            return Some(Self::Body);
        }
        // A point must not slip through the joint of two segments, so there a graze counts.
        let is_point_at_end =
            overlap >= -skin && shadow_a.width() <= skin && shadow_b.width() > skin;
        (is_point_at_end && is_segment(b)).then(|| {
            let aside =
                |end: Vec2| (end - origin).dot(across) - shadow_a.min.midpoint(shadow_a.max);
            let [start, end] = b.edge(0);
            Self::End(if aside(start).abs() <= aside(end).abs() { start } else { end })
        })
    }

    /// Stops a graze once the mover is abreast of the end. A line that misses by a hair gets behind
    /// a face that runs nearly along it only far beyond that.
    #[inline(always)]
    fn limit(self, a: &Hull<'_>, direction: Vec2, entry: Entry) -> Entry {
        let Self::End(end) = self else { return entry };
        Entry { distance: math::min(entry.distance, -a.shadow(end, direction).max), ..entry }
    }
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
                let is_closing = speeds.cmpgt(Vec4::splat(PARALLEL));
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
    if radius > 0.0 {
        round_the_corner(a, direction, b, skin, face, entry)
    } else if entry.normal.dot(direction) < GLANCING {
        Entry { distance: math::max(entry.distance, clear_run(a, direction, b)), ..entry }
    } else {
        entry
    }
}

/// How far `a` can go before any of it is abreast of any of `b`. Where two needles meet tip to tip,
/// every face runs nearly along the motion, and rounding lets the mover behind them all too soon.
#[cold]
fn clear_run(a: &Hull<'_>, direction: Vec2, b: &Hull<'_>) -> f32 {
    let origin = b.vertices[0];
    b.shadow(origin, direction).min - a.shadow(origin, direction).max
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
        // The line skims over the arc, to settle on a face that runs nearly along it.
        None if nearest.is_corner => {
            Entry { distance: sharp.distance + arc.center.dot(direction), ..sharp }
        }
        None => sharp,
    }
}
