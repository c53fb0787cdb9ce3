//! The arithmetic of a contact, for eight contacts at once.
//!
//! Everything here is `#[inline(always)]`: that is how it is compiled once for each SIMD level.

use carom_geometry::glam::Vec4;
use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::batch::{Axis, Batch};
use super::lanes::{Lanes, Motions, load};

/// The two bodies of each contact of a batch, with their velocities or their shifts.
pub(super) struct Bodies<S: Simd> {
    simd: S,
    pub(super) a: Motions<S>,
    pub(super) b: Motions<S>,
}

/// A unit vector for each contact.
#[derive(Clone, Copy)]
pub(super) struct Direction<S: Simd> {
    x: f32x8<S>,
    y: f32x8<S>,
}

impl<S: Simd> Direction<S> {
    #[inline(always)]
    pub(super) fn load(simd: S, [x, y]: &[Lanes; 2]) -> Self {
        Self { x: load(simd, x), y: load(simd, y) }
    }

    /// A quarter turn on: the tangent, if this is the normal.
    #[inline(always)]
    pub(super) fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }
}

impl<S: Simd> Bodies<S> {
    #[inline(always)]
    pub(super) fn gather<const POINTS: usize>(
        simd: S,
        rows: &[Vec4],
        batch: &Batch<POINTS>,
    ) -> Self {
        let a = Motions::gather(simd, rows, &batch.bodies[0]);
        let b = Motions::gather(simd, rows, &batch.bodies[1]);
        Self { simd, a, b }
    }

    #[inline(always)]
    pub(super) fn scatter<const POINTS: usize>(self, rows: &mut [Vec4], batch: &Batch<POINTS>) {
        self.a.scatter(rows, &batch.bodies[0]);
        self.b.scatter(rows, &batch.bodies[1]);
    }

    // ANCHOR: closing
    /// For velocities, the closing speed at the point of contact. For shifts, the distance closed.
    #[inline(always)]
    pub(super) fn closing(&self, direction: Direction<S>, axis: &Axis) -> f32x8<S> {
        let Self { simd, a, b } = *self;
        let by_travel = (a.x - b.x) * direction.x + (a.y - b.y) * direction.y;
        let by_turning =
            a.turn * load(simd, &axis.levers[0]) - b.turn * load(simd, &axis.levers[1]);
        by_travel + by_turning
    }
    // ANCHOR_END: closing

    /// Pushes `b` along `direction`, and `a` the other way.
    #[inline(always)]
    pub(super) fn push<const POINTS: usize>(
        &mut self,
        impulse: f32x8<S>,
        direction: Direction<S>,
        axis: &Axis,
        batch: &Batch<POINTS>,
    ) {
        let Self { simd, a, b } = self;
        let (x, y) = (impulse * direction.x, impulse * direction.y);
        let [a_yields, b_yields] = &batch.inverse_mass;
        let [a_turns, b_turns] = &batch.inverse_inertia;
        a.x -= x * load(*simd, a_yields);
        a.y -= y * load(*simd, a_yields);
        a.turn -= impulse * (load(*simd, &axis.levers[0]) * load(*simd, a_turns));
        b.x += x * load(*simd, b_yields);
        b.y += y * load(*simd, b_yields);
        b.turn += impulse * (load(*simd, &axis.levers[1]) * load(*simd, b_turns));
    }

    /// Makes `total` the impulse along the normal at one point, pushing by the difference.
    #[inline(always)]
    pub(super) fn press<const POINTS: usize>(
        &mut self,
        total: f32x8<S>,
        batch: &mut Batch<POINTS>,
        point: usize,
    ) {
        let (normal, axis) =
            (Direction::load(self.simd, &batch.normal), &batch.points[point].normal);
        self.push(total - load(self.simd, &axis.impulse), normal, axis, batch);
        total.store_array(&mut batch.points[point].normal.impulse);
    }

    // ANCHOR: friction
    /// Coulomb friction: stop the sliding, but with no more than friction × the normal impulse.
    #[inline(always)]
    pub(super) fn rub<const POINTS: usize>(&mut self, batch: &mut Batch<POINTS>) {
        let simd = self.simd;
        let tangent = Direction::load(simd, &batch.normal).perp();
        for index in 0..POINTS {
            let point = &batch.points[index];
            let most = load(simd, &batch.friction) * load(simd, &point.normal.impulse);
            let old = load(simd, &point.tangent.impulse);
            let sliding = self.closing(tangent, &point.tangent);
            let total = (old + sliding * load(simd, &point.tangent.mass)).min(most).max(-most);
            self.push(total - old, tangent, &point.tangent, batch);
            total.store_array(&mut batch.points[index].tangent.impulse);
        }
    }
    // ANCHOR_END: friction
}
