//! Being carried by a floor, and letting go of it.

use carom_geometry::prelude::*;

use super::Touch;
use super::passage::swing;
use super::sweep::Against;
use super::tolerances::DROP;
use super::trip::Trip;

/// What a mover stands on, and where that body was at the time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Foothold {
    pub(super) touch: Touch,
    pub(super) pose: Pose,
}

impl Trip<'_> {
    /// Moves as far as the spot under the mover's feet has since the last move.
    pub(super) fn ride_floor(&mut self) {
        let Some(Foothold { touch, pose }) = self.mover.foothold else { return };
        let Some(now) = self.world.get(touch.part.id).map(|body| body.pose()) else { return };
        self.floor = Some(touch.normal);
        if now != pose {
            let swing = swing(touch.point - pose.position, pose, now);
            // A floor that tilts rises under one edge of the mover, which is set down on it anew.
            let tilt = pose.rotation.perp_dot(now.rotation).abs()
                * self.mover.local_bounds.size().max_element();
            let lift = self.mover.stance.up * (tilt + self.feeler);
            self.shift(now.position - pose.position + swing + lift);
            self.advance(-2.0 * lift, 0.0, Against::Everything);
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
}
