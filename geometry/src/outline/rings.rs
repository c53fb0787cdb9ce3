//! Finds what an outline encloses, even where it touches itself.
//!
//! ```text
//!       ┌───┐     The edges divide the plane into faces: here A, B and the outside. The outline
//!       │ B │     goes round a face of the inside once, and round any other not at all. One that
//!   ┌───┼───┘     goes round a face twice, or backwards, has crossed itself.
//!   │ A │
//!   └───┘
//! ```
//!
//! The number of times is the face's *winding number*. It depends on the edges alone, so it does not
//! matter where the outline starts, or which way it goes on from a point that it visits twice.

use alloc::vec::Vec;
use core::cmp::Ordering;

use glam::Vec2;

use super::{PolygonError, is_backwards, turn, twice_area};
use crate::Aabb;
use crate::tree::Tree;

/// The points round each face of the inside, with the face on their left. A ring may visit a point
/// twice, but its corners there do not overlap.
pub(super) fn inner_rings(points: &[Vec2]) -> Result<Vec<Vec<Vec2>>, PolygonError> {
    let mut points = points.to_vec();
    points.dedup();
    if points.first() == points.last() {
        points.pop();
    }
    if is_backwards(&points) {
        points.reverse();
    }
    match split_at_touches(&points)? {
        Some(points) => Graph::new(&points).inner_rings(),
        None => Ok(alloc::vec![points]),
    }
}

/// The outline with a point added wherever a corner lies on an edge, so that edges meet only at
/// their ends. It is `None` if the outline never touches itself.
fn split_at_touches(points: &[Vec2]) -> Result<Option<Vec<Vec2>>, PolygonError> {
    let after = |index: usize| (index + 1) % points.len();
    let edge = |index: usize| [points[index], points[after(index)]];
    let straddles = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| turn(a, b, c) * turn(a, b, d) < 0.0;
    let tree = Tree::new((0..points.len()).map(|index| Aabb::around(&edge(index))));

    let (mut split, mut has_touch) = (Vec::with_capacity(points.len()), false);
    for index in 0..points.len() {
        let (own @ [start, end], first) = (edge(index), split.len());
        let bounds = Aabb::around(&own);
        split.push(start);
        for (other, _) in tree.touching(bounds).filter(|&(other, _)| other != index) {
            if straddles(own, edge(other)) && straddles(edge(other), own) {
                return Err(PolygonError::SelfCrossing);
            }
            let corner = points[other];
            let is_within = corner.clamp(bounds.min, bounds.max) == corner;
            if other != after(index) && is_within && turn(start, end, corner) == 0.0 {
                has_touch = true;
                split.extend((!own.contains(&corner)).then_some(corner));
            }
        }
        let distance = |point: &Vec2| point.as_dvec2().distance_squared(start.as_dvec2());
        split[first..].sort_unstable_by(|a, b| distance(a).total_cmp(&distance(b)));
    }
    split.dedup();
    Ok(has_touch.then_some(split))
}

/// An edge taken in one direction. It belongs to the face on its left.
#[derive(Clone, Copy)]
struct HalfEdge {
    start: Vec2,
    end: Vec2,
    /// How many more times the outline goes this way than back. The winding number on the left is
    /// greater by this than the one on the right.
    passes: isize,
}

impl HalfEdge {
    fn reversed(self) -> Self {
        Self { start: self.end, end: self.start, passes: -self.passes }
    }

    /// By start, and then by angle from x towards y.
    fn order(&self, other: &Self) -> Ordering {
        let key = |&Self { start, end, .. }: &Self| {
            let along = end.as_dvec2() - start.as_dvec2();
            let is_past_half_turn = (along.y, along.x) < (0.0, 0.0);
            // Minus the cotangent, which rises through each half turn.
            let angle = if along.y == 0.0 { f64::NEG_INFINITY } else { -along.x / along.y };
            (start.to_array(), is_past_half_turn, angle, end.to_array())
        };
        key(self).partial_cmp(&key(other)).expect("the points are finite")
    }
}

/// Both halves of every edge, once each, sorted by [`HalfEdge::order`].
struct Graph(Vec<HalfEdge>);

impl Graph {
    fn new(points: &[Vec2]) -> Self {
        let ends = points.iter().zip(points.iter().cycle().skip(1));
        let forwards = ends.map(|(&start, &end)| HalfEdge { start, end, passes: 1 });
        let mut halves: Vec<HalfEdge> = forwards.flat_map(|half| [half, half.reversed()]).collect();
        halves.sort_unstable_by(HalfEdge::order);
        let merged = |same: &[HalfEdge]| HalfEdge {
            passes: same.iter().map(|half| half.passes).sum(),
            ..same[0]
        };
        Self(halves.chunk_by(|a, b| a.order(b).is_eq()).map(merged).collect())
    }

    /// The other half of the same edge.
    fn twin(&self, index: usize) -> usize {
        let twin = self.0[index].reversed();
        self.0.partition_point(|half| half.order(&twin).is_lt())
    }

    /// The way on round the same face: the sharpest turn to the left.
    fn next(&self, index: usize) -> usize {
        let (twin, corner) = (self.twin(index), self.0[index].end);
        if twin > 0 && self.0[twin - 1].start == corner {
            twin - 1
        } else {
            twin + self.0[twin + 1..].partition_point(|half| half.start == corner)
        }
    }

    /// Each face's ring, and by how much its winding number exceeds that of the first face.
    fn faces(&self) -> Vec<(Vec<Vec2>, isize)> {
        let (mut faces, mut is_walked) = (Vec::new(), alloc::vec![false; self.0.len()]);
        let mut to_walk = alloc::vec![(0, 0)];
        while let Some((mut index, winding)) = to_walk.pop() {
            let mut ring = Vec::new();
            while !is_walked[index] {
                is_walked[index] = true;
                ring.push(self.0[index].start);
                to_walk.push((self.twin(index), winding - self.0[index].passes));
                index = self.next(index);
            }
            if !ring.is_empty() {
                faces.push((ring, winding));
            }
        }
        faces
    }

    fn inner_rings(&self) -> Result<Vec<Vec<Vec2>>, PolygonError> {
        let faces = self.faces();
        // The outside is the one face whose ring runs backwards.
        let areas = faces.iter().map(|(ring, winding)| (twice_area(ring), *winding));
        let outside = areas.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, winding)| winding);
        let enclosed = faces.into_iter().filter(|&(_, winding)| winding != outside);
        enclosed
            .map(|(ring, winding)| (winding == outside + 1).then_some(ring))
            .collect::<Option<_>>()
            .ok_or(PolygonError::SelfCrossing)
    }
}
