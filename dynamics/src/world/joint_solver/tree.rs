//! The exact solution for joints that form a tree.
//!
//! On the way in from the leaves, each block is solved as if nothing further in held its inner
//! body. That body then *feels* all that hangs from it: its inverse mass becomes a matrix, which
//! says how it gives way now. On the way back out, each block learns what the rest of the tree
//! has done to its inner body, and makes up for it. This is Gaussian elimination, in linear time.

use fearless_simd::prelude::*;

use super::batch::{AXLE, Batch};
use super::matrix::{Matrix, each_row};
use super::scratch::Scratch;
use super::sub_step::SubStep;
use crate::world::bodies::{Motion, Motions};
use crate::world::lanes::{Vectors, Wide, load};

/// The symmetric matrix that turns an impulse on a body into its change of velocity.
#[derive(Clone, Copy)]
struct InverseMass<S: Simd> {
    /// The entries (x, x), (y, y) and (angle, angle).
    diagonal: Motions<S>,
    /// (x, angle), (y, angle) and (x, y).
    coupling: Motions<S>,
}

impl<S: Simd> InverseMass<S> {
    #[inline(always)]
    fn times(&self, push @ Motions { linear, angular }: Motions<S>) -> Motions<S> {
        let Motions { linear: with_angle, angular: with_other } = self.coupling;
        let coupled = Motions {
            linear: Vectors { x: linear.y, y: linear.x } * with_other + with_angle * angular,
            angular: with_angle.dot(linear),
        };
        self.diagonal.times(push) + coupled
    }

    /// Takes away the freedom that a row of this effect and effective mass holds.
    #[inline(always)]
    fn hold(&mut self, effect: Motions<S>, mass: Wide<S>) {
        let lost = effect * -mass;
        self.diagonal = self.diagonal + lost.times(effect);
        let coupled = Motions {
            linear: lost.linear * effect.angular,
            angular: lost.linear.x * effect.linear.y,
        };
        self.coupling = self.coupling + coupled;
    }
}

impl Batch {
    #[inline(always)]
    pub(super) fn solve_inwards<S: Simd>(
        &mut self,
        simd: S,
        motion: &Motion,
        scratch: &mut Scratch,
        sub_step: &SubStep,
    ) {
        let diagonals = Motions::gather_both(simd, &scratch.diagonal, &self.bodies);
        let couplings = Motions::gather_both(simd, &scratch.coupling, &self.bodies);
        let mut a = InverseMass { diagonal: diagonals[0], coupling: couplings[0] };
        let mut b = InverseMass { diagonal: diagonals[1], coupling: couplings[1] };
        let effects = each_row!(row => [a.times(self.jacobian(simd, row, 0)), b.times(self.jacobian(simd, row, 1))]);
        let mut matrix = self.factor(&effects, self.least_pivots(simd));

        let mut changes = Motions::gather_both(simd, &scratch.changes, &self.bodies);
        let speeds = self
            .speeds(&Motions::gather_both(simd, &motion.velocity, &self.bodies), sub_step.length);
        let speeds = each_row!(row => speeds[row] + self.response(row, &changes));
        let (impulses, firmness) = self.solve(&matrix, speeds, sub_step);
        matrix.masses[AXLE] *= firmness;
        for row in 0..3 {
            (self.lower[row], self.masses[row]) =
                (matrix.lower[row].to_array(), matrix.masses[row].to_array());
            self.effects[row] = [effects[row][0].to_arrays(), effects[row][1].to_arrays()];
            self.inward_impulses[row] = impulses[row].to_array();
        }

        let [l10, l20, l21] = matrix.lower;
        for (side, body) in [&mut a, &mut b].into_iter().enumerate() {
            let effects = each_row!(row => effects[row][side]);
            changes[side] = changes[side].plus(effects, impulses);
            let second = effects[1] + effects[0] * -l10;
            body.hold(effects[0], matrix.masses[0]);
            body.hold(second, matrix.masses[1]);
            if self.has_law {
                let axle = effects[AXLE] + effects[0] * -l20 + second * -l21;
                body.hold(axle, matrix.masses[AXLE]);
            }
        }
        Motions::scatter_moved([a.diagonal, b.diagonal], &mut scratch.diagonal, &self.bodies);
        Motions::scatter_moved([a.coupling, b.coupling], &mut scratch.coupling, &self.bodies);
        Motions::scatter_moved(changes, &mut scratch.changes, &self.bodies);
    }

    /// An axle stays held or free as it was on the way in, or the rest of the tree would have been
    /// solved for the wrong case. If that was a mistake, the next pass inwards finds out.
    #[inline(always)]
    pub(super) fn solve_outwards<S: Simd>(&mut self, simd: S, scratch: &mut Scratch) {
        let mut pushes = Motions::gather_both(simd, &scratch.pushes, &self.bodies);
        let [first, second, axle] = each_row!(row => {
            let [on_a, on_b] = &self.effects[row];
            Motions::load(simd, on_a).dot(pushes[0]) + Motions::load(simd, on_b).dot(pushes[1])
        });
        let matrix = Matrix {
            lower: each_row!(row => load(simd, &self.lower[row])),
            masses: each_row!(row => load(simd, &self.masses[row])),
        };
        let more = matrix.solve(
            [-first, -second],
            #[inline(always)]
            |added| -(axle + added) * matrix.masses[AXLE],
        );
        self.accept(more);
        self.add_pushes(
            each_row!(row => load(simd, &self.inward_impulses[row]) + more[row]),
            &mut pushes,
        );
        Motions::scatter_moved(pushes, &mut scratch.pushes, &self.bodies);
    }
}
