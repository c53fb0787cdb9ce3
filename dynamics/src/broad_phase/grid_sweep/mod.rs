//! Rows of a grid, each swept from left to right, eight boxes at a time.
//!
//! ```text
//!          ┌───┐                       1. `layout`  sizes rows and columns from a sample.
//! row 0    │ a ├─┐      ┌───┐          2. `layer`   enters each box in the rows it covers,
//!          └─┬─┘ │      │ c │                       under the key (row, column of left edge),
//! ───────────┼─b─┼──────┼───┼──────    3. `sort`    puts the entries in the order of their keys,
//! row 1      └───┘      └───┘          4. `sweep`   tests each against those that follow it.
//! ```
//!
//! Boxes too big for the rows, or far outside them, are passed on to another layer, with rows of their own.

mod axis;
mod lanes;
mod layer;
mod layout;
mod sort;
mod sweep;

use carom_geometry::prelude::*;
use fearless_simd::Level;

use super::ray::Ray;
use super::{BroadPhase, check_count};
use crate::simd::dispatch;
use layer::{Layer, Scratch};
use sweep::PairWriter;

/// Each layer holds boxes several times as big or as far as the last, so few scenes need over three.
/// The last one allowed takes whatever is left.
const MAX_LAYERS: usize = 48;

/// The fast one: cuts the plane into rows and sweeps along each, eight boxes at a time.
///
/// It fits its rows to the scene at every update, closes up wide empty spaces, and gives big boxes
/// coarser rows of their own. It picks the best SIMD instructions of the processor as it runs.
#[derive(Clone, Debug)]
pub struct GridSweep {
    level: Level,
    /// From the finest to the coarsest. Those from `depth` on are kept only for their memory.
    layers: Vec<Layer>,
    depth: usize,
    scratch: Scratch,
}

impl Default for GridSweep {
    fn default() -> Self {
        Self::with_level(Level::new())
    }
}

impl GridSweep {
    /// Every level gives the same answers in the same order.
    pub(crate) fn with_level(level: Level) -> Self {
        Self { level, layers: Vec::new(), depth: 0, scratch: Scratch::default() }
    }

    fn layers(&self) -> &[Layer] {
        &self.layers[..self.depth]
    }

    /// [`BroadPhase::pairs`], but where hundreds of boxes are heaped on each other it finds only
    /// about `most_each` for each of them.
    pub(crate) fn pairs_up_to(&self, most_each: usize, pairs: &mut Vec<(u32, u32)>) {
        pairs.clear();
        let mut writer = PairWriter::new(pairs, true);
        for layer in self.layers() {
            dispatch!(self.level, simd => layer.pairs_within(simd, most_each, &mut writer));
            let (boxes, indices) = (&layer.left_over, &layer.left_over_indices);
            dispatch!(self.level, simd => layer.pairs_with(simd, boxes, |j| indices[j], &mut writer));
        }
    }

    /// [`BroadPhase::visit_area`], with no call through a pointer for each box.
    #[inline]
    pub(crate) fn for_each_in(&self, area: &Aabb, mut visit: impl FnMut(u32)) {
        for layer in self.layers() {
            let visit = |entry| visit(layer.index(entry));
            dispatch!(self.level, simd => layer.visit_area(simd, area, visit));
        }
    }
}

impl BroadPhase for GridSweep {
    fn name(&self) -> &'static str {
        "GridSweep"
    }

    #[track_caller]
    fn update(&mut self, boxes: &[Aabb]) {
        check_count(boxes);
        self.depth = 0;
        while self.layers().last().is_none_or(|layer| !layer.left_over.is_empty()) {
            if self.depth == self.layers.len() {
                self.layers.push(Layer::default());
            }
            let (finer, rest) = self.layers.split_at_mut(self.depth);
            let (layer, finer) = (&mut rest[0], finer.last());
            self.depth += 1;
            let boxes = finer.map_or(boxes, |finer| &finer.left_over);
            let is_last = self.depth == MAX_LAYERS;
            dispatch!(self.level, simd => layer.fill(simd, boxes, is_last, &mut self.scratch));
            if let Some(finer) = finer {
                layer.renumber(&finer.left_over_indices);
            }
        }
    }

    fn pairs(&self, pairs: &mut Vec<(u32, u32)>) {
        self.pairs_up_to(usize::MAX, pairs);
    }

    fn pairs_with(&self, others: &[Aabb], pairs: &mut Vec<(u32, u32)>) {
        check_count(others);
        pairs.clear();
        let mut writer = PairWriter::new(pairs, false);
        for layer in self.layers() {
            dispatch!(self.level, simd => layer.pairs_with(simd, others, |j| j as u32, &mut writer));
        }
    }

    fn visit_area(&self, area: &Aabb, visit: &mut dyn FnMut(u32)) {
        self.for_each_in(area, visit);
    }

    /// The same as the trait's own, but with no call through a pointer for each box.
    fn query_area(&self, area: &Aabb, found: &mut Vec<u32>) {
        found.clear();
        self.for_each_in(area, |index| found.push(index));
    }

    fn query_ray(&self, origin: Vec2, motion: Vec2, found: &mut Vec<u32>) {
        let ray = Ray::new(origin, motion);
        found.clear();
        for layer in self.layers() {
            let is_too_big =
                |piece: &Aabb| dispatch!(self.level, simd => layer.is_worth_halving(simd, piece));
            ray.cover(&is_too_big, &mut |piece| {
                let visit = |entry| {
                    if ray.hits(&layer.bounds(entry)) {
                        found.push(layer.index(entry));
                    }
                };
                dispatch!(self.level, simd => layer.visit_area(simd, piece, visit));
            });
        }
        found.sort_unstable();
        found.dedup();
    }

    /// The rows, as far as they have boxes in them.
    fn structure(&self) -> Vec<Aabb> {
        self.layers().iter().flat_map(Layer::rows).collect()
    }
}
