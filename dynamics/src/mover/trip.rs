//! One move, stage by stage.

use carom_geometry::prelude::*;

use super::obstacles::{Against, Stop};
use super::tolerances::feeler;
use super::{Mover, Touch};
use crate::{BodyPart, World};

/// A mover in the middle of a move.
pub(super) struct Trip<'a> {
    pub(super) mover: &'a mut Mover,
    pub(super) world: &'a World,
    /// The widest gap that counts as touching.
    pub(super) feeler: f32,
    /// The normal of the floor that the mover is walking on.
    pub(super) floor: Option<Vec2>,
    /// The share of the move that has been made.
    pub(super) t: f32,
}

impl<'a> Trip<'a> {
    /// Moves along each of `legs` in turn.
    pub(super) fn make(mover: &'a mut Mover, world: &'a World, dt: f32, legs: &[Vec2]) {
        mover.forget_last_move();
        let mut trip = Self { feeler: feeler(&mover.bounds()), mover, world, floor: None, t: 0.0 };
        let motion = legs.iter().sum();
        trip.look_ahead(motion);

        // ANCHOR: stages
        trip.ride_floor();
        trip.give_way(dt);
        trip.escape();
        trip.let_go();
        let start = trip.mover.position;
        for leg in legs {
            trip.slide(*leg, 1.0 / legs.len() as f32);
        }
        trip.stay_on_floor(start);
        trip.feel();
        // ANCHOR_END: stages
        trip.report_passed(Vec2::ZERO, 0.0);
        trip.mover.passed.sort_by(|a, b| a.t.total_cmp(&b.t));
    }

    /// Gathers what an ordinary move will need, in one query.
    fn look_ahead(&mut self, motion: Vec2) {
        self.mover.surroundings.area = None;
        let Mover { position, stance, foothold, .. } = *self.mover;
        let motion = foothold.map_or(motion, |it| {
            let walked = stance.along_floor(motion, it.touch.normal);
            if stance.height(motion) > 0.0 { motion } else { walked }
        });
        if let Some((area, _)) = self.stretches(position, motion).next() {
            self.look_around(area);
        }
    }

    /// Moves in a straight line until something solid stops it. That takes `duration` if nothing does.
    pub(super) fn advance(
        &mut self,
        motion: Vec2,
        duration: f32,
        against: Against,
    ) -> Option<Stop> {
        let stop = self.first_stop(self.mover.position, motion, against);
        let share = stop.map_or(1.0, |stop| stop.hit.t);
        self.travel(motion * share, duration * share);
        if let Some(stop) = stop {
            self.arrive(stop);
        }
        stop
    }

    /// Moves along a path that is known to be clear.
    pub(super) fn travel(&mut self, motion: Vec2, duration: f32) {
        self.report_passed(motion, duration);
        self.mover.position += motion;
        self.t = (self.t + duration).min(1.0);
    }

    /// Notes a solid part that has been reached, and ends flush with it.
    pub(super) fn arrive(&mut self, Stop { part, bounds, hit }: Stop) {
        let Mover { position, local_bounds, touched, .. } = &mut *self.mover;
        note(touched, part, self.t, hit);
        // `start + motion * t` is rounded. Against a level or upright face, the place is known.
        for (axis, forwards) in Vec2::AXES.into_iter().enumerate() {
            if hit.normal.abs() == forwards {
                let (before, after) =
                    (bounds.min - local_bounds.max, bounds.max - local_bounds.min);
                let flush = if hit.normal == forwards { after[axis] } else { before[axis] };
                // A compound may have touched with a part that is not its outermost.
                if (flush - position[axis]).abs() <= self.feeler {
                    position[axis] = flush;
                }
            }
        }
    }

    /// Lists what is only reported along a path, so that no speed can skip a coin.
    fn report_passed(&mut self, motion: Vec2, duration: f32) {
        for (area, _) in self.stretches(self.mover.position, motion) {
            self.look_around(area);
            if self.mover.surroundings.reported.is_empty() {
                continue;
            }
            let shape = self.mover.shape();
            for obstacle in &self.mover.surroundings.reported {
                if let Some(hit) = shape.sweep(motion, &obstacle.shape) {
                    let t = (self.t + duration * hit.t).min(1.0);
                    note(&mut self.mover.passed, obstacle.part, t, hit);
                }
            }
        }
    }
}

/// Adds a part to a list, unless it is there already.
pub(super) fn note(list: &mut Vec<Touch>, part: BodyPart, t: f32, hit: Hit) {
    if list.iter().all(|touch| touch.part != part) {
        list.push(Touch { part, t, point: hit.point, normal: hit.normal });
    }
}
