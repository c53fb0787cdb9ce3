//! At the end of a step: handing the impulses to the touches.

use carom_geometry::glam::Vec4;
use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::batch::Batch;
use super::passes::SubStep;
use crate::world::bodies::{Motion, Motions};
use crate::world::contacts::{Contacts, Review};
use crate::world::lanes::{Wide, each_lane, load, rows, set_lanes};
use crate::world::tolerances::{PARTING_GAP, SLIDE, TOUCHING_GAP};
use crate::world::touches::{Load, TouchIndex, Touches};

pub(super) struct Report<'a> {
    pub(super) contacts: &'a Contacts,
    pub(super) motion: &'a Motion,
    pub(super) touches: &'a mut Touches,
    /// Gets the contacts that may have begun or ceased to touch.
    pub(super) reviews: &'a mut Vec<Review>,
    pub(super) steps_per_second: f32,
}

impl Report<'_> {
    #[inline(always)]
    pub(super) fn add<S: Simd, const POINTS: usize>(
        &mut self,
        simd: S,
        batch: &mut Batch<POINTS>,
        sub_step: &SubStep,
    ) {
        let trust = sub_step.trust;
        let to_force = sub_step.per_second * trust;
        let impulses = batch.impulses(simd);
        let first = impulses[0] * to_force;
        let second = impulses[POINTS - 1] * if POINTS == 2 { to_force } else { 0.0 };
        let friction = load(simd, &batch.tangent.impulse) * to_force;
        let delivered = load(simd, &std::mem::take(&mut batch.delivered));
        let forces = rows([first, second, friction, delivered * self.steps_per_second]);
        let load_of = |forces: Vec4| Load { normal: [forces.x, forces.y], friction: forces.z };
        for (touch, forces) in batch.touches.into_iter().zip(forces) {
            let mut load = load_of(forces);
            if trust < 1.0 {
                load = load.plus(self.touches[touch].load, 1.0 - trust);
            }
            self.touches.set_forces(touch, load, forces.w);
        }

        let thickness = load(simd, &batch.thickness);
        let separation = load(simd, &batch.points[0].separation)
            .min(load(simd, &batch.points[POINTS - 1].separation));
        let at_first = load(simd, &batch.points[0].base_separation)
            .min(load(simd, &batch.points[POINTS - 1].base_separation));
        let touches =
            delivered.simd_gt(0.0) | separation.min(at_first).simd_le(thickness * TOUCHING_GAP);
        let has_parted = separation.simd_gt(thickness * PARTING_GAP);
        // The solver's plane has no end, so it cannot tell that a body has slid off another.
        let shifts = Motions::gather_both(simd, &self.motion.shift, &batch.bodies);
        let slid = shifts[0].linear - shifts[1].linear;
        let [by_a, by_b] = batch.points[0].axis.twist(Wide::splat(simd, 1.0));
        let turned = (shifts[0].angular * by_a).abs() + (shifts[1].angular * by_b).abs();
        let has_slid = (slid.x.abs() + slid.y.abs() + turned).simd_gt(thickness * SLIDE);
        let had_touch =
            u32x8::load_array(simd, each_lane!(lane => batch.touches[lane].0)).simd_ne(0);
        let may_have_changed = had_touch & (has_parted | has_slid) | !had_touch & touches;
        for lane in set_lanes(may_have_changed.to_bitmask() as u8 & batch.taken) {
            let contact = &self.contacts.all()[batch.contacts[lane]];
            let mut review = Review::of(contact.pair);
            if batch.touches[lane] == TouchIndex::NONE {
                review.load = Some(load_of(forces[lane]));
                (review.impulse, review.normal) = (delivered[lane], contact.manifold.normal);
            }
            self.reviews.push(review);
        }
    }
}
