//! Sleeping and waking, an island at a time.
//!
//! An island is a set of dynamic bodies that are joined by contacts. No list of them is kept: an
//! island is found by following pairs from any one of its bodies.

use std::mem::take;

use carom_geometry::glam::Vec4;
use carom_geometry::prelude::*;

use super::awake::{Awake, GROUND, Tenant};
use super::pairs::Place;
use super::tolerances::*;
use super::traits::Traits;
use super::{BodyId, World};
use crate::{Body, BodyKind};

#[derive(Clone, Debug, Default)]
pub(super) struct Sleep {
    pub(super) is_off: bool,
    /// Seconds since islands were last looked for.
    since_search: f32,
    is_visited: Vec<bool>,
    island: Vec<u32>,
    waking: Vec<u32>,
}

/// Whether a body is slow enough to count as resting. A kinematic one must be exactly still.
#[inline]
fn is_resting(velocity: Vec4, traits: &Traits) -> bool {
    let limit = if traits.inverse_mass > 0.0 { RESTING_SPEED * traits.thickness } else { 0.0 };
    let [x, y, spin, _] = velocity.abs().to_array();
    x + y + spin * (traits.thickness + traits.swing_radius) <= limit
}

/// Whether a body that nothing holds up would stay where it is, to within a touching gap.
fn has_stopped(body: &Body, acceleration: Vec4) -> bool {
    // Damping brings a body to a stop after a distance of speed / damping.
    let gap = TOUCHING_GAP * body.extent.thickness;
    acceleration == Vec4::ZERO
        && body.velocity.length() <= gap * body.damping()
        && body.spin.abs() * body.extent.reach <= gap * body.spin_damping()
}

impl World {
    /// Lets bodies that have come to rest sleep, and cost nothing until something disturbs them.
    /// That is the default. Turning it off wakes every body.
    pub fn set_sleeping(&mut self, is_allowed: bool) {
        self.sleep.is_off = !is_allowed;
        if !is_allowed {
            self.wake_all();
        }
    }

    /// Whether a body is asleep. A fixed or removed one is not.
    pub fn is_sleeping(&self, id: BodyId) -> bool {
        self.bodies.number(id).is_some_and(|number| self.bodies[number].is_sleeping())
    }

    /// The number of bodies that are neither fixed nor asleep.
    pub fn awake_count(&self) -> usize {
        self.awake.count()
    }

    /// The bodies that [`Self::awake_count`] counts, in time that the others add nothing to.
    pub(crate) fn awake_bodies(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        let tenants = self.awake.tenant.iter().filter(|tenant| tenant.is_somebody());
        tenants.map(|it| (self.index.proxies[it.first_proxy].id, &self.bodies[it.body].body))
    }

    pub(super) fn wake_all(&mut self) {
        for (_, number) in self.bodies.numbers().collect::<Vec<_>>() {
            self.wake(number);
        }
    }

    /// Wakes the dynamic sleepers of a pair, and returns whether there were any.
    #[inline]
    pub(super) fn wake_sleepers_in(&mut self, pair: u32) -> bool {
        let mut woke = false;
        for side in usize::from(self.pairs[pair].role.has_wall)..2 {
            if self.pairs[pair].ends[side] == GROUND {
                self.wake(self.index.proxies[self.pairs[pair].proxies[side]].body);
                woke = true;
            }
        }
        woke
    }

    /// Wakes a body, and the dynamic bodies that rest on it or it on them.
    pub(super) fn wake_with_neighbours(&mut self, number: u32) {
        self.wake(number);
        self.for_each_pair_of(self.bodies[number].first_proxy, |world, pair, _| {
            if world.pairs[pair].was_seated {
                world.wake_sleepers_in(pair);
            }
        });
    }

    /// Wakes a body and its island. If it is awake already, it starts resting afresh.
    pub(super) fn wake(&mut self, number: u32) {
        let end = self.bodies[number].end;
        if end != GROUND {
            self.awake.tenant[end as usize].rested = 0.0;
            return;
        }
        let mut waking = take(&mut self.sleep.waking);
        waking.push(number);
        while let Some(number) = waking.pop() {
            if !self.bodies[number].is_sleeping() {
                continue;
            }
            let first_proxy = self.bodies[number].first_proxy;
            for (pair, side) in
                self.index.parts(first_proxy).flat_map(|proxy| self.pairs.around(proxy))
            {
                let pair = &self.pairs[pair];
                let other = &self.index.proxies[pair.proxies[1 - side]];
                if pair.was_seated && other.kinship.kind == BodyKind::Dynamic {
                    waking.push(other.body);
                }
            }
            let end = self.awake.admit(Tenant { body: number, first_proxy, rested: 0.0 });
            self.awake.load(end, &self.bodies[number].body, self.gravity, &self.clock);
            self.set_end(number, end);
            self.needs_forecast = true;
        }
        self.sleep.waking = waking;
    }

    /// Moves a body into or out of the awake arrays, as far as its proxies and pairs can tell.
    fn set_end(&mut self, number: u32, end: u32) {
        self.renumber(number, end);
        self.for_each_pair_of(self.bodies[number].first_proxy, |world, index, side| {
            if let Some(forces) = world.set_aside(index) {
                world.pairs.remember(index, forces);
            }
            world.pairs[index].ends[side] = end;
            world.forget_plane(index);
            if world.pairs[index].ends == [GROUND; 2] {
                world.pairs.set_place(index, Place::Dormant);
            }
        });
    }

    /// Sends the islands that have rested long enough to sleep.
    pub(super) fn sleep_resting_islands(&mut self) {
        if self.sleep.is_off {
            return;
        }
        let Awake { tenant, velocity, traits, .. } = &mut self.awake;
        for (tenant, (&velocity, traits)) in
            tenant.iter_mut().zip(velocity.iter().zip(traits.iter()))
        {
            let rests = is_resting(velocity, traits) && tenant.is_somebody();
            tenant.rested = if rests { tenant.rested + self.clock.step } else { 0.0 };
        }
        self.sleep.since_search += self.clock.step;
        if self.sleep.since_search < SLEEP_INTERVAL {
            return;
        }
        self.sleep.since_search = 0.0;
        self.sleep.is_visited.clear();
        self.sleep.is_visited.resize(self.awake.places(), false);
        let mut island = take(&mut self.sleep.island);
        for place in 0..self.awake.places() {
            let has_rested = self.awake.tenant[place].rested >= TIME_TO_SLEEP;
            if has_rested
                && !self.sleep.is_visited[place]
                && self.may_sleep(place as u32, &mut island)
            {
                self.put_to_sleep(&island);
            }
        }
        self.sleep.island = island;
    }

    /// Fills `island` from one of its bodies. It may sleep if every body has rested, and it is
    /// either held up by a wall or has stopped altogether.
    fn may_sleep(&mut self, first: u32, island: &mut Vec<u32>) -> bool {
        island.clear();
        island.push(first);
        self.sleep.is_visited[first as usize] = true;
        let (mut all_rested, mut all_stopped, mut is_supported) = (true, true, false);
        let mut next = 0;
        while let Some(&place) = island.get(next) {
            next += 1;
            let tenant = self.awake.tenant[place as usize];
            let body = &self.bodies[tenant.body].body;
            all_rested &= tenant.rested >= TIME_TO_SLEEP;
            all_stopped &= has_stopped(body, self.awake.drive[place as usize].acceleration);
            if !body.is_dynamic() {
                continue;
            }
            for (pair, side) in
                self.index.parts(tenant.first_proxy).flat_map(|proxy| self.pairs.around(proxy))
            {
                let pair = &self.pairs[pair];
                let Place::Seated(seat) = pair.place else { continue };
                let other = pair.ends[1 - side];
                if pair.role.has_wall {
                    all_rested &= other == GROUND;
                    is_supported |= self.solver.seats.is_loaded(seat);
                } else if !std::mem::replace(&mut self.sleep.is_visited[other as usize], true) {
                    island.push(other);
                }
            }
        }
        all_rested && (is_supported || all_stopped)
    }

    fn put_to_sleep(&mut self, island: &[u32]) {
        (self.needs_forecast, self.index.has_new_sleepers) = (true, true);
        for &place in island {
            let number = self.awake.tenant[place as usize].body;
            self.set_end(number, GROUND);
            self.awake.dismiss(place);
            let body = &mut self.bodies[number].body;
            (body.velocity, body.spin) = (Vec2::ZERO, 0.0);
        }
    }
}
