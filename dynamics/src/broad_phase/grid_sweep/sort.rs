//! A radix sort, which also leaves a directory of where the keys are.

use super::lanes::{LANES, make_room};

/// A key, and the index of its box.
pub(super) type Entry = [u32; 2];

/// Wider digits scatter their entries over more places than the cache can follow.
const MAX_DIGIT_BITS: u32 = 11;
/// One pass with a counter for every key is best, as long as the counters fit the cache.
const MAX_COUNTERS: usize = 1 << 17;

/// Where each run of keys with the same leading digit lies in the sorted entries.
#[derive(Clone, Debug, Default)]
pub(super) struct Directory {
    starts: Vec<u32>,
    shift: u32,
}

impl Directory {
    /// Sorts the first `count` entries, whose keys are below `key_limit`. Equal keys keep their
    /// order. It uses no more than `room` counters.
    #[inline(always)]
    pub(super) fn sort(
        &mut self,
        entries: &mut Vec<Entry>,
        spare: &mut Vec<Entry>,
        count: usize,
        room: usize,
        key_limit: u32,
    ) {
        let key_bits = key_limit.next_power_of_two().ilog2();
        let max_counters = room.min(MAX_COUNTERS);
        let passes = match key_limit as usize <= max_counters {
            true => 1,
            false => key_bits.div_ceil(max_counters.ilog2().min(MAX_DIGIT_BITS)),
        };
        let digit_bits = key_bits.div_ceil(passes);
        make_room(&mut self.starts, max_counters + 2);
        make_room(spare, count + LANES);
        for pass in 0..passes {
            self.shift = pass * digit_bits;
            let digits = (((key_limit - 1) >> self.shift) + 1).min(1 << digit_bits) as usize;
            let digit = |key: u32| (key >> self.shift & ((1 << digit_bits) - 1)) as usize;
            scatter(&entries[..count], spare, &mut self.starts[..digits + 2], digit);
            std::mem::swap(entries, spare);
        }
    }

    /// The place of the first of the sorted `keys` that is not below `key`.
    #[inline(always)]
    pub(super) fn find(&self, keys: &[i32], key: i32) -> usize {
        let digit = (key >> self.shift) as usize;
        let run = self.starts[digit] as usize..self.starts[digit + 1] as usize;
        match self.shift {
            0 => run.start,
            _ => run.start + keys[run].partition_point(|&other| other < key),
        }
    }
}

/// One pass of a counting sort. It leaves the start of each digit's run in `starts`.
#[inline(always)]
fn scatter(from: &[Entry], to: &mut [Entry], starts: &mut [u32], digit: impl Fn(u32) -> usize) {
    starts.fill(0);
    // The counts begin two places late. Summing moves them one place, and filling the other.
    let counts = &mut starts[2..];
    for &[key, _] in from {
        counts[digit(key)] += 1;
    }
    let mut total = 0;
    for count in counts {
        total += *count;
        *count = total;
    }
    let next = &mut starts[1..];
    for &entry in from {
        let place = &mut next[digit(entry[0])];
        to[*place as usize] = entry;
        *place += 1;
    }
}
