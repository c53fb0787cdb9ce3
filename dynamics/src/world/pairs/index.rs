//! Where every part is. Each has a box in exactly one of four homes.

use std::sync::Arc;

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;
use fearless_simd::Level;

use super::grids::Grids;
use super::proxy::{Label, Proxy};
use super::sweep::protrusion;
use super::tree::{Path, Tree};
use crate::BodyKind;
use crate::world::bodies::{Bodies, BodyIndex, PartIndex, ProxyIndex};
use crate::world::tolerances::{BARRIER, SLACK};

#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    /// Shared with clones of the world until it changes.
    pub(super) fixed: Arc<Tree>,
    pub(super) sleeping: Tree,
    /// The awake parts, as they were when pairs were last found.
    pub(super) grids: Grids,
    /// Awake parts that have since been added, woken, or moved out of their boxes.
    pub(super) moved: Tree,
    /// For each proxy of the grids, its part, unless that has left.
    pub(super) residents: Vec<Option<PartIndex>>,
    /// For each proxy of the grids, its box, in whichever home.
    pub(super) boxes: Vec<Aabb>,
    /// The mean side of those boxes.
    pub(super) typical_side: f32,
    /// The most that an awake part sticks out of its box.
    pub(super) slack: f32,
    /// The proxies of the grids that [are barriers](Self::is_barrier), once that has been asked.
    pub(super) barriers: Vec<ProxyIndex>,
    pub(super) knows_barriers: bool,
    /// The most that the path to a body's forecast does.
    pub(super) tolerated: f32,
    /// Whether the boxes are around where the parts are, and not around their paths.
    pub(crate) is_for_queries: bool,
}

impl Index {
    /// Files a body's parts where they now are.
    pub(crate) fn insert(&mut self, body: BodyIndex, bodies: &Bodies) {
        let tree = match bodies[body].body.kind() {
            BodyKind::Fixed => Arc::make_mut(&mut self.fixed),
            _ if bodies[body].is_awake() => &mut self.moved,
            _ => &mut self.sleeping,
        };
        bodies.parts_of(body).for_each(|part| tree.insert(bodies.placed(part).bounds(), part));
    }

    pub(crate) fn remove(&mut self, body: BodyIndex, bodies: &Bodies) {
        let entry = &bodies[body];
        for (proxy, part) in (bodies.awake[entry.solver].first_proxy.0..).zip(bodies.parts_of(body))
        {
            match entry.body.kind() {
                BodyKind::Fixed => Arc::make_mut(&mut self.fixed).remove(part),
                _ if entry.is_awake() => self.remove_awake(ProxyIndex(proxy), part),
                _ => self.sleeping.remove(part),
            }
        }
    }

    #[inline]
    fn remove_awake(&mut self, proxy: ProxyIndex, part: PartIndex) {
        match self.residents.get_mut(usize::from(proxy)) {
            Some(resident) if *resident == Some(part) => *resident = None,
            _ => self.moved.remove(part),
        }
    }

    /// Gives an awake part a new box, unless `bounds` sticks out of its old one by `allowance` at most.
    #[inline]
    pub(super) fn refit(
        &mut self,
        proxy: ProxyIndex,
        part: PartIndex,
        bounds: Aabb,
        allowance: f32,
    ) {
        if let Some(old) = self.boxes.get_mut(usize::from(proxy)) {
            let excess = protrusion(&bounds, old);
            if excess <= allowance {
                self.slack = self.slack.max(excess);
                return;
            }
            *old = bounds;
        }
        self.remove_awake(proxy, part);
        self.moved.insert(bounds, part);
    }

    /// Whether an awake part is like a wall to a crowd: it is kinematic, or far larger than most.
    pub(crate) fn is_barrier(&self, proxy: &Proxy) -> bool {
        proxy.inverse_mass == 0.0 || self.is_large(proxy.radius.max(proxy.swing_radius))
    }

    /// Whether a body that reaches so far from its centre is far larger than most.
    pub(crate) fn is_large(&self, reach: f32) -> bool {
        reach > BARRIER * self.typical_side
    }

    pub(super) fn most_slack(&self) -> f32 {
        SLACK * self.typical_side
    }

    /// Files all the awake parts afresh, given the box of each proxy that is one. Returns the box
    /// around them all.
    #[inline]
    pub(super) fn rebuild(
        &mut self,
        proxies: impl Iterator<Item = Option<(PartIndex, Aabb)>>,
        labels: &[Label],
        simd: Level,
    ) -> Aabb {
        let Self { moved, residents, boxes, .. } = self;
        moved.clear();
        residents.clear();
        boxes.clear();
        let (mut least, mut most, mut sum, mut count) = (Vec4::MAX, Vec4::MIN, Vec4::ZERO, 0);
        for proxy in proxies {
            residents.push(proxy.map(|it| it.0));
            boxes.push(proxy.map_or(Aabb { min: Vec2::NAN, max: Vec2::NAN }, |it| it.1));
            if let Some((_, bounds)) = proxy {
                let row = Vec4::from((bounds.min, bounds.max));
                (least, most) = (row.min(least), row.max(most));
                (sum, count) = (sum + (row.zwzw() - row), count + 2);
            }
        }
        self.grids.update(boxes, labels, simd);
        // A body whose numbers have overflowed says nothing about the others.
        self.typical_side =
            Some((sum.x + sum.y) / count as f32).filter(|it| it.is_finite()).unwrap_or(0.0);
        self.barriers.clear();
        self.knows_barriers = false;
        (self.slack, self.tolerated, self.is_for_queries) = (0.0, 0.0, false);
        Aabb { min: least.xy(), max: most.zw() }
    }

    /// Calls `found` with every part that may intersect `area`.
    #[inline]
    pub(crate) fn query(&self, area: &Aabb, mut found: impl FnMut(PartIndex)) {
        self.fixed.query(area, &mut found);
        self.query_sleeping(area, &mut found);
        let area = area.grown(self.slack);
        self.moved.query(&area, &mut found);
        self.grids.query(&area, |proxy| self.residents[proxy].into_iter().for_each(&mut found));
    }

    #[inline]
    pub(crate) fn query_sleeping(&self, area: &Aabb, found: impl FnMut(PartIndex)) {
        self.sleeping.query(area, found);
    }

    pub(crate) fn has_sleepers(&self) -> bool {
        !self.sleeping.is_empty()
    }

    /// Calls `hit` with the parts that a box might meet as it moves. `hit` returns the share of
    /// the motion that is still of interest.
    pub(crate) fn cast(&self, start: Aabb, motion: Vec2, mut hit: impl FnMut(PartIndex) -> f32) {
        let path = Path::new(start.grown(self.slack), motion);
        let mut found = |part: PartIndex, limit: &mut f32| *limit = hit(part).min(*limit);
        let mut limit = 1.0;
        for tree in [&self.fixed, &self.sleeping, &self.moved] {
            tree.cast(&path, &mut limit, &mut found);
        }

        // The grids are asked piece by piece, in pieces that double, so a near hit ends the search.
        let mut from = 0.0;
        let mut length = path.first_piece(self.typical_side);
        while from <= limit && !self.residents.is_empty() {
            let to = from + length;
            self.grids.query(&path.bounds(from, to.min(limit)), |proxy| {
                if let Some(part) = self.residents[proxy]
                    && (from..to).contains(&path.entry(self.boxes[proxy]))
                {
                    found(part, &mut limit);
                }
            });
            (from, length) = (to, 2.0 * length);
        }
    }
}
