//! Pairs of bodies that pass through each other, whatever their layers.

use rustc_hash::FxHashMap;

use super::BodyIndex;

/// For each such pair, how many joints ask for that.
#[derive(Clone, Debug, Default)]
pub(crate) struct Exclusions(FxHashMap<u64, u32>);

impl Exclusions {
    pub(crate) fn add(&mut self, pair: [BodyIndex; 2]) {
        *self.0.entry(key(pair)).or_default() += 1;
    }

    pub(crate) fn remove(&mut self, pair: [BodyIndex; 2]) {
        match self.0.get_mut(&key(pair)) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = self.0.remove(&key(pair)),
        }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(crate) fn contains(&self, pair: [BodyIndex; 2]) -> bool {
        self.0.contains_key(&key(pair))
    }
}

#[inline]
fn key([a, b]: [BodyIndex; 2]) -> u64 {
    u64::from(a.0.min(b.0)) << 32 | u64::from(a.0.max(b.0))
}
