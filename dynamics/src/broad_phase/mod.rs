//! Finding the boxes that intersect without testing every pair.
//!
//! ```
//! use carom_dynamics::broad_phase::{BroadPhase, GridSweep};
//! use carom_geometry::prelude::*;
//!
//! let boxes = [
//!     Aabb::new([0.0, 0.0], [2.0, 2.0]),
//!     Aabb::new([5.0, 0.0], [6.0, 1.0]),
//!     Aabb::new([1.0, 1.0], [3.0, 3.0]),
//! ];
//! let mut phase = GridSweep::default();
//! phase.update(&boxes);
//!
//! let mut pairs = Vec::new();
//! phase.pairs(&mut pairs);
//! assert_eq!(pairs, [(0, 2)]);
//!
//! let mut found = Vec::new();
//! phase.query_ray(vec2(4.0, 0.5), vec2(10.0, 0.0), &mut found);
//! assert_eq!(found, [1]);
//! ```
//!
//! | Option | Idea | Choose it for |
//! |---|---|---|
//! | [`GridSweep`] | Sweep rows, eight boxes at a time | Pairs and areas, in any scene |
//! | [`Bvh`] | Nest boxes in bigger boxes | Many rays, or boxes that move slowly |
//! | [`Grid`] | Compare boxes that share a cell | Boxes of one size |
//! | [`SweepAndPrune`] | Sort along one axis | Long, thin scenes that change slowly |
//! | [`Quadtree`] | Quarter crowded squares | Clumps with space between them |
//! | [`BruteForce`] | Test every pair | A handful of boxes, and checking the others |

mod boxes;
mod brute_force;
mod bvh;
mod grid;
mod grid_sweep;
mod quadtree;
mod ray;
mod survey;
mod sweep_and_prune;
#[cfg(test)]
mod tests;

use std::fmt::Debug;

use carom_geometry::prelude::*;

use boxes::{
    EVERYWHERE, FAR, Item, NOTHING, check_count, finite_center, has_nan, is_finite, items, ordered,
    sort_key,
};
pub use brute_force::BruteForce;
pub use bvh::Bvh;
pub use grid::Grid;
pub use grid_sweep::GridSweep;
pub use quadtree::Quadtree;
pub use sweep_and_prune::SweepAndPrune;

/// The most boxes that a broad phase holds: about 268 million.
pub const MAX_BOXES: usize = 1 << 28;

/// An index of boxes, each known by its place in the slice last given to [`update`](Self::update).
///
/// Every option gives exactly the answers of [`Aabb::intersects`], so boxes that touch count, an
/// infinite box is welcome, and a box with a NaN in it meets nothing. The order of the answers
/// differs between options, but the same calls always give the same order, on any processor.
// ANCHOR: trait
pub trait BroadPhase: Debug + Send + Sync {
    /// The name of the type, for labels.
    fn name(&self) -> &'static str;

    /// Forgets the old boxes and indexes these, in the memory that it already has.
    ///
    /// # Panics
    /// If there are more than [`MAX_BOXES`].
    fn update(&mut self, boxes: &[Aabb]);

    /// Replaces `pairs` with each intersecting pair `(i, j)`, once, with `i < j`.
    fn pairs(&self, pairs: &mut Vec<(u32, u32)>);
    // ANCHOR_END: trait

    /// Calls `visit` once with each box that intersects `area`.
    fn visit_area(&self, area: &Aabb, visit: &mut dyn FnMut(u32));

    /// Replaces `found` with the boxes that intersect `area`.
    fn query_area(&self, area: &Aabb, found: &mut Vec<u32>) {
        found.clear();
        self.visit_area(area, &mut |index| found.push(index));
    }

    /// Replaces `found` with the boxes that [`Aabb::raycast`] hits from `origin` to
    /// `origin + motion`. They are not sorted by distance.
    ///
    /// # Panics
    /// If `origin` or `motion` is not finite.
    #[track_caller]
    fn query_ray(&self, origin: Vec2, motion: Vec2, found: &mut Vec<u32>);

    /// Replaces `pairs` with each `(i, j)` for which box `i` of this index intersects `others[j]`:
    /// enemies against bullets, say, with no pairs among either.
    ///
    /// # Panics
    /// If there are more than [`MAX_BOXES`] others.
    #[track_caller]
    fn pairs_with(&self, others: &[Aabb], pairs: &mut Vec<(u32, u32)>) {
        check_count(others);
        pairs.clear();
        for (j, other) in (0..).zip(others) {
            self.visit_area(other, &mut |i| pairs.push((i, j)));
        }
    }

    /// The cells, rows or nodes into which the boxes are sorted, for drawing. All are finite.
    fn structure(&self) -> Vec<Aabb>;
}

/// One of each option, from the simplest to the fastest.
pub fn all() -> [Box<dyn BroadPhase>; 6] {
    [
        Box::new(BruteForce::default()),
        Box::new(Grid::default()),
        Box::new(SweepAndPrune::default()),
        Box::new(Quadtree::default()),
        Box::new(Bvh::default()),
        Box::new(GridSweep::default()),
    ]
}
