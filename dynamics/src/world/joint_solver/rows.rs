//! The geometry of a block: its rows as the bodies stand, and where a sub-step would take them.

use carom_geometry::glam::vec4;
use carom_geometry::prelude::*;
use fearless_simd::prelude::*;

use super::axle::{approach, mending};
use super::batch::{AXLE, Batch, Row};
use super::block::Form;
use super::group::SubStep;
use crate::world::bodies::{Motion, Motions};
use crate::world::lanes::{Vectors, Wide, each_lane, load, pick};
use crate::world::tolerances::*;

impl Row {
    /// Along `direction`, at these points from each body's centre of mass.
    #[inline(always)]
    fn set_linear<S: Simd>(&mut self, direction: Vectors<S>, [a, b]: [Vectors<S>; 2]) {
        self.direction = direction.to_arrays();
        self.levers = [a.perp_dot(direction).to_array(), b.perp_dot(direction).to_array()];
    }

    #[inline(always)]
    fn set_angular(&mut self) {
        self.levers = [[1.0; _]; 2];
    }
}

impl Batch {
    #[inline(always)]
    pub(super) fn begin_step<S: Simd>(&mut self, simd: S, motion: &Motion) {
        let ([from, first], [to, second]) =
            (self.origins(simd, motion, 0), self.origins(simd, motion, 1));
        self.offset = (to - from + Vectors::load(simd, &self.ground_offset)).to_arrays();
        self.rotations = [first.to_arrays(), second.to_arrays()];
        // The sum of many small turns would drift, so the rotations themselves correct it.
        let [a, b] = Motions::gather_both(simd, &motion.shift, &self.bodies);
        let angle = load(simd, &self.angle) - (b.angular - a.angular);
        let expected =
            Vectors::from_angle(angle).rotate(first).rotate(Vectors::load(simd, &self.reference));
        self.base_angle = (angle + expected.perp_dot(second)).to_array();
    }

    /// The position and the rotation that one side's shifts count from.
    #[inline(always)]
    fn origins<S: Simd>(&self, simd: S, motion: &Motion, side: usize) -> [Vectors<S>; 2] {
        let poses = pick(&motion.origin, &self.bodies[side]);
        Vectors::two(
            simd,
            each_lane!(lane => {
                let Pose { position, rotation } = poses[lane];
                vec4(position.x, position.y, rotation.x, rotation.y)
            }),
        )
    }

    /// Works out the rows, and what they aim for in this sub-step. `compliance` is a share of what
    /// the bodies would give way by.
    #[inline(always)]
    pub(super) fn linearize<S: Simd>(
        &mut self,
        simd: S,
        motion: &Motion,
        sub_step: &SubStep,
        compliance: f32,
    ) {
        let [a, b] = Motions::gather_both(simd, &motion.shift, &self.bodies);
        let first = Vectors::from_angle(a.angular).rotate(Vectors::load(simd, &self.rotations[0]));
        let second = Vectors::from_angle(b.angular).rotate(Vectors::load(simd, &self.rotations[1]));
        let arms = [
            first.rotate(Vectors::load(simd, &self.anchors[0])),
            second.rotate(Vectors::load(simd, &self.anchors[1])),
        ];
        let gap = Vectors::load(simd, &self.offset) + (b.linear - a.linear) + (arms[1] - arms[0]);
        let angle = load(simd, &self.base_angle) + (b.angular - a.angular);
        (self.arms, self.gap) = ([arms[0].to_arrays(), arms[1].to_arrays()], gap.to_arrays());

        let zero = Wide::splat(simd, 0.0);
        let (speed, spin) = (load(simd, &self.mending_speed), zero + MENDING_SPEED);
        for (row, yields) in self.compliance.iter_mut().zip(&self.yields) {
            let yields = load(simd, yields);
            *row =
                yields.simd_gt(zero).select(yields * compliance, zero + f32::INFINITY).to_array();
        }
        let (targets, position, speed) = match self.form {
            Form::Pin | Form::Hand | Form::Spin => {
                self.rows[0].set_linear(Vectors::splat(simd, Vec2::X), arms);
                self.rows[1].set_linear(Vectors::splat(simd, Vec2::Y), arms);
                self.rows[AXLE].set_angular();
                let mut targets =
                    [mending(gap.x, speed, sub_step), mending(gap.y, speed, sub_step)];
                if self.form == Form::Hand {
                    let distance = gap.dot(gap).sqrt().max(f32::MIN_POSITIVE);
                    let acceleration = load(simd, &self.strength) * load(simd, &self.yields[0]);
                    let velocity = gap * (approach(distance, acceleration) / distance);
                    targets = [velocity.x, velocity.y];
                }
                (targets, angle, spin)
            }
            Form::Rail => {
                // The rail pushes back where the second body now is on it.
                let (along, arms) =
                    (first.rotate(Vectors::load(simd, &self.axis)), [arms[0] + gap, arms[1]]);
                self.rows[0].set_linear(along.perp(), arms);
                self.rows[1].set_angular();
                self.rows[AXLE].set_linear(along, arms);
                let targets =
                    [mending(along.perp_dot(gap), speed, sub_step), mending(angle, spin, sub_step)];
                (targets, along.dot(gap), speed)
            }
            Form::Link => {
                let length = gap.dot(gap).sqrt();
                let along = (gap * (1.0 / length))
                    .when(length.simd_gt(1e-18), Vectors::splat(simd, Vec2::X));
                self.rows[0].set_linear(along.perp(), arms);
                self.rows[AXLE].set_linear(along, arms);
                self.damp_swing(length, sub_step);
                ([zero; 2], length, speed)
            }
        };
        self.targets = [targets[0].to_array(), targets[1].to_array()];
        if self.has_law {
            self.law.aim(&self.axle, position, speed, sub_step);
        }
    }

    /// Tension swings a link back into line, and may do so faster than a sub-step can follow. Then
    /// its first row is a damper across it (geometric stiffness; Andrews et al., 2017).
    #[inline(always)]
    fn damp_swing<S: Simd>(&mut self, length: Wide<S>, sub_step: &SubStep) {
        let simd = length.simd;
        let tension = -load(simd, &self.rows[AXLE].load);
        let stiffness = tension * (sub_step.length * sub_step.length) / length;
        let excess = stiffness - TAUT_SWING / load(simd, &self.yields[0]);
        let is_damped = excess.simd_gt(0.0) & length.simd_gt(0.0);
        self.compliance[0] =
            is_damped.select(1.0 / excess, Wide::splat(simd, f32::INFINITY)).to_array();
        self.rows[0].load = [0.0; _];
    }

    /// The mean speed of each row over a sub-step at these velocities. Anchors go along arcs, so
    /// this is not quite what the rows' straight lines say.
    #[inline(always)]
    pub(super) fn speeds<S: Simd>(&self, [a, b]: &[Motions<S>; 2], time: f32) -> [Wide<S>; 3] {
        let simd = a.angular.simd;
        let (first, second) = (Arc::new(a.angular, time), Arc::new(b.angular, time));
        let velocity = (b.linear - a.linear)
            + (second.chord(Vectors::load(simd, &self.arms[1]))
                - first.chord(Vectors::load(simd, &self.arms[0])));
        let spin = b.angular - a.angular;
        if matches!(self.form, Form::Pin | Form::Hand | Form::Spin) {
            return [velocity.x, velocity.y, spin];
        }
        let (gap, along) =
            (Vectors::load(simd, &self.gap), Vectors::load(simd, &self.rows[AXLE].direction));
        let end = gap + velocity * Wide::splat(simd, time);
        if self.form == Form::Rail {
            let turning = first.chord(along);
            let across = along.perp_dot(velocity) + turning.perp_dot(end);
            return [across, spin, along.dot(velocity) + turning.dot(end)];
        }
        let lengths = (gap.dot(gap).sqrt() + end.dot(end).sqrt()).max(1e-18);
        [along.perp_dot(velocity), spin * 0.0, velocity.dot(gap + end) / lengths]
    }
}

/// A turn at a steady spin, for the length of a sub-step.
#[derive(Clone, Copy)]
struct Arc<S: Simd>(Vectors<S>);

impl<S: Simd> Arc<S> {
    /// The series for (cos − 1, sin) / time, which stay exact however short that is.
    #[inline(always)]
    fn new(spin: Wide<S>, time: f32) -> Self {
        let angle = (spin * time).min(1.0).max(-1.0);
        let square = angle * angle;
        Self(Vectors {
            x: spin * angle * (square * (1.0 / 24.0) - 0.5),
            y: spin * (1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0))),
        })
    }

    /// The mean velocity of the end of an arm.
    #[inline(always)]
    fn chord(self, arm: Vectors<S>) -> Vectors<S> {
        self.0.rotate(arm)
    }
}
