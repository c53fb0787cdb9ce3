//! Being carried and shoved by bodies that move, and letting go of the floor.

use carom_geometry::prelude::*;

use super::Touch;
use super::obstacles::Against;
use super::trip::Trip;

/// Feelers by which a mover sinks into a one-way floor to be rid of it, even if the floor rises.
const DROP: f32 = 3.0;

/// What a mover stands on, and where that body was at the time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Foothold {
    pub(super) touch: Touch,
    pub(super) pose: Pose,
}

impl Trip<'_> {
    /// Moves as far as the spot under the mover's feet has since the last move.
    pub(super) fn ride_floor(&mut self) {
        let Some(Foothold { touch, pose }) = self.mover.foothold.take() else { return };
        let Some(now) = self.world.get(touch.part.id).map(|body| body.pose()) else { return };
        self.floor = Some(touch.normal);
        if now != pose {
            let arm = touch.point - pose.position;
            let turn = pose.inverse().rotation.rotate(now.rotation);
            let swing = if now.rotation == pose.rotation { arm } else { turn.rotate(arm) } - arm;
            // A floor that tilts rises under one edge of the mover, which is set down on it anew.
            let tilt = turn.y.abs() * self.mover.local_bounds.size().max_element();
            let lift = self.mover.stance.up * (tilt + self.feeler);
            self.shift(now.position - pose.position + swing + lift);
            self.advance(-2.0 * lift, 0.0, Against::Everything);
        }
    }

    /// Gets out of the way of bodies that have moved into the mover, on the side they came from.
    pub(super) fn give_way(&mut self, dt: f32) {
        self.look_around(self.mover.bounds());
        if !self.mover.surroundings.solid.iter().any(|obstacle| obstacle.is_moving) {
            return;
        }
        let (shape, bounds) = (self.mover.shape(), self.mover.bounds());
        let moving = self.mover.surroundings.solid.iter().filter(|obstacle| obstacle.is_moving);
        let shoves = moving.filter_map(|obstacle| {
            let contact = obstacle.overlap(&shape, &bounds)?;
            let moved = self.world[obstacle.part.id].velocity_at(contact.point) * dt;
            // Play the step again as the obstacle saw it, from a little earlier.
            let moved = moved + (moved.normalize_or_zero() + contact.normal) * (self.feeler / 2.0);
            let hit = shape.translated(moved).sweep(-moved, &obstacle.shape)?;
            let depth = moved.dot(hit.normal) * (1.0 - hit.t);
            (!hit.started_inside && obstacle.is_solid_towards(hit.normal))
                .then_some(hit.normal * depth)
        });
        if let Some(shove) = shoves.max_by(|a, b| a.length().total_cmp(&b.length())) {
            self.shift(shove);
        }
    }

    /// Leaves the floor for a jump, or for a drop through a one-way surface.
    pub(super) fn let_go(&mut self) {
        let stance = self.mover.stance;
        if stance.height(self.mover.velocity) > 0.0 {
            self.floor = None;
        }
        if std::mem::take(&mut self.mover.is_dropping) {
            let drop = -stance.up * (DROP * self.feeler);
            let (shape, feeler) = (self.mover.shape(), self.feeler);
            self.look_around(self.mover.bounds().grown(drop.length()));
            let mut solid = self.mover.surroundings.solid.iter();
            if !solid.any(|it| it.one_way.is_none() && it.stop(&shape, drop, feeler).is_some()) {
                self.travel(drop, 0.0);
                self.floor = None;
            }
        }
    }

    /// Moves with another body. Walls still stop the mover, but its own velocity is left alone.
    fn shift(&mut self, motion: Vec2) {
        if let Some(stop) = self.advance(motion, 0.0, Against::StillParts) {
            let left = (motion * (1.0 - stop.hit.t)).reject_from_normalized(stop.hit.normal);
            self.advance(left, 0.0, Against::StillParts);
        }
    }
}
