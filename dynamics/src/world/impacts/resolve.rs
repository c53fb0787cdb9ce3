//! The impulses of an impact.

use super::axis::Axis;
use super::jointed::JointRows;
use crate::world::bodies::{Motion, SolverIndex};
use crate::world::contacts::Contact;
use crate::world::pairs::Proxy;
use crate::world::tolerances::*;
use crate::{bounce_impulse, pair_friction};

/// One point of contact of one impact.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    /// The impact's index among the hits.
    pub(super) hit: usize,
    pub(super) bodies: [SolverIndex; 2],
    /// When each body changes course.
    pub(super) times: [f32; 2],
    friction: f32,
    normal: Axis,
    tangent: Axis,
    /// The closing speed that the bounce should leave. It is 0 or less.
    target: f32,
    closing_before: f32,
}

impl Row {
    /// The row of one point of a contact, if that point touches and is closing. `gained` is how
    /// much faster it really closes at this moment than the bodies' velocities say.
    #[inline]
    pub(super) fn new(
        (hit, contact): (usize, &Contact),
        point: usize,
        proxies: [&Proxy; 2],
        motion: &Motion,
        gained: f32,
    ) -> Option<Self> {
        let ([a, b], manifold) = (proxies, &contact.manifold);
        let is_repeat = point == 1 && manifold.anchors[0] == manifold.anchors[1];
        if is_repeat || manifold.separations[point] > 2.0 * contact.tolerance {
            return None;
        }
        let (bodies, anchors) = ([a.solver, b.solver], manifold.anchors_of(point));
        let normal = Axis::at(anchors, manifold.normal, proxies);
        let closing = normal.closing(bodies, motion);
        let change = match closing > contact.bounce_speed {
            true => bounce_impulse(closing + gained, contact.restitution, 1.0),
            false => closing,
        };
        (closing > 0.0).then(|| Self {
            hit,
            bodies,
            times: [contact.time; 2],
            friction: pair_friction(a.friction, b.friction),
            normal,
            tangent: Axis::at(anchors, manifold.normal.perp(), proxies),
            target: closing - change,
            closing_before: closing,
        })
    }

    /// The impulse along the normal.
    pub(super) fn impulse(&self) -> f32 {
        self.normal.impulse
    }

    /// Supplies whatever part of this point's bounce the other points have not.
    #[inline]
    fn bounce(&mut self, motion: &mut Motion) -> f32 {
        let lacking =
            (self.normal.closing(self.bodies, motion) - self.target) / self.normal.inverse_mass;
        self.normal.set((self.normal.impulse + lacking).max(0.0), self.bodies, self.times, motion)
    }

    /// The two points of one contact are so alike that turns would be slow to agree, and a post
    /// would fall over. So they are first solved as one, in the same way as the solver's.
    fn bounce_with(&mut self, other: &mut Self, motion: &mut Motion) {
        let excess =
            [&*self, &*other].map(|row| row.normal.closing(row.bodies, motion) - row.target);
        let cross = self.normal.coupling(&other.normal);
        let (own, share) = (self.normal.inverse_mass, cross / other.normal.inverse_mass);
        let first = (excess[0] - share * excess[1]) / (own - cross * share).max(SAME_POINT * own);
        let second = (excess[1] - cross * first.max(0.0)) / other.normal.inverse_mass;
        other.normal.set(second.max(0.0), other.bodies, other.times, motion);
        self.bounce(motion);
    }

    #[inline]
    fn apply_friction(&mut self, motion: &mut Motion) -> f32 {
        let most = self.friction * self.normal.impulse;
        if most == 0.0 {
            return 0.0;
        }
        let to_stop = self.tangent.closing(self.bodies, motion) / self.tangent.inverse_mass;
        let total = (self.tangent.impulse + to_stop).min(most).max(-most);
        self.tangent.set(total, self.bodies, self.times, motion)
    }
}

/// Rows that share bodies, and the joints of those, take turns until they agree. Friction comes after the bounce is settled,
/// because then neither can add energy.
#[inline]
pub(super) fn solve_together(rows: &mut [Row], joints: &mut JointRows, motion: &mut Motion) {
    let fastest = rows.iter().map(|row| row.closing_before).fold(0.0, f32::max);
    let passes = match rows.len() {
        1 if joints.is_empty() => 1,
        _ if !joints.is_empty() && rows.iter().all(|row| row.target == 0.0) => MOST_JOINTED_PASSES,
        _ => MOST_IMPACT_PASSES,
    };
    for both in rows.chunk_by_mut(|a, b| a.hit == b.hit) {
        if let [first, second] = both {
            first.bounce_with(second, motion);
        }
    }
    let mut settle = |solve: fn(&mut Row, &mut Motion) -> f32| {
        for _ in 0..passes {
            let of_joints = joints.hold(motion); // First, so that a wall has the last word.
            let largest_change =
                rows.iter_mut().map(|row| solve(row, motion)).fold(of_joints, f32::max);
            if largest_change <= IMPACT_PRECISION * fastest {
                break;
            }
        }
    };
    settle(Row::bounce);
    settle(Row::apply_friction);
}
