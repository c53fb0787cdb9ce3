//! The awake bodies, field by field: what a step works on.

use carom_geometry::glam::{Vec2Swizzles, Vec3, Vec4, Vec4Swizzles, vec4};
use carom_geometry::prelude::*;

use super::{Bodies, Entry, SolverIndex};
use crate::Body;
use crate::body::Extent;
use crate::motion::{acceleration, decay, turned};
use crate::world::clock::{Clock, Level};
use crate::world::tolerances::{DRIFT, STRAYING};

/// What gravity, forces and damping do to a velocity in one sub-step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Drive {
    pub(crate) acceleration: Vec4,
    /// The share of the velocity that damping leaves.
    pub(crate) kept: Vec4,
}

/// The sizes that a body's motion is judged by.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Size {
    /// That of its thinnest part.
    pub(crate) thickness: f32,
    /// That of its thickest.
    pub(crate) bulk: f32,
    /// How far the outline can move when the body turns by one radian: 0 for a circle.
    pub(crate) swing_radius: f32,
    /// How hard gravity and forces pull it, in length per second².
    pub(crate) pull: f32,
    pub(crate) mass: f32,
    /// How far it may be from its forecast before its contacts are found again.
    pub(crate) drift: f32,
}

impl Size {
    #[inline]
    pub(crate) fn of(body: &Body, pull: f32) -> Self {
        let is_circle = matches!(body.local_shape(), Shape::Circle(_));
        let swing_radius = if is_circle { 0.0 } else { body.extent.reach };
        let Extent { thickness, bulk, .. } = body.extent;
        let drift = if body.is_dynamic() { DRIFT * thickness } else { 0.0 };
        Self { thickness, bulk, swing_radius, pull, mass: body.mass(), drift }
    }

    /// The most that a shift moves any point of the outline along either axis.
    #[inline]
    pub(crate) fn span(&self, shift: Vec4) -> f32 {
        let [x, y, angle, _] = shift.abs().to_array();
        (if x > y { x } else { y }) + angle * self.swing_radius
    }
}

/// One entry in each array for each [`SolverIndex`]. The ground's are zeros.
#[derive(Clone, Debug, Default)]
pub(crate) struct Motion {
    // ANCHOR: arrays
    /// (x, y, spin, 0): 16 bytes, which is all that most passes of the solver read or write.
    pub(crate) velocity: Vec<Vec4>,
    /// What the velocity would be if no contact had pushed in this sub-step.
    pub(crate) free_velocity: Vec<Vec4>,
    /// The pose when the contacts were found.
    pub(crate) origin: Vec<Pose>,
    /// (x, y, angle, 0) since then. Small numbers keep their precision anywhere in the world.
    pub(crate) shift: Vec<Vec4>,
    // ANCHOR_END: arrays
    /// The shift at the end of the step, as it was expected when the body's neighbours were found.
    pub(crate) forecast: Vec<Vec4>,
    /// How far off that it may be heading, before they are found again.
    leash: Vec<Vec4>,
    pub(crate) drive: Vec<Drive>,
    pub(crate) size: Vec<Size>,
    damped: Vec<SolverIndex>,
    /// The seconds from the start of the step to the moment that `shift` is for.
    pub(crate) now: f32,
}

impl Motion {
    /// Leaves only the ground.
    pub(crate) fn clear(&mut self) {
        let Self { velocity, free_velocity, shift, forecast, .. } = self;
        for array in [velocity, free_velocity, shift, forecast] {
            reset(array);
        }
        reset(&mut self.origin);
        reset(&mut self.drive);
        reset(&mut self.size);
        self.damped.clear();
        self.now = 0.0;
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.size.len()
    }

    /// Cuts or fills the arrays that contacts read to `length`.
    pub(crate) fn pad(&mut self, length: usize) {
        for array in [&mut self.velocity, &mut self.free_velocity, &mut self.shift] {
            array.resize(length, Vec4::ZERO);
        }
    }

    /// Adds the next awake body, for a step of `step` seconds.
    #[inline]
    pub(crate) fn push(&mut self, entry: &Entry, gravity: Vec2, step: f32) {
        let body = &entry.body;
        if body.damping() + body.spin_damping() > 0.0 {
            self.damped.push(self.len().into());
        }
        let (velocity, acceleration) = rates(body, gravity);
        let shift = Vec4::from((entry.remainder, Vec2::ZERO));
        self.size.push(Size::of(body, acceleration.xy().length()));
        self.velocity.push(velocity);
        self.origin.push(body.pose);
        self.shift.push(shift);
        self.forecast.push(shift + velocity * step);
        self.drive.push(Drive { acceleration, kept: Vec4::ONE });
    }

    /// Reads a body's velocity and forces again.
    pub(crate) fn steer(&mut self, index: SolverIndex, body: &Body, gravity: Vec2) {
        (self.velocity[index], self.drive[index].acceleration) = rates(body, gravity);
        self.size[index].pull = self.drive[index].acceleration.xy().length();
    }

    /// Has a body count as stale, wherever it is.
    #[inline]
    pub(crate) fn make_stale(&mut self, index: SolverIndex) {
        if index != SolverIndex::GROUND {
            self.forecast[index] = Vec4::INFINITY;
        }
    }

    /// Works out what damping leaves of each body's velocity, once its sub-step is known.
    pub(crate) fn damp(&mut self, bodies: &Bodies, sub_step: impl Fn(SolverIndex) -> f32) {
        // Bodies often have the same damping, and the exponential is slow.
        let mut last = (Vec3::ZERO, Vec4::ONE);
        for &index in &self.damped {
            let body = &bodies[bodies.awake[index].body].body;
            let given = Vec3::new(body.damping(), body.spin_damping(), sub_step(index));
            if given != last.0 {
                last = (given, vec2(decay(given.x, given.z), decay(given.y, given.z)).xxyy());
            }
            self.drive[index].kept = if body.is_dynamic() { last.1 } else { Vec4::ONE };
        }
    }

    /// A velocity is the mean of the last sub-step, and so is half of one behind. If the sub-step
    /// changed and that did not, a ball would lose energy each time that it fell into a crowd.
    #[inline]
    pub(crate) fn change_level(&mut self, index: SolverIndex, old: Level, new: Level) {
        let lag = (old.longest_sub_step() - new.longest_sub_step()) / 2.0;
        self.velocity[index] += self.drive[index].acceleration * lag;
    }

    /// Lists the *stale* bodies: those that are, or within a step will be, too far from their
    /// forecast for their contacts to hold. Gives up, and returns `false`, if there are over `most`.
    pub(crate) fn find_stale(&self, step: f32, most: usize, stale: &mut Vec<SolverIndex>) -> bool {
        let plans = self.forecast.iter().zip(&self.size);
        let bodies = self.shift.iter().zip(&self.velocity).zip(plans);
        for (index, ((&shift, &velocity), (&forecast, size))) in bodies.enumerate() {
            let off = shift - forecast;
            let is_near = size.span(off.abs().max((off + velocity * step).abs())) <= size.drift;
            if !is_near {
                stale.push(index.into());
                if stale.len() > most {
                    return false;
                }
            }
        }
        true
    }

    /// Applies gravity, forces and damping, and repeats what the contacts did in the last sub-step.
    #[inline]
    pub(crate) fn accelerate(&mut self, bodies: &[SolverIndex], sub_step: f32) {
        let count = self.len();
        let (velocity, free) = (&mut self.velocity[..count], &mut self.free_velocity[..count]);
        let drive = &self.drive[..count];
        for &body in bodies {
            let from_contacts = velocity[body] - free[body];
            free[body] = (velocity[body] + drive[body].acceleration * sub_step) * drive[body].kept;
            velocity[body] = free[body] + from_contacts;
        }
    }

    /// Moves every body on by a tick, whatever is in its way. Lists the *strays*: those that are
    /// heading so far from their forecast that they may meet new neighbours.
    pub(crate) fn travel(&mut self, clock: &Clock, strays: &mut Vec<SolverIndex>) {
        let tick = clock.tick();
        self.now += tick;
        let left = clock.step - self.now;
        let plans = self.forecast.iter().zip(&self.leash);
        let bodies = self.shift.iter_mut().zip(&self.velocity).zip(plans);
        for (index, ((shift, &velocity), (&forecast, &leash))) in bodies.enumerate() {
            *shift += velocity * tick;
            if (*shift + velocity * left - forecast).abs().cmpgt(leash).any() {
                strays.push(index.into());
            }
        }
    }

    /// Works out how far each body may stray in a step of this length.
    pub(crate) fn set_leashes(&mut self, step: f32) {
        self.leash.clear();
        self.leash.extend(self.size.iter().map(|size| {
            let distance = STRAYING * size.thickness + size.pull * (step * step);
            vec4(distance, distance, distance / size.swing_radius, f32::INFINITY)
        }));
    }

    /// A body's shift at `time`, if it goes on as it does now.
    #[inline]
    pub(crate) fn shift_at(&self, body: SolverIndex, time: f32) -> Vec4 {
        self.shift[body] + self.velocity[body] * (time - self.now)
    }

    /// Changes a body's velocity as of `time`, within the move that it has just made.
    #[inline]
    pub(crate) fn redirect(&mut self, body: SolverIndex, change: Vec4, time: f32) {
        self.velocity[body] += change;
        self.free_velocity[body] += change;
        self.shift[body] += change * (self.now - time);
    }

    /// Copies the result of the step into the bodies.
    pub(crate) fn store(&self, bodies: &mut Bodies) {
        bodies.for_each_awake(|entry| {
            let (index, body) = (entry.solver, &mut entry.body);
            let (origin, shift) = (self.origin[index], self.shift[index]);
            let position = origin.position + shift.xy();
            entry.remainder = shift.xy() - (position - origin.position);
            body.pose = Pose { position, rotation: turned(origin.rotation, shift.z) };
            (body.velocity, body.spin) = (self.velocity[index].xy(), self.velocity[index].z);
        });
    }
}

/// A body's velocity and acceleration.
#[inline]
fn rates(body: &Body, gravity: Vec2) -> (Vec4, Vec4) {
    let (linear, angular) = acceleration(body, gravity);
    (vec4(body.velocity.x, body.velocity.y, body.spin, 0.0), vec4(linear.x, linear.y, angular, 0.0))
}

fn reset<T: Default>(array: &mut Vec<T>) {
    array.clear();
    array.push(T::default());
}
