//! The time of impact: when two parts meet.

use fearless_simd::prelude::*;

use super::eight::Eight;
use super::manifold::Manifolds;
use crate::world::lanes::{Mask, Wide};
use crate::world::tolerances::*;

/// Which meetings a search is after, lane by lane.
#[derive(Clone, Copy)]
pub(crate) struct Search<S: Simd> {
    /// Times of the step.
    pub(crate) from: Wide<S>,
    pub(crate) until: Wide<S>,
    /// The gap that counts as met.
    pub(crate) tolerance: Wide<S>,
    /// Parts that close more slowly are left to the solver, ...
    pub(crate) least_speed: Wide<S>,
    /// ... unless they would sink too deep in this many seconds.
    pub(crate) sinking_time: f32,
    pub(crate) most_looks: u32,
}

/// The last look that a search took at each pair.
pub(crate) struct Found<S: Simd> {
    pub(crate) time: Wide<S>,
    pub(crate) manifolds: Manifolds<S>,
    pub(crate) is_hit: Mask<S>,
    /// The search gave up here, and `time` is as far as it is safe to go.
    pub(crate) is_unsure: Mask<S>,
}

impl<S: Simd> Search<S> {
    /// Newton's method on the gap: measure it, skip to when it would close, and measure again.
    ///
    /// Between convex shapes that do not turn, the gap closes ever more slowly, so no skip can
    /// overshoot. Once the gap stops closing, the shapes have missed.
    #[inline(always)]
    pub(crate) fn run(self, eight: &Eight<S>) -> Found<S> {
        let (simd, thickness) = (eight.simd, eight.thickness);
        let (zero, never) = (Wide::splat(simd, 0.0), Wide::splat(simd, f32::INFINITY));
        let (mut time, mut is_hit) = (self.from, Mask::splat(simd, false));
        let mut is_open =
            time.simd_le(self.until) & Mask::from_bitmask(simd, (1 << eight.count) - 1);
        let mut looks = 0;
        loop {
            let manifolds = eight.measure(time);
            let (gap, closing) = (manifolds.separation(), manifolds.closing(&eight.velocities));
            let room = (thickness * MOST_SINKING + gap.min(zero)) * (1.0 / self.sinking_time);
            let least = self.least_speed.min(room).max(thickness * SLOWEST_BOUNCE);
            let mut skip = longest_skip(eight, &manifolds);
            for (separation, closing) in manifolds.separations.into_iter().zip(closing) {
                let is_touching = separation.simd_le(self.tolerance);
                is_hit |= is_open & is_touching & (closing.simd_gt(least) | eight.has_sensor);
                // Aim just short, so that rounding cannot carry a point through a segment.
                let until_touching = (separation - eight.tolerance * 0.25) / closing;
                skip =
                    skip.min((closing.simd_gt(zero) & !is_touching).select(until_touching, never));
            }
            is_open &= !is_hit & (time + skip).simd_le(self.until);
            looks += 1;
            if looks == self.most_looks || !is_open.any_true() {
                return Found { time, manifolds, is_hit, is_unsure: is_open };
            }
            time = is_open.select(time + skip, time);
        }
    }
}

/// Turning can bring a corner round that the last look did not see. This is how long that takes
/// to matter.
#[inline(always)]
fn longest_skip<S: Simd>(eight: &Eight<S>, manifolds: &Manifolds<S>) -> Wide<S> {
    let Eight { simd, turning: [a, b], swing_radii, velocities, thickness, .. } = *eight;
    let outline_speed = a * swing_radii[0] + b * swing_radii[1];
    let (is_turning, never) = (outline_speed.simd_gt(0.0), Wide::splat(simd, f32::INFINITY));
    if !is_turning.any_true() {
        return never;
    }
    let closing = (velocities[0].linear - velocities[1].linear).dot(manifolds.normal);
    let room = manifolds.separation().max(0.0) + thickness * DEEP_OVERLAP;
    let until_any_corner = room / (closing + outline_speed).max(f32::MIN_POSITIVE);
    let until_centers = room / closing.max(f32::MIN_POSITIVE);
    is_turning.select(until_any_corner.max(SEARCH_TURN / a.max(b)).min(until_centers), never)
}
