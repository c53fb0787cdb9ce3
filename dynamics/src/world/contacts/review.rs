//! At the end of a step: measuring the pairs that may have begun or ceased to touch.

use carom_geometry::prelude::*;
use fearless_simd::prelude::*;

use super::eight::Eight;
use super::manifold::Manifold;
use super::narrow::Contact;
use super::scene::Scene;
use crate::simd::dispatch;
use crate::world::lanes::{LANES, Mask, Wide, each_lane};
use crate::world::pairs::Pair;
use crate::world::tolerances::{LONGEST_SUB_STEP, PARTING_GAP};
use crate::world::touches::{Load, Meeting, Status, Touches, oriented};

/// A pair to measure.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Review {
    pub(crate) pair: Pair,
    /// What it pushes with now, if it is a contact that had no touch.
    pub(crate) load: Option<Load>,
    /// What it has pushed with in this step, that its touch does not know of yet, ...
    pub(crate) impulse: f32,
    /// ... and which way.
    pub(crate) normal: Vec2,
}

impl Review {
    pub(crate) fn of(pair: Pair) -> Self {
        Self { pair, ..Self::default() }
    }
}

/// Brings `touches` up to date with these pairs.
pub(crate) fn review(scene: &Scene, reviews: &[Review], touches: &mut Touches) {
    dispatch!(scene.simd, simd => for reviews in reviews.chunks(LANES) {
        let pairs = each_lane!(lane => reviews[lane.min(reviews.len() - 1)].pair);
        let eight = Eight::gather(simd, scene, pairs, reviews.len());
        let now = Wide::splat(simd, scene.motion.now);
        eight.for_each_contact(&eight.measure(now), now, Mask::splat(simd, true), |lane, contact| {
            update(&contact, &reviews[lane], scene, touches);
        });
    });
}

#[inline]
fn update(contact: &Contact, review: &Review, scene: &Scene, touches: &mut Touches) {
    let (mut gap, parts) = (contact.manifold.separation(), scene.proxies.parts(contact.pair));
    let mut to_come = 0.0;
    if review.load.is_some() && review.impulse > 0.0 {
        // The solver brakes a body over two sub-steps, and the step may end between them.
        let (closing, impulse) = contact.braking_left(review.impulse, scene);
        (gap, to_come) = (gap - closing * LONGEST_SUB_STEP, impulse);
    }
    // A touch ends at a wider gap than it begins at, so that jitter is no event.
    let is_solid = !scene.proxies.has_sensor(contact.pair);
    let parting_gap =
        contact.tolerance + if is_solid { PARTING_GAP * contact.thickness } else { 0.0 };

    let mut touch = touches.find(parts);
    if touches[touch].status != Status::Touching {
        if !(review.impulse > 0.0 || gap <= 0.5 * contact.tolerance) {
            return;
        }
        let meeting = contact.meeting(scene);
        let normal = if review.load.is_some() { review.normal } else { meeting.normal };
        touch =
            touches.begin(Meeting { normal, ..meeting }, review.impulse + to_come, scene.bodies);
    } else if review.load.is_some() {
        touches.credit(touch, review.impulse + to_come);
    }
    if let Some(load) = review.load {
        touches.set_load(touch, load);
    }
    touches.keep(touch);
    if review.impulse > 0.0 {
        touches.add_force(touch, oriented(review.normal, parts) * (review.impulse / scene.step));
    }
    if gap > parting_gap || gap.is_nan() {
        touches.part(touch, contact.meeting(scene));
    }
}

impl Contact {
    /// The speed at which it still closes, and the impulse that will stop that. `impulse` has braked
    /// the bodies so far, maybe with help from other contacts.
    fn braking_left(&self, impulse: f32, scene: &Scene) -> (f32, f32) {
        let anchor = self.manifold.nearest_anchor(self.tolerance);
        let middle = Manifold { anchors: [anchor; 2], ..self.manifold };
        let free = scene.proxies.solver_indices(self.pair).map(|it| scene.motion.free_velocity[it]);
        let [closing, unbraked] = [scene.velocities(self.pair), free]
            .map(|velocities| middle.closing(0, middle.normal, velocities).max(0.0));
        let [a, b] = self.pair.map(|proxy| scene.proxies.all[proxy].inverse_mass);
        (closing, closing / ((unbraked - closing) / impulse).max(a + b))
    }

    /// What the user is told of it.
    #[inline]
    pub(crate) fn meeting(&self, scene: &Scene) -> Meeting {
        let point =
            scene.origin(self.pair, self.time) + self.manifold.nearest_anchor(self.tolerance);
        Meeting { parts: scene.proxies.parts(self.pair), point, normal: self.manifold.normal }
    }
}
