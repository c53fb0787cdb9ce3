//! The joint solver.
//!
//! Every joint is a *block* of three rows, each of which holds one speed between its two bodies.
//! In each sub-step the rows aim at where the anchors will be at its end, and not along the tangent
//! (SHAKE; Ryckaert et al., 1977). That is what keeps a pendulum swinging.
//!
//! Joints that form a tree are solved exactly, from the leaves in and back out, so a chain does
//! not stretch under any load (Baraff, 1996). Those in loops take turns, as contacts do.

mod axle;
mod batch;
mod block;
mod group;
mod matrix;
mod mending;
mod order;
mod rows;
mod scratch;
mod sub_step;
mod tree;

use carom_geometry::glam::{Vec3Swizzles, Vec4};
use carom_geometry::prelude::*;
use slotmap::SecondaryMap;

use self::batch::Batch;
use self::block::Block;
use self::group::Group;
use self::order::Order;
use self::scratch::Scratch;
use self::sub_step::SubStep;
use super::bodies::SolverIndex;
use super::clock::Level;
use super::contacts::Workspace;
use super::islands::Islands;
use super::state::State;
use crate::simd::dispatch;
use crate::{JointId, JointKind};

#[derive(Clone, Debug, Default)]
pub(super) struct JointSolver {
    /// The joints that have an awake, dynamic body.
    awake: Vec<JointId>,
    /// The bodies of those that have two.
    pub(super) pairs: Vec<[SolverIndex; 2]>,
    /// Whether the batches have to be made afresh.
    pub(super) is_outdated: bool,
    groups: [Group; Level::ALL.len()],
    places: SecondaryMap<JointId, Place>,
    order: Order,
    scratch: Scratch,
}

/// Where a joint's main block is.
#[derive(Clone, Copy, Debug)]
struct Place {
    batch: u32,
    level: Level,
    lane: u8,
}

/// A joint as the sub-step has it, for an impact to push on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Linearized {
    pub(super) bodies: [SolverIndex; 2],
    /// (linear, linear, angular, 0).
    pub(super) inverse_masses: [Vec4; 2],
    /// From the second body's centre of mass to the joint.
    pub(super) arm: Vec2,
    /// The rows that a sudden blow cannot overcome: their Jacobians, and their bounds on speed.
    pub(super) rows: [Option<([Vec4; 2], [f32; 2])>; 3],
}

impl JointSolver {
    pub(super) fn is_empty(&self) -> bool {
        self.awake.is_empty()
    }

    /// Finds the awake joints, if they may have changed.
    pub(super) fn list(&mut self, State { bodies, joints, .. }: &mut State) {
        if !std::mem::take(&mut joints.have_changed) {
            return;
        }
        self.awake.clear();
        self.pairs.clear();
        for body in bodies.awake[1..].iter().map(|awake| awake.body) {
            for &id in joints.of(body) {
                let [a, b] = joints[id].bodies;
                let is_dynamic = [a, b].map(|it| bodies[it].body.is_dynamic());
                // Each is listed by the last of its dynamic bodies.
                if is_dynamic[1] && body == b || is_dynamic == [true, false] && body == a {
                    self.awake.push(id);
                    let is_pair = is_dynamic == [true; 2] && a != b;
                    self.pairs.extend(is_pair.then_some([bodies[a].solver, bodies[b].solver]));
                }
            }
        }
        self.is_outdated = true;
    }

    /// Has the batches ready for a step.
    pub(super) fn prepare(&mut self, state: &mut State, work: &Workspace, islands: &Islands) {
        self.list(state);
        if std::mem::take(&mut self.is_outdated) {
            self.make_batches(state, work, islands);
        }
        for group in self.groups.iter_mut().filter(|group| !group.batches.is_empty()) {
            dispatch!(work.simd, simd => group.begin_step(simd, &work.motion, islands));
        }
    }

    /// Adds the joints of the bodies that an impact has woken in the middle of a step.
    pub(super) fn take_in_woken(&mut self, state: &mut State, work: &Workspace, islands: &Islands) {
        self.scratch.cover(work.motion.velocity.len());
        if state.joints.have_changed {
            self.store(state, work);
            self.prepare(state, work, islands);
            for (group, level) in self.groups.iter_mut().zip(Level::ALL) {
                let sub_steps = SubStep::both(&work.clock, level);
                dispatch!(work.simd, simd => group.linearize(simd, &work.motion, &sub_steps));
            }
        }
    }

    fn make_batches(&mut self, state: &State, work: &Workspace, islands: &Islands) {
        self.groups.iter_mut().for_each(Group::clear);
        self.scratch.clear();
        if self.awake.is_empty() {
            return;
        }
        let blocks = self.awake.iter().flat_map(|&id| Block::all_of(id, state));
        let level_of = |body| islands.of(body).level;
        self.order.sort(blocks, work.motion.len(), level_of);
        for (group, level) in self.groups.iter_mut().zip(Level::ALL) {
            group.batches.reserve(self.order.batches().filter(|it| it.0 == level).count());
        }
        for (level, is_tree, blocks) in self.order.batches() {
            let group = &mut self.groups[usize::from(level.0)];
            let batch = group.batches.len() as u32;
            for (lane, block) in (0..).zip(blocks).filter(|(_, block)| block.is_main()) {
                self.places.insert(block.joint, Place { batch, level, lane });
            }
            group.batches.push(Batch::new(blocks));
            group.loops += usize::from(!is_tree);
        }
        for node in self.order.nodes() {
            self.groups[usize::from(level_of(node.body).0)].nodes.push(node);
        }
    }

    /// Applies the joints of the islands that begin a sub-step after so many ticks.
    #[inline]
    pub(super) fn solve(&mut self, work: &mut Workspace, ticks: u32) {
        let Workspace { clock, motion, .. } = work;
        for (group, level) in self.groups.iter_mut().zip(Level::ALL) {
            if !group.batches.is_empty() && clock.is_due(level, ticks) {
                self.scratch.cover(motion.velocity.len());
                let sub_steps = SubStep::both(clock, level);
                dispatch!(work.simd, simd => group.solve(simd, motion, &mut self.scratch, &sub_steps));
            }
        }
    }

    pub(super) fn linearized(&self, joint: JointId) -> Linearized {
        let Place { batch, level, lane } = self.places[joint];
        self.groups[usize::from(level.0)].batches[batch as usize].linearized(lane.into())
    }

    /// Hands what the batches know back to the joints.
    fn store(&mut self, state: &mut State, work: &Workspace) {
        for batch in self.groups.iter_mut().flat_map(|group| &mut group.batches) {
            batch.store(&mut state.joints, &work.motion.shift);
        }
    }

    /// At the end of a step: has the joints tell how they stand, and breaks the overloaded.
    pub(super) fn report(&mut self, state: &mut State, work: &Workspace) {
        self.store(state, work);
        let (trust, per_second) = (work.clock.trust(Level(0)), 1.0 / work.clock.step);
        for &id in &self.awake {
            let entry = &mut state.joints[id];
            let (load, reading) =
                (std::mem::take(&mut entry.impulse) * per_second, &mut entry.joint.reading);
            reading.force = reading.force * (1.0 - trust) + load.xy() * trust;
            reading.torque = reading.torque * (1.0 - trust) + load.z * trust;
            if !matches!(entry.joint.kind(), JointKind::Hinge | JointKind::Weld) {
                entry.measure_length(&state.bodies);
            }
            if entry.joint.is_overloaded() {
                let joint = state.remove_joint(id);
                state.joints.broken.push((id, joint));
            }
        }
    }
}
