//! The bodies that are awake, field by field.
//!
//! A step works on these arrays and copies the result into each [`Body`] at the end. Sleeping and
//! fixed bodies are not here, so they cost a step nothing.

use std::mem::take;

use carom_geometry::glam::{Vec4, Vec4Swizzles, vec4};
use carom_geometry::prelude::*;

use super::clock::Clock;
use super::index::Leash;
use super::prefetch::prefetch;
use super::regions::REGION_SIZE;
use super::slab::{NONE, push_frugally};
use super::threads::for_each_job;
use super::tolerances::{LARGE_WORLD, MOST_SWING, SURPRISE_TRAVEL, WHIRL_ERROR};
use super::traits::Traits;
use crate::Body;
use crate::motion::FreeChange;

/// The place that stands for every body that is not awake. It never moves.
pub(super) const GROUND: u32 = 0;

/// What gravity, forces and damping do to a velocity in one sub-step.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Drive {
    pub(super) acceleration: Vec4,
    pub(super) kept: Vec4,
}

/// Which body has a place, and how long it has been resting, in seconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tenant {
    pub(super) body: u32,
    pub(super) first_proxy: u32,
    pub(super) rested: f32,
}

impl Tenant {
    const NOBODY: Self = Self { body: NONE, first_proxy: NONE, rested: 0.0 };

    #[inline]
    pub(super) fn is_somebody(&self) -> bool {
        self.body != NONE
    }
}

/// One entry in each array for each place. A vacant place is all zeros, like the ground.
#[derive(Clone, Debug, Default)]
pub(super) struct Awake {
    // ANCHOR: arrays
    /// (x, y, spin, 0): 16 bytes, which is all that most passes of the solver read or write.
    pub(super) velocity: Vec<Vec4>,
    /// What the velocity would be if no contact had pushed in this sub-step.
    pub(super) free_velocity: Vec<Vec4>,
    /// (x, y, angle, swing) since the step began. Swing is how far turning has moved the outline.
    pub(super) shift: Vec<Vec4>,
    /// (x, y, 0, all swing so far) when the step began.
    pub(super) start: Vec<Vec4>,
    // ANCHOR_END: arrays
    /// What [`Self::foresee`] last gave.
    pub(super) forecast: Vec<Vec4>,
    /// (the distance off forecast that is a surprise, 0, the spin that is a whirl, swing radius):
    /// all that moving a body needs to know about it.
    limits: Vec<Vec4>,
    pub(super) drive: Vec<Drive>,
    pub(super) traits: Vec<Traits>,
    pub(super) leash: Vec<Leash>,
    pub(super) tenant: Vec<Tenant>,
    vacant: Vec<u32>,
    /// For each region, the bodies that the last pass over all of them singled out.
    singled_out: Vec<Vec<u32>>,
}

impl Awake {
    pub(super) fn new() -> Self {
        let mut awake = Self::default();
        awake.grow();
        awake
    }

    pub(super) fn places(&self) -> usize {
        self.tenant.len()
    }

    pub(super) fn count(&self) -> usize {
        self.places() - self.vacant.len() - self.places().div_ceil(REGION_SIZE)
    }

    fn grow(&mut self) -> u32 {
        let places = self.places() + 1;
        for array in self.vectors() {
            push_frugally(array, Vec4::ZERO);
        }
        push_frugally(&mut self.drive, Drive::default());
        push_frugally(&mut self.traits, Traits::default());
        push_frugally(&mut self.leash, Leash::default());
        push_frugally(&mut self.tenant, Tenant::NOBODY);
        self.singled_out.resize_with(places.div_ceil(REGION_SIZE), Vec::new);
        places as u32 - 1
    }

    fn vectors(&mut self) -> [&mut Vec<Vec4>; 6] {
        let Self { velocity, free_velocity, shift, start, forecast, limits, .. } = self;
        [velocity, free_velocity, shift, start, forecast, limits]
    }

    /// Gives a body a place. [`Self::load`] fills it.
    pub(super) fn admit(&mut self, tenant: Tenant) -> u32 {
        let place = self.vacant.pop().unwrap_or_else(|| {
            if self.places().is_multiple_of(REGION_SIZE) {
                self.grow();
            }
            self.grow()
        });
        self.tenant[place as usize] = tenant;
        place
    }

    /// Gives a place here to the body that has `old_place` in `old`.
    pub(super) fn adopt(&mut self, old: &mut Self, old_place: u32) -> u32 {
        let from = old_place as usize;
        let place = self.admit(old.tenant[from]);
        let to = place as usize;
        for (new, old) in self.vectors().into_iter().zip(old.vectors()) {
            new[to] = old[from];
        }
        (self.drive[to], self.traits[to]) = (old.drive[from], old.traits[from]);
        self.leash[to] = old.leash[from];
        place
    }

    pub(super) fn dismiss(&mut self, place: u32) {
        self.vacant.push(place);
        let place = place as usize;
        for array in self.vectors() {
            array[place] = Vec4::ZERO;
        }
        (self.drive[place], self.traits[place], self.leash[place]) = Default::default();
        self.tenant[place] = Tenant::NOBODY;
    }

    /// Sets what gravity, forces and damping do to the body in a place.
    #[inline]
    pub(super) fn load_drive(&mut self, place: u32, body: &Body, gravity: Vec2, clock: &Clock) {
        let change = FreeChange::of(body, gravity, clock.sub_step);
        self.drive[place as usize] = Drive {
            acceleration: change.acceleration.extend(change.spin_acceleration).extend(0.0),
            kept: vec4(change.velocity_kept, change.velocity_kept, change.spin_kept, 0.0),
        };
        self.traits[place as usize].acceleration = change.acceleration.length();
    }

    /// Copies into a place what a game changes in every frame: velocity and forces.
    #[inline]
    pub(super) fn load_motion(&mut self, place: u32, body: &Body, gravity: Vec2, clock: &Clock) {
        let velocity = vec4(body.velocity.x, body.velocity.y, body.spin, 0.0);
        (self.velocity[place as usize], self.free_velocity[place as usize]) = (velocity, velocity);
        self.load_drive(place, body, gravity, clock);
    }

    /// Copies a body into its place.
    pub(super) fn load(&mut self, place: u32, body: &Body, gravity: Vec2, clock: &Clock) {
        let traits = Traits::of(body);
        self.traits[place as usize] = traits;
        self.load_motion(place, body, gravity, clock);
        let place = place as usize;
        self.start[place] = vec4(body.position().x, body.position().y, 0.0, self.start[place].w);
        self.forecast[place] = self.start[place];

        // Turning by an angle takes a point radius · angle² / 2 off the straight line.
        let whirl = (2.0 * WHIRL_ERROR * traits.thickness / traits.swing_radius).sqrt().min(1e20);
        let surprise = SURPRISE_TRAVEL * traits.thickness;
        self.limits[place] = vec4(surprise, 0.0, whirl / clock.step, traits.swing_radius);
    }

    /// Whether the arrays are too large to stay in a core's own cache.
    #[inline]
    pub(super) fn is_large(&self) -> bool {
        self.places() > LARGE_WORLD
    }

    /// Starts fetching where a body is, and where it is going.
    #[inline]
    pub(super) fn prefetch_path(&self, place: u32) {
        for array in [&self.start, &self.shift, &self.velocity, &self.limits] {
            prefetch(&array[place as usize], 1);
        }
    }

    /// Starts fetching what measuring a pair reads of a body.
    #[inline]
    pub(super) fn prefetch(&self, place: u32) {
        self.prefetch_path(place);
        prefetch(&self.forecast[place as usize], 1);
        prefetch(&self.traits[place as usize], 1);
    }

    /// Starts fetching all that an impact reads of a body.
    #[inline]
    pub(super) fn prefetch_all(&self, place: u32) {
        self.prefetch(place);
        let place = place as usize;
        prefetch(&self.free_velocity[place], 1);
        prefetch(&self.drive[place], 1);
        prefetch(&self.leash[place], 1);
        prefetch(&self.tenant[place], 1);
    }

    /// Whether a body turns too far in a step for its contacts to be measured only once.
    pub(super) fn is_whirling(&self, place: u32) -> bool {
        self.velocity[place as usize].z.abs() > self.limits[place as usize].z
    }

    /// (x, y, angle turned in this step, all swing) now.
    #[inline]
    pub(super) fn now(&self, place: u32) -> Vec4 {
        self.start[place as usize] + self.shift[place as usize]
    }

    /// How fast [`Self::now`] changes.
    #[inline]
    pub(super) fn rate(&self, place: u32) -> Vec4 {
        with_swing(self.velocity[place as usize], self.limits[place as usize])
    }

    /// What [`Self::now`] was at `time`, which is 0 or less, within the move just made.
    #[inline]
    pub(super) fn at(&self, place: u32, time: f32) -> Vec4 {
        self.start[place as usize] + (self.shift[place as usize] + self.rate(place) * time)
    }

    /// What [`Self::now`] will be at the end of the step, if nothing is hit.
    #[inline]
    pub(super) fn foresee(&self, place: u32, clock: &Clock) -> Vec4 {
        let gain = self.drive[place as usize].acceleration * (0.5 * (clock.ahead + clock.sub_step));
        let velocity = self.velocity[place as usize] + gain;
        self.now(place) + with_swing(velocity, self.limits[place as usize]) * clock.ahead
    }

    /// Forecasts every body, and singles out those that are about to run out of room.
    pub(super) fn forecast_all(&mut self, clock: &Clock) {
        let (mut forecast, mut lists) = (take(&mut self.forecast), take(&mut self.singled_out));
        let regions = forecast.chunks_mut(REGION_SIZE).zip(&mut lists).enumerate();
        for_each_job(self.places(), regions, |(region, (forecasts, leaving))| {
            for (place, forecast) in (region * REGION_SIZE..).zip(forecasts) {
                *forecast = self.foresee(place as u32, clock);
                if !self.leash[place].holds(self.start[place], *forecast)
                    && self.tenant[place].is_somebody()
                {
                    leaving.push(place as u32);
                }
            }
        });
        (self.forecast, self.singled_out) = (forecast, lists);
    }

    /// Moves the places that were singled out to the end of `list`.
    #[inline]
    pub(super) fn take_singled_out(&mut self, list: &mut Vec<u32>) {
        self.singled_out.iter_mut().for_each(|places| list.append(places));
    }

    /// Moves every body on by one sub-step, whatever is in its way. Singles out those that need a
    /// fresh look: they have whirled, or the solver has sent them far from their forecast.
    pub(super) fn travel(&mut self, clock: &Clock) {
        let Self { shift, velocity, start, forecast, limits, singled_out, .. } = self;
        let regions = shift.chunks_mut(REGION_SIZE).zip(singled_out).enumerate();
        for_each_job(velocity.len(), regions, |(region, (shifts, astray))| {
            let (first, Clock { step, sub_step, ahead, .. }) = (region * REGION_SIZE, *clock);
            let motions = velocity[first..].iter().zip(&limits[first..]);
            let plans = start[first..].iter().zip(&forecast[first..]);
            for (place, (shift, ((&velocity, &limits), (&start, &forecast)))) in
                (first..).zip(shifts.iter_mut().zip(motions.zip(plans)))
            {
                let (rate, old_angle) = (with_swing(velocity, limits), shift.z);
                *shift += rate * sub_step;
                let error = (start - forecast + *shift + rate * ahead).abs();
                let looks_by = |angle: f32| (angle / (limits.z * step)) as i32;
                if error.xyww().cmpgt(limits.xxxx()).any()
                    || velocity.z.abs() > limits.z && looks_by(shift.z) != looks_by(old_angle)
                {
                    astray.push(place as u32);
                }
            }
        });
    }

    /// Ends a step: the shifts become part of where the next one starts. Singles out the bodies
    /// whose total swing has grown too large to be exact, and sets it back to 0.
    pub(super) fn settle(&mut self) {
        let Self { start, shift, velocity, free_velocity, limits, singled_out, .. } = self;
        let regions = start.chunks_mut(REGION_SIZE).zip(shift.chunks_mut(REGION_SIZE));
        for_each_job(
            limits.len(),
            regions.zip(free_velocity.chunks_mut(REGION_SIZE).zip(singled_out)).enumerate(),
            |(region, ((starts, shifts), (free, restarted)))| {
                free.copy_from_slice(&velocity[region * REGION_SIZE..][..free.len()]);
                for (place, (start, shift)) in
                    (region * REGION_SIZE..).zip(starts.iter_mut().zip(shifts))
                {
                    *start += take(shift) * vec4(1.0, 1.0, 0.0, 1.0);
                    if start.w > MOST_SWING * limits[place].w {
                        start.w = 0.0;
                        restarted.push(place as u32);
                    }
                }
            },
        );
    }

    /// Changes a body's velocity as of `time`, within the move that it has just made.
    #[inline]
    pub(super) fn redirect(&mut self, place: u32, change: Vec4, time: f32) {
        let place = place as usize;
        self.velocity[place] += change;
        self.free_velocity[place] += change;
        self.shift[place] -= with_swing(change, self.limits[place]) * time;
    }
}

/// `velocity`, with the speed at which its spin moves the outline in the fourth place.
#[inline]
fn with_swing(velocity: Vec4, limits: Vec4) -> Vec4 {
    velocity + velocity.zzzz().abs() * (limits * Vec4::W)
}
