//! Pairs for the bodies that have not gone where they were expected to.

use std::ops::{ControlFlow, Range};

use carom_geometry::prelude::*;
use fearless_simd::Level;

use super::index::Index;
use super::proxy::{Pair, Proxies};
use super::sweep::Sweep;
use crate::BodyKind;
use crate::world::bodies::{Bodies, Motion, ProxyIndex, SolverIndex};
use crate::world::tolerances::DEEP_OVERLAP;

/// Up to this many barriers are quicker to try in turn than to pick out of a crowd.
const FEW_BARRIERS: usize = 64;

/// Moving one body in the index costs about as much as filing this many afresh.
const BODIES_PER_REFIT: usize = 6;

/// What it takes to look for a part's neighbours once the step is under way.
pub(crate) struct Neighbours<'a> {
    pub(crate) index: &'a mut Index,
    pub(crate) proxies: &'a mut Proxies,
    pub(crate) bodies: &'a Bodies,
    pub(crate) motion: &'a Motion,
}

impl Neighbours<'_> {
    #[inline]
    fn proxies_of(&self, body: SolverIndex) -> Range<u32> {
        let first = self.bodies.awake[body].first_proxy.0;
        let same = self.proxies.all[first as usize..].iter().take_while(|it| it.solver == body);
        first..first + same.count() as u32
    }

    /// Files a body under its path between two times of the step, for others to find.
    pub(crate) fn refit(&mut self, body: SolverIndex, times: [f32; 2]) {
        let allowance = (DEEP_OVERLAP * self.motion.size[body].bulk).min(self.index.most_slack());
        self.refit_within(body, times, allowance);
        self.index.tolerated = self.index.slack;
    }

    fn refit_within(&mut self, body: SolverIndex, times: [f32; 2], allowance: f32) {
        for index in self.proxies_of(body).map(ProxyIndex) {
            let bounds = self.proxies.sweep(index, self.motion, times).bounds(1.0);
            self.index.refit(index, self.proxies.all[index].part, bounds, allowance);
        }
    }

    /// Adds to `pairs` those of a body that may meet between two times of the step.
    pub(crate) fn find(
        &mut self,
        body: SolverIndex,
        times: [f32; 2],
        walls_only: bool,
        pairs: &mut Vec<Pair>,
    ) {
        let (motion, bodies) = (self.motion, self.bodies);
        for proxy in self.proxies_of(body).map(ProxyIndex) {
            let sweep = self.proxies.sweep(proxy, motion, times);
            self.visit(&sweep, walls_only, |other, proxies| {
                if proxies.labels[proxy].meets(&proxies.labels[other])
                    && sweep.meets(&proxies.sweep(other, motion, times))
                    && !proxies.is_excluded([proxy, other], bodies)
                {
                    pairs.push(proxies.ordered(proxy, other));
                }
            });
        }
    }

    /// The solid walls in `area` that the second part of a pair can meet, but for the first.
    pub(crate) fn walls_near(&mut self, [wall, body]: Pair, area: Aabb) -> Vec<ProxyIndex> {
        let mut walls = Vec::new();
        self.visit(&Sweep::still(&area), true, |other, proxies| {
            let label = &proxies.labels[other];
            let is_new = proxies.all[other].part != proxies.all[wall].part;
            if is_new
                && label.kind != BodyKind::Dynamic
                && !label.is_sensor
                && label.meets(&proxies.labels[body])
            {
                walls.push(other);
            }
        });
        walls
    }

    /// Calls `visit` with the proxies that a moving box may meet.
    #[inline]
    fn visit(
        &mut self,
        sweep: &Sweep,
        walls_only: bool,
        mut visit: impl FnMut(ProxyIndex, &Proxies),
    ) {
        let Self { index, proxies, bodies, .. } = self;
        let area = sweep.bounds(1.0).grown(index.slack);
        if walls_only && !std::mem::replace(&mut index.knows_barriers, true) {
            for (place, proxy) in proxies.all[..index.boxes.len()].iter().enumerate() {
                if index.is_barrier(proxy) {
                    index.barriers.push(place.into());
                }
            }
        }
        if walls_only && index.barriers.len() <= FEW_BARRIERS {
            let near = index.barriers.iter().filter(|&&it| index.boxes[it].intersects(&area));
            near.for_each(|&other| visit(other, proxies));
        } else {
            let mut visit = |other: ProxyIndex, proxies: &Proxies| {
                if !walls_only || index.is_barrier(&proxies.all[other]) {
                    visit(other, proxies);
                }
            };
            index.grids.query(&area, |other| {
                if index.residents[other].is_some() {
                    visit(other, proxies);
                }
            });
            index.moved.query(&area, |part| visit(proxies.of(part, bodies), proxies));
        }
        for tree in [&*index.fixed, &index.sleeping] {
            let _ = tree.search(&area, |part, bounds| {
                if sweep.meets(&Sweep::still(&bounds)) {
                    visit(proxies.of(part, bodies), proxies);
                }
                ControlFlow::Continue(())
            });
        }
    }

    /// At the end of a step, makes sure that queries find every part where it now is.
    pub(crate) fn refit_all(&mut self, simd: Level, escaped: &mut Vec<SolverIndex>) {
        let (motion, now) = (self.motion, [self.motion.now; 2]);
        let (allowance, mut slack) = (self.index.most_slack() - self.index.tolerated, 0.0);
        let bodies = motion.shift.iter().zip(&motion.forecast).zip(&motion.size);
        for (body, ((&shift, &forecast), size)) in bodies.enumerate().skip(1) {
            match size.span(shift - forecast) {
                excess if excess <= allowance.max(0.0) => slack = excess.max(slack),
                _ => escaped.push(body.into()),
            }
        }
        self.index.slack = slack + self.index.tolerated;
        if escaped.len() <= motion.len() / BODIES_PER_REFIT {
            let allowance = self.index.most_slack();
            return escaped.drain(..).for_each(|body| self.refit_within(body, now, allowance));
        }
        escaped.clear();
        let proxies = &*self.proxies;
        let awake = proxies.all.iter().enumerate().map(|(index, proxy)| {
            let bounds = || proxies.sweep(index.into(), motion, now).bounds(0.0);
            (proxy.solver != SolverIndex::GROUND).then(|| (proxy.part, bounds()))
        });
        self.index.rebuild(awake, &proxies.labels, simd);
        self.index.is_for_queries = true;
    }
}
