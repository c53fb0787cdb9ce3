use carom_geometry::prelude::*;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};

use crate::broad_phase::survey::Survey;

/// Each stretch of an axis costs a few instructions a box.
const MAX_STRETCHES: usize = 8;

/// Numbers the cells along one axis, counting only the stretches where the boxes are.
///
/// ```text
/// coordinate  ···━━━━━━━━━━━···························━━━━━━━···
/// cell        0 0 0 1 2 3 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 7 8 8
/// ```
///
/// A greater coordinate never gets a lesser cell, rounding included. Right answers need no more.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    stretches: [(f32, f32); MAX_STRETCHES],
    count: usize,
    cells_per_unit: f32,
}

impl Axis {
    pub(super) fn over(start: f32, end: f32) -> Self {
        Self { stretches: [(start, end); MAX_STRETCHES], count: 1, cells_per_unit: 0.0 }
    }

    pub(super) fn without_gaps(survey: &mut Survey, window: &Aabb) -> [Self; 2] {
        [0, 1].map(|axis| Self::covering(survey.sorted(axis, window)))
    }

    /// Covers sorted values, but for any gap that is wider than all the narrow ones together.
    fn covering(values: &[f32]) -> Self {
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
    pub(super) fn padded(mut self, sample_size: usize) -> Self {
        let margin = self.length() / sample_size as f32;
        self.stretches = self.stretches.map(|(start, end)| (start - margin, end + margin));
        self
    }

    pub(super) fn length(&self) -> f32 {
        self.stretches[..self.count].iter().map(|(start, end)| end - start).sum()
    }

    /// Sets the size of a cell, and returns how many there are.
    pub(super) fn divide(&mut self, cell_size: f32) -> u32 {
        self.cells_per_unit = cell_size.recip();
        (self.length() * self.cells_per_unit) as u32 + 1
    }

    #[inline(always)]
    pub(super) fn cells<S: Simd>(&self, coordinates: [f32x8<S>; 2]) -> [i32x8<S>; 2] {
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
