//! The batches of all the islands that have one number of sub-steps.

use carom_geometry::glam::Vec4;
use carom_geometry::prelude::*;
use fearless_simd::Simd;

use super::batch::Batch;
use super::colours::Colours;
use super::passes::SubStep;
use super::report::Report;
use super::softness::Softness;
use crate::world::bodies::{Motion, Motions, SolverIndex};
use crate::world::clock::{Clock, Level};
use crate::world::contacts::{ContactIndex, Contacts, Scene};
use crate::world::islands::Islands;
use crate::world::lanes::{each_lane, set_lanes};
use crate::world::tolerances::WALL_STIFFNESS;

#[derive(Clone, Debug, Default)]
pub(super) struct Group {
    pub(super) sub_step: SubStep,
    pub(super) bodies: Vec<SolverIndex>,
    one_point: Vec<Batch<1>>,
    /// Contacts with kinematic bodies are among these, so that a wall still has the last word on a
    /// body that is squeezed between the two.
    two_points: Vec<Batch<2>>,
    walls: Vec<Batch<2>>,
    /// The contacts that are waiting to be put in each of those three lists.
    pub(super) colours: [Colours; 3],
    /// The contacts that are left to the search for impacts in this sub-step.
    pub(super) muted: Vec<ContactIndex>,
    /// Whether any batch has asked for that since.
    has_muted: bool,
    /// How many crowded islands the batches know of.
    crowds: usize,
}

/// Runs the same code on a group's three lists of batches, with `KIND` as the number of each. Their
/// types differ, so a closure cannot.
macro_rules! for_each_list {
    ($group:ident, |$batches:ident $(, $kind:ident)?| $code:expr) => {{
        { $(const $kind: usize = 0;)? let $batches = &mut $group.one_point; $code };
        { $(const $kind: usize = 1;)? let $batches = &mut $group.two_points; $code };
        { $(const $kind: usize = WALLS;)? let $batches = &mut $group.walls; $code };
    }};
}

/// The kind of the last list.
pub(super) const WALLS: usize = 2;

impl Group {
    pub(super) fn clear(&mut self, level: Level, clock: &Clock, gravity: f32) {
        let length = clock.sub_step(level);
        let frequency = level.frequency();
        self.sub_step = SubStep {
            length,
            per_second: 1.0 / length,
            gravity_kick: gravity * length,
            trust: clock.trust(level),
            between_bodies: Softness::new(frequency, length),
            against_walls: Softness::new(WALL_STIFFNESS * frequency, length),
        };
        for_each_list!(self, |batches| batches.clear());
        self.bodies.clear();
        self.muted.clear();
    }

    pub(super) fn batches(&self) -> usize {
        self.one_point.len() + self.two_points.len() + self.walls.len()
    }

    /// Empties the lanes that have a stale body.
    pub(super) fn drop_stale(&mut self, is_stale: &[bool], contacts: &mut Contacts) {
        for_each_list!(self, |batches| batches.retain_mut(|batch| {
            let [a, b] = &batch.bodies;
            let bits = each_lane!(lane => u8::from(is_stale[a[lane]] | is_stale[b[lane]]) << lane);
            for lane in set_lanes(bits.into_iter().sum()) {
                contacts.drop(batch.contacts[lane]);
                batch.vacate(lane);
            }
            batch.taken != 0
        }));
    }

    /// Tells the contacts how far apart they are now.
    pub(super) fn hand_back(&mut self, contacts: &mut Contacts) {
        for_each_list!(self, |batches| for batch in batches {
            let (first, last) = (&batch.points[0], &batch.points[batch.points.len() - 1]);
            for lane in batch.lanes() {
                contacts.update(
                    batch.contacts[lane],
                    vec2(first.separation[lane], last.separation[lane]),
                );
            }
        });
    }

    /// Makes batches of the contacts that have been given a colour.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, scene: &Scene, contacts: &Contacts) {
        let (contacts, links) = (contacts.all(), &contacts.links[..]);
        for_each_list!(self, |batches, KIND| {
            for places in self.colours[KIND].batches() {
                batches.push(Batch::new(
                    simd,
                    scene,
                    (contacts, links),
                    places,
                    self.sub_step.length,
                ));
            }
            self.colours[KIND].clear();
        });
    }

    #[inline(always)]
    pub(super) fn warm_start<S: Simd>(&mut self, simd: S, motion: &mut Motion) {
        self.crowds = 0;
        for_each_list!(self, |batches, KIND| for batch in batches {
            let closing =
                batch.closing(&Motions::gather_both(simd, &motion.velocity, &batch.bodies));
            batch.muted = batch.impacts::<S, { KIND == WALLS }>(closing, &self.sub_step);
            self.has_muted |= batch.muted != 0;
            batch.crowded = 0;
            batch.warm_start(simd, &mut motion.free_velocity);
            keep_ground::<KIND>(&mut motion.free_velocity);
        });
    }

    /// Lists the contacts that are muted, as far as their islands can afford it.
    pub(super) fn hand_over(&mut self, contacts: &Contacts, islands: &mut Islands) {
        self.muted.clear();
        if std::mem::take(&mut self.has_muted) {
            for_each_list!(self, |batches| for batch in batches {
                batch.muted &= !batch.crowded;
                for lane in set_lanes(batch.muted) {
                    islands.spend(batch.bodies[1][lane]);
                    self.muted.push(batch.contacts[lane]);
                }
            });
        }
        if std::mem::replace(&mut self.crowds, islands.crowds) < islands.crowds {
            for_each_list!(self, |batches| for batch in batches {
                for lane in set_lanes(batch.taken & !batch.crowded) {
                    if islands.is_crowded(batch.bodies[1][lane]) {
                        batch.crowd(lane, contacts.all());
                    }
                }
            });
            self.muted.retain(|&contact| !islands.is_crowded(contacts.links[contact].bodies[1]));
        }
    }

    /// This comes before gravity and the contacts push, for their pushes must not bounce too.
    #[inline(always)]
    pub(super) fn bounce<S: Simd>(&mut self, simd: S, motion: &mut Motion) {
        for_each_list!(self, |batches, KIND| for batch in batches {
            if batch.crowded != 0 {
                batch.bounce::<S, { KIND == WALLS }>(simd, motion, &self.sub_step);
                keep_ground::<KIND>(&mut motion.velocity);
            }
        });
    }

    #[inline(always)]
    pub(super) fn solve<S: Simd>(&mut self, simd: S, motion: &mut Motion) {
        let sub_step = self.sub_step;
        for_each_list!(self, |batches, KIND| for batch in batches {
            batch.solve_soft::<S, { KIND == WALLS }>(simd, &mut motion.velocity, &sub_step);
            keep_ground::<KIND>(&mut motion.velocity);
        });
    }

    #[inline(always)]
    pub(super) fn relax<S: Simd>(&mut self, simd: S, velocity: &mut [Vec4], shift: &[Vec4]) {
        let (sub_step, shift) = (self.sub_step, &shift[..velocity.len()]);
        for_each_list!(self, |batches, KIND| for batch in batches {
            batch.relax::<S, { KIND == WALLS }>(simd, velocity, shift, &sub_step);
            keep_ground::<KIND>(velocity);
            self.has_muted |= batch.muted != 0;
        });
    }

    #[inline(always)]
    pub(super) fn report<S: Simd>(&mut self, simd: S, report: &mut Report) {
        for_each_list!(self, |batches| for batch in batches {
            report.add(simd, batch, &self.sub_step);
        });
    }
}

/// Zero times infinity is not zero. A body whose numbers overflow must not set the ground moving.
#[inline(always)]
fn keep_ground<const KIND: usize>(velocity: &mut [Vec4]) {
    if KIND == WALLS {
        velocity[SolverIndex::GROUND] = Vec4::ZERO;
    }
}
