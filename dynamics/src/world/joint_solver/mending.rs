//! How a joint takes away an error that it has.

use fearless_simd::prelude::*;

use super::sub_step::SubStep;
use crate::world::lanes::Wide;
use crate::world::tolerances::*;

/// What the error of a length, or of an angle, is measured against.
#[derive(Clone, Copy)]
pub(super) struct Scale<S: Simd> {
    /// That of the bodies, or one radian.
    size: Wide<S>,
    /// The compliance for each unit of error.
    weakness: Wide<S>,
}

impl<S: Simd> Scale<S> {
    /// For lengths, and for angles.
    #[inline(always)]
    pub(super) fn both(size: Wide<S>, island_mass: Wide<S>) -> [Self; 2] {
        let per_size = 1.0 / size;
        let weakness = per_size * TEARING / island_mass;
        [
            Self { size, weakness },
            Self { size: Wide::splat(size.simd, 1.0), weakness: weakness * per_size },
        ]
    }

    /// The speed that mends an error: a share of it in each sub-step, but gently if it is large.
    #[inline(always)]
    pub(super) fn mending(self, error: Wide<S>, sub_step: &SubStep) -> Wide<S> {
        let error = self.beyond_slop(error);
        let most = self.size * MENDING_SPEED + error.abs() * FAR_MENDING_RATE;
        (error * -sub_step.mending_rate).min(most).max(-most)
    }

    /// A joint that is torn open gives way in proportion. That bounds its force where it cannot
    /// close, as between two anchors that have been moved apart.
    #[inline(always)]
    pub(super) fn compliance(self, error: Wide<S>, sub_step: &SubStep) -> Wide<S> {
        self.beyond_slop(error).abs() * self.weakness * sub_step.shortness
    }

    #[inline(always)]
    fn beyond_slop(self, error: Wide<S>) -> Wide<S> {
        let slop = self.size * JOINT_SLOP;
        error - error.min(slop).max(-slop)
    }
}

/// The speed at which to take an error away, so that half of `acceleration` can still stop it.
#[inline(always)]
pub(super) fn approach<S: Simd>(error: Wide<S>, acceleration: Wide<S>) -> Wide<S> {
    (error.abs() * APPROACH_RATE).min((error.abs() * acceleration).sqrt()).copysign(-error)
}
