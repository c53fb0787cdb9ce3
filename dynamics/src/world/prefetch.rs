//! Asking for memory before it is needed.
//!
//! A large world does not fit in the cache, and a step jumps about in it too much for the
//! processor to guess what is next. A read from main memory takes as long as measuring several
//! pairs, but a dozen can be under way at once. So loops ask for what later items will need: first
//! for the item itself, and once that has come, for what it points to.
//!
//! Nothing here changes any result.

use super::World;
use super::bodies::Entry;
use super::pairs::Pair;
use super::slab::NONE;
use crate::Body;

/// The bytes that a processor fetches at a time.
pub(super) const CACHE_LINE: usize = 64;

/// How many items ahead a loop asks for an item, ...
pub(super) const FAR_AHEAD: usize = 28;
/// ... for what that points to, ...
pub(super) const AHEAD: usize = 14;
/// ... and for what that in turn points to.
pub(super) const JUST_AHEAD: usize = 4;
/// The solver asks for its batches this many ahead.
pub(super) const BATCHES_AHEAD: usize = 6;

impl World {
    /// For a loop that measures the first of these pairs now, and then the rest.
    #[inline]
    pub(super) fn prefetch_for_measuring(&self, upcoming: &[u32]) {
        if let Some(&pair) = upcoming.get(FAR_AHEAD) {
            prefetch(&self.pairs[pair], 1);
        }
        if self.awake.is_large() {
            self.prefetch_bodies(upcoming);
        }
        if self.index.has_compounds() {
            self.prefetch_parts(upcoming);
        }
    }

    /// The parts of a compound are on the heap, three reads away, so even a few thousand outgrow
    /// the cache.
    fn prefetch_parts(&self, upcoming: &[u32]) {
        let proxies = |ahead: usize| {
            let pair = upcoming.get(ahead).map(|&pair| &self.pairs[pair]);
            pair.filter(|pair| pair.role.has_compound).into_iter().flat_map(|pair| pair.proxies)
        };
        proxies(AHEAD).for_each(|proxy| prefetch(&self.index.proxies[proxy], 1));
        proxies(2 * JUST_AHEAD).for_each(|proxy| prefetch(self.body_of(proxy), size_of::<Body>()));
        for proxy in proxies(JUST_AHEAD) {
            let parts = self.body_of(proxy).local_shape().parts();
            let part = parts.get(self.index.proxies[proxy].part as usize);
            part.inspect(|&part| prefetch(part, size_of_val(part)));
        }
    }

    fn prefetch_bodies(&self, upcoming: &[u32]) {
        if let Some(&pair) = upcoming.get(AHEAD) {
            self.pairs[pair].ends.iter().for_each(|&end| self.awake.prefetch(end));
        }
        if let Some(&pair) = upcoming.get(JUST_AHEAD) {
            let Pair { ends, proxies, .. } = self.pairs[pair];
            if !ends.iter().all(|&end| self.awake.traits[end as usize].is_circle) {
                for (end, proxy) in ends.into_iter().zip(proxies) {
                    prefetch(&self.index.proxies[proxy], 1);
                    let tenant = self.awake.tenant[end as usize];
                    if tenant.is_somebody() {
                        prefetch(&self.bodies[tenant.body], size_of::<Entry>());
                    }
                }
            }
        }
    }

    /// For a loop that writes into pairs. `upcoming` gives the pair that is so many turns away.
    #[inline]
    pub(super) fn prefetch_for_acting(&self, upcoming: impl Fn(usize) -> Option<u32>) {
        upcoming(FAR_AHEAD).inspect(|&pair| prefetch(&self.pairs[pair], 1));
        upcoming(AHEAD).inspect(|&pair| self.pairs.prefetch_waiting(pair));
    }

    /// For a loop that removes these pairs.
    #[inline]
    pub(super) fn prefetch_for_removing(&self, upcoming: &[u32]) {
        if let Some(&pair) = upcoming.get(FAR_AHEAD) {
            prefetch(&self.pairs[pair], 1);
        }
        if let Some(&pair) = upcoming.get(AHEAD).filter(|_| self.awake.is_large()) {
            self.pairs.prefetch_links(pair);
            self.pairs.prefetch_waiting(pair);
        }
    }

    #[inline]
    pub(super) fn prefetch_proxies(&self, pair: u32) {
        self.pairs[pair].proxies.iter().for_each(|&proxy| prefetch(&self.index.proxies[proxy], 1));
    }

    /// Fetches the pairs of these bodies, and their neighbours. Each pair tells where the next is,
    /// so the bodies take turns, which keeps many reads under way.
    pub(super) fn prefetch_neighbourhoods<const MOST: usize>(&self, places: &[u32]) {
        let first_proxy = |index: usize| {
            places.get(index).map_or(NONE, |&place| self.awake.tenant[place as usize].first_proxy)
        };
        places.iter().for_each(|&place| self.awake.prefetch(place));
        let proxies: [_; MOST] = std::array::from_fn(first_proxy);
        proxies.iter().for_each(|&proxy| self.pairs.prefetch_first(proxy));
        let (mut walks, mut count) = (proxies.map(|proxy| self.pairs.walk(proxy)), places.len());
        while count > 0 {
            for index in 0..std::mem::take(&mut count) {
                let mut walk = walks[index];
                if let Some((pair, side)) = walk.next(&self.pairs) {
                    self.awake.prefetch_path(self.pairs[pair].ends[1 - side]);
                    walks[count] = walk;
                    count += 1;
                }
            }
        }
    }
}

/// Starts fetching the first `bytes` of `value`. Does nothing on processors other than x86-64.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn prefetch<T: ?Sized>(value: &T, bytes: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        for offset in (0..bytes).step_by(CACHE_LINE) {
            prefetch_line(sse2, std::ptr::from_ref(value).cast::<i8>().wrapping_add(offset));
        }
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn prefetch_line(_sse2: Sse2, address: *const i8) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address);
    }
);
