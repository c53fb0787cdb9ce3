//! What solving a joint needs to know of a sub-step.

use crate::world::clock::{Clock, Level};
use crate::world::tolerances::{LOOP_MENDED_SHARE, LOOP_SOFTNESS, MENDED_SHARE};

#[derive(Clone, Copy, Debug)]
pub(super) struct SubStep {
    /// In seconds.
    pub(super) length: f32,
    pub(super) per_second: f32,
    /// Per second. Like the next two, it has a joint stretch alike however short the sub-step is.
    pub(super) mending_rate: f32,
    /// The longest sub-step of its level, over this one.
    pub(super) shortness: f32,
    /// The share of the rigid impulse that the first two rows apply.
    pub(super) mass_scale: f32,
    /// See [`Clock::trust`].
    pub(super) trust: f32,
}

impl SubStep {
    /// For the joints of trees, and for those of loops.
    pub(super) fn both(clock: &Clock, level: Level) -> [Self; 2] {
        let (length, longest) = (clock.sub_step(level), level.longest_sub_step());
        let shortness = longest / length;
        [(MENDED_SHARE, 0.0), (LOOP_MENDED_SHARE, LOOP_SOFTNESS)].map(|(share, softness)| Self {
            length,
            per_second: 1.0 / length,
            mending_rate: share / longest,
            shortness,
            mass_scale: 1.0 / (1.0 + softness * shortness),
            trust: clock.trust(level),
        })
    }
}
