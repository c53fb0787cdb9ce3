//! How the awake bodies are cut up, for the cache and for threads.
//!
//! Each run of [`REGION_SIZE`] places is a *region*. The pairs inside one region touch no other
//! region's bodies, so regions can go to different threads. The few pairs that cross from one to
//! another make up the *border*, which is dealt with alone.

use super::awake::GROUND;

/// The places in a region, few enough to stay in a core's own cache with their contacts. The first
/// place of each region is a ground of its own.
pub(super) const REGION_SIZE: usize = 2048;

/// The number of the border. The regions come after it.
pub(super) const BORDER: usize = 0;

/// The region of a pair whose bodies have these places, or the border.
#[inline]
pub(super) fn region_of([a, b]: [u32; 2]) -> usize {
    let region = b as usize / REGION_SIZE;
    if a == GROUND || a as usize / REGION_SIZE == region { 1 + region } else { BORDER }
}

/// The number of regions that this many places make, the border included.
#[inline]
pub(super) fn region_count(places: usize) -> usize {
    1 + places.div_ceil(REGION_SIZE)
}
