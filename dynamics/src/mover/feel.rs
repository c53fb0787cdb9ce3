//! Finding out what a mover touches, once it has come to a stop.
//!
//! Each side is felt with a very short sweep. A test for intersection would not do: a mover that
//! slides down a wall of tiles intersects the top of the next tile, at one corner, but could not
//! stand on it.

use carom_geometry::prelude::*;

use super::obstacles::Stop;
use super::ride::Foothold;
use super::travel::note;
use super::trip::Trip;
use super::{Touch, Touching};

impl Trip<'_> {
    pub(super) fn feel(&mut self) {
        let stance = self.mover.stance;
        let is_wall = |normal| stance.is_wall(normal);
        let left = self.feel_towards(-stance.right, is_wall).is_some();
        let right = self.feel_towards(stance.right, is_wall).is_some();
        let ceiling = self.feel_towards(stance.up, |_| true).is_some();
        let below = self.feel_towards(-stance.up, |_| true);

        let velocity = self.mover.velocity;
        let floor = below.and_then(|Stop { part, hit, .. }| {
            // Between two steep slopes there is nowhere to slide, and a player must be able to jump.
            let wedge = (left && right).then_some(stance.up);
            let normal = if stance.is_floor(hit.normal) { hit.normal } else { wedge? };
            let is_leaving = stance.height(velocity) > 0.0 && velocity.dot(normal) > 0.0;
            (!is_leaving).then_some(Touch { part, t: 1.0, point: hit.point, normal })
        });
        if floor.is_some() && stance.height(velocity) < 0.0 {
            self.mover.velocity = stance.level(velocity);
        }
        self.mover.touching = Touching { floor: floor.is_some(), ceiling, left, right };
        self.mover.foothold =
            floor.map(|touch| Foothold { touch, pose: self.world[touch.part.id].pose() });
    }

    /// Notes every part within a feeler on one side whose normal `counts`, and returns the one that
    /// faces the mover most squarely.
    fn feel_towards(&mut self, side: Vec2, counts: impl Fn(Vec2) -> bool) -> Option<Stop> {
        let (motion, bounds) = (side * self.feeler, self.mover.bounds());
        let reach = bounds.grown(self.feeler);
        self.look_around(reach);
        let (shape, mut best) = (self.mover.shape(), None::<Stop>);
        for obstacle in self.mover.surroundings.solid.iter() {
            if obstacle.bounds.intersects(&reach)
                && let Some(stop) = obstacle.stop(&shape, motion, self.feeler)
                && counts(stop.hit.normal)
            {
                note(&mut self.mover.touched, stop.part, 1.0, stop.hit);
                if best.is_none_or(|best| stop.hit.normal.dot(side) < best.hit.normal.dot(side)) {
                    best = Some(stop);
                }
            }
        }
        best
    }
}
