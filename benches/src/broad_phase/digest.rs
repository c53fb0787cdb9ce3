//! Comparing the answers of two broad phases.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// Stands for a list of pairs, in whatever order, so that answers can be compared without sorting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest {
    /// How many pairs there are.
    pub count: usize,
    sum: u64,
}

impl Digest {
    /// Sums a hash of each pair.
    pub fn of(pairs: &[(u32, u32)]) -> Self {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let hashes = pairs.iter().map(|pair| hasher.hash_one(pair));
        Self { count: pairs.len(), sum: hashes.fold(0, u64::wrapping_add) }
    }
}
