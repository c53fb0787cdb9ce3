//! Moving territories, and keeping the pairs in step with them.
//!
//! No pair is ever looked up. Two proxies already have one exactly if their old territories
//! overlapped, and that takes four comparisons to tell.

use std::mem::take;

use carom_geometry::glam::Vec4Swizzles;
use carom_geometry::prelude::*;

use super::{Home, Leash, NOWHERE, Proxy};
use crate::BodyKind;
use crate::broad_phase::BroadPhase;
use crate::world::World;
use crate::world::awake::GROUND;
use crate::world::tolerances::*;

/// Lists that are kept only so that their memory is.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    leaving: Vec<u32>,
    found: Vec<u32>,
    boxes: Vec<Aabb>,
    old_boxes: Vec<Aabb>,
    overlaps: Vec<(u32, u32)>,
}

impl World {
    /// Forecasts the coming step, and gives new territories to the bodies that need them.
    pub(in crate::world) fn claim_territories(&mut self) {
        let mut scratch = take(&mut self.index.scratch);
        self.awake.forecast_all(&self.clock);
        scratch.leaving.clear();
        self.awake.take_singled_out(&mut scratch.leaving);
        // Claims also pile up in the tree, where they slow each other down.
        let cost = (scratch.leaving.len() + self.index.claims / 2) * BODIES_PER_CLAIM;
        if cost > self.awake.count() {
            self.claim_all(&mut scratch);
            scratch.leaving.clear();
        }
        let leaving = take(&mut scratch.leaving);
        self.index.scratch = scratch;
        for &place in &leaving {
            self.claim(place, 0.0);
        }
        self.index.scratch.leaving = leaving;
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
        self.renew_leash(place, time);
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
    fn renew_leash(&mut self, place: u32, time: f32) {
        let Self { awake, clock, .. } = self;
        let (now, then) = (awake.at(place, time), awake.foresee(place, clock));
        awake.leash[place as usize] =
            Leash::new(now, then, &awake.traits[place as usize], self.index.typical_travel);
    }

    #[inline]
    fn territory_at(&self, proxy: u32, time: f32) -> Aabb {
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

        let mut found = take(&mut self.index.scratch.found);
        if new.kinship.kind != BodyKind::Fixed {
            self.index.fixed.query(&new.territory, &mut |other| found.push(other));
        }
        self.index.query_unfixed(&new.territory, |other| found.push(other));
        for other in found.drain(..) {
            if !old.is_paired_with(&self.index.proxies[other]) {
                self.add_pair_if_allowed(index, other);
            }
        }
        self.index.scratch.found = found;
        self.index.move_to_tree(index);
    }

    /// Gives every awake body new territories, and builds the grid from them.
    fn claim_all(&mut self, scratch: &mut Scratch) {
        let Scratch { boxes, old_boxes, overlaps, found, .. } = scratch;
        self.evict_sleepers();
        let moves = self.awake.forecast.iter().zip(&self.awake.start);
        let travel: f32 = moves.map(|(&then, &now)| (then - now).xy().abs().max_element()).sum();
        self.index.typical_travel = travel / self.awake.count() as f32;
        boxes.clear();
        old_boxes.clear();
        for place in 0..self.awake.places() as u32 {
            let tenant = self.awake.tenant[place as usize];
            let mut next = tenant.is_somebody().then_some(tenant.first_proxy);
            self.renew_leash(place, 0.0);
            while let Some(index) = next {
                let territory = self.territory_at(index, 0.0);
                self.index.leave_home(index);
                let proxy = &mut self.index.proxies[index];
                proxy.home = Home::Grid(boxes.len() as u32);
                old_boxes.push(std::mem::replace(&mut proxy.territory, territory));
                boxes.push(territory);
                self.index.in_grid.push(index);
                next = self.index.next_part(index);
            }
        }
        self.remove_parted_pairs(found);

        self.index.claims = 0;
        let sides: f32 = boxes.iter().map(|bounds| bounds.size().max_element()).sum();
        self.index.typical_side = sides / boxes.len() as f32;
        self.index.grid.update(boxes);
        self.index.grid.pairs(overlaps);
        for &(i, j) in overlaps.iter() {
            let (i, j) = (i as usize, j as usize);
            if !old_boxes[i].intersects(&old_boxes[j]) {
                self.add_pair_if_allowed(self.index.in_grid[i], self.index.in_grid[j]);
            }
        }
        for (i, (new, old)) in boxes.iter().zip(old_boxes.iter()).enumerate() {
            if old.encloses(new) {
                continue;
            }
            self.index.fixed.query(new, &mut |other| found.push(other));
            self.index.loose.query(new, &mut |other| found.push(other));
            for other in found.drain(..) {
                if !old.intersects(&self.index.proxies[other].territory) {
                    self.add_pair_if_allowed(self.index.in_grid[i], other);
                }
            }
        }
    }

    /// Empties the grid. Bodies that fell asleep in it go to the tree.
    fn evict_sleepers(&mut self) {
        let index = &mut self.index;
        for box_index in 0..index.in_grid.len() as u32 {
            if let Some(proxy) = index.resident(box_index)
                && index.proxies[proxy].end == GROUND
            {
                index.move_to_tree(proxy);
            }
        }
        index.in_grid.clear();
    }

    fn remove_parted_pairs(&mut self, parted: &mut Vec<u32>) {
        let mut check = |pair: u32, [a, b]: [u32; 2]| {
            if !self.index.proxies[a].territory.intersects(&self.index.proxies[b].territory) {
                parted.push(pair);
            }
        };
        self.pairs.waiting().for_each(|(pair, proxies)| check(pair, proxies));
        self.solver.for_each_pair(|pair| check(pair, self.pairs[pair].proxies));
        for pair in parted.drain(..) {
            self.remove_pair(pair);
        }
    }

    #[inline]
    fn add_pair_if_allowed(&mut self, first: u32, second: u32) {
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
