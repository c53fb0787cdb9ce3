//! Giving every awake body new territories at once, and building the grid from them.

use std::mem::take;

use carom_geometry::glam::Vec4Swizzles;
use carom_geometry::prelude::*;

use super::{Home, NOWHERE};
use crate::broad_phase::BroadPhase;
use crate::world::World;
use crate::world::awake::GROUND;
use crate::world::prefetch::{AHEAD, FAR_AHEAD, prefetch};
use crate::world::regions::{REGION_SIZE, region_count};
use crate::world::threads::{Findings, both, for_each_job};

/// Lists that are kept only so that their memory is.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// For each box of the grid, its territory now and before.
    boxes: Vec<Aabb>,
    old_boxes: Vec<Aabb>,
    overlaps: Vec<(u32, u32)>,
    parted: Findings<u32>,
    met_in_trees: Findings<[u32; 2]>,
}

impl World {
    pub(super) fn claim_all(&mut self) {
        let mut scratch = take(&mut self.index.rebuild);
        let Scratch { boxes, old_boxes, overlaps, parted, met_in_trees } = &mut scratch;
        self.evict_sleepers();
        self.renew_all_leashes();
        self.find_all_territories(boxes, old_boxes);

        let mut grid = take(&mut self.index.grid);
        let find_new_overlaps = || {
            grid.update(boxes);
            grid.pairs(overlaps);
            overlaps.retain(|&(i, j)| !old_boxes[i as usize].intersects(&old_boxes[j as usize]));
        };
        both(boxes.len(), find_new_overlaps, || {
            self.move_into_grid(boxes);
            self.remove_parted_pairs(parted);
            self.add_pairs_with_trees(boxes, old_boxes, met_in_trees);
        });
        self.index.grid = grid;
        self.add_pairs_in_grid(overlaps);
        self.index.rebuild = scratch;
    }

    /// Empties the grid. Bodies that fell asleep in it go to the tree.
    fn evict_sleepers(&mut self) {
        let index = &mut self.index;
        if take(&mut index.has_new_sleepers) {
            for box_index in 0..index.in_grid.len() as u32 {
                if let Some(proxy) = index.resident(box_index)
                    && index.proxies[proxy].end == GROUND
                {
                    index.move_to_tree(proxy);
                }
            }
        }
        index.in_grid.clear();
    }

    fn renew_all_leashes(&mut self) {
        let moves = self.awake.forecast.iter().zip(&self.awake.start);
        let travel: f32 = moves.map(|(&then, &now)| (then - now).xy().abs().max_element()).sum();
        self.index.typical_travel = travel / self.awake.count() as f32;
        let mut leashes = take(&mut self.awake.leash);
        let regions = leashes.chunks_mut(REGION_SIZE).enumerate();
        for_each_job(self.awake.places(), regions, |(region, leashes)| {
            for (place, leash) in (region * REGION_SIZE..).zip(leashes) {
                *leash = self.new_leash(place as u32, 0.0);
            }
        });
        (self.awake.leash, self.index.claims) = (leashes, 0);
    }

    /// Lists the proxies that the grid will have, with their new and old territories.
    fn find_all_territories(&mut self, boxes: &mut Vec<Aabb>, old_boxes: &mut Vec<Aabb>) {
        let mut proxies = take(&mut self.index.in_grid);
        for tenant in self.awake.tenant.iter().filter(|tenant| tenant.is_somebody()) {
            self.index.parts(tenant.first_proxy).for_each(|proxy| proxies.push(proxy));
        }
        boxes.resize(proxies.len(), NOWHERE);
        old_boxes.resize(proxies.len(), NOWHERE);
        let territories = boxes.chunks_mut(REGION_SIZE).zip(old_boxes.chunks_mut(REGION_SIZE));
        let jobs = proxies.chunks(REGION_SIZE).zip(territories);
        for_each_job(proxies.len(), jobs, |(proxies, (boxes, old_boxes))| {
            for (index, (new, old)) in boxes.iter_mut().zip(old_boxes).enumerate() {
                self.prefetch_proxy(proxies.get(index + FAR_AHEAD));
                *new = self.territory_at(proxies[index], 0.0);
                *old = self.index.proxies[proxies[index]].territory;
            }
        });
        self.index.in_grid = proxies;
    }

    fn move_into_grid(&mut self, boxes: &[Aabb]) {
        let has_sleepers = self.census.movable != self.awake.count() as i64;
        if !has_sleepers {
            self.index.loose.clear();
        }
        for (box_index, &territory) in boxes.iter().enumerate() {
            self.prefetch_proxy(self.index.in_grid.get(box_index + 2 * FAR_AHEAD));
            let proxy = self.index.in_grid[box_index];
            if has_sleepers {
                self.index.leave_home(proxy);
            }
            let proxy = &mut self.index.proxies[proxy];
            (proxy.territory, proxy.home) = (territory, Home::Grid(box_index as u32));
        }
        let sides: f32 = boxes.iter().map(|bounds| bounds.size().max_element()).sum();
        self.index.typical_side = sides / boxes.len() as f32;
    }

    fn remove_parted_pairs(&mut self, parted: &mut Findings<u32>) {
        let regions = 0..region_count(self.awake.places());
        parted.gather(self.awake.places(), regions, |region, parted| {
            let mut check = |pair: u32, proxies: [u32; 2]| {
                let [a, b] = proxies.map(|proxy| &self.index.proxies[proxy].territory);
                if !a.intersects(b) {
                    parted.push(pair);
                }
            };
            self.solver
                .seats
                .for_each_pair_in(region, |pair| check(pair, self.pairs[pair].proxies));
            self.pairs.waiting_in(region).for_each(|(pair, proxies)| check(pair, proxies));
        });
        for pairs in parted.lists() {
            for (index, &pair) in pairs.iter().enumerate() {
                self.prefetch_for_removing(&pairs[index..]);
                self.remove_pair(pair);
            }
        }
    }

    fn add_pairs_with_trees(&mut self, boxes: &[Aabb], old: &[Aabb], met: &mut Findings<[u32; 2]>) {
        let index = &self.index;
        let territories = boxes.chunks(REGION_SIZE).zip(old.chunks(REGION_SIZE));
        let jobs = index.in_grid.chunks(REGION_SIZE).zip(territories);
        met.gather(boxes.len(), jobs, |(proxies, (boxes, old)), met| {
            for (&proxy, (new, old)) in proxies.iter().zip(boxes.iter().zip(old)) {
                let mut meet = |other: u32| {
                    if !old.intersects(&index.proxies[other].territory) {
                        met.push([proxy, other]);
                    }
                };
                if !old.encloses(new) {
                    index.fixed.query(new, &mut meet);
                    index.loose.query(new, &mut meet);
                }
            }
        });
        met.iter().for_each(|&[proxy, other]| self.add_pair_if_allowed(proxy, other));
    }

    fn add_pairs_in_grid(&mut self, overlaps: &mut [(u32, u32)]) {
        for (i, j) in overlaps.iter_mut() {
            (*i, *j) = (self.index.in_grid[*i as usize], self.index.in_grid[*j as usize]);
        }
        for (index, &(first, second)) in overlaps.iter().enumerate() {
            if let Some(&(a, b)) = overlaps.get(index + AHEAD).filter(|_| self.awake.is_large()) {
                for proxy in [a, b] {
                    self.prefetch_proxy(Some(&proxy));
                    self.pairs.prefetch_first(proxy);
                }
            }
            self.add_pair_if_allowed(first, second);
        }
    }

    #[inline]
    fn prefetch_proxy(&self, proxy: Option<&u32>) {
        proxy.inspect(|&&proxy| prefetch(&self.index.proxies[proxy], 1));
    }
}
