//! The boxes of one class of size, in rows.

use carom_geometry::prelude::*;
use fearless_simd::prelude::*;
use fearless_simd::{i32x8, mask32x8, u32x8};

use super::lanes::{Boxes, LANES, count, counting_from, make_room};
use super::layout::Layout;
use super::sort::{Directory, Entry};
use crate::broad_phase::survey::Survey;
use crate::broad_phase::{has_nan, is_finite};
use crate::simd::set_bits;

/// Up to this many boxes, testing every pair is quicker than sorting.
const FEW: usize = 32;

/// Set in the index of an entry whose box began in an earlier row. Two such entries have met
/// before, so they are no pair here.
pub(super) const CONTINUED: u32 = 1 << 31;

/// One entry for each row that each box covers, in the order of their keys. Each field has an array
/// of its own, with a vector's worth of room after the last entry.
#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    pub(super) layout: Layout,
    pub(super) directory: Directory,
    pub(super) length: usize,
    /// `row × columns + column`, of the cell where the entry starts.
    pub(super) keys: Vec<i32>,
    /// How many more columns it covers.
    pub(super) spans: Vec<u8>,
    pub(super) indices: Vec<u32>,
    pub(super) min_x: Vec<f32>,
    pub(super) min_y: Vec<f32>,
    pub(super) max_x: Vec<f32>,
    pub(super) max_y: Vec<f32>,
    /// The greatest span, which is how far back a search has to begin.
    pub(super) max_span: i32,
    /// The boxes left for the next layer.
    pub(super) left_over: Vec<Aabb>,
    pub(super) left_over_indices: Vec<u32>,
}

/// Memory that is needed only while a layer is filled.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    survey: Survey,
    entries: Vec<Entry>,
    spare: Vec<Entry>,
    /// By box, not by entry.
    spans: Vec<[u8; LANES]>,
}

impl Layer {
    /// Takes in the boxes, but for those that do not fit. The last layer takes all.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(
        &mut self,
        simd: S,
        boxes: &[Aabb],
        is_last: bool,
        scratch: &mut Scratch,
    ) {
        self.layout = Layout::default();
        if boxes.len() > FEW
            && !is_last
            && let Some(crowd) = scratch.survey.take(boxes)
        {
            self.layout = Layout::fit(&crowd, &mut scratch.survey, boxes.len());
        }
        // Rows are three boxes high or more, so this is enough however the boxes move.
        let room_for = |count: usize| count + count / 3 + 2 * LANES;
        make_room(&mut scratch.entries, room_for(boxes.len()));
        make_room(&mut scratch.spare, room_for(boxes.len()));
        self.enter(simd, boxes, scratch);
        let room = room_for(boxes.len() - self.left_over.len());
        let key_limit = self.layout.rows * self.layout.columns;
        self.directory.sort(&mut scratch.entries, &mut scratch.spare, self.length, room, key_limit);
        self.make_room(room.max(self.length + 2 * LANES));
        self.copy_in_order(simd, boxes, scratch);
    }

    /// Lists an entry for each row of each box.
    #[inline(always)]
    fn enter<S: Simd>(&mut self, simd: S, boxes: &[Aabb], scratch: &mut Scratch) {
        let Scratch { entries, spans, .. } = scratch;
        self.left_over.clear();
        self.left_over_indices.clear();
        make_room(spans, boxes.len().div_ceil(LANES));
        let layout = self.layout;
        let columns = layout.columns as i32;
        let zero = i32x8::splat(simd, 0);
        let (mut length, mut max_span) = (0, zero);
        for (block, (eight, spans)) in boxes.chunks(LANES).zip(spans).enumerate() {
            let indices = counting_from(simd, block * LANES);
            let lanes = Boxes::load(simd, eight);
            let fits = layout.takes(simd, &lanes);
            if !fits.all_true() {
                self.set_aside(eight, block * LANES, (!fits).to_bitmask());
            }
            let cells = layout.cells(&lanes);
            let span = fits.select((cells.last_column - cells.first_column).max(zero), zero);
            *spans = span.to_array().map(|span| span as u8);
            max_span = max_span.max(span);

            let mut keys = cells.first_row * columns + cells.first_column;
            let mut rows_left = fits.select(cells.last_row - cells.first_row, zero);
            append(entries, &mut length, keys, indices, fits);
            // The second row is entered without asking whether any box has one: that is too
            // close to a coin toss to predict.
            loop {
                keys += columns;
                append(entries, &mut length, keys, indices | CONTINUED, rows_left.simd_gt(0));
                rows_left -= 1;
                if !rows_left.simd_gt(0).any_true() {
                    break;
                }
            }
        }
        (self.length, self.max_span) = (length, max_span.reduce_max());
    }

    #[cold]
    fn set_aside(&mut self, eight: &[Aabb], first_index: usize, lanes: u64) {
        let misfits = set_bits(lanes as u32).filter_map(|lane| Some((lane, eight.get(lane)?)));
        for (lane, &bounds) in misfits.filter(|(_, bounds)| !has_nan(bounds)) {
            if self.left_over.len() == self.left_over.capacity() {
                // Gentler than doubling, since most of the boxes may come this way.
                let more = LANES + self.left_over.len() / 4;
                self.left_over.reserve_exact(more);
                self.left_over_indices.reserve_exact(more);
            }
            self.left_over.push(bounds);
            self.left_over_indices.push((first_index + lane) as u32);
        }
    }

    fn make_room(&mut self, length: usize) {
        make_room(&mut self.keys, length);
        make_room(&mut self.spans, length);
        make_room(&mut self.indices, length);
        for edges in [&mut self.min_x, &mut self.min_y, &mut self.max_x, &mut self.max_y] {
            make_room(edges, length);
        }
    }

    /// Copies each sorted entry's box into the arrays, so that a sweep reads straight through.
    #[inline(always)]
    fn copy_in_order<S: Simd>(&mut self, simd: S, boxes: &[Aabb], scratch: &mut Scratch) {
        let end = self.length.next_multiple_of(LANES);
        scratch.entries[self.length..end].fill([0, 0]);
        let spans = scratch.spans.as_flattened();
        for (block, entries) in scratch.entries[..end].as_chunks::<LANES>().0.iter().enumerate() {
            let (low, high) = entries.as_flattened().split_at(LANES);
            let (keys, indices) =
                u32x8::from_slice(simd, low).deinterleave(u32x8::from_slice(simd, high));
            let index = |lane: usize| (entries[lane][1] & !CONTINUED) as usize;
            let lanes = Boxes::gather(simd, |lane| &boxes[index(lane)]);
            let places = block * LANES..(block + 1) * LANES;
            keys.cast_signed().store_slice(&mut self.keys[places.clone()]);
            indices.store_slice(&mut self.indices[places.clone()]);
            lanes.min_x.store_slice(&mut self.min_x[places.clone()]);
            lanes.min_y.store_slice(&mut self.min_y[places.clone()]);
            lanes.max_x.store_slice(&mut self.max_x[places.clone()]);
            lanes.max_y.store_slice(&mut self.max_y[places.clone()]);
            for (lane, span) in self.spans[places].iter_mut().enumerate() {
                *span = spans[index(lane)];
            }
        }
        // No sweep goes past these.
        self.keys[self.length..][..2 * LANES].fill(i32::MAX);
    }

    /// Turns places in the finer layer's list of left-over boxes into the caller's indices.
    pub(super) fn renumber(&mut self, originals: &[u32]) {
        for index in self.indices[..self.length].iter_mut().chain(&mut self.left_over_indices) {
            *index = originals[(*index & !CONTINUED) as usize] | (*index & CONTINUED);
        }
    }

    #[inline(always)]
    pub(super) fn index(&self, entry: usize) -> u32 {
        self.indices[entry] & !CONTINUED
    }

    #[inline(always)]
    pub(super) fn bounds(&self, entry: usize) -> Aabb {
        Aabb {
            min: vec2(self.min_x[entry], self.min_y[entry]),
            max: vec2(self.max_x[entry], self.max_y[entry]),
        }
    }

    /// For each row, the bounds of the leading edges of the boxes that start in it.
    pub(super) fn rows(&self) -> Vec<Aabb> {
        let starts_here = |&entry: &usize| self.indices[entry] & CONTINUED == 0;
        let mut rows: Vec<(i32, Aabb)> = Vec::new();
        for entry in (0..self.length).filter(starts_here) {
            let (row, bounds) = (self.keys[entry] / self.layout.columns as i32, self.bounds(entry));
            let edge = Aabb { min: bounds.min, max: vec2(bounds.max.x, bounds.min.y) };
            match rows.last_mut() {
                _ if !is_finite(&edge) => {}
                Some((last, all)) if *last == row => *all = all.union(&edge),
                _ => rows.push((row, edge)),
            }
        }
        rows.into_iter().map(|(_, bounds)| bounds).collect()
    }
}

/// Adds the entries of the chosen lanes. All eight are written, and the others overwritten later.
#[inline(always)]
fn append<S: Simd>(
    entries: &mut Vec<Entry>,
    length: &mut usize,
    keys: i32x8<S>,
    indices: u32x8<S>,
    chosen: mask32x8<S>,
) {
    make_room(entries, *length + 2 * LANES);
    let (low, high) = keys.cast_unsigned().compress(chosen).interleave(indices.compress(chosen));
    let room = entries[*length..][..LANES].as_flattened_mut();
    low.store_slice(&mut room[..LANES]);
    high.store_slice(&mut room[LANES..]);
    *length += count(chosen);
}
