//! The passes that a step makes over each batch.

use carom_geometry::glam::Vec4;
use fearless_simd::prelude::*;

use super::batch::Batch;
use super::kernel::{Both, each_point, sum};
use super::softness::Softness;
use crate::world::bodies::Motions;
use crate::world::contacts::lossiness;
use crate::world::lanes::{Mask, Vectors, Wide, load};
use crate::world::tolerances::*;

/// What the passes need to know of a sub-step.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SubStep {
    /// In seconds.
    pub(super) length: f32,
    pub(super) per_second: f32,
    /// The speed that gravity adds.
    pub(super) gravity_kick: f32,
    /// See [`Clock::trust`](crate::world::clock::Clock::trust).
    pub(super) trust: f32,
    pub(super) between_bodies: Softness,
    pub(super) against_walls: Softness,
}

impl<const POINTS: usize> Batch<POINTS> {
    /// Warm starting: assume that each contact will push as it did in the last sub-step.
    ///
    /// This only adds up what those pushes do to each body: without them, it would have its free
    /// velocity. From then on each body repeats the change that its contacts last made, which takes
    /// no pass over the contacts at all.
    #[inline(always)]
    pub(super) fn warm_start<S: Simd>(&self, simd: S, free_velocity: &mut [Vec4]) {
        let (impulses, friction) = (self.impulses(simd), load(simd, &self.tangent.impulse));
        self.add_to_free(each_point!(point => -impulses[point]), -friction, free_velocity);
    }

    #[inline(always)]
    pub(super) fn add_to_free<S: Simd>(
        &self,
        impulses: [Wide<S>; POINTS],
        friction: Wide<S>,
        free_velocity: &mut [Vec4],
    ) {
        let mut free = Motions::gather_both(friction.simd, free_velocity, &self.bodies);
        self.push_apart(impulses, &mut free);
        let tangent = Vectors::load(friction.simd, &self.normal).perp();
        self.push(tangent * friction, self.tangent.twist(friction), &mut free);
        Motions::scatter_both(free, free_velocity, &self.bodies);
    }

    /// A bit for each contact that is about to close too fast for a soft one.
    #[inline(always)]
    pub(super) fn impacts<S: Simd, const WALLS: bool>(
        &self,
        closing: [Wide<S>; POINTS],
        sub_step: &SubStep,
    ) -> u8 {
        let simd = closing[0].simd;
        let impact_speed = load(simd, &self.impact_speed);
        if !closing[0].max(closing[POINTS - 1]).simd_gt(impact_speed).any_true() {
            return 0;
        }
        let mut is_impact = Mask::splat(simd, false);
        // A contact that carries a load needs a harder knock: one that the load could not absorb.
        let absorbed =
            sum(self.impulses(simd)) * if WALLS { 0.0 } else { BOUNCE_TIME * sub_step.per_second };
        let absorbed = absorbed * lossiness(load(simd, &self.restitution));
        for (point, closing) in self.points.iter().zip(closing) {
            let reach = (closing + sub_step.gravity_kick) * (IMPACT_LOOKAHEAD * sub_step.length);
            let excess = (closing - impact_speed) * load(simd, &point.axis.mass);
            is_impact |= excess.simd_gt(absorbed) & reach.simd_ge(load(simd, &point.separation));
        }
        is_impact.to_bitmask() as u8
    }

    /// `totals`, but `instead` in the lanes that are muted.
    #[inline(always)]
    fn unless_muted<S: Simd>(
        &self,
        totals: [Wide<S>; POINTS],
        instead: [Wide<S>; POINTS],
    ) -> [Wide<S>; POINTS] {
        if self.muted == 0 {
            return totals;
        }
        let is_muted = Mask::from_bitmask(totals[0].simd, self.muted.into());
        each_point!(point => is_muted.select(instead[point], totals[point]))
    }

    /// Stops bodies from closing, and pushes overlap out as a spring would.
    #[inline(always)]
    pub(super) fn solve_soft<S: Simd, const WALLS: bool>(
        &mut self,
        simd: S,
        velocity: &mut [Vec4],
        sub_step: &SubStep,
    ) {
        let softness = if WALLS { sub_step.against_walls } else { sub_step.between_bodies };
        let (zero, thickness) = (Wide::splat(simd, 0.0), load(simd, &self.thickness));
        let mut bodies = Motions::gather_both(simd, velocity, &self.bodies);
        let (mut excess, mut scale) = (self.closing(&bodies), [zero; POINTS]);
        if self.crowded != 0 && !WALLS {
            // Another bounce has set these closing, and their own comes in the next sub-step.
            // But a kinematic body is a wall, and cannot let a sub-step go by.
            let can_wait = load(simd, &self.inverse_mass[0]).simd_gt(0.0).to_bitmask() as u8;
            self.muted |= self.impacts::<S, WALLS>(excess, sub_step) & self.crowded & can_wait;
        }
        let separations: [_; POINTS] =
            each_point!(point => load(simd, &self.points[point].separation));
        let mut overlaps: [_; POINTS] =
            each_point!(point => (-separations[point] - thickness * IGNORED_OVERLAP).max(zero));
        if POINTS == 2 {
            let tilt = (overlaps[0] - overlaps[POINTS - 1]) * ((TILT_STIFFNESS - 1.0) / 2.0);
            (overlaps[0], overlaps[POINTS - 1]) = (overlaps[0] + tilt, overlaps[POINTS - 1] - tilt);
        }
        // ANCHOR: solve
        for point in 0..POINTS {
            // Bodies that are apart may close their gap, and no more. Overlapping ones must part.
            let (separation, most) = (separations[point], load(simd, &self.pushed_overlap));
            let parting = overlaps[point].min(most).max(-most) * softness.bias_rate;
            let is_apart = separation.simd_gt(zero);
            excess[point] += is_apart.select(separation * -sub_step.per_second, parting);
            scale[point] = is_apart.select(zero + 1.0, zero + softness.mass_scale);
        }
        let rigid = self.solve(self.impulses(simd), excess);
        let totals = each_point!(point => rigid[point] * scale[point]);
        // ANCHOR_END: solve
        self.set_impulses(self.unless_muted(totals, [zero; POINTS]), &mut bodies);
        if WALLS {
            self.hold(&mut bodies, sub_step);
        }
        Motions::scatter_both(bodies, velocity, &self.bodies);
    }

    /// A wall gives [`DEEP_OVERLAP`] and no more. Walls come last, so nothing is crushed through one.
    #[inline(always)]
    fn hold<S: Simd>(&mut self, bodies: &mut Both<S>, sub_step: &SubStep) {
        let simd = bodies[0].angular.simd;
        let (none, thickness) = ([Wide::splat(simd, 0.0); POINTS], load(simd, &self.thickness));
        let mut excess = self.closing(bodies);
        for (excess, point) in excess.iter_mut().zip(&self.points) {
            let give = (load(simd, &point.separation) + thickness * DEEP_OVERLAP).max(0.0);
            *excess -= (give + thickness * IGNORED_OVERLAP) * sub_step.per_second;
        }
        if excess[0].max(excess[POINTS - 1]).simd_gt(0.0).any_true() {
            let (old, more) =
                (self.impulses(simd), self.unless_muted(self.solve(none, excess), none));
            self.set_impulses(each_point!(point => old[point] + more[point]), bodies);
        }
    }

    /// After the bodies have moved: takes back the speed that pushing out added, so that it does
    /// not become a bounce, and applies friction.
    #[inline(always)]
    pub(super) fn relax<S: Simd, const WALLS: bool>(
        &mut self,
        simd: S,
        velocity: &mut [Vec4],
        shift: &[Vec4],
        sub_step: &SubStep,
    ) {
        let closed = self.closing(&Motions::gather_both(simd, shift, &self.bodies));
        let mut bodies = Motions::gather_both(simd, velocity, &self.bodies);
        let closing = self.closing(&bodies);
        let mut excess = closing;
        for (index, point) in self.points.iter_mut().enumerate() {
            let separation = load(simd, &point.base_separation) - closed[index];
            separation.store_array(&mut point.separation);
            excess[index] -= separation.max(0.0) * sub_step.per_second;
        }
        // Relaxing a contact that is about to bounce would eat the speed to bounce with.
        self.muted = self.impacts::<S, WALLS>(closing, sub_step);
        let old = self.impulses(simd);
        let totals = self.unless_muted(self.solve(old, excess), old);
        self.set_impulses(totals, &mut bodies);

        let sum = sum(totals);
        (load(simd, &self.delivered) + sum).store_array(&mut self.delivered);
        if self.has_friction {
            let total = self.solve_friction(load(simd, &self.tangent.impulse), sum, &mut bodies);
            total.store_array(&mut self.tangent.impulse);
        }
        Motions::scatter_both(bodies, velocity, &self.bodies);
    }
}
