//! Being struck by bodies that move.

use carom_geometry::prelude::*;

use super::Mover;
use super::passage::Blow;
use super::senses::Role;
use super::travel::note;
use super::trip::Trip;
use crate::BodyPart;

impl Trip<'_> {
    /// Meets the bodies that ran into the mover in the last step, or right through it. The solid
    /// ones shove it, from the side that they came from.
    pub(super) fn give_way(&mut self, dt: f32) {
        if self.mover.traffic.is_still(self.world) {
            return;
        }
        let (shape, feeler) = (self.mover.shape(), self.feeler);
        let area = self.mover.bounds().union(&self.mover.bounds_at(self.origin));
        let carried = self.mover.position - self.origin;
        let floor = self.mover.floor().map(|floor| floor.part);
        let Mover { traffic, senses, touched, passed, .. } = &mut *self.mover;
        let mut longest_shove = Vec2::ZERO;
        traffic.follow(self.world, dt, area, |id, body, mut passage| {
            let (list, is_solid) = match senses.role(id, body) {
                Role::Solid => (&mut *touched, true),
                Role::Reported => (&mut *passed, false),
                Role::Unseen => return,
            };
            // What rides the same floor has not moved, as the mover sees it.
            passage.travel -= carried;
            for (index, local_shape) in body.local_shape().parts().iter().enumerate() {
                let part = BodyPart { id, part: index, tag: body.tag(), layers: body.layers() };
                if floor == Some(part) {
                    continue;
                }
                let Blow { hit, shove } = passage.replay(body, local_shape, &shape, feeler);
                if let Some(hit) = hit {
                    note(list, part, 0.0, hit);
                }
                if is_solid && shove.length() > longest_shove.length() {
                    longest_shove = shove;
                }
            }
        });
        if longest_shove != Vec2::ZERO {
            self.shift(longest_shove);
        }
    }
}
