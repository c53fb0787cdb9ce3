//! The geometry of a block: its rows as the bodies stand, and where a sub-step would take them.

use carom_geometry::glam::vec4;
use carom_geometry::prelude::*;
use fearless_simd::prelude::*;

use super::batch::{AXLE, Batch, Row};
use super::block::Form;
use super::mending::{Scale, approach};
use super::sub_step::SubStep;
use crate::world::bodies::{Motion, Motions};
use crate::world::islands::Islands;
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
    pub(super) fn begin_step<S: Simd>(&mut self, simd: S, motion: &Motion, islands: &Islands) {
        let mass_of = |side: usize, lane: usize| islands.of(self.bodies[side][lane]).mass;
        self.island_mass = each_lane!(lane => mass_of(usize::from(self.inverse_mass[1][lane] > 0.0), lane).max(f32::MIN_POSITIVE));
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

    /// Works out the rows, and what they aim for in this sub-step.
    #[inline(always)]
    pub(super) fn linearize<S: Simd>(&mut self, simd: S, motion: &Motion, sub_step: &SubStep) {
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
        let size = load(simd, &self.size).max(f32::MIN_POSITIVE);
        let [linear, angular] = Scale::both(size, load(simd, &self.island_mass));
        let (position, scale) = match self.form {
            Form::Pin | Form::Hand | Form::Spin => {
                self.rows[0].set_linear(Vectors::splat(simd, Vec2::X), arms);
                self.rows[1].set_linear(Vectors::splat(simd, Vec2::Y), arms);
                self.rows[AXLE].set_angular();
                if self.form == Form::Hand {
                    self.reach_for(gap);
                } else {
                    self.aim(0, gap.x, linear, sub_step);
                    self.aim(1, gap.y, linear, sub_step);
                }
                (angle, angular)
            }
            Form::Rail => {
                // The rail pushes back where the second body now is on it.
                let (along, arms) =
                    (first.rotate(Vectors::load(simd, &self.axis)), [arms[0] + gap, arms[1]]);
                self.rows[0].set_linear(along.perp(), arms);
                self.rows[1].set_angular();
                self.rows[AXLE].set_linear(along, arms);
                self.aim(0, along.perp_dot(gap), linear, sub_step);
                self.aim(1, angle, angular, sub_step);
                (along.dot(gap), linear)
            }
            Form::Link => {
                let length = gap.dot(gap).sqrt();
                let along = (gap * (1.0 / length))
                    .when(length.simd_gt(1e-18), Vectors::splat(simd, Vec2::X));
                self.rows[0].set_linear(along.perp(), arms);
                self.rows[AXLE].set_linear(along, arms);
                self.damp_swing(length, sub_step);
                self.aim(1, zero, linear, sub_step);
                (length, linear)
            }
        };
        if self.has_law {
            self.law.aim(&self.axle, position, scale, sub_step);
        }
    }

    /// Has one of the first two rows mend an error, if it is in use.
    #[inline(always)]
    fn aim<S: Simd>(&mut self, row: usize, error: Wide<S>, scale: Scale<S>, sub_step: &SubStep) {
        let yields = load(error.simd, &self.yields[row]);
        let compliance =
            yields * (COMPLIANCE * sub_step.shortness) + scale.compliance(error, sub_step);
        let (is_in_use, zero) = (yields.simd_gt(0.0), Wide::splat(error.simd, 0.0));
        self.compliance[row] = is_in_use.select(compliance, zero + f32::INFINITY).to_array();
        self.targets[row] = is_in_use.select(scale.mending(error, sub_step), zero).to_array();
    }

    /// Has a hand head straight for its target.
    #[inline(always)]
    fn reach_for<S: Simd>(&mut self, gap: Vectors<S>) {
        let (distance, yields) = (gap.dot(gap).sqrt(), load(gap.x.simd, &self.yields[0]));
        let speed = approach(distance, load(gap.x.simd, &self.strength) * yields);
        self.targets = (gap * (speed / distance.max(f32::MIN_POSITIVE))).to_arrays();
        self.compliance = [(yields * COMPLIANCE).max(f32::MIN_POSITIVE).to_array(); 2];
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
        let (outwards, across) = (along.dot(velocity), along.perp_dot(velocity));
        if self.form == Form::Rail {
            let (turning, angle) = (first.chord(along), first.followed * time);
            return [
                turning.perp_dot(gap) + across - outwards * angle,
                spin,
                turning.dot(gap) + outwards + across * angle,
            ];
        }
        // A link grows longer as its end goes sideways.
        let length = along.dot(gap);
        let sideways = across.abs().min(length * (MOST_ARC / time));
        let (ahead, aside) = ((length + outwards * time).max(length * 0.5), sideways * time);
        let both = (ahead + (ahead * ahead + aside * aside).sqrt()).max(1e-18);
        [across, spin * 0.0, outwards + sideways * aside / both]
    }
}

/// A turn at a steady spin, for the length of a sub-step.
#[derive(Clone, Copy)]
struct Arc<S: Simd> {
    /// (cos − 1, sin) / time, by series that stay exact however short that is.
    turn: Vectors<S>,
    /// As much of the spin as is [followed](MOST_ARC).
    followed: Wide<S>,
}

impl<S: Simd> Arc<S> {
    #[inline(always)]
    fn new(spin: Wide<S>, time: f32) -> Self {
        let followed = spin.min(MOST_ARC / time).max(-MOST_ARC / time);
        let angle = followed * time;
        let square = angle * angle;
        let x = followed * angle * (square * (1.0 / 24.0) - 0.5);
        let y = spin - followed * square * (1.0 / 6.0 - square * (1.0 / 120.0));
        Self { turn: Vectors { x, y }, followed }
    }

    /// The mean velocity of the end of an arm.
    #[inline(always)]
    fn chord(self, arm: Vectors<S>) -> Vectors<S> {
        self.turn.rotate(arm)
    }
}
