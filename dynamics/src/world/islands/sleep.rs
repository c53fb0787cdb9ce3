//! Deciding which islands sleep.

use carom_geometry::glam::{Vec2, Vec4};

use super::Islands;
use crate::Body;
use crate::world::bodies::{Bodies, Motion};
use crate::world::state::State;
use crate::world::tolerances::*;

/// How restful an island is. Speeds are in bulks a second.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rest {
    total_speed: f32,
    top_speed: f32,
    /// What the total has gained since the last check.
    gained_speed: f32,
    /// The least of its bodies' [`rested`](crate::world::bodies::Awake::rested).
    seconds: f32,
    is_supported: bool,
    /// By a kinematic body or a motor.
    is_carried: bool,
    is_coasting: bool,
}

impl Islands {
    pub(crate) fn begin_step(&mut self, state: &State, motion: &Motion, step: f32) {
        self.unchecked = if state.may_sleep { self.unchecked + step } else { 0.0 };
        if self.unchecked >= SLEEP_INTERVAL {
            self.starts.extend(&motion.shift);
        }
    }

    /// Sends the islands that have rested long enough to sleep. Returns whether there were any.
    pub(crate) fn sleep(&mut self, state: &mut State, motion: &Motion, step: f32) -> bool {
        let State { bodies, touches, joints, .. } = state;
        if self.unchecked < SLEEP_INTERVAL || !self.time_rest(bodies, motion, step) {
            return false;
        }
        for (solver, awake) in bodies.awake.iter().enumerate().skip(1) {
            if awake.rested >= TIME_TO_SLEEP {
                let (rest, body) = (&mut self.of_mut(solver.into()).rest, &bodies[awake.body].body);
                rest.is_coasting |= !has_stopped(body, motion.drive[solver].acceleration);
                for (touch, other) in touches.of(awake.body).filter(|_| body.is_dynamic()) {
                    let (touch, other) = (&touches[touch], &bodies[other]);
                    if !other.body.is_dynamic() && !other.body.is_sensor() && !body.is_sensor() {
                        rest.is_supported |= touch.force > 0.0;
                        rest.is_carried |= other.is_awake();
                    }
                }
                for &id in joints.of(awake.body).iter().filter(|_| body.is_dynamic()) {
                    let (entry, joint) = (&joints[id], &joints[id].joint);
                    let other = &bodies[entry.other_than(awake.body)];
                    rest.is_carried |=
                        joint.is_driven() || other.is_awake() && !other.body.is_dynamic();
                    rest.is_supported |= (entry.is_grab() || !other.body.is_dynamic())
                        && (joint.force() != Vec2::ZERO || joint.torque() != 0.0);
                }
            }
        }

        // From the last, because a body that leaves the list is replaced by the last.
        let count = bodies.awake.len();
        for solver in (1..count).rev() {
            let (rest, awake) = (self.of(solver.into()).rest, state.bodies.awake[solver]);
            let is_held = !rest.is_carried && (rest.is_supported || !rest.is_coasting);
            if awake.rested >= TIME_TO_SLEEP && is_held {
                state.put_to_sleep(awake.body);
            }
        }
        let has_slept = state.bodies.awake.len() < count;
        if has_slept {
            state.touches.leave_sleepers(&state.bodies);
        }
        has_slept
    }

    /// Counts how long each island has been at rest. Returns whether any has for long enough.
    fn time_rest(&mut self, bodies: &mut Bodies, motion: &Motion, step: f32) -> bool {
        self.starts.resize(motion.len(), Vec4::ZERO); // For the bodies that have woken since.
        for island in &mut self.all {
            island.rest = Rest { seconds: f32::INFINITY, ..Rest::default() };
        }
        for (solver, awake) in bodies.awake.iter_mut().enumerate().skip(1) {
            // From the move, and not the velocity, which does not show an overlap being pushed out.
            let (size, moved) = (motion.size[solver], motion.shift[solver] - self.starts[solver]);
            let distance = size.span(moved).max(moved.z.abs() * size.bulk);
            let bulk = if size.pull > 0.0 { size.pull * RESTING_BULK } else { size.bulk };
            let [own_speed, speed] = [size.bulk, bulk.min(size.bulk)]
                .map(|it| distance / (it * step).max(f32::MIN_POSITIVE));
            let rest = &mut self.of_mut(solver.into()).rest;
            rest.total_speed += speed;
            rest.gained_speed += speed - std::mem::replace(&mut awake.speed, speed);
            (rest.top_speed, rest.seconds) =
                (rest.top_speed.max(own_speed), rest.seconds.min(awake.rested));
        }
        let mut is_time = false;
        for (solver, awake) in bodies.awake.iter_mut().enumerate().skip(1) {
            let island = self.of(solver.into());
            let unsteadiness = island.rest.gained_speed.abs() * (STEADY_TIME / self.unchecked);
            let is_resting = island.rest.top_speed <= RESTING_SPEED
                && island.rest.total_speed + unsteadiness
                    <= MEAN_RESTING_SPEED * island.bodies as f32;
            awake.rested = if is_resting { island.rest.seconds + self.unchecked } else { 0.0 };
            is_time |= awake.rested >= TIME_TO_SLEEP;
        }
        self.starts.clear();
        self.unchecked = 0.0;
        is_time
    }
}

/// Whether a body that nothing holds up would stay where it is, to within a touching gap.
fn has_stopped(body: &Body, acceleration: Vec4) -> bool {
    // Damping brings a body to a stop after a distance of speed / damping.
    let gap = if body.is_dynamic() { TOUCHING_GAP * body.extent.thickness } else { 0.0 };
    acceleration == Vec4::ZERO
        && body.velocity.length() <= gap * body.damping()
        && body.spin.abs() * body.extent.reach <= gap * body.spin_damping()
}
