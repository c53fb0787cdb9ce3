//! The convex hull of a set of points, by Quickhull.
//!
//! Of the points outside a line between two corners, the furthest is a corner too. That makes two
//! new lines, and only the points that were outside the old one can be outside them.
//!
//! ```text
//!            • furthest
//!        · ╱   ╲
//!        ╱  · ·  ╲  ·
//!      •───────────•
//! ```
//!
//! Each step leaves at most a quarter of the area in doubt, so the recursion stays shallow.

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::Range;

use glam::Vec2;

use super::turn;

/// The indices of the hull's corners, in order. Of points that are equal, the first counts.
pub(super) fn exact_hull(points: &[Vec2]) -> Vec<usize> {
    let count = points.len();
    let (mut left, mut right) = (0, 0);
    for (index, &point) in points.iter().enumerate() {
        if is_left_of(point, points[left]) {
            left = index;
        } else if is_left_of(points[right], point) {
            right = index;
        }
    }

    // Room enough for most inputs.
    let mut lists = Vec::with_capacity(4 * count);
    lists.extend(0..count);
    let mut search = Search { points, lists, corners: Vec::with_capacity(count + 1) };
    search.add_corners(left, right, 0..count);
    search.add_corners(right, left, 0..count);
    search.corners
}

struct Search<'a> {
    points: &'a [Vec2],
    /// The indices of the candidates at each level of the recursion, one list after another.
    lists: Vec<usize>,
    corners: Vec<usize>,
}

impl Search<'_> {
    /// Adds `from` and the corners between it and `to`. The `candidates` are the last of the lists.
    fn add_corners(&mut self, from: usize, to: usize, candidates: Range<usize>) {
        let (points, start, end) = (self.points, self.points[from], self.points[to]);
        self.lists.resize(self.lists.len().max(candidates.end + candidates.len()), 0);
        let (earlier, outside) = self.lists.split_at_mut(candidates.end);
        let (mut count, mut furthest, mut least_turn) = (0, from, -f64::MIN_POSITIVE);
        // Whether a point is outside, or the furthest yet, is a toss-up, so neither is a branch.
        // Every index is written, and only some are counted.
        for &index in &earlier[candidates.clone()] {
            let turn = turn(start, end, points[index]);
            outside[count] = index;
            count += usize::from(turn < 0.0);
            // Of several that are as far out, only the first and the last in line are corners.
            if turn == least_turn && is_left_of(points[index], points[furthest]) {
                furthest = index;
            }
            furthest = select_unpredictable(turn < least_turn, index, furthest);
            least_turn = if turn < least_turn { turn } else { least_turn };
        }
        match count {
            0 => self.corners.push(from),
            1 => self.corners.extend([from, furthest]),
            _ => {
                let outside = candidates.end..candidates.end + count;
                self.add_corners(from, furthest, outside.clone());
                self.add_corners(furthest, to, outside);
            }
        }
    }
}

/// By x, and by y where that ties.
fn is_left_of(a: Vec2, b: Vec2) -> bool {
    (a.x, a.y) < (b.x, b.y)
}
