//! The parts of the world that are near a mover.

use carom_geometry::prelude::*;
use carom_geometry::tolerance;

use super::senses::Role;
use super::tolerances::{GRAZING, ONE_WAY_COSINE};
use super::trip::Trip;
use crate::BodyPart;

/// One convex part of a body, where it now is.
#[derive(Clone, Debug)]
pub(super) struct Obstacle {
    pub(super) part: BodyPart,
    pub(super) shape: Shape,
    pub(super) bounds: Aabb,
    pub(super) one_way: Option<Vec2>,
    pub(super) is_moving: bool,
}

/// Everything in an area. Most moves ask the world once, and make all their sweeps against this.
#[derive(Clone, Debug, Default)]
pub(super) struct Surroundings {
    pub(super) area: Option<Aabb>,
    pub(super) solid: Vec<Obstacle>,
    pub(super) reported: Vec<Obstacle>,
}

/// A hit on a solid part.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    pub(super) part: BodyPart,
    pub(super) bounds: Aabb,
    pub(super) hit: Hit,
}

/// Whether a part with this [solid side](crate::Body::one_way) is solid where it faces `normal`.
pub(super) fn is_solid_towards(one_way: Option<Vec2>, normal: Vec2) -> bool {
    one_way.is_none_or(|side| side.dot(normal) >= ONE_WAY_COSINE)
}

impl Obstacle {
    /// The way out for a shape that is inside by more than rounding.
    #[inline]
    pub(super) fn overlap(&self, shape: &Shape, bounds: &Aabb) -> Option<Contact> {
        let rounding = tolerance(bounds, &self.bounds);
        let bounds_overlap = (bounds.max - self.bounds.min).min(self.bounds.max - bounds.min);
        if bounds_overlap.min_element() <= rounding {
            return None;
        }
        self.shape.contact(shape).filter(|contact| contact.depth > rounding)
    }

    /// Where the obstacle would stop `shape`. Past `feeler` into a one-way surface, nothing does.
    #[inline]
    pub(super) fn stop(&self, shape: &Shape, motion: Vec2, feeler: f32) -> Option<Stop> {
        let hit = shape.sweep(motion, &self.shape)?;
        let is_closing = -motion.dot(hit.normal) > GRAZING * motion.abs().element_sum();
        let is_passing = self.one_way.is_some()
            && hit.started_inside
            && self.shape.contact(shape).is_some_and(|contact| contact.depth > feeler);
        (is_closing && !is_passing && is_solid_towards(self.one_way, hit.normal)).then_some(Stop {
            part: self.part,
            bounds: self.bounds,
            hit,
        })
    }
}

impl Trip<'_> {
    /// Makes sure that the surroundings hold everything in `area`.
    pub(super) fn look_around(&mut self, area: Aabb) {
        let mover = &mut *self.mover;
        let Surroundings { area: known, solid, reported } = &mut mover.surroundings;
        if known.is_some_and(|known| known.encloses(&area)) {
            return;
        }
        // With room for the feelers, which come last.
        let area = *known.insert(area.grown(2.0 * self.feeler));
        solid.clear();
        reported.clear();
        self.world.visit_near(area, mover.senses.filter(), |part, body, shape| {
            let is_moving = body.velocity() != Vec2::ZERO || body.spin() != 0.0;
            let one_way = body.one_way();
            let obstacle = Obstacle { part, bounds: shape.bounds(), shape, one_way, is_moving };
            match mover.senses.role(part.id, body) {
                Role::Solid => solid.push(obstacle),
                Role::Reported => reported.push(obstacle),
                Role::Unseen => {}
            }
        });
    }
}
