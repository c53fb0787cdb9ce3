//! Moving territories, and keeping the pairs in step with them.
//!
//! No pair is ever looked up. Two proxies already have one exactly if their old territories
//! overlapped, and that takes four comparisons to tell.

use std::mem::take;

use carom_geometry::prelude::*;

use super::{Leash, NOWHERE, Proxy};
use crate::BodyKind;
use crate::world::World;
use crate::world::tolerances::*;

impl World {
    /// Forecasts the coming step, and gives new territories to the bodies that need them.
    pub(in crate::world) fn claim_territories(&mut self) {
        self.awake.forecast_all(&self.clock);
        let mut leaving = take(&mut self.index.leaving);
        self.awake.take_singled_out(&mut leaving);
        // Claims also pile up in the tree, where they slow each other down.
        if (leaving.len() + self.index.claims / 2) * BODIES_PER_CLAIM > self.awake.count() {
            self.claim_all();
        } else {
            leaving.iter().for_each(|&place| self.claim(place, 0.0));
        }
        leaving.clear();
        (self.index.leaving, self.index.slack) = (leaving, 0.0);
    }

    /// Lets queries find a body that has been put somewhere else.
    ///
    /// After a short jump they only search a little wider, and the claim waits for the next step,
    /// which may serve all bodies at once.
    #[inline]
    pub(in crate::world) fn follow_jump(&mut self, place: u32) {
        let excess = self.awake.leash[place as usize].excess(self.awake.now(place));
        if excess <= self.index.typical_side {
            self.index.slack = self.index.slack.max(excess);
        } else {
            self.claim(place, 0.0);
        }
    }

    /// Makes sure that a body has room for the rest of the step, from `time` on.
    #[inline]
    pub(in crate::world) fn keep_room(&mut self, place: u32, time: f32) {
        let Self { awake, clock, .. } = self;
        let (now, then) = (awake.at(place, time), awake.foresee(place, clock));
        awake.forecast[place as usize] = then;
        if !awake.leash[place as usize].holds(now, then) {
            self.claim(place, time);
        }
    }

    /// Gives one awake body new territories, around where it is at `time`.
    pub(in crate::world) fn claim(&mut self, place: u32, time: f32) {
        self.awake.leash[place as usize] = self.new_leash(place, time);
        self.for_each_proxy(self.awake.tenant[place as usize].first_proxy, |world, proxy| {
            let territory = world.territory_at(proxy, time);
            world.reindex(proxy, |proxy| proxy.territory = territory);
        });
        self.index.claims += 1;
    }

    /// Gives one part of a body that is not awake a territory that just holds it.
    pub(in crate::world) fn claim_in_place(&mut self, proxy: u32) {
        let (part, pose) = self.part_at(proxy, 0.0);
        let territory = bounds_at(part, pose);
        self.reindex(proxy, |proxy| proxy.territory = territory);
    }

    #[inline]
    pub(super) fn new_leash(&self, place: u32, time: f32) -> Leash {
        let (now, then) = (self.awake.at(place, time), self.awake.foresee(place, &self.clock));
        Leash::new(now, then, &self.awake.traits[place as usize], self.index.typical_travel)
    }

    #[inline]
    pub(super) fn territory_at(&self, proxy: u32, time: f32) -> Aabb {
        let place = self.index.proxies[proxy].end as usize;
        let traits = &self.awake.traits[place];
        let around_center = if traits.is_circle || self.awake.leash[place].is_for_any_angle() {
            Circle { center: Vec2::ZERO, radius: traits.thickness.max(traits.swing_radius) }
                .bounds()
        } else {
            let (part, pose) = self.part_at(proxy, time);
            bounds_at(part, Pose { position: Vec2::ZERO, ..pose })
        };
        self.awake.leash[place].territory(around_center).grown(CONTACT_MARGIN * traits.swing_radius)
    }

    /// Changes one proxy, drops the pairs that it loses, and adds those that it gains.
    pub(in crate::world) fn reindex(&mut self, index: u32, change: impl FnOnce(&mut Proxy)) {
        let old = self.index.proxies[index];
        let mut new = old;
        change(&mut new);

        let mut walk = self.pairs.walk(index);
        while let Some((pair, side)) = walk.next(&self.pairs) {
            if !new.is_paired_with(&self.index.proxies[self.pairs[pair].proxies[1 - side]]) {
                self.remove_pair(pair);
            }
        }
        self.index.proxies[index] = new;
        self.index.leave_home(index);

        let mut found = take(&mut self.index.found);
        if new.kinship.kind != BodyKind::Fixed {
            self.index.fixed.query(&new.territory, &mut |other| found.push(other));
        }
        self.index.query_unfixed(&new.territory, |other| found.push(other));
        for other in found.drain(..) {
            if !old.is_paired_with(&self.index.proxies[other]) {
                self.add_pair_if_allowed(index, other);
            }
        }
        self.index.found = found;
        self.index.move_to_tree(index);
    }

    #[inline]
    pub(super) fn add_pair_if_allowed(&mut self, first: u32, second: u32) {
        let is_dynamic = |proxy: u32| self.index.proxies[proxy].kinship.kind == BodyKind::Dynamic;
        let proxies = if is_dynamic(second) { [first, second] } else { [second, first] };
        let (a, b) = (&self.index.proxies[proxies[0]], &self.index.proxies[proxies[1]]);
        if a.is_paired_with(b) {
            self.pairs.add(proxies, [a.end, b.end], a.kinship.role_with(&b.kinship));
        }
    }
}

/// The bounds of a placed part, without the copy that placing a large polygon makes.
#[inline]
fn bounds_at(part: &Shape, pose: Pose) -> Aabb {
    let Shape::Polygon(polygon) = part else {
        return part.placed(pose).bounds();
    };
    let corners = polygon.vertices().iter().map(|&vertex| pose.apply(vertex));
    corners.fold(NOWHERE, |bounds, corner| bounds.union(&Aabb { min: corner, max: corner }))
}
