//! The broad phase: which parts may meet in this step.

mod grids;
mod hull;
mod index;
mod neighbours;
mod proxy;
mod sweep;
mod tree;

use std::ops::ControlFlow;

use carom_geometry::prelude::*;
use fearless_simd::Level;

pub(super) use self::hull::{Form, Hull, Quad};
pub(super) use self::index::Index;
pub(super) use self::neighbours::Neighbours;
use self::proxy::Label;
pub(super) use self::proxy::{Pair, Proxies, Proxy, stride};
use self::sweep::Sweep;
use super::bodies::{Bodies, Motion, PartIndex, ProxyIndex, SolverIndex};

/// The pairs of a step, sorted by what has to be done about them.
#[derive(Clone, Debug, Default)]
pub(super) struct Pairs {
    /// Two awake, dynamic bodies that are solid all round; a list for each two forms.
    pub(super) plain: [Vec<Pair>; Form::COUNT * Form::COUNT],
    /// Those with a wall or a one-way surface, in the order of their second proxy.
    pub(super) with_surfaces: Vec<Pair>,
    pub(super) with_sleepers: Vec<Pair>,
    pub(super) with_sensors: Vec<Pair>,
    /// The bodies that are too fast to have looked ahead to the end of the step.
    pub(super) bullets: Vec<SolverIndex>,
    /// For each awake proxy.
    sweeps: Vec<Sweep>,
    /// The fixed or sleeping parts in the area of the awake ones, with their boxes.
    resting: Vec<PartIndex>,
    resting_boxes: Vec<Aabb>,
    met: Vec<[ProxyIndex; 2]>,
}

impl Pairs {
    /// Files the awake proxies in `index`, and finds all their pairs.
    pub(super) fn find(
        &mut self,
        index: &mut Index,
        proxies: &mut Proxies,
        (bodies, motion): (&Bodies, &Motion),
        step: f32,
        level: Level,
    ) {
        self.clear();
        self.with_sensors.clear();
        let Self { sweeps, bullets, .. } = self;
        let paths = proxies.all.iter().enumerate().map(|(place, proxy)| {
            let sweep = proxies.sweep(place.into(), motion, [0.0, step]);
            let (stride, mut share) = (stride(motion, proxy.solver, step), 1.0);
            if stride < step {
                share = stride / step;
                bullets.push(proxy.solver);
            }
            sweeps.push(sweep);
            Some((proxy.part, sweep.bounds(share)))
        });
        let area = index.rebuild(paths, &proxies.labels, level);
        self.bullets.dedup();

        index.grids.pairs(|a, b| self.add(a, b, proxies));
        self.meet_resting(index, proxies, bodies, &area);
        while let Some([a, b]) = self.met.pop() {
            self.add(a, b, proxies);
        }
        self.sweeps.clear();
        if !bodies.exclusions.is_empty() {
            let Self { plain, with_surfaces, with_sleepers, with_sensors, .. } = self;
            for list in plain.iter_mut().chain([with_surfaces, with_sleepers, with_sensors]) {
                list.retain(|&pair| !proxies.is_excluded(pair, bodies));
            }
        }
        self.sort_surfaces();
    }

    /// Finds only the pairs of these bodies, which are all that `is_stale` is true of.
    pub(super) fn find_for(
        &mut self,
        stale: &[SolverIndex],
        is_stale: &[bool],
        neighbours: &mut Neighbours,
        step: f32,
    ) {
        self.clear();
        let proxies = &*neighbours.proxies;
        self.with_sensors
            .retain(|&pair| !proxies.solver_indices(pair).iter().any(|&body| is_stale[body]));
        stale.iter().for_each(|&body| neighbours.refit(body, [0.0, step]));
        for &body in stale {
            neighbours.find(body, [0.0, step], false, &mut self.met);
            while let Some(pair) = self.met.pop() {
                // Two stale bodies find each other, and the later does it for both.
                let bodies = neighbours.proxies.solver_indices(pair);
                if !bodies.iter().any(|&other| other > body && is_stale[other]) {
                    self.list_for(pair, neighbours.proxies).push(pair);
                }
            }
        }
        self.sort_surfaces();
    }

    fn clear(&mut self) {
        let Self { plain, with_surfaces, with_sleepers, bullets, .. } = self;
        plain.iter_mut().chain([with_surfaces, with_sleepers]).for_each(Vec::clear);
        bullets.clear();
    }

    fn sort_surfaces(&mut self) {
        self.with_surfaces.sort_unstable_by_key(|&[a, b]| u64::from(b.0) << 32 | u64::from(a.0));
    }

    /// Lists the pairs of an awake part and one that is not. Whichever are fewer do the asking: the
    /// walls of a bin ask the grid, and a few balls in a large level ask the trees.
    fn meet_resting(
        &mut self,
        index: &mut Index,
        proxies: &mut Proxies,
        bodies: &Bodies,
        area: &Aabb,
    ) {
        let Self { resting, resting_boxes, met, sweeps, .. } = self;
        let Index { fixed, sleeping, grids, boxes, .. } = index;
        for tree in [&**fixed, &*sleeping] {
            let listing = tree.search(area, |part, bounds| {
                resting.push(part);
                resting_boxes.push(bounds);
                if resting.len() < boxes.len() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            let mut proxy_of = |part: PartIndex, bounds: Aabb| {
                let proxy = proxies.of(part, bodies);
                sweeps.resize(proxies.all.len(), Sweep::still(&bounds));
                proxy
            };
            if listing.is_break() {
                for (awake, bounds) in boxes.iter().enumerate() {
                    let _ = tree.search(bounds, |part, bounds| {
                        met.push([awake.into(), proxy_of(part, bounds)]);
                        ControlFlow::Continue(())
                    });
                }
            } else if !resting.is_empty() {
                grids.pairs_with(resting_boxes, |awake, place| {
                    met.push([awake, proxy_of(resting[place], resting_boxes[place])]);
                });
            }
            resting.clear();
            resting_boxes.clear();
        }
    }

    /// Puts two proxies whose boxes overlap on the right list, if on any.
    #[inline(always)]
    fn add(&mut self, a: ProxyIndex, b: ProxyIndex, proxies: &Proxies) {
        let labels = [&proxies.labels[a], &proxies.labels[b]];
        if labels[0].is_plain & labels[1].is_plain {
            let may_meet = labels[0].meets_plain(labels[1]) & self.sweeps[a].nears(&self.sweeps[b]);
            let list = self.plain_list(labels);
            // Pushing it and taking it back is quicker than a branch that cannot be predicted.
            list.push(proxies.ordered(a, b));
            list.truncate(list.len() - usize::from(!may_meet));
        } else if labels[0].meets(labels[1]) && self.sweeps[a].meets(&self.sweeps[b]) {
            let pair = proxies.ordered(a, b);
            self.list_for(pair, proxies).push(pair);
        }
    }

    fn list_for(&mut self, pair @ [a, b]: Pair, proxies: &Proxies) -> &mut Vec<Pair> {
        let labels = [&proxies.labels[a], &proxies.labels[b]];
        if labels[0].is_plain && labels[1].is_plain {
            self.plain_list(labels)
        } else if proxies.has_sensor(pair) {
            &mut self.with_sensors
        } else if proxies.is_sleeper(a) || proxies.is_sleeper(b) {
            &mut self.with_sleepers
        } else {
            &mut self.with_surfaces
        }
    }

    #[inline(always)]
    fn plain_list(&mut self, [a, b]: [&Label; 2]) -> &mut Vec<Pair> {
        let [first, second] = [a.rank.max(b.rank), a.rank.min(b.rank)].map(Label::form);
        &mut self.plain[first * Form::COUNT + second]
    }
}
