//! One sub-step, for the joints of all the islands that have one number of them.

use carom_geometry::glam::Vec4;
use fearless_simd::prelude::*;

use super::batch::{AXLE, Batch};
use super::block::Form;
use super::matrix::each_row;
use super::order::Node;
use super::scratch::Scratch;
use super::sub_step::SubStep;
use crate::world::bodies::{Motion, Motions};
use crate::world::islands::Islands;
use crate::world::lanes::{LANES, Vectors, Wide, chosen, load};
use crate::world::tolerances::*;

#[derive(Clone, Debug, Default)]
pub(super) struct Group {
    pub(super) nodes: Vec<Node>,
    pub(super) batches: Vec<Batch>,
    /// So many of the first batches are of loops, and the rest of trees.
    pub(super) loops: usize,
}

impl Group {
    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.batches.clear();
        self.loops = 0;
    }

    #[inline(always)]
    pub(super) fn begin_step<S: Simd>(&mut self, simd: S, motion: &Motion, islands: &Islands) {
        for batch in &mut self.batches {
            batch.begin_step(simd, motion, islands);
        }
    }

    #[inline(always)]
    pub(super) fn linearize<S: Simd>(
        &mut self,
        simd: S,
        motion: &Motion,
        sub_steps: &[SubStep; 2],
    ) {
        for (index, batch) in self.batches.iter_mut().enumerate() {
            batch.linearize(simd, motion, &sub_steps[usize::from(index < self.loops)]);
        }
    }

    #[inline(always)]
    pub(super) fn solve<S: Simd>(
        &mut self,
        simd: S,
        motion: &mut Motion,
        scratch: &mut Scratch,
        sub_steps @ [of_trees, of_loops]: &[SubStep; 2],
    ) {
        for (index, batch) in self.batches.iter_mut().enumerate() {
            batch.linearize(simd, motion, &sub_steps[usize::from(index < self.loops)]);
            batch.warm_start(simd, scratch, of_trees);
        }
        self.start_bodies(motion, scratch);
        let (loops, trees) = self.batches.split_at_mut(self.loops);
        for passes_left in (0..JOINT_PASSES).rev() {
            for batch in loops.iter_mut() {
                batch.take_turn(simd, motion, scratch, of_loops);
                if passes_left == 0 {
                    batch.deliver(simd, of_trees);
                }
            }
            for Node { body, .. } in self.nodes.iter().filter(|node| node.is_in_tree) {
                scratch.diagonal[*body] = scratch.inverse_mass[*body];
                (scratch.coupling[*body], scratch.changes[*body]) = (Vec4::ZERO, Vec4::ZERO);
            }
            for batch in trees.iter_mut() {
                batch.solve_inwards(simd, motion, scratch, of_trees);
            }
            for batch in trees.iter_mut().rev() {
                batch.solve_outwards(simd, scratch);
                if passes_left == 0 {
                    batch.deliver(simd, of_trees);
                }
            }
            for &Node { body, .. } in self.nodes.iter().filter(|node| node.is_in_tree) {
                motion.velocity[body] +=
                    scratch.inverse_mass[body] * std::mem::take(&mut scratch.pushes[body]);
            }
        }
        for &Node { body, .. } in &self.nodes {
            motion.free_velocity[body] += motion.velocity[body];
        }
    }

    /// Applies the warm start, and the damping of taut links.
    #[inline(always)]
    fn start_bodies(&self, motion: &mut Motion, scratch: &mut Scratch) {
        for &Node { body, inverse_mass, .. } in &self.nodes {
            // What joints do goes into the free velocity too, or it would be repeated as a contact's.
            motion.free_velocity[body] -= motion.velocity[body];
            let extra = std::mem::take(&mut scratch.extra_inertia[body]);
            let kept = Vec4::ONE.with_z(1.0 / (1.0 + extra * inverse_mass.z));
            scratch.inverse_mass[body] = inverse_mass * kept;
            let pushed =
                motion.velocity[body] + inverse_mass * std::mem::take(&mut scratch.pushes[body]);
            motion.velocity[body] = pushed * kept;
        }
    }
}

impl Batch {
    /// Assumes that each row pushes as it did in the last sub-step.
    #[inline(always)]
    fn warm_start<S: Simd>(&mut self, simd: S, scratch: &mut Scratch, sub_step: &SubStep) {
        let impulses = each_row!(row => load(simd, &self.rows[row].load) * sub_step.length);
        let _ = each_row!(row => self.rows[row].impulse = impulses[row].to_array());
        let mut pushes = Motions::gather_both(simd, &scratch.pushes, &self.bodies);
        self.add_pushes(impulses, &mut pushes);
        Motions::scatter_moved(pushes, &mut scratch.pushes, &self.bodies);

        // Tension swings a body back into line, and may do so faster than a sub-step can follow.
        // Then it gets more inertia, and loses spin to match (Tournier et al., 2015).
        let pull = self.push(impulses);
        for side in 0..2 {
            let mut arm = Vectors::load(simd, &self.arms[side]);
            if side == 0 && self.form == Form::Rail {
                arm = arm + Vectors::load(simd, &self.gap);
            }
            let stiffness = arm.dot(pull).abs() * sub_step.length;
            let extra = stiffness - load(simd, &self.steadying_inertia[side]) * TAUT_SWING;
            for lane in chosen(extra.simd_gt(0.0), LANES) {
                scratch.extra_inertia[self.bodies[side][lane]] += extra[lane];
            }
        }
    }

    /// For a block in a loop: solves it as if it were the only one.
    #[inline(always)]
    fn take_turn<S: Simd>(
        &mut self,
        simd: S,
        motion: &mut Motion,
        scratch: &Scratch,
        sub_step: &SubStep,
    ) {
        let [a, b] = Motions::gather_both(simd, &scratch.inverse_mass, &self.bodies);
        let effects = each_row!(row => [a.times(self.jacobian(simd, row, 0)), b.times(self.jacobian(simd, row, 1))]);
        let matrix = self.factor(&effects, [Wide::splat(simd, 0.0); 3]);
        let velocities = Motions::gather_both(simd, &motion.velocity, &self.bodies);
        let (impulses, _) =
            self.solve(&matrix, self.speeds(&velocities, sub_step.length), sub_step);
        let first = velocities[0].plus(each_row!(row => effects[row][0]), impulses);
        let second = velocities[1].plus(each_row!(row => effects[row][1]), impulses);
        Motions::scatter_moved([first, second], &mut motion.velocity, &self.bodies);
    }

    /// Counts the impulses of a sub-step, and keeps them for the next.
    #[inline(always)]
    fn deliver<S: Simd>(&mut self, simd: S, sub_step: &SubStep) {
        let impulses = each_row!(row => load(simd, &self.rows[row].impulse));
        for (row, impulse) in self.rows.iter_mut().zip(impulses) {
            let old = load(simd, &row.load) * (1.0 - sub_step.trust);
            row.load = (old + impulse * (sub_step.per_second * sub_step.trust)).to_array();
        }
        let angular = match self.form {
            Form::Rail | Form::Link => impulses[1],
            _ => impulses[AXLE],
        };
        let push = Motions { linear: self.push(impulses), angular };
        self.delivered = (Motions::load(simd, &self.delivered) + push).to_arrays();
    }

    /// What these impulses give the second body.
    #[inline(always)]
    fn push<S: Simd>(&self, impulses: [Wide<S>; 3]) -> Vectors<S> {
        let [a, b, c] = each_row!(row => Vectors::load(impulses[0].simd, &self.rows[row].direction) * impulses[row]);
        a + b + c
    }
}
