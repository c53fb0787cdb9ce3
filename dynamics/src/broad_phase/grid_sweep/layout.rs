//! Where the rows and columns of a layer lie.

use carom_geometry::prelude::*;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8};

use super::lanes::Boxes;
use crate::broad_phase::sort_key;
use crate::broad_phase::survey::{Crowd, Survey};

/// Rows are as high as lets a box meet about this many others in its sweep: one vector's worth.
const CANDIDATES: f32 = 5.0;
/// Columns are as wide as puts about this many boxes in a cell.
const BOXES_PER_CELL: f32 = 2.0;
/// A box wider or higher than this many cells goes to the next layer.
const MAX_SPAN: Vec2 = vec2(24.0, 3.0);
/// Keys must fit an `i32`.
const MAX_CELLS: f32 = (1 << 30) as f32;
/// An `f32` must tell neighbouring cells apart.
const MAX_CELLS_PER_AXIS: f32 = (1 << 21) as f32;
/// With more cells to a box than this, the scene is mostly gaps, which are worth closing.
const SPARSE: f32 = 64.0;
/// Each stretch of an axis costs a few instructions a box.
const MAX_STRETCHES: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    x: Axis,
    y: Axis,
    max_size: Vec2,
    pub(super) columns: u32,
    pub(super) rows: u32,
}

/// The cells that each of eight boxes covers.
#[derive(Clone, Copy)]
pub(super) struct Cells<S: Simd> {
    pub(super) first_column: i32x8<S>,
    pub(super) last_column: i32x8<S>,
    pub(super) first_row: i32x8<S>,
    pub(super) last_row: i32x8<S>,
}

impl Default for Layout {
    /// One cell that takes every box.
    fn default() -> Self {
        let axis = Axis::over(0.0, 0.0);
        Self { x: axis, y: axis, max_size: Vec2::INFINITY, columns: 1, rows: 1 }
    }
}

impl Layout {
    /// Fits cells to `count` boxes, of which `survey` has just found `crowd`.
    pub(super) fn fit(crowd: &Crowd, survey: &mut Survey, count: usize) -> Self {
        let mut cell = cell_size(crowd);
        let Aabb { min, max } = crowd.extent;
        let mut axes = [Axis::over(min.x, max.x), Axis::over(min.y, max.y)];
        if ((max - min) / cell + 1.0).element_product() > SPARSE * count as f32 {
            axes = survey.corners.each_mut().map(|values| Axis::without_gaps(values));
        }
        let [mut x, mut y] = axes.map(|axis| axis.padded(survey.corners[0].len()));
        let length = vec2(x.length(), y.length());
        cell = cell.max(length / MAX_CELLS_PER_AXIS);
        while (length / cell + 2.0).element_product() > MAX_CELLS {
            cell *= 1.25;
        }
        let (columns, rows) = (x.divide(cell.x), y.divide(cell.y));
        Self { x, y, max_size: cell * MAX_SPAN, columns, rows }
    }

    #[inline(always)]
    pub(super) fn cells<S: Simd>(&self, boxes: &Boxes<S>) -> Cells<S> {
        let [first_column, last_column] = self.x.cells([boxes.min_x, boxes.max_x]);
        let [first_row, last_row] = self.y.cells([boxes.min_y, boxes.max_y]);
        Cells { first_column, last_column, first_row, last_row }
    }

    #[inline(always)]
    pub(super) fn is_oversized<S: Simd>(&self, boxes: &Boxes<S>) -> mask32x8<S> {
        (boxes.max_x - boxes.min_x).simd_gt(self.max_size.x)
            | (boxes.max_y - boxes.min_y).simd_gt(self.max_size.y)
    }
}

/// High rows cut few boxes in two, and low ones keep each sweep short.
fn cell_size(&Crowd { spacing, size, .. }: &Crowd) -> Vec2 {
    // In units of the spacing, a region holds as many boxes as its area.
    let relative = size / spacing;
    let height = (CANDIDATES / (relative.x + 0.15) - relative.y).clamp(0.0, 8.0) * spacing;
    let height = height.max(3.0 * size.y).max(spacing / 1024.0);
    let width = (BOXES_PER_CELL * spacing * (spacing / height)).max(size.x / 4.0);
    vec2(width, height).clamp(Vec2::splat(1e-30), Vec2::MAX)
}

/// Numbers the cells along one axis, counting only the stretches where the boxes are.
///
/// ```text
/// coordinate  ···━━━━━━━━━━━···························━━━━━━━···
/// cell        0 0 0 1 2 3 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 7 8 8
/// ```
///
/// A greater coordinate never gets a lesser cell, rounding included. Right answers need no more.
#[derive(Clone, Copy, Debug)]
struct Axis {
    stretches: [(f32, f32); MAX_STRETCHES],
    count: usize,
    cells_per_unit: f32,
}

impl Axis {
    fn over(start: f32, end: f32) -> Self {
        Self { stretches: [(start, end); MAX_STRETCHES], count: 1, cells_per_unit: 0.0 }
    }

    /// Covers the values, but for any gap that is wider than all the narrow ones together.
    fn without_gaps(values: &mut [f32]) -> Self {
        values.sort_unstable_by_key(|&value| sort_key(value));
        let gaps = || values.array_windows().map(|&[before, after]| (before, after));
        let mut widest = [0.0_f32; MAX_STRETCHES - 1];
        let mut narrow_total = 0.0;
        for (before, after) in gaps() {
            let mut gap = after - before;
            for wide in &mut widest {
                (*wide, gap) = if gap > *wide { (gap, *wide) } else { (*wide, gap) };
            }
            narrow_total += gap;
        }
        let limit = narrow_total.max(widest[MAX_STRETCHES - 2]);
        let mut axis = Self::over(values[0], values[values.len() - 1]);
        for (before, after) in gaps().filter(|(before, after)| after - before > limit) {
            axis.stretches[axis.count - 1].1 = before;
            axis.stretches[axis.count].0 = after;
            axis.count += 1;
        }
        axis
    }

    /// Lengthens each stretch, for the boxes that lie just beyond those in the sample.
    fn padded(mut self, sample_size: usize) -> Self {
        let margin = self.length() / sample_size as f32;
        self.stretches = self.stretches.map(|(start, end)| (start - margin, end + margin));
        self
    }

    fn length(&self) -> f32 {
        self.stretches[..self.count].iter().map(|(start, end)| end - start).sum()
    }

    /// Sets the size of a cell, and returns how many there are.
    fn divide(&mut self, cell_size: f32) -> u32 {
        self.cells_per_unit = cell_size.recip();
        (self.length() * self.cells_per_unit) as u32 + 1
    }

    #[inline(always)]
    fn cells<S: Simd>(&self, coordinates: [f32x8<S>; 2]) -> [i32x8<S>; 2] {
        let simd = coordinates[0].simd;
        let mut distances = [f32x8::splat(simd, 0.0); 2];
        for &(start, end) in &self.stretches[..self.count] {
            for (distance, coordinate) in distances.iter_mut().zip(coordinates) {
                *distance += coordinate.max(start).min(end) - start;
            }
        }
        let [first, last] = distances;
        [(first * self.cells_per_unit).to_int(), (last * self.cells_per_unit).to_int()]
    }
}
