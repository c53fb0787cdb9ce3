//! Eight contacts that share no movable body, stored field by field.

use carom_geometry::glam::Vec4;
use carom_geometry::prelude::*;

use super::lanes::Lanes;
use crate::simd::set_bits;
use crate::world::contacts::{Terms, Touch};
use crate::world::tolerances::{DEEP_OVERLAP, FULL_PUSHES, UPSETTING_TURN};
use crate::world::traits::Traits;

/// The gap of a point that is not there: never closed, yet safe to multiply.
const ABSENT: f32 = 1e18;

/// One direction in which a point of contact can push: along the normal, or along the surface.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Axis {
    /// For each body, arm × direction: the spin that a push gives, and the speed that spin gives.
    pub(super) levers: [Lanes; 2],
    /// The impulse that changes the speed along this axis by 1.
    pub(super) mass: Lanes,
    /// The impulse of one sub-step. It is kept, as the best first guess for the next.
    pub(super) impulse: Lanes,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Point {
    pub(super) normal: Axis,
    pub(super) tangent: Axis,
    /// The distance between the surfaces, negative if they overlap.
    pub(super) gap: Lanes,
    /// What the gap would be if neither body had shifted in this step.
    pub(super) start_gap: Lanes,
}

/// Every field holds one value for each contact, so that one instruction serves all eight.
///
/// An empty lane has no mass and names the ground on both sides, so solving it changes nothing.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub(super) struct Batch<const POINTS: usize> {
    pub(super) bodies: [Lanes<u32>; 2],
    pub(super) inverse_mass: [Lanes; 2],
    pub(super) inverse_inertia: [Lanes; 2],
    pub(super) normal: [Lanes; 2],
    pub(super) points: [Point; POINTS],
    pub(super) friction: Lanes,
    /// The length that the contact's tolerances are shares of.
    pub(super) thickness: Lanes,
    /// A contact that closes faster than this is left to the search for impacts.
    pub(super) impact_speed: Lanes,
    /// The impulse along the normal, summed over this step.
    pub(super) delivered: Lanes,
    /// How much further the bodies may move against each other before they are measured again.
    pub(super) drift_left: Lanes,
    pub(super) pairs: Lanes<u32>,
    features: [Lanes<u32>; POINTS],
    /// One bit for each lane: it holds a contact; ...
    pub(super) taken: u8,
    /// ... its touch has been reported; ...
    pub(super) reported: u8,
    /// ... it is left to the search for impacts in this sub-step.
    pub(super) muted: u8,
}

/// What a contact pushed with, kept by feature so that it outlives a new measurement.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::world) struct Load {
    pub(super) feature: u32,
    pub(super) normal: f32,
    pub(super) tangent: f32,
}

impl Load {
    /// A force times a time is an impulse.
    pub(super) fn times(self, factor: f32) -> Self {
        Self { normal: self.normal * factor, tangent: self.tangent * factor, ..self }
    }

    #[inline]
    pub(super) fn any([first, second]: [Self; 2]) -> bool {
        first.normal + second.normal > 0.0
    }
}

/// A contact, as it is handed to the solver.
#[derive(Debug)]
pub(in crate::world) struct NewContact<'a> {
    pub(in crate::world) pair: u32,
    /// The bodies' places in the awake arrays.
    pub(in crate::world) ends: [u32; 2],
    pub(in crate::world) traits: [&'a Traits; 2],
    /// How far the bodies had already shifted in this step when they were measured.
    pub(in crate::world) shifts: [Vec4; 2],
    pub(in crate::world) terms: &'a Terms,
    pub(in crate::world) touch: &'a Touch,
    pub(in crate::world) impact_speed: f32,
    pub(in crate::world) is_reported: bool,
}

impl Axis {
    #[inline]
    fn set(&mut self, lane: usize, direction: Vec2, arms: [Vec2; 2], traits: [&Traits; 2]) {
        let levers = [arms[0].perp_dot(direction), arms[1].perp_dot(direction)];
        let inverse_mass = traits[0].yield_at(levers[0]) + traits[1].yield_at(levers[1]);
        self.levers[0][lane] = levers[0];
        self.levers[1][lane] = levers[1];
        self.mass[lane] = 1.0 / inverse_mass;
    }
}

impl Point {
    #[inline]
    fn clear(&mut self, lane: usize) {
        for axis in [&mut self.normal, &mut self.tangent] {
            (axis.mass[lane], axis.impulse[lane]) = (0.0, 0.0);
        }
        (self.gap[lane], self.start_gap[lane]) = (ABSENT, ABSENT);
    }
}

impl<const POINTS: usize> Batch<POINTS> {
    pub(super) fn empty() -> Self {
        let zero = Lanes::default();
        Self {
            bodies: Default::default(),
            inverse_mass: [zero; 2],
            inverse_inertia: [zero; 2],
            normal: [zero; 2],
            points: [Point { gap: [ABSENT; _], start_gap: [ABSENT; _], ..Point::default() }; _],
            friction: zero,
            thickness: zero,
            impact_speed: zero,
            delivered: zero,
            drift_left: zero,
            pairs: Default::default(),
            features: [Default::default(); _],
            taken: 0,
            reported: 0,
            muted: 0,
        }
    }

    /// Takes an empty lane for a contact between `bodies`. [`Self::write`] fills in the rest.
    pub(super) fn occupy(&mut self, lane: usize, bodies: [u32; 2], normal: Vec2, loads: [Load; 2]) {
        (self.normal[0][lane], self.normal[1][lane]) = normal.into();
        self.taken |= 1 << lane;
        (self.bodies[0][lane], self.bodies[1][lane]) = (bodies[0], bodies[1]);
        for (index, point) in self.points.iter_mut().enumerate() {
            self.features[index][lane] = loads[index].feature;
            point.normal.impulse[lane] = loads[index].normal;
            point.tangent.impulse[lane] = loads[index].tangent;
        }
    }

    pub(super) fn vacate(&mut self, lane: usize) {
        self.taken &= !(1 << lane);
        (self.bodies[0][lane], self.bodies[1][lane]) = (0, 0);
        self.delivered[lane] = 0.0;
        self.points.iter_mut().for_each(|point| point.clear(lane));
    }

    #[inline]
    pub(super) fn loads(&self, lane: usize) -> [Load; 2] {
        let mut loads = [Load::default(); 2];
        for (index, point) in self.points.iter().enumerate() {
            loads[index] = Load {
                feature: self.features[index][lane],
                normal: point.normal.impulse[lane],
                tangent: point.tangent.impulse[lane],
            };
        }
        loads
    }

    /// Stores a new measurement. Points that were there before keep their impulses.
    #[inline]
    pub(super) fn write(&mut self, lane: usize, contact: &NewContact, colour: u8) {
        let NewContact { traits, shifts, terms, touch, .. } = *contact;
        let normal = touch.normal;
        // Bodies that are far inside each other push hard in directions that cancel. If one of
        // those directions turns, its old push is no longer a good guess, but a kick.
        let turn = normal.distance_squared(vec2(self.normal[0][lane], self.normal[1][lane]));
        let is_deep = touch.gap() < -DEEP_OVERLAP * terms.thickness;
        let is_upset = is_deep && turn > UPSETTING_TURN * UPSETTING_TURN;
        let old = if is_upset { Default::default() } else { self.loads(lane) };

        for side in 0..2 {
            self.inverse_mass[side][lane] = traits[side].inverse_mass;
            self.inverse_inertia[side][lane] = traits[side].inverse_inertia;
            self.normal[side][lane] = normal[side];
        }
        self.friction[lane] = terms.friction;
        // A high colour means a body with many contacts, whose pushes would add up to a blast.
        let share = if is_deep { (FULL_PUSHES / f32::from(colour + 1)).min(1.0) } else { 1.0 };
        self.thickness[lane] = terms.thickness * share;
        self.impact_speed[lane] = contact.impact_speed;
        self.drift_left[lane] = terms.drift;
        self.pairs[lane] = contact.pair;
        self.reported = self.reported & !(1 << lane) | u8::from(contact.is_reported) << lane;

        for (index, point) in self.points.iter_mut().enumerate() {
            let Some(new) = touch.points().get(index) else {
                point.clear(lane);
                continue;
            };
            point.normal.set(lane, normal, new.arms, traits);
            point.tangent.set(lane, normal.perp(), new.arms, traits);
            point.gap[lane] = new.gap;
            point.start_gap[lane] = point.gap[lane] + new.closing_along(normal, shifts);

            // A lone point is the same point whatever its feature: a ball rolls over a corner.
            let is_same = |load: &&Load| POINTS == 1 || load.feature == new.feature;
            let load = old.iter().find(is_same).copied().unwrap_or_default();
            self.features[index][lane] = new.feature;
            point.normal.impulse[lane] = load.normal;
            point.tangent.impulse[lane] = if terms.friction > 0.0 { load.tangent } else { 0.0 };
        }
    }

    /// The pairs of the lanes whose bits are set.
    #[inline]
    pub(super) fn pairs_in(&self, bits: u8) -> impl Iterator<Item = u32> {
        set_bits((bits & self.taken).into()).map(|lane| self.pairs[lane])
    }
}
