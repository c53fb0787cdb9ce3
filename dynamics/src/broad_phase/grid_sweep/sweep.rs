//! The searches of a layer. They avoid branches that depend on the boxes, since one that the
//! processor guesses wrongly costs more than testing eight boxes does.

use carom_geometry::prelude::*;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8, u32x8};

use super::lanes::{Boxes, LANES, count, counting_from};
use super::layer::{CONTINUED, Layer};
use super::layout::Cells;
use crate::broad_phase::{has_nan, ordered};

/// Entries are swept in batches that stay in the fastest cache.
const BATCH: usize = 256;
/// A search hands over its hits once it has more than this many.
const FOUND: usize = 56;

/// A layer's arrays, cut to one length so that one bounds check serves them all.
#[derive(Clone, Copy)]
struct Entries<'a> {
    keys: &'a [i32],
    indices: &'a [u32],
    edges: [&'a [f32]; 4],
}

/// Something to test the entries of a row against.
#[derive(Clone, Copy)]
struct Probe<S: Simd> {
    bounds: Boxes<S>,
    /// The key of the last cell that it covers in the row.
    last_key: i32,
    /// Its `CONTINUED` bit says whether it began in an earlier row.
    index: u32,
}

impl Entries<'_> {
    /// Tests the eight entries from `first` on. Returns their indices, which of them are pairs
    /// with the probe, and whether later entries could be too.
    #[inline(always)]
    fn test<S: Simd>(
        &self,
        simd: S,
        probe: &Probe<S>,
        first: usize,
    ) -> (u32x8<S>, mask32x8<S>, bool) {
        let goes_on = self.keys[first + LANES] <= probe.last_key;
        let places = first..first + LANES;
        let [min_x, min_y, max_x, max_y] = self.edges;
        let boxes = Boxes {
            min_x: f32x8::from_slice(simd, &min_x[places.clone()]),
            min_y: f32x8::from_slice(simd, &min_y[places.clone()]),
            max_x: f32x8::from_slice(simd, &max_x[places.clone()]),
            max_y: f32x8::from_slice(simd, &max_y[places.clone()]),
        };
        let is_beyond = i32x8::from_slice(simd, &self.keys[places.clone()]).simd_gt(probe.last_key);
        let indices = u32x8::from_slice(simd, &self.indices[places]);
        let met_before = (indices & probe.index).cast_signed().simd_lt(0);
        (indices, boxes.intersects(&probe.bounds) & !(is_beyond | met_before), goes_on)
    }
}

impl Layer {
    #[inline(always)]
    fn entries(&self) -> Entries<'_> {
        let end = self.length + 2 * LANES;
        Entries {
            keys: &self.keys[..end],
            indices: &self.indices[..end],
            edges: [&self.min_x[..end], &self.min_y[..end], &self.max_x[..end], &self.max_y[..end]],
        }
    }

    /// Tests every entry of a batch against the eight after it, then those that reach further
    /// against the next eight, and so on until none is left, or the batch has had `most_each`
    /// pairs for each entry.
    #[inline(always)]
    pub(super) fn pairs_within<S: Simd>(&self, simd: S, most_each: usize, writer: &mut PairWriter) {
        let entries = self.entries();
        let [min_x, min_y, max_x, max_y] = entries.edges;
        let spans = &self.spans[..entries.keys.len()];
        let mut written = 0;
        let mut unfinished = [0_u32; BATCH];
        for start in (0..self.length).step_by(BATCH) {
            let mut remaining = BATCH.min(self.length - start);
            for (place, entry) in unfinished[..remaining].iter_mut().zip(start as u32..) {
                *place = entry;
            }
            let mut ahead = 1;
            let most =
                (writer.pairs.len() + written).saturating_add(most_each.saturating_mul(BATCH));
            while remaining > 0 && writer.pairs.len() + written < most {
                let mut kept = 0;
                for place in 0..remaining {
                    let entry = unfinished[place % BATCH] as usize;
                    let bounds = Aabb {
                        min: vec2(min_x[entry], min_y[entry]),
                        max: vec2(max_x[entry], max_y[entry]),
                    };
                    let probe = Probe {
                        bounds: Boxes::splat(simd, &bounds),
                        last_key: entries.keys[entry] + i32::from(spans[entry]),
                        index: entries.indices[entry],
                    };
                    let (indices, hits, goes_on) = entries.test(simd, &probe, entry + ahead);
                    written = writer.write(written, indices, probe.index, hits);
                    unfinished[kept % BATCH] = entry as u32;
                    kept += usize::from(goes_on);
                }
                remaining = kept;
                ahead += LANES;
            }
        }
        writer.flush(written);
    }

    /// Finds the pairs of an entry and one of `others`, which are numbered by `index_of`.
    #[inline(always)]
    pub(super) fn pairs_with<S: Simd>(
        &self,
        simd: S,
        others: &[Aabb],
        index_of: impl Fn(usize) -> u32,
        writer: &mut PairWriter,
    ) {
        let mut written = 0;
        for (block, eight) in others.chunks(LANES).enumerate() {
            let lanes = Boxes::load(simd, eight);
            let cells = self.layout.cells(&lanes);
            for (lane, area) in eight.iter().enumerate() {
                if !has_nan(area) {
                    let index = index_of(block * LANES + lane);
                    self.search(
                        simd,
                        area,
                        &cells,
                        lane,
                        #[inline(always)]
                        |_, indices, hits| {
                            written = writer.write(written, indices, index, hits);
                        },
                    );
                }
            }
        }
        writer.flush(written);
    }

    /// Calls `visit` with one entry of each box that intersects `area`.
    #[inline(always)]
    pub(super) fn visit_area<S: Simd>(&self, simd: S, area: &Aabb, mut visit: impl FnMut(usize)) {
        if has_nan(area) {
            return;
        }
        let cells = self.layout.cells(&Boxes::splat(simd, area));
        // Hits are gathered first, so that there is one loop of unknown length and not many.
        let (mut found, mut length) = ([0; FOUND + LANES], 0);
        self.search(
            simd,
            area,
            &cells,
            0,
            #[inline(always)]
            |first, _, hits| {
                if length > FOUND {
                    found[..length].iter().for_each(|&entry| visit(entry as usize));
                    length = 0;
                }
                let entries = counting_from(simd, first).compress(hits);
                entries.store_slice(&mut found[length..length + LANES]);
                length += count(hits);
            },
        );
        found[..length].iter().for_each(|&entry| visit(entry as usize));
    }

    /// Whether a piece of a ray has bounds so big that most of what they hold is off the ray.
    #[inline(always)]
    pub(super) fn is_worth_halving<S: Simd>(&self, simd: S, piece: &Aabb) -> bool {
        let cells = self.layout.cells(&Boxes::splat(simd, piece));
        let (rows, columns) =
            (cells.last_row - cells.first_row, cells.last_column - cells.first_column);
        let place = |row: i32, column: i32| {
            self.directory.find(&self.keys, row * self.layout.columns as i32 + column)
        };
        rows[0] > 1
            && columns[0] > 8
            && place(cells.last_row[0], cells.last_column[0])
                > place(cells.first_row[0], cells.first_column[0]) + 4 * LANES
    }

    /// Tests the entries in and before the cells of `area`, which are one lane of `cells`. `report`
    /// gets the place of each eight, their indices, and which are hits.
    #[inline(always)]
    fn search<S: Simd>(
        &self,
        simd: S,
        area: &Aabb,
        cells: &Cells<S>,
        lane: usize,
        mut report: impl FnMut(usize, u32x8<S>, mask32x8<S>),
    ) {
        let entries = self.entries();
        let columns = self.layout.columns as i32;
        let first_column = (cells.first_column[lane] - self.max_span).max(0);
        let last_column = cells.last_column[lane];
        let mut row = cells.first_row[lane];
        let mut probe = Probe { bounds: Boxes::splat(simd, area), last_key: 0, index: 0 };
        loop {
            probe.last_key = row * columns + last_column;
            let mut first = self.directory.find(entries.keys, row * columns + first_column);
            loop {
                let (indices, hits, goes_on) = entries.test(simd, &probe, first);
                report(first, indices, hits);
                if !goes_on {
                    break;
                }
                first += LANES;
            }
            row += 1;
            // Skip a run of empty rows in one step.
            if entries.keys[first] >= (row + 1) * columns {
                row = entries.keys[first] / columns;
            }
            if row > cells.last_row[lane] || first == self.length {
                break;
            }
            probe.index = CONTINUED;
        }
    }
}

/// Gathers pairs in a small buffer, where there is always room to write a whole vector.
///
/// The caller keeps the count of pairs in the buffer, so that it can stay in a register.
pub(super) struct PairWriter<'a> {
    pairs: &'a mut Vec<(u32, u32)>,
    /// Whether to put the lesser index of each pair first.
    orders: bool,
    firsts: [u32; PairWriter::CAPACITY + LANES],
    seconds: [u32; PairWriter::CAPACITY + LANES],
}

impl<'a> PairWriter<'a> {
    const CAPACITY: usize = 256;

    #[inline(always)]
    pub(super) fn new(pairs: &'a mut Vec<(u32, u32)>, orders: bool) -> Self {
        Self { pairs, orders, firsts: [0; _], seconds: [0; _] }
    }

    /// Adds a pair for each hit to the `written` so far, and returns the new count.
    #[inline(always)]
    fn write<S: Simd>(
        &mut self,
        mut written: usize,
        firsts: u32x8<S>,
        second: u32,
        hits: mask32x8<S>,
    ) -> usize {
        if written > Self::CAPACITY {
            self.flush(written);
            written = 0;
        }
        firsts.compress(hits).store_slice(&mut self.firsts[written..written + LANES]);
        self.seconds[written..written + LANES].fill(second);
        written + count(hits)
    }

    #[inline(always)]
    fn flush(&mut self, written: usize) {
        let buffered = self.firsts[..written].iter().zip(&self.seconds[..written]);
        let pairs = buffered.map(|(first, second)| (first & !CONTINUED, second & !CONTINUED));
        match self.orders {
            true => self.pairs.extend(pairs.map(|(first, second)| ordered(first, second))),
            false => self.pairs.extend(pairs),
        }
    }
}
