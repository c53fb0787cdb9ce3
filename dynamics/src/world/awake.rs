//! The bodies that are awake, field by field.
//!
//! A step works on these arrays and copies the result into each [`Body`] at the end. Sleeping and
//! fixed bodies are not here, so they cost a step nothing.

use carom_geometry::glam::{Vec4, Vec4Swizzles, vec4};
use carom_geometry::prelude::*;

use super::BodyId;
use super::clock::Clock;
use super::index::Leash;
use super::threads::for_each_job;
use super::tolerances::{SURPRISE_TRAVEL, WHIRL_ERROR};
use crate::Body;
use crate::motion::FreeChange;

/// The place that stands for every body that is not awake. It never moves.
pub(super) const GROUND: u32 = 0;

/// The places in one of the solver's regions, few enough to stay in a core's own cache. The first
/// place of each region is a ground of its own.
pub(super) const REGION_SIZE: usize = 4096;

/// What contacts need to know about a body.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Traits {
    pub(super) inverse_mass: f32,
    pub(super) inverse_inertia: f32,
    pub(super) friction: f32,
    pub(super) restitution: f32,
    /// For a circle, the radius.
    pub(super) thickness: f32,
    /// How far the outline can move when the body turns by one radian: 0 for a circle.
    pub(super) swing_radius: f32,
    /// How hard gravity and forces pull, in length per second².
    pub(super) acceleration: f32,
    pub(super) is_circle: bool,
}

impl Traits {
    #[inline]
    pub(super) fn of(body: &Body) -> Self {
        let is_circle = matches!(body.local_shape(), Shape::Circle(_));
        Self {
            inverse_mass: body.inverse_mass(),
            inverse_inertia: body.inverse_inertia(),
            friction: body.friction(),
            restitution: body.restitution(),
            thickness: body.extent.thickness,
            swing_radius: if is_circle { 0.0 } else { body.extent.reach },
            acceleration: 0.0,
            is_circle,
        }
    }

    /// Whether the body turns too far in a step for its contacts to be measured only once.
    #[inline]
    pub(super) fn is_whirling(&self, spin: f32, clock: &Clock) -> bool {
        let angle = spin * clock.step;
        0.5 * self.swing_radius * angle * angle > WHIRL_ERROR * self.thickness
    }

    /// The speed that a unit impulse gives the point it acts on, with this lever.
    #[inline]
    pub(super) fn yield_at(&self, lever: f32) -> f32 {
        self.inverse_mass + self.inverse_inertia * lever * lever
    }
}

/// What gravity, forces and damping do to a velocity in one sub-step.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Drive {
    pub(super) acceleration: Vec4,
    kept: Vec4,
}

/// Which body has a place, and how long it has been resting, in seconds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tenant {
    pub(super) id: Option<BodyId>,
    pub(super) first_proxy: u32,
    pub(super) rested: f32,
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
    /// The [outlook](Self::outlook) for the end of the coming step.
    pub(super) forecast: Vec<Vec4>,
    pub(super) drive: Vec<Drive>,
    pub(super) traits: Vec<Traits>,
    pub(super) leash: Vec<Leash>,
    pub(super) tenant: Vec<Tenant>,
    vacant: Vec<u32>,
    /// For each region, the bodies that whirl, or that the solver sent further than was foreseen.
    pub(super) surprised: Vec<Vec<u32>>,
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
            array.push(Vec4::ZERO);
        }
        self.drive.push(Drive::default());
        self.traits.push(Traits::default());
        self.leash.push(Leash::default());
        self.tenant.push(Tenant::default());
        self.surprised.resize_with(places.div_ceil(REGION_SIZE), Vec::new);
        places as u32 - 1
    }

    fn vectors(&mut self) -> [&mut Vec<Vec4>; 5] {
        let Self { velocity, free_velocity, shift, start, forecast, .. } = self;
        [velocity, free_velocity, shift, start, forecast]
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
        (self.drive[place], self.traits[place], self.tenant[place]) = Default::default();
        self.leash[place] = Leash::default();
    }

    /// Copies a body into its place.
    pub(super) fn load(&mut self, place: u32, body: &Body, gravity: Vec2, clock: &Clock) {
        let place = place as usize;
        let change = FreeChange::of(body, gravity, clock.sub_step);
        self.velocity[place] = vec4(body.velocity.x, body.velocity.y, body.spin, 0.0);
        self.free_velocity[place] = self.velocity[place];
        self.start[place] = vec4(body.position().x, body.position().y, 0.0, self.start[place].w);
        self.drive[place] = Drive {
            acceleration: change.acceleration.extend(change.spin_acceleration).extend(0.0),
            kept: vec4(change.velocity_kept, change.velocity_kept, change.spin_kept, 0.0),
        };
        self.traits[place] =
            Traits { acceleration: change.acceleration.length(), ..Traits::of(body) };
    }

    /// (x, y, angle turned in this step, all swing) at `time` seconds from now, if nothing is hit.
    /// A negative time is within the move that has just been made.
    #[inline]
    pub(super) fn outlook(&self, place: u32, time: f32, clock: &Clock) -> Vec4 {
        let place = place as usize;
        let mut velocity = self.velocity[place];
        if time > 0.0 {
            velocity += self.drive[place].acceleration * (0.5 * (time + clock.sub_step));
        }
        self.start[place] + (self.shift[place] + with_swing(velocity, &self.traits[place]) * time)
    }

    /// Applies gravity, forces and damping, and repeats what the contacts did in the last sub-step.
    pub(super) fn accelerate(&mut self, clock: &Clock) {
        let places = self.places();
        let regions = (self.velocity.chunks_mut(REGION_SIZE))
            .zip(self.free_velocity.chunks_mut(REGION_SIZE))
            .zip(self.drive.chunks(REGION_SIZE));
        for_each_job(places, regions, |((velocities, free_velocities), drives)| {
            // ANCHOR: accelerate
            for ((velocity, free), drive) in velocities.iter_mut().zip(free_velocities).zip(drives)
            {
                let from_contacts = *velocity - *free;
                *free = (*velocity + drive.acceleration * clock.sub_step) * drive.kept;
                *velocity = *free + from_contacts;
            }
            // ANCHOR_END: accelerate
        });
    }

    /// Moves every body on by one sub-step, whatever is in its way.
    pub(super) fn travel(&mut self, clock: &Clock) {
        let Self { shift, velocity, free_velocity, traits, surprised, .. } = self;
        let regions = shift.chunks_mut(REGION_SIZE).zip(surprised).enumerate();
        let surprising_speed = SURPRISE_TRAVEL / clock.step;
        for_each_job(velocity.len(), regions, |(region, (shifts, surprised))| {
            let first = region * REGION_SIZE;
            let bodies =
                velocity[first..].iter().zip(&free_velocity[first..]).zip(&traits[first..]);
            for (index, (shift, ((&velocity, &free), traits))) in
                shifts.iter_mut().zip(bodies).enumerate()
            {
                *shift += with_swing(velocity, traits) * clock.sub_step;
                if (velocity - free).xy().abs().element_sum() > surprising_speed * traits.thickness
                    || traits.is_whirling(velocity.z, clock)
                {
                    surprised.push((first + index) as u32);
                }
            }
        });
    }

    /// Changes a body's velocity as of `time`, within the move that it has just made.
    #[inline]
    pub(super) fn redirect(&mut self, place: u32, change: Vec4, time: f32) {
        let place = place as usize;
        self.velocity[place] += change;
        self.free_velocity[place] += change;
        self.shift[place] -= with_swing(change, &self.traits[place]) * time;
    }
}

/// `velocity`, with the speed at which its spin moves the outline in the fourth place.
#[inline]
fn with_swing(velocity: Vec4, traits: &Traits) -> Vec4 {
    velocity + velocity.zzzz().abs() * vec4(0.0, 0.0, 0.0, traits.swing_radius)
}
