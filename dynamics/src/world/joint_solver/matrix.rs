//! The three rows of a block, solved as one.

use fearless_simd::prelude::*;

use super::axle::Outcome;
use super::batch::{AXLE, Batch};
use super::block::Form;
use crate::world::bodies::Motions;
use crate::world::lanes::{Lanes, Vectors, Wide, load};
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
    /// The last entry of D.
    pivot: Wide<S>,
}

/// A [`Matrix`] and what goes with it, in memory.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Factors {
    matrix: [Lanes; 7],
    effects: [[[Lanes; 3]; 2]; 3],
    speeds: [Lanes; 3],
}

impl Factors {
    #[inline(always)]
    pub(super) fn store<S: Simd>(
        &mut self,
        matrix: &Matrix<S>,
        effects: &Effects<S>,
        speeds: &Three<S>,
    ) {
        for row in 0..3 {
            (self.matrix[row], self.matrix[3 + row]) =
                (matrix.lower[row].to_array(), matrix.masses[row].to_array());
            self.effects[row] = [effects[row][0].to_arrays(), effects[row][1].to_arrays()];
            self.speeds[row] = speeds[row].to_array();
        }
        self.matrix[6] = matrix.pivot.to_array();
    }

    #[inline(always)]
    pub(super) fn matrix<S: Simd>(&self, simd: S) -> Matrix<S> {
        let lower = each_row!(row => load(simd, &self.matrix[row]));
        let masses = each_row!(row => load(simd, &self.matrix[3 + row]));
        Matrix { lower, masses, pivot: load(simd, &self.matrix[6]) }
    }

    /// The speeds, after each body has had a further impulse.
    #[inline(always)]
    pub(super) fn speeds_after<S: Simd>(&self, [a, b]: &[Motions<S>; 2]) -> Three<S> {
        let simd = a.angular.simd;
        each_row!(row => {
            let [on_a, on_b] = &self.effects[row];
            load(simd, &self.speeds[row]) + Motions::load(simd, on_a).dot(*a) + Motions::load(simd, on_b).dot(*b)
        })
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
        let axle = pivot.simd_gt(0.0).select(1.0 / pivot, Wide::splat(simd, 0.0));
        Matrix { lower: [l10, l20, l21], masses: [first, second, axle], pivot }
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

    /// The change in each row's impulse that takes it from these speeds to what it aims for.
    #[inline(always)]
    pub(super) fn solve<S: Simd>(
        &self,
        matrix: &Matrix<S>,
        speeds: Three<S>,
        time: f32,
    ) -> (Three<S>, Outcome<S>) {
        let (simd, [l10, l20, l21]) = (speeds[0].simd, matrix.lower);
        let (zero, old) =
            (Wide::splat(simd, 0.0), each_row!(row => load(simd, &self.rows[row].impulse)));
        let first = self.lacking(0, speeds[0]);
        let second = self.lacking(1, speeds[1]) - l10 * first;

        let (mut axle, mut outcome) = (zero, Outcome { change: zero, firmness: zero, lent: zero });
        if self.has_law {
            let free = speeds[AXLE] + l20 * first + l21 * second - matrix.pivot * old[AXLE];
            outcome = self.law.apply(free, matrix.pivot);
            axle = outcome.change * matrix.masses[AXLE] - old[AXLE];
        }
        let mut second = second * matrix.masses[1] - l21 * axle;
        let mut first = first * matrix.masses[0] - l10 * second - l20 * axle;
        if self.form == Form::Hand {
            let total = Vectors { x: old[0] + first, y: old[1] + second };
            let most = load(simd, &self.strength) * time;
            let size = total.dot(total).sqrt();
            let total = (total * (most / size)).when(size.simd_gt(most), total);
            (first, second) = (total.x - old[0], total.y - old[1]);
        }
        ([first, second, axle], outcome)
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
    pub(super) fn accept<S: Simd>(&mut self, changes: Three<S>, outcome: Outcome<S>) {
        for (row, change) in self.rows.iter_mut().zip(changes) {
            row.impulse = (load(change.simd, &row.impulse) + change).to_array();
        }
        if self.has_law {
            self.law.lent = outcome.lent.to_array();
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
