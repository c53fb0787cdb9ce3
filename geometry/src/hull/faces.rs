//! How far one hull stands in front of each face of another, four faces at a time.

use glam::{Vec2, Vec4};

use super::lanes::{Best, LANES, Lanes, blocks};
use super::{Hull, SEARCH_FROM};

/// Past this many faces, walking round two hulls together beats trying every pair.
const WALK_FROM: usize = 32;

/// Calls `visit` with each block of `own`'s faces: its number, its normals, and the height above
/// each face of the lowest vertex of `other`.
#[inline(always)]
pub(super) fn for_each_block(
    own: &Hull<'_>,
    other: &Hull<'_>,
    mut visit: impl FnMut(usize, Lanes, Vec4),
) {
    let numbered = blocks(own.vertices).zip(blocks(own.normals)).enumerate();
    if own.count <= WALK_FROM && other.count <= SEARCH_FROM {
        for (block, (vertices, normals)) in numbered {
            let mut heights = Vec4::INFINITY;
            for [a, b, c, d] in other.vertices.as_chunks::<LANES>().0 {
                let height = |vertex: &Vec2| vertices.height_of(*vertex, normals);
                heights = heights.min(height(a).min(height(b)).min(height(c).min(height(d))));
            }
            visit(block, normals, heights);
        }
        return;
    }
    let mut lowest = search_for_lowest(other, own.normals[0]);
    for ((block, (vertices, normals)), four) in numbered.zip(own.normals.as_chunks::<LANES>().0) {
        let mut heights = vertices.height_of(other.vertices[lowest], normals);
        // As the faces turn, the lowest vertex only ever moves on, so one lap finds every height.
        if normals.dot(other.normals[lowest].perp().into()).cmplt(Vec4::ZERO).any() {
            for &normal in four {
                if own.count <= WALK_FROM {
                    lowest = search_for_lowest(other, normal);
                }
                lowest = walk_to_lowest(other, lowest, normal);
                heights = heights.min(vertices.height_of(other.vertices[lowest], normals));
            }
        }
        visit(block, normals, heights);
    }
}

#[inline(never)]
fn search_for_lowest(hull: &Hull<'_>, up: Vec2) -> usize {
    hull.support(-up)
}

#[inline(always)]
fn walk_to_lowest(hull: &Hull<'_>, mut vertex: usize, up: Vec2) -> usize {
    let last = hull.previous(vertex);
    while up.perp_dot(hull.normals[vertex]) > 0.0 && vertex != last {
        vertex = hull.next(vertex);
    }
    vertex
}

/// The face of `own` that `other` is furthest in front of, after its `shift` if it has one: the
/// separating-axis test.
#[inline(always)]
pub(super) fn clearest_face(own: &Hull<'_>, other: &Hull<'_>, shift: Option<Vec2>) -> Best {
    let mut best = Best::NONE;
    for_each_block(
        own,
        other,
        #[inline(always)]
        |block, normals, heights| match shift {
            Some(shift) => best.offer(block, heights + normals.dot(shift.into())),
            None => best.offer(block, heights),
        },
    );
    best
}
