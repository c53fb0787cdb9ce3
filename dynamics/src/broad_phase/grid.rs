use carom_geometry::prelude::*;

use super::ray::Ray;
use super::survey::Survey;
use super::{BroadPhase, FAR, check_count, is_finite, items};

/// Cells grow until the boxes cover no more than this many each, on average.
const MAX_CELLS_PER_BOX: usize = 8;

/// Cuts the plane into equal squares, and compares only the boxes that share one.
///
/// The plane has no end, so its cells wrap round onto a table of buckets, as on a torus: memory
/// follows the number of boxes, however far apart they are. One size of cell has to suit every
/// box, so the grid slows down when their sizes differ widely.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    boxes: Vec<Aabb>,
    table: Table,
    /// The indices of the boxes in the first bucket, then those in the second, and so on.
    entries: Vec<u32>,
    /// Where each bucket starts in `entries`, and where the last one ends.
    starts: Vec<u32>,
    survey: Survey,
}

/// Maps points to cells, and cells to buckets.
#[derive(Clone, Copy, Debug)]
struct Table {
    cell_size: f32,
    /// Columns and rows of buckets. Both are powers of two, so that wrapping is a bitwise and.
    shape: [i32; 2],
}

impl Default for Table {
    fn default() -> Self {
        Self { cell_size: FAR, shape: [1, 1] }
    }
}

impl Table {
    /// Cells twice the size of a typical box, or more if they would be mostly empty, or if the big
    /// boxes would cover too many.
    fn fit(boxes: &[Aabb], survey: &mut Survey) -> Self {
        let Some(crowd) = survey.take(boxes) else { return Self::default() };
        let spread = survey.spread();
        let mut cell_size = (2.0 * crowd.size.max_element()).max(1.5 * crowd.spacing);
        loop {
            // About a bucket for each box, in the proportions of the scene and reaching no further.
            let mut table = Self { cell_size, shape: [1, 1] };
            while cell_count(table.shape) < boxes.len() {
                let lap = vec2(table.shape[0] as f32, table.shape[1] as f32) * cell_size;
                let is_short = lap.cmplt(crowd.extent.size());
                if !is_short.any() {
                    break;
                }
                table.shape[Vec2::select(is_short, spread / lap, Vec2::NEG_ONE).max_position()] *=
                    2;
            }
            let entries: usize =
                items(boxes).map(|item| cell_count(table.span(&item.bounds).1)).sum();
            let excess = entries as f32 / (MAX_CELLS_PER_BOX * boxes.len()) as f32;
            if excess <= 1.0 {
                return table;
            }
            cell_size = (cell_size * excess.sqrt().max(2.0)).min(3.0 * FAR);
        }
    }

    // ANCHOR: cell
    /// The column and row of the cell that holds a point.
    fn cell(&self, point: Vec2) -> [i32; 2] {
        (point / self.cell_size).to_array().map(floor)
    }
    // ANCHOR_END: cell

    fn bucket(&self, [column, row]: [i32; 2]) -> usize {
        let [columns, rows] = self.shape;
        ((row & (rows - 1)) * columns + (column & (columns - 1))) as usize
    }

    /// The first cell that a box covers, and how many columns and rows. A giant stops after one
    /// lap of the table, which puts it in every bucket once.
    fn span(&self, bounds: &Aabb) -> ([i32; 2], [i32; 2]) {
        let (first, last) = (self.cell(bounds.min), self.cell(bounds.max));
        let further = |axis: usize| (last[axis] - first[axis]).max(0);
        (first, [0, 1].map(|axis| further(axis).min(self.shape[axis] - 1) + 1))
    }

    fn for_each_cell(&self, bounds: &Aabb, mut visit: impl FnMut([i32; 2])) {
        let ([first_column, first_row], [columns, rows]) = self.span(bounds);
        for row in 0..rows {
            for column in 0..columns {
                visit([first_column + column, first_row + row]);
            }
        }
    }

    /// Two boxes can share several cells. The pair belongs to the one where their overlap starts.
    fn meet_in(&self, bucket: usize, a: &Aabb, b: &Aabb) -> bool {
        a.intersects(b) && self.bucket(self.cell(a.min.max(b.min))) == bucket
    }
}

/// Rounds down, without the library call that `f32::floor` is on some processors.
fn floor(number: f32) -> i32 {
    // From here on every float is whole. Counting floats, not units, keeps far boxes apart.
    const WHOLE: f32 = 8_388_608.0;
    if number.abs() < WHOLE {
        number as i32 - i32::from(number as i32 as f32 > number)
    } else {
        (number.abs().to_bits() - WHOLE.to_bits() + WHOLE as u32) as i32 * number.signum() as i32
    }
}

/// The number of cells in a block of so many columns and rows.
fn cell_count([columns, rows]: [i32; 2]) -> usize {
    (columns * rows) as usize
}

impl Grid {
    fn buckets(&self) -> impl Iterator<Item = &[u32]> {
        (1..self.starts.len()).map(|next| self.bucket(next - 1))
    }

    fn bucket(&self, bucket: usize) -> &[u32] {
        match self.starts.get(bucket..bucket + 2) {
            Some(&[start, end]) => &self.entries[start as usize..end as usize],
            _ => &[],
        }
    }
}

impl BroadPhase for Grid {
    fn name(&self) -> &'static str {
        "Grid"
    }

    #[track_caller]
    fn update(&mut self, boxes: &[Aabb]) {
        check_count(boxes);
        boxes.clone_into(&mut self.boxes);
        let table = Table::fit(boxes, &mut self.survey);
        self.table = table;

        // A counting sort: count each bucket's boxes, add up the counts to find where each
        // bucket ends, then fill each from its end back to its start.
        self.starts.clear();
        self.starts.resize(cell_count(table.shape) + 1, 0);
        for item in items(boxes) {
            table.for_each_cell(&item.bounds, |cell| self.starts[table.bucket(cell)] += 1);
        }
        for bucket in 1..self.starts.len() {
            self.starts[bucket] += self.starts[bucket - 1];
        }
        self.entries.resize(self.starts[cell_count(table.shape)] as usize, 0);
        for item in items(boxes) {
            table.for_each_cell(&item.bounds, |cell| {
                let start = &mut self.starts[table.bucket(cell)];
                *start -= 1;
                self.entries[*start as usize] = item.index;
            });
        }
    }

    fn pairs(&self, pairs: &mut Vec<(u32, u32)>) {
        pairs.clear();
        for (bucket, indices) in self.buckets().enumerate() {
            for (place, &j) in indices.iter().enumerate() {
                for &i in &indices[place + 1..] {
                    let (a, b) = (&self.boxes[i as usize], &self.boxes[j as usize]);
                    if self.table.meet_in(bucket, a, b) {
                        pairs.push((i, j));
                    }
                }
            }
        }
    }

    fn visit_area(&self, area: &Aabb, visit: &mut dyn FnMut(u32)) {
        self.table.for_each_cell(area, |cell| {
            let bucket = self.table.bucket(cell);
            for &index in self.bucket(bucket) {
                if self.table.meet_in(bucket, area, &self.boxes[index as usize]) {
                    visit(index);
                }
            }
        });
    }

    fn query_ray(&self, origin: Vec2, motion: Vec2, found: &mut Vec<u32>) {
        let ray = Ray::new(origin, motion);
        found.clear();
        // A ray that laps the table many times would search the same buckets over and over.
        let cells_crossed = motion.abs().element_sum() / self.table.cell_size;
        let is_short = cells_crossed < self.starts.len() as f32 / 8.0;
        ray.cover(
            &|piece| is_short && self.table.span(piece).1.iter().all(|&side| side > 3),
            &mut |piece| {
                self.visit_area(piece, &mut |index| {
                    if ray.hits(&self.boxes[index as usize]) {
                        found.push(index);
                    }
                });
            },
        );
        found.sort_unstable();
        found.dedup();
    }

    /// The cells that hold a box.
    fn structure(&self) -> Vec<Aabb> {
        let mut cells = Vec::new();
        for item in items(&self.boxes) {
            self.table.for_each_cell(&item.bounds, |cell| cells.push(cell));
        }
        cells.sort_unstable();
        cells.dedup();
        let size = self.table.cell_size;
        let corners = cells.iter().map(|&[column, row]| vec2(column as f32, row as f32) * size);
        corners.map(|min| Aabb { min, max: min + size }).filter(is_finite).collect()
    }
}
