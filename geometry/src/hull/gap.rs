//! The shortest way between two hulls.
//!
//! If the cores overlap, it is along the normal of the clearest face. If they are apart it may
//! instead run from corner to corner, and a short walk from that face finds out.

use core::hint::select_unpredictable;

use glam::Vec2;

use super::Hull;
use super::faces::clearest_face;
use super::lanes::Best;
use super::large::{are_large, clear_gap, clearly_overlap};
use crate::convex::Gap;
use crate::math;
use crate::tolerance::DOT_ROUNDING;

/// A face of one of two hulls, which makes it a face of their Minkowski difference.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub(super) index: usize,
    pub(super) is_on_b: bool,
    /// What made it the best of them.
    pub(super) value: f32,
}

impl Face {
    #[inline(always)]
    pub(super) fn better(on_a: Best, on_b: Best) -> Self {
        let is_on_b = on_b.value() > on_a.value();
        let index = select_unpredictable(is_on_b, on_b.index(), on_a.index());
        Self { index, is_on_b, value: math::max(on_b.value(), on_a.value()) }
    }

    #[inline(always)]
    fn clearest(a: &Hull<'_>, b: &Hull<'_>) -> Self {
        Self::better(clearest_face(a, b, None), clearest_face(b, a, None))
    }

    /// From `a` to `b`.
    #[inline(always)]
    pub(super) fn normal(self, a: &Hull<'_>, b: &Hull<'_>) -> Vec2 {
        let own = select_unpredictable(self.is_on_b, b.normals, a.normals);
        own[self.index] * [1.0, -1.0][usize::from(self.is_on_b)]
    }
}

/// The nearest features of two cores.
#[derive(Clone, Copy)]
pub(super) struct Nearest {
    /// From a vertex of `a` to a vertex of `b`.
    pub(super) offset: Vec2,
    /// The normal, from `a` to `b`, of the last face on the walk.
    pub(super) normal: Vec2,
    /// Whether the two vertices themselves are nearest, and not that face.
    pub(super) is_corner: bool,
}

/// Walks round the Minkowski difference from `start` to the part of it nearest to the origin,
/// as it would be with `a` moved by `shift`.
#[inline(always)]
pub(super) fn nearest(a: &Hull<'_>, shift: Vec2, b: &Hull<'_>, start: Face) -> Nearest {
    let mut normal = start.normal(a, b);
    // The face's two ends, each as a vertex of `a` and a vertex of `b`.
    let [first, last] = if start.is_on_b {
        let on_a = a.support(normal);
        [(on_a, start.index), (on_a, b.next(start.index))]
    } else {
        let on_b = b.support(-normal);
        [(start.index, on_b), (a.next(start.index), on_b)]
    };
    let offset = |(on_a, on_b): (usize, usize)| b.vertices[on_b] - a.vertices[on_a] - shift;
    let is_forwards = normal.perp_dot(offset(last)) > 0.0;
    if !is_forwards && normal.perp_dot(offset(first)) >= 0.0 {
        return Nearest { offset: offset(first), normal, is_corner: false };
    }

    let (mut corner, way) = select_unpredictable(is_forwards, (last, 1.0), (first, -1.0));
    for _ in 0..a.count + b.count {
        // Each hull offers the face beyond its vertex. The one that turns less comes first.
        let step = |hull: &Hull<'_>, vertex| {
            let (next, previous) = (hull.next(vertex), hull.previous(vertex));
            let (face, end) =
                select_unpredictable(is_forwards, (vertex, next), (previous, previous));
            (hull.normals[face], end)
        };
        let ((normal_a, end_a), (normal_b, end_b)) = (step(a, corner.0), step(b, corner.1));
        let (next_normal, next_corner) = select_unpredictable(
            way * normal_b.perp_dot(normal_a) >= 0.0,
            (normal_a, (end_a, corner.1)),
            (-normal_b, (corner.0, end_b)),
        );
        if way * next_normal.perp_dot(offset(corner)) <= 0.0 {
            break;
        }
        (normal, corner) = (next_normal, next_corner);
        if way * normal.perp_dot(offset(corner)) <= 0.0 {
            return Nearest { offset: offset(corner), normal, is_corner: false };
        }
    }
    Nearest { offset: offset(corner), normal, is_corner: true }
}

impl Nearest {
    /// The gap between the hulls, given the `height` of the clearest face and the sum of the radii.
    #[inline(always)]
    pub(super) fn gap(self, height: f32, radius: f32) -> Gap {
        let length = self.offset.length();
        let corner = (self.offset / length).extend(math::max(length, height));
        let is_corner = self.is_corner & (length > 0.0);
        let chosen = [self.normal.extend(height), corner][usize::from(is_corner)];
        let (normal, distance) = (chosen.truncate(), chosen.z);
        // A slanted normal is rounded, so a point exactly on its face can seem a hair above it.
        // Where a face lies along an axis its normal is exact, and the product below is 0.
        let slant = math::min(self.normal.abs().min_element() * 1e4, 1.0);
        let error = DOT_ROUNDING * slant * self.offset.abs().dot(self.normal.abs());
        let width = distance - radius;
        Gap { normal, width: if width.abs() <= error { 0.0 } else { width } }
    }
}

/// The gap with `a` moved by `shift`, given the clearest face.
#[inline(always)]
fn gap_from(a: &Hull<'_>, shift: Vec2, b: &Hull<'_>, face: Face) -> Gap {
    let radius = a.radius + b.radius;
    if face.value <= 0.0 {
        return Gap { normal: face.normal(a, b), width: face.value - radius };
    }
    nearest(a, shift, b, face).gap(face.value, radius)
}

#[inline(always)]
pub(super) fn gap(a: &Hull<'_>, b: &Hull<'_>) -> Gap {
    gap_from(a, Vec2::ZERO, b, Face::clearest(a, b))
}

/// The gap once `b` has moved by `shift`, if it is no wider than `margin`.
#[inline(always)]
pub(crate) fn gap_after(a: &Hull<'_>, b: &Hull<'_>, shift: Vec2, margin: f32) -> Option<Gap> {
    let face = Face::better(clearest_face(a, b, Some(shift)), clearest_face(b, a, Some(-shift)));
    if face.value > a.radius + b.radius + margin {
        return None;
    }
    Some(gap_from(a, -shift, b, face)).filter(|gap| gap.width <= margin)
}

#[inline(always)]
pub(crate) fn distance(a: &Hull<'_>, b: &Hull<'_>, skin: f32) -> f32 {
    if are_large(a, b) {
        if let Some(gap) = clear_gap(a, b, skin) {
            return gap.width;
        } else if clearly_overlap(a, b, skin) {
            return 0.0;
        }
    }
    gap(a, b).width
}

/// The gap if it is no wider than `margin`. `skin` is the hulls' tolerance.
#[inline(always)]
pub(crate) fn gap_within(a: &Hull<'_>, b: &Hull<'_>, margin: f32, skin: f32) -> Option<Gap> {
    if are_large(a, b)
        && let Some(gap) = clear_gap(a, b, skin)
    {
        return (gap.width <= margin).then_some(gap);
    }
    let face = Face::clearest(a, b);
    if face.value > a.radius + b.radius + margin + 2.0 * skin {
        return None;
    }
    Some(gap_from(a, Vec2::ZERO, b, face)).filter(|gap| gap.width <= margin)
}

#[inline(always)]
pub(crate) fn intersects(a: &Hull<'_>, b: &Hull<'_>, skin: f32) -> bool {
    if are_large(a, b) {
        return large_hulls_intersect(a, b, skin);
    }
    let (face, radius) = (Face::clearest(a, b), a.radius + b.radius);
    let is_close_call = (face.value > 0.0) & (face.value <= radius + 2.0 * skin);
    if is_close_call { gap_from(a, Vec2::ZERO, b, face).width <= 0.0 } else { face.value <= radius }
}

#[inline(never)]
fn large_hulls_intersect(a: &Hull<'_>, b: &Hull<'_>, skin: f32) -> bool {
    distance(a, b, skin) <= 0.0
}
