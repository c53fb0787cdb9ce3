//! Impacts feel joints. Otherwise a pinned bat would answer a ball as a loose one does.

use carom_geometry::glam::{Vec3, Vec4Swizzles};
use carom_geometry::prelude::*;
use rustc_hash::FxHashSet;

use super::Context;
use super::axis::Axis;
use super::track::Tracks;
use crate::JointId;
use crate::world::bodies::{Motion, SolverIndex};
use crate::world::joint_solver::Linearized;
use crate::world::joints::Joints;
use crate::world::tolerances::JOINTS_PER_IMPACT;

/// One direction in which a joint resists an impact.
#[derive(Clone, Copy, Debug)]
struct Row {
    joint: JointId,
    bodies: [SolverIndex; 2],
    times: [f32; 2],
    axis: Axis,
    /// The least and the greatest speed at which the bodies may part along it.
    bounds: [f32; 2],
    /// From the second body's centre of mass to the joint.
    arm: Vec2,
    /// Turns its speeds into those of a point, so that they can be compared with the impact's.
    scale: f32,
}

/// The joints near the impacts of one moment.
#[derive(Clone, Debug, Default)]
pub(super) struct JointRows {
    rows: Vec<Row>,
    seen: FxHashSet<JointId>,
    queue: Vec<SolverIndex>,
}

impl JointRows {
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Adds the joints that are nearest to two bodies that hit at `time`. The bodies that those
    /// join change course too.
    pub(super) fn add_around(
        &mut self,
        hit: [SolverIndex; 2],
        time: f32,
        tracks: &mut Tracks,
        Context { state, work, islands, joints, .. }: &Context,
    ) {
        let (most, mut next) = (self.seen.len() + JOINTS_PER_IMPACT, 0);
        let is_dynamic = |body: &SolverIndex| {
            *body != SolverIndex::GROUND
                && state.bodies[state.bodies.awake[*body].body].body.is_dynamic()
        };
        self.queue.extend(hit.into_iter().filter(is_dynamic));
        while let Some(&body) = self.queue.get(next) {
            for &joint in state.joints.of(state.bodies.awake[body].body) {
                if self.seen.len() < most && self.seen.insert(joint) {
                    let linearized = joints.linearized(joint);
                    if linearized.bodies.iter().any(|&body| tracks.all[body].is_halted) {
                        continue; // Nothing may move it until the tick is over.
                    }
                    let times = linearized.bodies.map(|other| {
                        if !is_dynamic(&other) || tracks.all[other].is_changed {
                            return tracks.all[other].since;
                        }
                        self.queue.push(other);
                        let track = tracks.deflect(other, time);
                        track.is_crowded = islands.is_crowded(other);
                        track.since
                    });
                    self.add(joint, &linearized, times, &work.motion);
                }
            }
            next += 1;
        }
        self.queue.clear();
    }

    fn add(&mut self, joint: JointId, linearized: &Linearized, times: [f32; 2], motion: &Motion) {
        let Linearized { bodies, inverse_masses, arm, rows } = *linearized;
        let first = self.rows.len();
        for (jacobian, [least, most]) in rows.into_iter().flatten() {
            let mut axis = Axis::new(jacobian, inverse_masses);
            // Rows that do not disturb each other agree at once (Gram–Schmidt).
            for Row { axis: earlier, .. } in &self.rows[first..] {
                let share = axis.coupling(earlier) / earlier.inverse_mass;
                let jacobian =
                    [0, 1].map(|side| axis.jacobian[side] - earlier.jacobian[side] * share);
                axis = Axis::new(jacobian, inverse_masses);
            }
            if axis.inverse_mass >= f32::MIN_POSITIVE {
                // A row that insisted on a speed would be a moving wall, and add energy to a bounce.
                let speed = -axis.closing(bodies, motion);
                let bounds = [least.min(speed).min(0.0), most.max(speed).max(0.0)];
                let scale =
                    ((inverse_masses[0].x + inverse_masses[1].x) / axis.inverse_mass).sqrt();
                self.rows.push(Row { joint, bodies, times, axis, bounds, arm, scale });
            }
        }
    }

    /// Gives each row a turn. Returns the greatest change of speed.
    #[inline]
    pub(super) fn hold(&mut self, motion: &mut Motion) -> f32 {
        let changes =
            self.rows.iter_mut().map(|Row { bodies, times, axis, bounds, scale, .. }| {
                let free = -axis.closing(*bodies, motion) - axis.impulse * axis.inverse_mass;
                let total = (free.max(bounds[0]).min(bounds[1]) - free) / axis.inverse_mass;
                axis.set(total, *bodies, *times, motion) * *scale
            });
        changes.fold(0.0, f32::max)
    }

    /// Tells the joints what they have borne, and forgets them.
    #[inline]
    pub(super) fn report(&mut self, joints: &mut Joints) {
        for Row { joint, axis, arm, .. } in self.rows.drain(..) {
            let push = axis.jacobian[1] * axis.impulse;
            joints[joint].impulse += Vec3::from((push.xy(), push.z - arm.perp_dot(push.xy())));
        }
        self.seen.clear();
    }
}
