//! How a step is cut up.
//!
//! An island takes the step's base number of sub-steps, or twice or four times as many. So their
//! clocks line up, and the step goes by in *ticks*, each as long as the shortest sub-step in use.
//!
//! ```text
//! level 0  ├───────┼───────┼───────┼───────┤
//! level 1  ├───┼───┼───┼───┼───┼───┼───┼───┤   ← ticks, if no island is at level 2
//! ```

use super::tolerances::{LOADED_SPRING_RADIANS, LONGEST_SUB_STEP, SPRING_RADIANS};

/// How an island is solved. The first three halve the sub-step 0, 1 and 2 times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Level(pub(super) u8);

impl Level {
    /// For light bodies under a far heavier one. Its weight takes many sub-steps to get through,
    /// and would then throw it back up, so these are short and the contacts lose more.
    pub(super) const LOADED: Self = Self(3);
    pub(super) const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self::LOADED];

    fn halvings(self) -> u8 {
        self.0.min(2)
    }

    /// The longest that a sub-step of this level can be, in seconds.
    pub(super) fn longest_sub_step(self) -> f32 {
        LONGEST_SUB_STEP / f32::from(1_u8 << self.halvings())
    }

    /// The angular frequency of a contact's spring. It does not follow the real sub-step, or a pile
    /// would breathe whenever the frame rate changed.
    pub(super) fn frequency(self) -> f32 {
        let radians = if self == Self::LOADED { LOADED_SPRING_RADIANS } else { SPRING_RADIANS };
        radians / self.longest_sub_step()
    }
}

/// The lengths of time in one step, in seconds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    pub(super) step: f32,
    base_sub_steps: u32,
    /// The highest level of any island.
    pub(super) finest: Level,
}

impl Clock {
    pub(super) fn set_step(&mut self, step: f32) {
        (self.step, self.base_sub_steps) = (step, pieces(step, LONGEST_SUB_STEP));
    }

    #[inline]
    pub(super) fn sub_steps(&self, level: Level) -> u32 {
        self.base_sub_steps << level.halvings()
    }

    #[inline]
    pub(super) fn sub_step(&self, level: Level) -> f32 {
        self.step / self.sub_steps(level) as f32
    }

    /// The share of the way from its old load to the new that a contact or a joint goes. It is less
    /// than 1 after a very short step: an impulse over so little time is a huge force, and a bad
    /// guess at the next.
    pub(super) fn trust(&self, level: Level) -> f32 {
        (2.0 * self.sub_step(level) / level.longest_sub_step()).min(1.0)
    }

    pub(super) fn ticks(&self) -> u32 {
        self.sub_steps(self.finest)
    }

    #[inline]
    pub(super) fn tick(&self) -> f32 {
        self.sub_step(self.finest)
    }

    /// Whether one sub-step of this level ends, and the next begins, after so many ticks.
    pub(super) fn is_due(&self, level: Level, ticks: u32) -> bool {
        level <= self.finest
            && ticks.is_multiple_of(1 << (self.finest.halvings() - level.halvings()))
    }
}

/// How many equal pieces of `time` are each about `longest` or less.
pub(super) fn pieces(time: f32, longest: f32) -> u32 {
    // A frame that is a hair longer than 1/60 s should not cost one more.
    ((time / longest * 0.98).ceil() as u32).max(1)
}
