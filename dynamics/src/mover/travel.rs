//! Changing a mover's position, and noting what it meets on the way.

use carom_geometry::prelude::*;

use super::obstacles::Stop;
use super::sweep::Against;
use super::trip::Trip;
use super::{Mover, Touch};
use crate::BodyPart;

impl Trip<'_> {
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

    /// Moves with another body. Walls still stop the mover, but its own velocity is left alone.
    pub(super) fn shift(&mut self, motion: Vec2) {
        if let Some(stop) = self.advance(motion, 0.0, Against::StillParts) {
            let left = (motion * (1.0 - stop.hit.t)).reject_from_normalized(stop.hit.normal);
            self.advance(left, 0.0, Against::StillParts);
        }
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
    pub(super) fn report_passed(&mut self, motion: Vec2, duration: f32) {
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
