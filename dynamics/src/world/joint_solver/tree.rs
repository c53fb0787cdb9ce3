//! The exact solution for joints that form a tree.
//!
//! On the way in from the leaves, each block is solved as if nothing further in held its inner
//! body. That body then *feels* all that hangs from it: its inverse mass becomes a matrix, which
//! says how it gives way now. On the way back out, each block learns what the rest of the tree
//! has done to its inner body, and is solved again. This is Gaussian elimination, in linear time.

use fearless_simd::prelude::*;

use super::batch::{AXLE, Batch};
use super::group::{Scratch, SubStep};
use super::matrix::each_row;
use crate::world::bodies::{Motion, Motions};
use crate::world::lanes::{Vectors, Wide};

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
        let matrix = self.factor(&effects, self.least_pivots(simd));

        let mut changes = Motions::gather_both(simd, &scratch.changes, &self.bodies);
        let speeds = self
            .speeds(&Motions::gather_both(simd, &motion.velocity, &self.bodies), sub_step.length);
        let speeds = each_row!(row => speeds[row] + self.response(row, &changes));
        self.factors.store(&matrix, &effects, &speeds);
        let (impulses, outcome) = self.solve(&matrix, speeds, sub_step.length);

        let [l10, l20, l21] = matrix.lower;
        for (side, body) in [&mut a, &mut b].into_iter().enumerate() {
            let effects = each_row!(row => effects[row][side]);
            changes[side] = changes[side].plus(effects, impulses);
            let second = effects[1] + effects[0] * -l10;
            body.hold(effects[0], matrix.masses[0]);
            body.hold(second, matrix.masses[1]);
            if self.has_law {
                let axle = effects[AXLE] + effects[0] * -l20 + second * -l21;
                body.hold(axle, matrix.masses[AXLE] * outcome.firmness);
            }
        }
        Motions::scatter_moved([a.diagonal, b.diagonal], &mut scratch.diagonal, &self.bodies);
        Motions::scatter_moved([a.coupling, b.coupling], &mut scratch.coupling, &self.bodies);
        Motions::scatter_moved(changes, &mut scratch.changes, &self.bodies);
    }

    #[inline(always)]
    pub(super) fn solve_outwards<S: Simd>(
        &mut self,
        simd: S,
        scratch: &mut Scratch,
        sub_step: &SubStep,
    ) {
        let mut pushes = Motions::gather_both(simd, &scratch.pushes, &self.bodies);
        let speeds = self.factors.speeds_after(&pushes);
        let (impulses, outcome) = self.solve(&self.factors.matrix(simd), speeds, sub_step.length);
        self.accept(impulses, outcome);
        self.add_pushes(impulses, &mut pushes);
        Motions::scatter_moved(pushes, &mut scratch.pushes, &self.bodies);
    }
}
