//! The motion of eight bodies, in lanes.

use std::ops::{Add, Mul};

use carom_geometry::glam::Vec4;
use fearless_simd::prelude::*;

use super::SolverIndex;
use crate::world::lanes::{Lanes, Vectors, Wide, columns, each_lane, load, rows};

/// The velocities, the shifts or the impulses of eight bodies.
#[derive(Clone, Copy)]
pub(crate) struct Motions<S: Simd> {
    pub(crate) linear: Vectors<S>,
    pub(crate) angular: Wide<S>,
}

impl<S: Simd> Motions<S> {
    #[inline(always)]
    pub(crate) fn gather(simd: S, array: &[Vec4], bodies: &Lanes<SolverIndex>) -> Self {
        let bodies = masked(array.len(), bodies);
        let [x, y, angular, _] = columns(simd, each_lane!(lane => array[bodies[lane]]));
        Self { linear: Vectors { x, y }, angular }
    }

    /// For the two sides of eight contacts.
    #[inline(always)]
    pub(crate) fn gather_both(
        simd: S,
        array: &[Vec4],
        bodies: &[Lanes<SolverIndex>; 2],
    ) -> [Self; 2] {
        [Self::gather(simd, array, &bodies[0]), Self::gather(simd, array, &bodies[1])]
    }

    /// Writes them back. No two lanes may have changed the same body.
    #[inline(always)]
    pub(crate) fn scatter_both(
        [a, b]: [Self; 2],
        array: &mut [Vec4],
        bodies: &[Lanes<SolverIndex>; 2],
    ) {
        a.scatter(array, &bodies[0]);
        b.scatter(array, &bodies[1]);
    }

    /// The same, for lanes in which either side may be the ground. Zero times infinity is not zero,
    /// and a body whose numbers overflow must not set the ground moving.
    #[inline(always)]
    pub(crate) fn scatter_moved(
        both: [Self; 2],
        array: &mut [Vec4],
        bodies: &[Lanes<SolverIndex>; 2],
    ) {
        Self::scatter_both(both, array, bodies);
        array[SolverIndex::GROUND] = Vec4::ZERO;
    }

    #[inline(always)]
    fn scatter(self, array: &mut [Vec4], bodies: &Lanes<SolverIndex>) {
        // A zero that the compiler knew of would lead it to slower shuffles.
        let nothing = Wide::splat(self.angular.simd, array[SolverIndex::GROUND].w);
        let rows = rows([self.linear.x, self.linear.y, self.angular, nothing]);
        let bodies = masked(array.len(), bodies);
        let _ = each_lane!(lane => array[bodies[lane]] = rows[lane]);
    }

    /// These shifts, after going on at `velocity` for `time`.
    #[inline(always)]
    pub(crate) fn after(self, velocity: Self, time: Wide<S>) -> Self {
        self + velocity * time
    }

    /// The motion of the point that is at `anchor` from the centre of mass.
    #[inline(always)]
    pub(crate) fn at(self, anchor: Vectors<S>) -> Vectors<S> {
        self.linear + anchor.perp() * self.angular
    }

    #[inline(always)]
    pub(crate) fn load(simd: S, [x, y, angular]: &[Lanes; 3]) -> Self {
        Self {
            linear: Vectors { x: load(simd, x), y: load(simd, y) },
            angular: load(simd, angular),
        }
    }

    #[inline(always)]
    pub(crate) fn to_arrays(self) -> [Lanes; 3] {
        [self.linear.x.to_array(), self.linear.y.to_array(), self.angular.to_array()]
    }

    #[inline(always)]
    pub(crate) fn dot(self, other: Self) -> Wide<S> {
        self.linear.dot(other.linear) + self.angular * other.angular
    }

    /// Component by component.
    #[inline(always)]
    pub(crate) fn times(self, Self { linear, angular }: Self) -> Self {
        let linear = Vectors { x: self.linear.x * linear.x, y: self.linear.y * linear.y };
        Self { linear, angular: self.angular * angular }
    }

    /// These, plus so much of each of three others.
    #[inline(always)]
    pub(crate) fn plus(self, [a, b, c]: [Self; 3], amounts: [Wide<S>; 3]) -> Self {
        self + (a * amounts[0] + b * amounts[1] + c * amounts[2])
    }
}

impl<S: Simd> Add for Motions<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { linear: self.linear + other.linear, angular: self.angular + other.angular }
    }
}

impl<S: Simd> Mul<Wide<S>> for Motions<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: Wide<S>) -> Self {
        Self { linear: self.linear * factor, angular: self.angular * factor }
    }
}

/// These indices, in a form which tells the compiler that they are within a [padded](super::Motion::pad)
/// array. Checking each would take a quarter of the solver's time.
#[inline(always)]
fn masked(length: usize, bodies: &Lanes<SolverIndex>) -> Lanes<usize> {
    assert!(length.is_power_of_two());
    each_lane!(lane => usize::from(bodies[lane]) & (length - 1))
}
