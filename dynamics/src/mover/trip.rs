//! One move, stage by stage.

use carom_geometry::prelude::*;

use super::Mover;
use super::tolerances::feeler;
use crate::World;

/// A mover in the middle of a move.
pub(super) struct Trip<'a> {
    pub(super) mover: &'a mut Mover,
    pub(super) world: &'a World,
    /// Where the mover was during the world's step, until its floor carried it off.
    pub(super) origin: Vec2,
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
        let (origin, feeler) = (mover.position, feeler(&mover.bounds()));
        let mut trip = Self { mover, world, origin, feeler, floor: None, t: 0.0 };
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
}
