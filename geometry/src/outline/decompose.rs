//! Cuts a concave outline into convex parts.
//!
//! Ears are clipped from each ring of the inside until only triangles are left. Then every cut that
//! convexity does not need is undone (Hertel and Mehlhorn), which leaves at most four times the
//! fewest possible parts.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::iter;

use glam::Vec2;

use super::rings::inner_rings;
use super::{PolygonError, convex_hull, convex_outline, is_backwards, turn};
use crate::tree::Tree;
use crate::{Aabb, Polygon};

/// Convex polygons that tile the inside of the outline.
pub(crate) fn convex_parts(points: &[Vec2]) -> Result<Vec<Polygon>, PolygonError> {
    match convex_outline(points) {
        Ok(corners) => return Ok(alloc::vec![Polygon::from_corners(&corners)]),
        Err(PolygonError::NoArea) => return Err(PolygonError::NoArea),
        Err(_) => {}
    }
    let mut parts = Vec::new();
    for ring in inner_rings(points)? {
        let mut mesh = Mesh::new(&ring);
        let cuts = mesh.clip_ears()?;
        for cut in cuts.into_iter().rev() {
            mesh.undo_if_convex(cut);
        }
        // A sliver thinner than rounding has no hull, and leaves no gap that could be measured.
        let hulls = mesh.faces().into_iter().filter_map(|face| convex_hull(&face).ok());
        parts.extend(hulls.map(|corners| Polygon::from_corners(&corners)));
    }
    if parts.is_empty() { Err(PolygonError::NoArea) } else { Ok(parts) }
}

/// One side of an edge, linked to the sides before and after it round the same face.
#[derive(Clone, Copy)]
struct Side {
    start: Vec2,
    previous: usize,
    next: usize,
    is_removed: bool,
}

/// Faces as rings of sides. A cut adds two sides, one after the other.
struct Mesh {
    sides: Vec<Side>,
}

impl Mesh {
    fn new(points: &[Vec2]) -> Self {
        let count = points.len();
        let side = |index: usize| Side {
            start: points[index],
            previous: (index + count - 1) % count,
            next: (index + 1) % count,
            is_removed: false,
        };
        Self { sides: (0..count).map(side).collect() }
    }

    fn link(&mut self, from: usize, to: usize) {
        self.sides[from].next = to;
        self.sides[to].previous = from;
    }

    /// The corner at the start of `side`, between its two neighbours.
    fn corner(&self, side: usize) -> [Vec2; 3] {
        let Side { start, previous, next, .. } = self.sides[side];
        [self.sides[previous].start, start, self.sides[next].start]
    }

    /// Cuts off corners until a triangle is left, and returns the first side of each cut.
    fn clip_ears(&mut self) -> Result<Vec<usize>, PolygonError> {
        // Only a corner that is not convex can poke into an ear.
        let corners = (0..self.sides.len()).map(|side| self.corner(side));
        let dents: Vec<Vec2> =
            corners.filter(|&[a, b, c]| turn(a, b, c) <= 0.0).map(|[_, dent, _]| dent).collect();
        let tree = Tree::new(dents.iter().map(|&dent| Aabb::at(dent)));
        let is_ear = |corner @ [a, b, c]: [Vec2; 3]| {
            let is_inside = |dent: Vec2| {
                let turns = [turn(a, b, dent), turn(b, c, dent), turn(c, a, dent)];
                turns.iter().all(|&turn| turn >= 0.0) && !corner.contains(&dent)
            };
            turn(a, b, c) > 0.0
                && !tree.touching(Aabb::around(&corner)).any(|(dent, _)| is_inside(dents[dent]))
        };

        // A cut changes only the two corners beside it. They go to the back of the queue, which
        // keeps the triangles small, and their earlier entries lapse.
        let count = self.sides.len();
        let entry = |mesh: &Self, side: usize| (side, mesh.sides[side].previous);
        let mut queue: VecDeque<(usize, usize)> =
            (0..count).map(|side| entry(self, side)).collect();
        let mut is_cut_off = alloc::vec![false; 3 * count];
        let (mut cuts, mut on_ring) = (Vec::new(), 0);
        while cuts.len() + 3 < count
            && let Some((side, previous)) = queue.pop_front()
        {
            let is_current = !is_cut_off[side] && self.sides[side].previous == previous;
            if is_current && is_ear(self.corner(side)) {
                (is_cut_off[side], is_cut_off[previous]) = (true, true);
                cuts.push(self.cut_off(side));
                on_ring = self.sides.len() - 1;
                queue.extend([on_ring, self.sides[on_ring].next].map(|side| entry(self, side)));
            }
        }
        // What is left must be one triangle or have no area. Otherwise the outline crossed itself
        // by less than `turn` can tell.
        let ring = iter::successors(Some(on_ring), |&side| Some(self.sides[side].next));
        let rest: Vec<Vec2> =
            ring.take(count - cuts.len()).map(|side| self.sides[side].start).collect();
        let is_triangle = rest.len() == 3 && !is_backwards(&rest);
        if is_triangle || convex_hull(&rest).is_err() {
            Ok(cuts)
        } else {
            Err(PolygonError::SelfCrossing)
        }
    }

    /// Closes a triangle round the corner at the start of `side`.
    fn cut_off(&mut self, side: usize) -> usize {
        let Side { previous, next, .. } = self.sides[side];
        let (inner, outer) = (self.sides.len(), self.sides.len() + 1);
        let before = self.sides[previous].previous;
        self.sides.extend([self.sides[next], self.sides[previous]]);
        for (from, to) in [(side, inner), (inner, previous), (before, outer), (outer, next)] {
            self.link(from, to);
        }
        inner
    }

    fn undo_if_convex(&mut self, cut: usize) {
        let ends = [(cut, cut + 1), (cut + 1, cut)];
        let joins = ends.map(|(own, twin)| (self.sides[own].previous, self.sides[twin].next));
        let stays_convex = |&(from, to): &(usize, usize)| {
            let [_, corner, after] = self.corner(to);
            let before = self.sides[from].start;
            // The way round the tip of a slit has no turn either, but is not straight on.
            before != after && turn(before, corner, after) >= 0.0
        };
        if joins.iter().all(stays_convex) {
            for ((from, to), side) in joins.into_iter().zip([cut, cut + 1]) {
                self.link(from, to);
                self.sides[side].is_removed = true;
            }
        }
    }

    fn faces(mut self) -> Vec<Vec<Vec2>> {
        let mut faces = Vec::new();
        for mut side in 0..self.sides.len() {
            let mut face = Vec::new();
            while !self.sides[side].is_removed {
                self.sides[side].is_removed = true;
                face.push(self.sides[side].start);
                side = self.sides[side].next;
            }
            if !face.is_empty() {
                faces.push(face);
            }
        }
        faces
    }
}
