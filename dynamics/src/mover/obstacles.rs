//! The parts of the world that are near a mover, and which of them stops it first.

use carom_geometry::prelude::*;
use carom_geometry::{sweep_first, tolerance};

use super::tolerances::{GRAZING, MOST_STRETCHES, ONE_WAY_COSINE, STRETCH, TIE};
use super::trip::Trip;
use crate::{BodyPart, Filter};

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

/// The solid parts that a sweep takes notice of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Against {
    Everything,
    /// For a mover that is being carried or shoved, and so may be inside what moves it.
    StillParts,
}

impl Obstacle {
    /// Whether the obstacle is solid where its outward normal is `normal`.
    pub(super) fn is_solid_towards(&self, normal: Vec2) -> bool {
        self.one_way.is_none_or(|side| side.dot(normal) >= ONE_WAY_COSINE)
    }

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
        (is_closing && !is_passing && self.is_solid_towards(hit.normal)).then_some(Stop {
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
        let filter = Filter::on(mover.solid | mover.reported).with_sensors();
        let filter = mover.ignored.map_or(filter, |id| filter.except(id));
        self.world.visit_near(area, filter, |part, body, shape| {
            let is_moving = body.velocity() != Vec2::ZERO || body.spin() != 0.0;
            let one_way = body.one_way();
            let obstacle = Obstacle { part, bounds: shape.bounds(), shape, one_way, is_moving };
            if !body.is_sensor() && mover.solid.overlaps(part.layers) {
                solid.push(obstacle);
            } else if mover.reported.overlaps(part.layers) {
                reported.push(obstacle);
            }
        });
    }

    /// The first thing that would stop the mover on its way from `from` to `from + motion`.
    pub(super) fn first_stop(
        &mut self,
        from: Vec2,
        motion: Vec2,
        against: Against,
    ) -> Option<Stop> {
        let shape = self.mover.local_shape.translated(from);
        self.stretches(from, motion).find_map(|(area, end)| {
            self.look_around(area);
            let near = self.mover.surroundings.solid.iter().filter(|obstacle| {
                obstacle.bounds.intersects(&area)
                    && (against == Against::Everything || !obstacle.is_moving)
            });
            let stops = near.filter_map(|it| Some((it, it.stop(&shape, motion, self.feeler)?)));
            let (_, stop) = stops.reduce(|a, b| self.first_of(&shape, motion, [a, b]))?;
            (stop.hit.t <= end).then_some(stop)
        })
    }

    /// At a seam, the face of one tile must win over the corner of the next. The face is the one
    /// that would still be in the way after a slide along the other.
    fn first_of<'a>(
        &self,
        shape: &Shape,
        motion: Vec2,
        both: [(&'a Obstacle, Stop); 2],
    ) -> (&'a Obstacle, Stop) {
        let [(a, Stop { hit: on_a, .. }), (b, Stop { hit: on_b, .. })] = both;
        let lead = (on_a.t - on_b.t).abs() * motion.length();
        if on_a.normal == on_b.normal || lead > TIE * tolerance(&a.bounds, &b.bounds) {
            return both[usize::from(on_b.t < on_a.t)];
        }
        let outlasts = |obstacle: &Obstacle, other: Hit| {
            let slide = motion.reject_from_normalized(other.normal);
            obstacle.stop(&shape.translated(motion * other.t), slide, self.feeler).is_some()
        };
        match (outlasts(a, on_b), outlasts(b, on_a)) {
            (true, false) => both[0],
            (false, true) => both[1],
            // Two faces, or two corners, which may make a face together.
            _ => sweep_first(shape, motion, [&a.shape, &b.shape])
                .map_or(both[0], |(index, hit)| (both[index].0, Stop { hit, ..both[index].1 })),
        }
    }

    /// Cuts a path into stretches, and gives the box around each and the `t` at which it ends.
    pub(super) fn stretches(
        &self,
        from: Vec2,
        motion: Vec2,
    ) -> impl Iterator<Item = (Aabb, f32)> + use<> {
        let (start, feeler) = (self.mover.bounds_at(from), self.feeler);
        let longest = STRETCH * start.size().max_element();
        let length = motion.abs().max_element();
        let count = if length <= longest { 1.0 } else { (length / longest).min(MOST_STRETCHES) };
        let count = count as u16;
        let at = move |t: f32| Aabb { min: start.min + motion * t, max: start.max + motion * t };
        (0..count).map(move |index| {
            let [begin, end] = [index, index + 1].map(|it| f32::from(it) / f32::from(count));
            (at(begin).union(&at(end)).grown(feeler), end)
        })
    }
}
