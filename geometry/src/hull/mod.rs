//! Every convex shape as a polygon with a radius round it, so that one routine serves all pairs.
//!
//! A segment is a rectangle with no width and a point is one with no size: their edges may have no
//! length, but still have normals.
//!
//! The routines share one idea. Hulls `a` and `b` overlap when the origin lies in the set of all
//! differences between a point of `a` and a point of `b`. That set, the Minkowski difference, is a
//! convex polygon too, and its faces are those of `a` and those of `b` turned round.

mod circle;
mod crossing;
mod faces;
mod gap;
mod lanes;
mod large;
mod patch;
mod quad;
mod sweep;

use glam::{Vec2, Vec4, Vec4Swizzles};

use crate::{Aabb, Shadow};

pub(crate) use circle::{gap_to_circle, touches_circle};
pub(crate) use crossing::{Crossing, Lap};
pub(crate) use gap::{distance, gap_after, gap_within, intersects};
pub(crate) use lanes::{LANES, Lanes, pack};
pub(crate) use patch::{contact, manifold, meet_at_corners};
pub(crate) use quad::Quad;
pub(crate) use sweep::sweep;

/// Past this many faces, a binary search for one beats looking at them all.
const SEARCH_FROM: usize = 256;

/// The points within `radius` of a convex polygon, its core.
#[derive(Clone, Copy)]
pub(crate) struct Hull<'a> {
    /// Padded to a multiple of [`LANES`] with the first vertex.
    pub(crate) vertices: &'a [Vec2],
    /// Face `i` runs from vertex `i` to the next. Padded like the vertices.
    pub(crate) normals: &'a [Vec2],
    pub(crate) count: usize,
    pub(crate) radius: f32,
}

impl Hull<'_> {
    #[inline(always)]
    pub(crate) fn next(&self, index: usize) -> usize {
        if index + 1 >= self.count { 0 } else { index + 1 }
    }

    #[inline(always)]
    pub(crate) fn previous(&self, index: usize) -> usize {
        if index == 0 { self.count - 1 } else { index - 1 }
    }

    #[inline(always)]
    pub(crate) fn edge(&self, face: usize) -> [Vec2; 2] {
        [self.vertices[face], self.vertices[self.next(face)]]
    }

    #[inline(always)]
    pub(crate) fn bounds(&self) -> Aabb {
        let (mut min, mut max) = (Vec4::INFINITY, Vec4::NEG_INFINITY);
        for [a, b, c, d] in self.vertices.as_chunks::<LANES>().0 {
            let (first, second) = (pack(&[*a, *b]), pack(&[*c, *d]));
            (min, max) = (min.min(first.min(second)), max.max(first.max(second)));
        }
        Aabb { min: min.min(min.zwxy()).xy(), max: max.max(max.zwxy()).xy() }.grown(self.radius)
    }

    /// The same hull, if it is one block. Code inlined after this knows the sizes, and has no loops.
    #[inline(always)]
    pub(crate) fn as_one_block(&self) -> Option<Self> {
        ((1..=LANES).contains(&self.count)
            && self.vertices.len() == LANES
            && self.normals.len() == LANES)
            .then(|| Self {
                vertices: &self.vertices[..LANES],
                normals: &self.normals[..LANES],
                ..*self
            })
    }

    /// The shadow on a unit axis, measured from `origin`.
    #[inline(always)]
    pub(crate) fn shadow(&self, origin: Vec2, axis: Vec2) -> Shadow {
        let (mut min, mut max) = (Vec4::INFINITY, Vec4::NEG_INFINITY);
        for vertices in lanes::blocks(self.vertices) {
            let along = vertices.minus(origin).dot(axis.into());
            (min, max) = (min.min(along), max.max(along));
        }
        Shadow { min: min.min_element(), max: max.max_element() }.grown(self.radius)
    }

    /// The face whose normal is nearest to the unit vector `direction`.
    #[inline(always)]
    pub(crate) fn facing(&self, direction: Vec2) -> usize {
        if self.count > SEARCH_FROM {
            return facing_by_search(&self.normals[..self.count], direction);
        }
        let mut best = lanes::Best::NONE;
        for (block, normals) in lanes::blocks(self.normals).enumerate() {
            // A difference tells close directions apart, where a dot product would round to 1.
            let error = normals.minus(direction);
            best.offer(block, -error.dot(error));
        }
        best.index()
    }

    /// The vertex furthest along the unit vector `direction`.
    #[inline(always)]
    pub(crate) fn support(&self, direction: Vec2) -> usize {
        self.end_towards(self.facing(direction), direction)
    }

    #[inline(always)]
    fn end_towards(&self, face: usize, direction: Vec2) -> usize {
        let is_later = self.normals[face].perp_dot(direction) > 0.0;
        core::hint::select_unpredictable(is_later, self.next(face), face)
    }
}

/// The normals are in order of their angle from the first.
#[inline(never)]
fn facing_by_search(normals: &[Vec2], direction: Vec2) -> usize {
    // Not the angle, but it grows with the angle: from 0 to 4 in a full turn.
    let bearing = |normal: Vec2| {
        let (cos, sin) = (normals[0].dot(normal), normals[0].perp_dot(normal));
        let cos = cos / (cos.abs() + sin.abs());
        2.0 - (1.0 + cos).copysign(sin + 0.0)
    };
    let wanted = bearing(direction);
    let before = normals[1..].partition_point(|&normal| bearing(normal) <= wanted);
    let after = (before + 1) % normals.len();
    let error = |face: usize| normals[face].distance_squared(direction);
    if error(after) < error(before) { after } else { before }
}
