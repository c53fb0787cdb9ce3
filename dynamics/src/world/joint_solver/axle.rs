//! The law of the axle: what its spring, motor, friction and limits together make of a speed.

use fearless_simd::prelude::*;

use super::block::Axle;
use super::mending::{Scale, approach};
use super::sub_step::SubStep;
use crate::world::lanes::{Lanes, Wide, load};
use crate::world::tolerances::*;

/// An [`Axle`], for one sub-step. Its forces have become impulses.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Law {
    spring: Lanes,
    /// What the spring would add for each unit of speed, by the end of the sub-step.
    stiffness: Lanes,
    /// The impulse against each unit of speed.
    damper: Lanes,
    motor_speed: Lanes,
    motor: Lanes,
    friction: Lanes,
    /// The speeds that would just reach each limit.
    pub(super) slowest: Lanes,
    pub(super) fastest: Lanes,
    /// That of a limit which has been overshot.
    compliance: Lanes,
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
}

impl Law {
    pub(super) fn owing(lent: Lanes) -> Self {
        Self { lent, ..Self::default() }
    }

    #[inline(always)]
    pub(super) fn aim<S: Simd>(
        &mut self,
        axle: &Axle<Lanes>,
        position: Wide<S>,
        scale: Scale<S>,
        sub_step: &SubStep,
    ) {
        let (simd, time) = (position.simd, sub_step.length);
        let stiffness = load(simd, &axle.stiffness) * time;
        self.spring = ((load(simd, &axle.rest) - position) * stiffness).to_array();
        self.stiffness = (stiffness * time).to_array();
        self.damper = (load(simd, &axle.damping) * time).to_array();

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
        let (too_low, too_high) = (above.simd_lt(0.0) | is_locked, below.simd_gt(0.0) | is_locked);
        self.slowest =
            too_low.select(scale.mending(above, sub_step), above * -sub_step.per_second).to_array();
        self.fastest = too_high
            .select(scale.mending(below, sub_step), below * -sub_step.per_second)
            .to_array();
        self.compliance = scale.compliance(above.min(0.0) + below.max(0.0), sub_step).to_array();
        self.owed = self.lent;
    }

    /// `speed` is the axle's with the impulse `old`, and `inverse_mass` what a unit impulse adds.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(
        &mut self,
        speed: Wide<S>,
        old: Wide<S>,
        inverse_mass: Wide<S>,
    ) -> Outcome<S> {
        let (simd, free) = (speed.simd, speed - inverse_mass * old);
        // An implicit spring cannot blow up, but it damps. So it is only as implicit as it must be.
        let swing = inverse_mass * load(simd, &self.stiffness);
        let implicit = (swing - EXPLICIT_RADIANS * EXPLICIT_RADIANS).max(0.0);
        let kept = 1.0 / (1.0 + implicit + inverse_mass * load(simd, &self.damper));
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
        let share =
            inverse_mass / (inverse_mass + load(simd, &self.compliance)).max(f32::MIN_POSITIVE);
        let allowed = braked.min(fastest).max(slowest);
        self.lent =
            ((allowed - braked.min(fastest.max(0.0)).max(slowest.min(0.0))) * share).to_array();

        let is_stuck = lacking.abs().simd_lt(reach) | driven.abs().simd_lt(grip);
        // A limit that was taken to hold by mistake would pull, so it has to have pushed before.
        let (is_low, is_high) = (braked.simd_le(slowest), braked.simd_ge(fastest));
        let is_sure =
            is_low & old.simd_gt(0.0) | is_high & old.simd_lt(0.0) | slowest.simd_eq(fastest);
        let elsewhere = is_stuck.select(Wide::splat(simd, 1.0), 1.0 - kept);
        let firmness = (is_low | is_high).select(is_sure.select(share, share * 0.0), elsewhere);
        Outcome { change: (braked - free) + (allowed - braked) * share, firmness }
    }
}
