//! The law of the axle: what its spring, motor, friction and limits together make of a speed.

use fearless_simd::prelude::*;

use super::block::Axle;
use super::group::SubStep;
use crate::world::lanes::{Lanes, Wide, load};
use crate::world::tolerances::*;

/// An [`Axle`], for one sub-step. Its forces have become impulses.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Law {
    spring: Lanes,
    /// The impulse against each unit of speed.
    damper: Lanes,
    motor_speed: Lanes,
    motor: Lanes,
    friction: Lanes,
    /// The speeds that would just reach each limit.
    pub(super) slowest: Lanes,
    pub(super) fastest: Lanes,
    /// The speed that a limit has added to mend an overshoot, ...
    pub(super) lent: Lanes,
    /// ... and that of the last sub-step, which is taken back so that it cannot become a bounce.
    owed: Lanes,
}

/// What a [`Law`] comes to.
#[derive(Clone, Copy)]
pub(super) struct Outcome<S: Simd> {
    pub(super) change: Wide<S>,
    /// The share of a further push that the axle would resist: 0 if it is free, and 1 if held.
    pub(super) firmness: Wide<S>,
    pub(super) lent: Wide<S>,
}

impl Law {
    pub(super) fn owing(lent: Lanes) -> Self {
        Self { lent, ..Self::default() }
    }

    /// For an axle that is at `position`, and that mends an error at `speed`.
    #[inline(always)]
    pub(super) fn aim<S: Simd>(
        &mut self,
        axle: &Axle<Lanes>,
        position: Wide<S>,
        speed: Wide<S>,
        sub_step: &SubStep,
    ) {
        let (simd, time) = (position.simd, sub_step.length);
        // An implicit spring cannot blow up, but it damps. So it is only as implicit as it must be.
        let (stiffness, radians) =
            (load(simd, &axle.stiffness), load(simd, &axle.frequency) * time);
        let implicit = (1.0 - EXPLICIT_RADIANS * EXPLICIT_RADIANS / (radians * radians)).max(0.0);
        self.spring = ((load(simd, &axle.rest) - position) * stiffness * time).to_array();
        self.damper = ((load(simd, &axle.damping) + stiffness * implicit * time) * time).to_array();

        let servo = approach(
            position - load(simd, &axle.servo_target),
            load(simd, &axle.servo_acceleration),
        );
        self.motor_speed = (load(simd, &axle.motor_speed) + servo).to_array();
        self.motor = (load(simd, &axle.motor_force) * time).to_array();
        self.friction = (load(simd, &axle.friction) * time).to_array();

        let (lower, upper) = (load(simd, &axle.lower), load(simd, &axle.upper));
        let (above, below) = (position - lower, position - upper);
        let is_locked = lower.simd_eq(upper);
        let slowest = (above.simd_lt(0.0) | is_locked)
            .select(mending(above, speed, sub_step), above * -sub_step.per_second);
        let fastest = (below.simd_gt(0.0) | is_locked)
            .select(mending(below, speed, sub_step), below * -sub_step.per_second);
        (self.slowest, self.fastest, self.owed) =
            (slowest.to_array(), fastest.to_array(), self.lent);
    }

    /// `free` is the speed that the axle would have with no impulse, and `inverse_mass` what a unit
    /// impulse adds to that.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, free: Wide<S>, inverse_mass: Wide<S>) -> Outcome<S> {
        let simd = free.simd;
        let kept = 1.0 / (1.0 + inverse_mass * load(simd, &self.damper));
        let sprung =
            (free - load(simd, &self.owed) + inverse_mass * load(simd, &self.spring)) * kept;

        // A motor has to aim higher by what friction will take.
        let (reach, grip) = (
            load(simd, &self.motor) * inverse_mass * kept,
            load(simd, &self.friction) * inverse_mass * kept,
        );
        let aim = load(simd, &self.motor_speed);
        let lacking = aim.simd_eq(0.0).select(aim, aim + grip.copysign(aim)) - sprung;
        let driven = sprung + lacking.min(reach).max(-reach);
        let braked = driven - driven.min(grip).max(-grip);

        let (slowest, fastest) = (load(simd, &self.slowest), load(simd, &self.fastest));
        let speed = braked.min(fastest).max(slowest);
        let is_held = lacking.abs().simd_lt(reach)
            | driven.abs().simd_lt(grip)
            | braked.simd_le(slowest)
            | braked.simd_ge(fastest);
        Outcome {
            change: speed - free,
            firmness: is_held.select(Wide::splat(simd, 1.0), 1.0 - kept),
            lent: speed - braked.min(fastest.max(0.0)).max(slowest.min(0.0)),
        }
    }
}

/// The speed that mends an error: a share of it in each sub-step, but gently if it is large.
#[inline(always)]
pub(super) fn mending<S: Simd>(error: Wide<S>, speed: Wide<S>, sub_step: &SubStep) -> Wide<S> {
    let most = speed + error.abs() * FAR_MENDING_RATE;
    (error * -sub_step.mending_rate).min(most).max(-most)
}

/// The speed at which to take an error away, so that half of `acceleration` can still stop it.
#[inline(always)]
pub(super) fn approach<S: Simd>(error: Wide<S>, acceleration: Wide<S>) -> Wide<S> {
    (error.abs() * APPROACH_RATE).min((error.abs() * acceleration).sqrt()).copysign(-error)
}
