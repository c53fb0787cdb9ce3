//! Bounces in an island that has more of them than it can afford to take in their exact order.
//!
//! Each contact that is about to close is reflected as it comes up, eight at a time. That may be up
//! to a sub-step early or late, but it costs the same however many there are, and it keeps their energy.

use fearless_simd::prelude::*;

use super::batch::Batch;
use super::kernel::{each_point, sum};
use super::passes::SubStep;
use crate::world::bodies::{Motion, Motions};
use crate::world::contacts::Contact;
use crate::world::lanes::{Mask, Vectors, Wide, each_lane, load, pick};

impl<const POINTS: usize> Batch<POINTS> {
    /// Has a lane bounce here from now on.
    #[inline]
    pub(super) fn crowd(&mut self, lane: usize, contacts: &[Contact]) {
        self.impact_speed[lane] = contacts[self.contacts[lane]].bounce_speed;
        self.crowded |= u8::from(self.impact_speed[lane].is_finite()) << lane;
        self.muted &= !(1 << lane);
    }

    #[inline(always)]
    pub(super) fn bounce<S: Simd, const WALLS: bool>(
        &mut self,
        simd: S,
        motion: &mut Motion,
        sub_step: &SubStep,
    ) {
        let mut bodies = Motions::gather_both(simd, &motion.velocity, &self.bodies);
        let closing = self.closing(&bodies);
        let bouncing = self.impacts::<S, WALLS>(closing, sub_step) & self.crowded;
        if bouncing == 0 {
            return;
        }
        // A velocity is the mean of its sub-step. What bounces is the one between two sub-steps.
        let zero = Wide::splat(simd, 0.0);
        let mut gained = zero;
        if WALLS {
            let drives = pick(&motion.drive, &self.bodies[1]);
            let [pull, _] = Vectors::two(simd, each_lane!(lane => drives[lane].acceleration));
            gained = pull.dot(Vectors::load(simd, &self.normal)) * (-0.5 * sub_step.length);
        }
        let (is_bouncing, factor) =
            (Mask::from_bitmask(simd, bouncing.into()), load(simd, &self.restitution) + 1.0);
        let nearest = load(simd, &self.points[0].separation)
            .min(load(simd, &self.points[POINTS - 1].separation));
        let excess = each_point!(point => {
            // A point that is further from touching than the other has to wait for its turn.
            let further = load(simd, &self.points[point].separation) - nearest.max(zero);
            let is_due = is_bouncing & (closing[point] * sub_step.length).simd_ge(further);
            is_due.select((closing[point] + gained) * factor, zero + f32::MIN / 1e20)
        });
        let impulses = self.solve([zero; POINTS], excess);
        self.push_apart(impulses, &mut bodies);
        let friction = self.solve_friction(zero, sum(impulses), &mut bodies);
        Motions::scatter_both(bodies, &mut motion.velocity, &self.bodies);
        (load(simd, &self.delivered) + sum(impulses)).store_array(&mut self.delivered);

        // Unlike a contact's push, a bounce is not to be repeated in the next sub-step.
        self.add_to_free(impulses, friction, &mut motion.free_velocity);
    }
}
