//! The shortest way between two hulls.
//!
//! If the cores overlap, it is along the normal of the clearest face. If they are apart it may
//! instead run from corner to corner, and a short walk from that face finds out.

use core::hint::select_unpredictable;

use glam::Vec2;

use super::Hull;
use super::faces::{Best, blocks, clearest_face};
use crate::convex::Gap;
use crate::math::direction_and_length;
use crate::tolerance::DOT_ROUNDING;
use crate::{Circle, math};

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
        let is_on_b = on_b.value > on_a.value;
        let index = select_unpredictable(is_on_b, on_b.index, on_a.index);
        Self { index, is_on_b, value: math::max(on_b.value, on_a.value) }
    }

    #[inline(always)]
    fn clearest(a: &Hull<'_>, b: &Hull<'_>) -> Self {
        Self::better(clearest_face(a, b), clearest_face(b, a))
    }

    /// From `a` to `b`.
    #[inline(always)]
    pub(super) fn normal(self, a: &Hull<'_>, b: &Hull<'_>) -> Vec2 {
        let own = select_unpredictable(self.is_on_b, b.normals, a.normals);
        own[self.index] * select_unpredictable(self.is_on_b, -1.0, 1.0)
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
    fn gap(self, height: f32, radius: f32) -> Gap {
        let (direction, distance) = direction_and_length(self.offset);
        let is_corner = self.is_corner & (distance > height) & (distance > 0.0);
        let (normal, distance) =
            select_unpredictable(is_corner, (direction, distance), (self.normal, height));
        // A slanted normal is rounded, so a point exactly on its face can seem a hair above it.
        // Where a face lies along an axis its normal is exact, and the product below is 0.
        let slant = math::min(self.normal.abs().min_element() * 1e4, 1.0);
        let error = DOT_ROUNDING * slant * self.offset.abs().dot(self.normal.abs());
        let width = distance - radius;
        Gap { normal, width: select_unpredictable(width.abs() <= error, 0.0, width) }
    }
}

/// The gap, given the clearest face.
#[inline(always)]
fn gap_from(a: &Hull<'_>, b: &Hull<'_>, face: Face) -> Gap {
    let radius = a.radius + b.radius;
    if face.value <= 0.0 {
        return Gap { normal: face.normal(a, b), width: face.value - radius };
    }
    nearest(a, Vec2::ZERO, b, face).gap(face.value, radius)
}

#[inline(always)]
pub(super) fn gap(a: &Hull<'_>, b: &Hull<'_>) -> Gap {
    gap_from(a, b, Face::clearest(a, b))
}

#[inline(always)]
pub(crate) fn distance(a: &Hull<'_>, b: &Hull<'_>) -> f32 {
    gap(a, b).width
}

#[inline(always)]
pub(crate) fn intersects(a: &Hull<'_>, b: &Hull<'_>) -> bool {
    gap(a, b).width <= 0.0
}

/// The same search with a point in place of the second hull.
#[inline(always)]
pub(crate) fn gap_to_circle(hull: &Hull<'_>, circle: &Circle) -> Gap {
    let (center, radius) = (circle.center, hull.radius + circle.radius);
    let mut best = Best::NONE;
    for (block, (vertices, normals)) in blocks(hull.vertices).zip(blocks(hull.normals)).enumerate()
    {
        best.offer(block, vertices.height_of(center, normals));
    }
    let height = if center.is_finite() { best.value } else { f32::NAN };

    let mut face = best.index;
    let along =
        |face: usize, vertex: usize| hull.normals[face].perp_dot(center - hull.vertices[vertex]);
    let is_forwards = along(face, hull.next(face)) > 0.0;
    let way = select_unpredictable(is_forwards, 1.0, -1.0);
    let mut steps_left = hull.count;
    loop {
        let (next, previous) = (hull.next(face), hull.previous(face));
        let (vertex, beyond) = select_unpredictable(is_forwards, (next, next), (face, previous));
        let is_corner = (height > 0.0) & (way * along(face, vertex) > 0.0);
        // Only among nearly parallel faces can rounding have picked the wrong one.
        if is_corner & (way * along(beyond, vertex) > 0.0) & (steps_left > 0) {
            (face, steps_left) = (beyond, steps_left - 1);
            continue;
        }
        let offset = center - hull.vertices[vertex];
        return Nearest { offset, normal: hull.normals[face], is_corner }.gap(height, radius);
    }
}
