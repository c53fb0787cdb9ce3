//! The boxes of the awake parts, sorted afresh whenever pairs are found.

use carom_geometry::prelude::*;
use fearless_simd::Level;

use super::proxy::Label;
use crate::broad_phase::{BroadPhase, GridSweep};
use crate::layers::Membership;
use crate::world::bodies::ProxyIndex;
use crate::world::tolerances::MOST_NEIGHBOURS;

/// Each grid is tried against every other, so there cannot be many.
const MOST_GRIDS: usize = 8;

/// Parts that pass through their own kind, such as bullets, can be heaped without limit. So each
/// such kind has a grid of its own, in which no pairs are looked for. So do sensors, which must miss
/// nothing however many overlap. The first grid has all the rest.
#[derive(Clone, Debug, Default)]
pub(super) struct Grids {
    grids: Vec<Grid>,
    found: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Solid,
    Sensors,
    Ghosts(Membership),
}

#[derive(Clone, Debug)]
struct Grid {
    kind: Kind,
    sweep: GridSweep,
    boxes: Vec<Aabb>,
    proxies: Vec<ProxyIndex>,
}

impl Grid {
    fn new(kind: Kind, level: Level) -> Self {
        Self { kind, sweep: GridSweep::with_level(level), boxes: Vec::new(), proxies: Vec::new() }
    }
}

impl Grids {
    pub(super) fn update(&mut self, boxes: &[Aabb], labels: &[Label], level: Level) {
        if self.grids.is_empty() {
            self.grids.push(Grid::new(Kind::Solid, level));
        }
        for grid in &mut self.grids {
            grid.boxes.clear();
            grid.proxies.clear();
        }
        for (proxy, (&bounds, label)) in boxes.iter().zip(labels).enumerate() {
            let grid = self.grid_for(label, level);
            grid.boxes.push(bounds);
            grid.proxies.push(proxy.into());
        }
        self.grids.retain(|grid| grid.kind == Kind::Solid || !grid.boxes.is_empty());
        for grid in &mut self.grids {
            if grid.boxes.len() < grid.boxes.capacity() / 8 {
                // Or every clone would copy the room that a crowd has left behind.
                grid.boxes.shrink_to_fit();
                grid.sweep = GridSweep::with_level(level);
            }
            grid.sweep.update(&grid.boxes);
        }
    }

    #[inline]
    fn grid_for(&mut self, label: &Label, level: Level) -> &mut Grid {
        let find = |kind: Kind| self.grids.iter().position(|grid| grid.kind == kind);
        let ghosts = Kind::Ghosts(label.membership);
        let kind = if !label.membership.meets(label.membership)
            && (self.grids.len() < MOST_GRIDS || find(ghosts).is_some())
        {
            ghosts
        } else if label.is_sensor {
            Kind::Sensors
        } else {
            return &mut self.grids[0];
        };
        let place = find(kind).unwrap_or(self.grids.len());
        if place == self.grids.len() {
            self.grids.push(Grid::new(kind, level));
        }
        &mut self.grids[place]
    }

    /// Calls `visit` with the pairs of boxes that overlap.
    #[inline]
    pub(super) fn pairs(&mut self, mut visit: impl FnMut(ProxyIndex, ProxyIndex)) {
        let Self { grids, found } = self;
        for (place, first) in grids.iter().enumerate() {
            for second in &grids[place..] {
                let [mut more, mut fewer] = [first, second];
                match (first.kind, second.kind) {
                    (Kind::Solid, Kind::Solid) => first.sweep.pairs_up_to(MOST_NEIGHBOURS, found),
                    (Kind::Sensors, Kind::Sensors) => first.sweep.pairs(found),
                    (Kind::Ghosts(a), Kind::Ghosts(b)) if !a.meets(b) => continue,
                    _ => {
                        if more.boxes.len() < fewer.boxes.len() {
                            (more, fewer) = (fewer, more);
                        }
                        more.sweep.pairs_with(&fewer.boxes, found);
                    }
                }
                for &(i, j) in found.iter() {
                    visit(more.proxies[i as usize], fewer.proxies[j as usize]);
                }
            }
        }
        found.clear();
    }

    /// Calls `visit` with each box that overlaps one of `others`, and the index of that one.
    #[inline]
    pub(super) fn pairs_with(&mut self, others: &[Aabb], mut visit: impl FnMut(ProxyIndex, usize)) {
        for grid in &self.grids {
            grid.sweep.pairs_with(others, &mut self.found);
            self.found.drain(..).for_each(|(i, j)| visit(grid.proxies[i as usize], j as usize));
        }
    }

    #[inline]
    pub(super) fn query(&self, area: &Aabb, mut visit: impl FnMut(ProxyIndex)) {
        for grid in &self.grids {
            grid.sweep.for_each_in(area, |index| visit(grid.proxies[index as usize]));
        }
    }
}
