//! The manifolds of eight pairs of hulls, with no branch.
//!
//! The separating axis test picks the *reference* face: the one that the other hull is furthest in
//! front of. That hull turns an *incident* edge towards it, which is clipped to the face's width.
//!
//! ```text
//!          ╲   incident edge
//!           •────•─────────╱      ↑ normal
//!           ┊    ┊
//!     ┌─────┴────┐
//!     │ reference│
//! ```
//!
//! Everything is seen from the second body's centre of mass, where numbers are small and so exact.

use carom_geometry::prelude::*;
use fearless_simd::prelude::*;

use super::manifold::Manifolds;
use crate::world::lanes::{Lanes, Mask, Vectors, Wide, each_lane, pick};
use crate::world::pairs::Quad;
use crate::world::tolerances::CORNER_SINE;

/// A hull of `N` corners for each lane.
pub(super) struct Hulls<S: Simd, const N: usize> {
    vertices: [Vectors<S>; N],
    normals: [Vectors<S>; N],
    /// The most that any lane really has.
    count: usize,
}

/// An edge for each lane.
#[derive(Clone, Copy)]
struct Edge<S: Simd> {
    start: Vectors<S>,
    end: Vectors<S>,
    normal: Vectors<S>,
}

impl<S: Simd> Edge<S> {
    #[inline(always)]
    fn when(self, mask: Mask<S>, other: Self) -> Self {
        Self {
            start: self.start.when(mask, other.start),
            end: self.end.when(mask, other.end),
            normal: self.normal.when(mask, other.normal),
        }
    }
}

impl<S: Simd, const N: usize> Hulls<S, N> {
    /// `halves` has the quads of each lane's first and last four corners.
    #[inline(always)]
    pub(super) fn gather(
        simd: S,
        quads: &[Quad],
        halves: &[Lanes<usize>; 2],
        count: usize,
    ) -> Self {
        let zero = Vectors::splat(simd, Vec2::ZERO);
        let mut hulls = Self { vertices: [zero; N], normals: [zero; N], count };
        for (half, places) in halves.iter().enumerate().take(N / 4) {
            let quads = pick(quads, places);
            for row in 0..2 {
                let at = 4 * half + 2 * row;
                [hulls.vertices[at], hulls.vertices[at + 1]] =
                    Vectors::two(simd, each_lane!(lane => quads[lane].vertices[row]));
                [hulls.normals[at], hulls.normals[at + 1]] =
                    Vectors::two(simd, each_lane!(lane => quads[lane].normals[row]));
            }
        }
        hulls
    }

    #[inline(always)]
    pub(super) fn turn(&mut self, angle: Wide<S>) {
        if N > 1 && angle.simd_ne(0.0).any_true() {
            let rotation = Vectors::from_angle(angle);
            for corner in 0..N {
                self.vertices[corner] = rotation.rotate(self.vertices[corner]);
                self.normals[corner] = rotation.rotate(self.normals[corner]);
            }
        }
    }

    /// A constant for small hulls, so that their loops are unrolled.
    #[inline(always)]
    fn count(&self) -> usize {
        if N <= 4 { N } else { self.count.min(N) }
    }

    #[inline(always)]
    fn edge(&self, index: usize) -> Edge<S> {
        let (start, end) = (self.vertices[index % N], self.vertices[(index + 1) % N]);
        Edge { start, end, normal: self.normals[index % N] }
    }

    /// The face that `other` is furthest in front of, and how far.
    #[inline(always)]
    fn clearest_face<const M: usize>(&self, other: &Hulls<S, M>) -> (Edge<S>, Wide<S>) {
        let mut best = (self.edge(0), other.height_above(self.edge(0)));
        for index in 1..self.count() {
            let height = other.height_above(self.edge(index));
            best = (self.edge(index).when(height.simd_gt(best.1), best.0), height.max(best.1));
        }
        best
    }

    #[inline(always)]
    fn height_above(&self, face: Edge<S>) -> Wide<S> {
        let mut lowest = face.normal.dot(self.vertices[0]);
        for &vertex in &self.vertices[1..self.count()] {
            lowest = lowest.min(face.normal.dot(vertex));
        }
        lowest - face.normal.dot(face.start)
    }

    /// The edge that faces `normal` most squarely.
    #[inline(always)]
    fn edge_against(&self, normal: Vectors<S>) -> Edge<S> {
        let mut best = (self.edge(0), self.normals[0].dot(normal));
        for index in 1..self.count() {
            let cosine = self.normals[index].dot(normal);
            best = (self.edge(index).when(cosine.simd_lt(best.1), best.0), cosine.min(best.1));
        }
        best.0
    }
}

/// What the kernels need besides the corners.
#[derive(Clone, Copy)]
pub(super) struct Frame<S: Simd> {
    pub(super) offset: Vectors<S>,
    pub(super) radii: [Wide<S>; 2],
    pub(super) tolerance: Wide<S>,
}

#[inline(always)]
pub(super) fn collide_circles<S: Simd>(
    Frame { offset, radii: [a, b], .. }: Frame<S>,
) -> Manifolds<S> {
    let distance = offset.dot(offset).sqrt();
    let (normal, separation) = (offset * (1.0 / distance), distance - (a + b));
    let anchor = -normal * (b + separation * 0.5);
    Manifolds { normal, separations: [separation; 2], anchors: [anchor; 2], offset, inset: a + b }
}

#[inline(always)]
pub(super) fn collide_hulls<S: Simd, const A: usize, const B: usize>(
    mut a: Hulls<S, A>,
    b: Hulls<S, B>,
    Frame { offset, radii, tolerance }: Frame<S>,
) -> Manifolds<S> {
    for vertex in &mut a.vertices {
        *vertex = *vertex - offset;
    }
    let (mut face, mut height) = a.clearest_face(&b);
    let mut incident = b.edge_against(face.normal);
    let mut is_on_b = Mask::splat(offset.x.simd, false);
    if B > 1 {
        // A tie goes to the first hull, so that rounding cannot flip the choice, and so that a
        // box on a wall is pushed straight out of it.
        let (other_face, other_height) = b.clearest_face(&a);
        is_on_b = other_height.simd_gt(height + tolerance);
        face = other_face.when(is_on_b, face);
        incident = a.edge_against(other_face.normal).when(is_on_b, incident);
        height = is_on_b.select(other_height, height);
    }

    // The incident edge runs the other way, so its end comes first along the face.
    let (tangent, zero) = (face.normal.perp(), Wide::splat(offset.x.simd, 0.0));
    let ends = [incident.end - face.start, incident.start - face.start];
    let along = [ends[0].dot(tangent), ends[1].dot(tangent)];
    let above = [ends[0].dot(face.normal), ends[1].dot(face.normal)];
    let (width, edge) = ((face.end - face.start).dot(tangent), incident.start - incident.end);
    let length = (along[1] - along[0]).max(f32::MIN_POSITIVE);
    // The two points: how far apart the hulls' cores are there, and the place on the second's.
    let (mut distances, mut points, mut clipped) = ([zero; 2], [edge; 2], [zero; 2]);
    for end in 0..2 {
        clipped[end] = along[end].min(width).max(zero);
        let share =
            if B > 1 { ((clipped[end] - along[0]) / length).min(1.0).max(zero) } else { zero };
        distances[end] = above[0] + (above[1] - above[0]) * share;
        points[end] =
            (face.start + tangent * clipped[end]).when(is_on_b, incident.end + edge * share);
    }

    // Hulls that are apart may be nearest corner to corner, along neither's normal.
    let is_past = along[0].simd_gt(width) | along[1].simd_gt(width) & above[1].simd_lt(above[0]);
    let is_past = is_past & along[1].simd_gt(zero);
    let corner = face.end.when(is_past, face.start);
    let on_edge = (corner - incident.end).dot(edge);
    let (is_at_end, is_at_start) = (on_edge.simd_le(zero), on_edge.simd_ge(edge.dot(edge)));
    let other_corner = incident.end.when(is_at_end, incident.start);
    let between = other_corner - corner;
    let overhang = is_past.select(between.dot(tangent), -between.dot(tangent));
    let is_corner = height.simd_gt(zero)
        & (is_at_end | is_at_start)
        & overhang.simd_gt(height * CORNER_SINE + tolerance);
    let distance = between.dot(between).sqrt();
    let normal = (between * (1.0 / distance)).when(is_corner, face.normal);
    let is_one_point = clipped[1].simd_le(clipped[0]);
    for (end, is_here) in [!is_past, is_past].into_iter().enumerate() {
        let is_replaced = is_corner & (is_here | is_one_point);
        distances[end] = is_replaced.select(distance, distances[end]);
        points[end] = corner.when(is_on_b, other_corner).when(is_replaced, points[end]);
    }

    let normal = (-normal).when(is_on_b, normal);
    let (mut separations, mut anchors) = (distances, points);
    for end in 0..2 {
        separations[end] =
            is_on_b.select(distances[1 - end], distances[end]) - (radii[0] + radii[1]);
        let on_core = points[1 - end].when(is_on_b, points[end]);
        anchors[end] = on_core - normal * (radii[1] + separations[end] * 0.5);
    }
    let inset = along[1].min(width - along[0]).abs() + (radii[0] + radii[1]);
    Manifolds { normal, separations, anchors, offset, inset }
}
