//! Where the rows and columns of a layer lie.

use carom_geometry::prelude::*;
use fearless_simd::prelude::*;
use fearless_simd::{i32x8, mask32x8};

use super::axis::Axis;
use super::lanes::Boxes;
use crate::broad_phase::EVERYWHERE;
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
/// Each layer costs a box about as much as this many needless neighbours do.
const LAYER_COST: f32 = 128.0;
/// A core with less of the boxes than this would need too many layers after it.
const MIN_CORE_SHARE: f32 = 1.0 / 32.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    x: Axis,
    y: Axis,
    /// Boxes outside this, or bigger than `max_size`, are left for the next layer.
    window: Aabb,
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
        Self { x: axis, y: axis, window: EVERYWHERE, max_size: Vec2::INFINITY, columns: 1, rows: 1 }
    }
}

impl Layout {
    /// Fits cells to `count` boxes, of which `survey` has just found `crowd`.
    pub(super) fn fit(crowd: &Crowd, survey: &mut Survey, count: usize) -> Self {
        let wanted = cell_size(crowd);
        let Aabb { min, max } = crowd.extent;
        let axes = match cell_count(max - min, wanted) > SPARSE * count as f32 {
            true => Axis::without_gaps(survey, &EVERYWHERE),
            false => [Axis::over(min.x, max.x), Axis::over(min.y, max.y)],
        };
        let (whole, cell) = Self::divide(axes, wanted, EVERYWHERE, survey.len());
        if cell == wanted {
            return whole;
        }
        // The scene is so vast that its cells had to grow. If that crams them, as with a dense
        // core in a thin halo, take only the core. About 1 / share such layers will be needed.
        let reach = wanted * MAX_CELLS.sqrt() / 4.0;
        let core = Aabb { min: crowd.heart - reach, max: crowd.heart + reach };
        let share = survey.share(&core);
        if share < MIN_CORE_SHARE || (survey.neighbours(cell) as f32) < LAYER_COST / share {
            return whole;
        }
        Self::divide(Axis::without_gaps(survey, &core), wanted, core, survey.len()).0
    }

    /// Cuts the axes into cells of the size wanted, or bigger if keys would run out, and says which.
    fn divide(axes: [Axis; 2], wanted: Vec2, window: Aabb, sample_size: usize) -> (Self, Vec2) {
        let [mut x, mut y] = axes.map(|axis| axis.padded(sample_size));
        let length = vec2(x.length(), y.length());
        let mut cell = wanted.max(length / MAX_CELLS_PER_AXIS);
        while cell_count(length, cell) > MAX_CELLS {
            cell *= 1.25;
        }
        let (columns, rows) = (x.divide(cell.x), y.divide(cell.y));
        (Self { x, y, window, max_size: cell * MAX_SPAN, columns, rows }, cell)
    }

    #[inline(always)]
    pub(super) fn cells<S: Simd>(&self, boxes: &Boxes<S>) -> Cells<S> {
        let [first_column, last_column] = self.x.cells([boxes.min_x, boxes.max_x]);
        let [first_row, last_row] = self.y.cells([boxes.min_y, boxes.max_y]);
        Cells { first_column, last_column, first_row, last_row }
    }

    /// Which boxes belong in this layer. None with a NaN does.
    #[inline(always)]
    pub(super) fn takes<S: Simd>(&self, simd: S, boxes: &Boxes<S>) -> mask32x8<S> {
        let is_oversized = (boxes.max_x - boxes.min_x).simd_gt(self.max_size.x)
            | (boxes.max_y - boxes.min_y).simd_gt(self.max_size.y);
        boxes.intersects(&Boxes::splat(simd, &self.window)) & !is_oversized
    }
}

fn cell_count(length: Vec2, cell: Vec2) -> f32 {
    (length / cell + 2.0).element_product()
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
