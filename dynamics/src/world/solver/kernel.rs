//! The arithmetic of a contact, for eight contacts at once.

use fearless_simd::prelude::*;

use super::batch::{Axis, Batch};
use crate::world::bodies::Motions;
use crate::world::lanes::{Vectors, Wide, load};

/// The velocities, or the shifts, of the two bodies of each contact.
pub(super) type Both<S> = [Motions<S>; 2];

impl Axis {
    // ANCHOR: closing
    /// For velocities, the closing speed along this axis. For shifts, the distance closed.
    #[inline(always)]
    pub(super) fn closing<S: Simd>(&self, direction: Vectors<S>, [a, b]: &Both<S>) -> Wide<S> {
        let simd = direction.x.simd;
        let by_travel = (a.linear - b.linear).dot(direction);
        let by_turning =
            a.angular * load(simd, &self.levers[0]) - b.angular * load(simd, &self.levers[1]);
        by_travel + by_turning
    }
    // ANCHOR_END: closing

    /// What an impulse along this axis does to each body's angular momentum.
    #[inline(always)]
    pub(super) fn twist<S: Simd>(&self, impulse: Wide<S>) -> [Wide<S>; 2] {
        let simd = impulse.simd;
        [impulse * load(simd, &self.levers[0]), impulse * load(simd, &self.levers[1])]
    }
}

impl<const POINTS: usize> Batch<POINTS> {
    /// Pushes the second body by `impulse`, and the first the other way.
    #[inline(always)]
    pub(super) fn push<S: Simd>(
        &self,
        impulse: Vectors<S>,
        twist: [Wide<S>; 2],
        [a, b]: &mut Both<S>,
    ) {
        let simd = impulse.x.simd;
        a.linear = a.linear - impulse * load(simd, &self.inverse_mass[0]);
        a.angular -= twist[0] * load(simd, &self.inverse_inertia[0]);
        b.linear = b.linear + impulse * load(simd, &self.inverse_mass[1]);
        b.angular += twist[1] * load(simd, &self.inverse_inertia[1]);
    }

    /// Pushes along the normal at each point.
    #[inline(always)]
    pub(super) fn push_apart<S: Simd>(&self, impulses: [Wide<S>; POINTS], bodies: &mut Both<S>) {
        let (mut sum, mut twist) = (impulses[0], self.points[0].axis.twist(impulses[0]));
        if POINTS == 2 {
            let (impulse, point) = (impulses[POINTS - 1], &self.points[POINTS - 1]);
            let more = point.axis.twist(impulse);
            (sum, twist) = (sum + impulse, [twist[0] + more[0], twist[1] + more[1]]);
        }
        self.push(Vectors::load(sum.simd, &self.normal) * sum, twist, bodies);
    }

    #[inline(always)]
    pub(super) fn impulses<S: Simd>(&self, simd: S) -> [Wide<S>; POINTS] {
        each_point!(point => load(simd, &self.points[point].axis.impulse))
    }

    /// The closing speed at each point.
    #[inline(always)]
    pub(super) fn closing<S: Simd>(&self, bodies: &Both<S>) -> [Wide<S>; POINTS] {
        let normal = Vectors::load(bodies[0].angular.simd, &self.normal);
        each_point!(point => self.points[point].axis.closing(normal, bodies))
    }

    /// Makes `totals` the impulses along the normal, pushing by the difference.
    #[inline(always)]
    pub(super) fn set_impulses<S: Simd>(
        &mut self,
        totals: [Wide<S>; POINTS],
        bodies: &mut Both<S>,
    ) {
        let old = self.impulses(totals[0].simd);
        self.push_apart(each_point!(point => totals[point] - old[point]), bodies);
        for (point, total) in self.points.iter_mut().zip(totals) {
            total.store_array(&mut point.axis.impulse);
        }
    }

    /// The impulses, in all, that take away the `excess` closing speed which is left after `old`.
    /// A contact can push, but never pull.
    ///
    /// Two points that took turns would tip a post over, so they are solved as one (a block solver).
    /// Suppose that both push, which gives the first; then find the second from the first, and the
    /// first again from the second. If either turns out not to push, that still ends exactly right.
    #[inline(always)]
    pub(super) fn solve<S: Simd>(
        &self,
        old: [Wide<S>; POINTS],
        excess: [Wide<S>; POINTS],
    ) -> [Wide<S>; POINTS] {
        let (simd, last) = (old[0].simd, POINTS - 1);
        let mass: [_; POINTS] = each_point!(point => load(simd, &self.points[point].axis.mass));
        let mut totals = old;
        if POINTS == 1 {
            totals[0] = (old[0] + excess[0] * mass[0]).max(0.0);
            return totals;
        }
        let (cross, [own, other]) = (load(simd, &self.coupling.cross), &self.coupling.inverse);
        let first = (excess[0] * load(simd, own) + excess[last] * load(simd, other)).max(-old[0]);
        let second = ((excess[last] - cross * first) * mass[last]).max(-old[last]);
        totals[last] = old[last] + second;
        totals[0] = (old[0] + (excess[0] - cross * second) * mass[0]).max(0.0);
        totals
    }

    // ANCHOR: friction
    /// Coulomb friction: stop the sliding, but with no more than friction × the normal impulse.
    #[inline(always)]
    pub(super) fn solve_friction<S: Simd>(
        &self,
        old: Wide<S>,
        normal_impulse: Wide<S>,
        bodies: &mut Both<S>,
    ) -> Wide<S> {
        let simd = old.simd;
        let tangent = Vectors::load(simd, &self.normal).perp();
        let most = load(simd, &self.friction) * normal_impulse;
        let sliding = self.tangent.closing(tangent, bodies);
        let total = (old + sliding * load(simd, &self.tangent.mass)).min(most).max(-most);
        self.push(tangent * (total - old), self.tangent.twist(total - old), bodies);
        total
    }
    // ANCHOR_END: friction
}

#[inline(always)]
pub(super) fn sum<S: Simd, const POINTS: usize>(impulses: [Wide<S>; POINTS]) -> Wide<S> {
    if POINTS == 1 { impulses[0] } else { impulses[0] + impulses[POINTS - 1] }
}

/// `value` for each of a batch's `POINTS`. Unlike `array::from_fn`, it is sure to be inlined.
macro_rules! each_point {
    ($point:ident => $value:expr) => {{
        let $point = 0;
        let mut values = [$value; POINTS];
        if POINTS == 2 {
            let $point = POINTS - 1;
            values[$point] = $value;
        }
        values
    }};
}
pub(super) use each_point;
