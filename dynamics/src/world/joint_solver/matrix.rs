//! The three rows of a block, solved as one.

use fearless_simd::prelude::*;

use super::batch::{AXLE, Batch};
use super::block::Form;
use super::sub_step::SubStep;
use crate::world::bodies::Motions;
use crate::world::lanes::{Vectors, Wide, load};
use crate::world::tolerances::LEAST_PIVOT;

/// Something for each row.
pub(super) type Three<S> = [Wide<S>; 3];

/// For each row and each body, the change of velocity that a unit impulse makes.
pub(super) type Effects<S> = [[Motions<S>; 2]; 3];

/// The matrix of the rows' effects on each other's speeds, factored as L·D·Lᵀ.
#[derive(Clone, Copy)]
pub(super) struct Matrix<S: Simd> {
    /// The entries (1, 0), (2, 0) and (2, 1) of L.
    pub(super) lower: Three<S>,
    /// The inverse of D: each row's effective mass while the rows before it hold.
    pub(super) masses: Three<S>,
}

impl<S: Simd> Matrix<S> {
    /// The impulses that supply what the first two rows lack. `axle` gives its own, from the speed
    /// that those would add to it.
    #[inline(always)]
    pub(super) fn solve(
        &self,
        [first, second]: [Wide<S>; 2],
        axle: impl FnOnce(Wide<S>) -> Wide<S>,
    ) -> Three<S> {
        let [l10, l20, l21] = self.lower;
        let second = second - l10 * first;
        let axle = axle(l20 * first + l21 * second);
        let second = second * self.masses[1] - l21 * axle;
        [first * self.masses[0] - l10 * second - l20 * axle, second, axle]
    }
}

impl Batch {
    /// What a unit impulse along a row gives one body: momentum, and angular momentum.
    #[inline(always)]
    pub(super) fn jacobian<S: Simd>(&self, simd: S, row: usize, side: usize) -> Motions<S> {
        let linear = Vectors::load(simd, &self.rows[row].direction);
        let angular = load(simd, &self.rows[row].levers[side]);
        if side == 0 {
            Motions { linear: -linear, angular: -angular }
        } else {
            Motions { linear, angular }
        }
    }

    /// What these changes of velocity do to a row's speed.
    #[inline(always)]
    pub(super) fn response<S: Simd>(&self, row: usize, [a, b]: &[Motions<S>; 2]) -> Wide<S> {
        let (simd, row) = (a.angular.simd, &self.rows[row]);
        (b.linear - a.linear).dot(Vectors::load(simd, &row.direction))
            + (b.angular * load(simd, &row.levers[1]) - a.angular * load(simd, &row.levers[0]))
    }

    /// Adds what these impulses give each body to `pushes`.
    #[inline(always)]
    pub(super) fn add_pushes<S: Simd>(&self, impulses: Three<S>, pushes: &mut [Motions<S>; 2]) {
        for (side, push) in pushes.iter_mut().enumerate() {
            *push =
                push.plus(each_row!(row => self.jacobian(impulses[0].simd, row, side)), impulses);
        }
    }

    #[inline(always)]
    pub(super) fn factor<S: Simd>(&self, effects: &Effects<S>, least: Three<S>) -> Matrix<S> {
        let simd = least[0].simd;
        let pivots = each_row!(row => self.response(row, &effects[row]));
        let (second_by_first, axle_by_first) =
            (self.response(1, &effects[0]), self.response(AXLE, &effects[0]));
        let first = 1.0 / (pivots[0].max(least[0]) + load(simd, &self.compliance[0]));
        let (l10, l20) = (second_by_first * first, axle_by_first * first);
        let second = 1.0
            / ((pivots[1] - l10 * second_by_first).max(least[1]) + load(simd, &self.compliance[1]));
        let axle_by_second = self.response(AXLE, &effects[1]) - l10 * axle_by_first;
        let l21 = axle_by_second * second;
        let pivot = (pivots[AXLE] - l20 * axle_by_first - l21 * axle_by_second).max(least[AXLE]);
        // A hand may be too weak to hold its rows, so its axle cannot count on what they would do.
        let (l20, l21, pivot) = match self.form {
            Form::Hand => (l20 * 0.0, l21 * 0.0, pivots[AXLE]),
            _ => (l20, l21, pivot),
        };
        let axle = pivot.simd_gt(0.0).select(1.0 / pivot, Wide::splat(simd, 0.0));
        Matrix { lower: [l10, l20, l21], masses: [first, second, axle] }
    }

    /// For each row, the pivot below which it is only rounding.
    #[inline(always)]
    pub(super) fn least_pivots<S: Simd>(&self, simd: S) -> Three<S> {
        let linear = load(simd, &self.inverse_mass[0]) + load(simd, &self.inverse_mass[1]);
        each_row!(row => {
            let (a, b) = (self.jacobian(simd, row, 0), self.jacobian(simd, row, 1));
            let angular = a.angular * a.angular * load(simd, &self.inverse_inertia[0])
                + b.angular * b.angular * load(simd, &self.inverse_inertia[1]);
            (b.linear.dot(b.linear) * linear + angular) * LEAST_PIVOT
        })
    }

    /// Changes each row's impulse so as to take it from these speeds to what it aims for. Returns
    /// the changes, and the axle's [firmness](super::axle::Outcome::firmness).
    #[inline(always)]
    pub(super) fn solve<S: Simd>(
        &mut self,
        matrix: &Matrix<S>,
        speeds: Three<S>,
        sub_step: &SubStep,
    ) -> (Three<S>, Wide<S>) {
        let simd = speeds[0].simd;
        let old = each_row!(row => load(simd, &self.rows[row].impulse));
        let mut firmness = Wide::splat(simd, 0.0);
        let lacking = [self.lacking(0, speeds[0]), self.lacking(1, speeds[1])];
        let [mut first, mut second, axle] = matrix.solve(
            lacking,
            #[inline(always)]
            |added| {
                if !self.has_law {
                    return Wide::splat(simd, 0.0);
                }
                let pivot =
                    matrix.masses[AXLE].simd_gt(0.0).select(1.0 / matrix.masses[AXLE], firmness);
                let outcome = self.law.apply(speeds[AXLE] + added, old[AXLE], pivot);
                firmness = outcome.firmness;
                outcome.change * matrix.masses[AXLE] - old[AXLE]
            },
        );
        first -= (old[0] + first) * (1.0 - sub_step.mass_scale);
        second -= (old[1] + second) * (1.0 - sub_step.mass_scale);
        if self.form == Form::Hand {
            let total = Vectors { x: old[0] + first, y: old[1] + second };
            let most = load(simd, &self.strength) * sub_step.length;
            let size = total.dot(total).sqrt();
            let total = (total * (most / size)).when(size.simd_gt(most), total);
            (first, second) = (total.x - old[0], total.y - old[1]);
        }
        self.accept([first, second, axle]);
        ([first, second, axle], firmness)
    }

    /// The speed that one of the first two rows is short of.
    #[inline(always)]
    fn lacking<S: Simd>(&self, row: usize, speed: Wide<S>) -> Wide<S> {
        let simd = speed.simd;
        let given_way =
            load(simd, &self.compliance[row]).min(f32::MAX) * load(simd, &self.rows[row].impulse);
        load(simd, &self.targets[row]) - speed - given_way
    }

    #[inline(always)]
    pub(super) fn accept<S: Simd>(&mut self, changes: Three<S>) {
        for (row, change) in self.rows.iter_mut().zip(changes) {
            row.impulse = (load(change.simd, &row.impulse) + change).to_array();
        }
    }
}

/// `value` for each row. Unlike `array::from_fn`, it is sure to be inlined.
macro_rules! each_row {
    ($row:ident => $value:expr) => {
        $crate::world::lanes::each_lane!($row => $value; 0 1 2)
    };
}
pub(super) use each_row;
