//! How a step is cut up.

use super::tolerances::*;
use crate::{Body, BodyKind};

/// The lengths of time that one step works with, all in seconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    pub(super) step: f32,
    pub(super) steps_per_second: f32,
    pub(super) sub_steps: u32,
    pub(super) sub_step: f32,
    pub(super) sub_steps_per_second: f32,
    /// How far ahead contacts must be foreseen: what is left of this step, or all of the next.
    pub(super) ahead: f32,
    /// The angular frequency of a contact's spring, in radians per second.
    pub(super) spring_frequency: f32,
    /// The speed that gravity adds in a sub-step.
    pub(super) gravity_kick: f32,
    /// Whether there have lately been more impacts than the world can afford.
    pub(super) is_jammed: bool,
}

impl Clock {
    /// Small bodies under strong gravity get more sub-steps, and with them stiffer contacts.
    ///
    /// If no force or contact pushes, and nothing is damped, every body goes in straight lines
    /// between impacts. One sub-step then gives the same as four.
    pub(super) fn new(step: f32, gravity: f32, census: &Census, is_pushed: bool) -> Self {
        let for_gravity = (FALL_PER_SUB_STEP * census.typical_size() / gravity).sqrt();
        let longest = if gravity == 0.0 && !is_pushed && census.damped == 0 {
            step.max(LONGEST_SUB_STEP)
        } else {
            for_gravity.clamp(SHORTEST_SUB_STEP, LONGEST_SUB_STEP)
        };
        let sub_steps = pieces(step, longest);
        let sub_step = step / sub_steps as f32;
        Self {
            step,
            steps_per_second: 1.0 / step,
            sub_steps,
            sub_step,
            sub_steps_per_second: 1.0 / sub_step,
            ahead: step,
            // Not from `sub_step`, or a pile would breathe whenever the frame rate changed.
            spring_frequency: SPRING_RADIANS / longest,
            gravity_kick: gravity * sub_step,
            is_jammed: false,
        }
    }

    /// Impacts within this time of each other are simultaneous.
    #[inline]
    pub(super) fn same_moment(&self) -> f32 {
        SAME_MOMENT * self.sub_step.min(LONGEST_SUB_STEP)
    }

    /// The most impacts that one body may have in a sub-step.
    #[inline]
    pub(super) fn most_impacts(&self) -> u32 {
        (MOST_IMPACTS * (self.sub_step / LONGEST_SUB_STEP).max(1.0)) as u32
    }

    /// [`BOUNCE_STEPS`], in sub-steps.
    #[inline]
    pub(super) fn bounce_sub_steps(&self) -> f32 {
        BOUNCE_STEPS * self.sub_steps as f32
    }
}

/// How many equal pieces of `time` are each about `longest` or less.
pub(super) fn pieces(time: f32, longest: f32) -> u32 {
    // A frame that is a hair longer than 1/60 s should not cost one more.
    ((time / longest * 0.98).ceil() as u32).max(1)
}

/// Sums over all bodies, most of them for the length of a sub-step.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Census {
    sum_of_logarithms: f64,
    count: i64,
    /// The number of bodies with damping.
    damped: i64,
    /// The number that are not fixed.
    pub(super) movable: i64,
}

impl Census {
    /// Counts `body` in (`weight` 1) or out (−1).
    pub(super) fn count(&mut self, body: &Body, weight: i8) {
        let is_damped = body.damping() > 0.0 || body.spin_damping() > 0.0;
        self.damped += i64::from(weight) * i64::from(is_damped);
        self.movable += i64::from(weight) * i64::from(body.kind() != BodyKind::Fixed);
        // Gravity that is twice as strong squashes a body as if it were half the size.
        let size = body.extent.thickness / body.gravity_scale().abs();
        if body.is_dynamic() && !body.is_sensor() && size.is_normal() {
            self.sum_of_logarithms += f64::from(weight) * f64::from(libm::logf(size));
            self.count += i64::from(weight);
        }
    }

    /// The typical thickness of the bodies that gravity pulls on. It is a geometric mean, so that
    /// neither one bullet nor one boulder decides it.
    fn typical_size(&self) -> f32 {
        match self.count {
            0 => f32::INFINITY,
            count => libm::expf((self.sum_of_logarithms / count as f64) as f32),
        }
    }
}
