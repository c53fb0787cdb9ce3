//! Where everything is.
//!
//! Each convex part of a body has a *proxy*, and each proxy has a *territory*: a box with room for
//! the part to move in. Two proxies are a pair exactly while their territories overlap. A body
//! that is about to leave its territory claims a new one, so a settled pile claims nothing.
//!
//! Territories have three homes. Fixed bodies are in one tree. Awake bodies are in a
//! [`GridSweep`], which is rebuilt when many have moved. A second tree has the rest: sleepers, and
//! bodies that have claimed since the rebuild.

mod claims;
mod cut;
mod leash;
mod node;
mod path;
mod proxy;
mod rebuild;
mod tree;

use carom_geometry::prelude::*;

pub(super) use self::leash::Leash;
use self::proxy::Home;
pub(super) use self::proxy::{Kinship, Proxy};
use self::tree::Tree;
use super::slab::{NONE, Slab};
use crate::BodyKind;
use crate::broad_phase::GridSweep;

/// A box that holds nothing and overlaps nothing.
const NOWHERE: Aabb = Aabb { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    pub(super) proxies: Slab<Proxy>,
    /// For each proxy, that of its body's next part. It ends at the last proxy that has had one.
    next_parts: Vec<u32>,
    fixed: Tree,
    loose: Tree,
    pub(super) grid: GridSweep,
    /// The proxy of each box that the grid was built from. Some may have left since.
    in_grid: Vec<u32>,
    /// Whether any body has fallen asleep since the grid was built.
    pub(super) has_new_sleepers: bool,
    /// The number of claims since the grid was built.
    claims: usize,
    /// The mean side of the boxes in the grid.
    typical_side: f32,
    /// The mean distance that a body was about to go in a step when the grid was built.
    typical_travel: f32,
    /// How far a body may be outside its territories, having been moved since the last step.
    slack: f32,
    // These are kept only so that their memory is.
    leaving: Vec<u32>,
    found: Vec<u32>,
    rebuild: rebuild::Scratch,
}

impl Index {
    /// A body's proxies, given its first.
    #[inline]
    pub(super) fn parts(&self, first: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(first), |&proxy| self.next_part(proxy))
    }

    #[inline]
    pub(super) fn next_part(&self, proxy: u32) -> Option<u32> {
        self.next_parts.get(proxy as usize).copied().filter(|&next| next != NONE)
    }

    /// Whether any body has ever had several parts.
    #[inline]
    pub(super) fn has_compounds(&self) -> bool {
        !self.next_parts.is_empty()
    }

    /// Adds a proxy in front of the others of its body.
    pub(super) fn insert(&mut self, proxy: Proxy, next_part: u32) -> u32 {
        let proxy = self.proxies.insert(proxy);
        if next_part != NONE {
            self.next_parts.resize(self.proxies.places() as usize, NONE);
        }
        if let Some(next) = self.next_parts.get_mut(proxy as usize) {
            *next = next_part;
        }
        proxy
    }

    pub(super) fn remove(&mut self, proxy: u32) {
        self.leave_home(proxy);
        self.proxies.remove(proxy);
    }

    #[inline]
    fn leave_home(&mut self, proxy: u32) {
        match std::mem::replace(&mut self.proxies[proxy].home, Home::None) {
            Home::Fixed => self.fixed.remove(proxy),
            Home::Loose => self.loose.remove(proxy),
            Home::Grid(_) | Home::None => {}
        }
    }

    fn move_to_tree(&mut self, index: u32) {
        self.leave_home(index);
        let proxy = &mut self.proxies[index];
        let (home, tree) = match proxy.kinship.kind {
            BodyKind::Fixed => (Home::Fixed, &mut self.fixed),
            _ => (Home::Loose, &mut self.loose),
        };
        proxy.home = home;
        tree.insert(proxy.territory, index);
    }

    /// The proxy of one of the grid's boxes, unless it has left.
    #[inline]
    fn resident(&self, box_index: u32) -> Option<u32> {
        let proxy = self.in_grid[box_index as usize];
        (self.proxies[proxy].home == Home::Grid(box_index)).then_some(proxy)
    }

    /// Calls `found` with every proxy whose part may intersect `area`.
    #[inline]
    pub(super) fn query(&self, area: &Aabb, mut found: impl FnMut(u32)) {
        self.fixed.query(area, &mut found);
        self.query_unfixed(&area.grown(self.slack), found);
    }

    #[inline]
    fn query_unfixed(&self, area: &Aabb, mut found: impl FnMut(u32)) {
        self.loose.query(area, &mut found);
        self.grid.for_each_in(area, |index| self.resident(index).into_iter().for_each(&mut found));
    }

    /// Calls `hit` with the proxies that a box might meet as it moves. `hit` returns the share of
    /// the motion that is still of interest.
    pub(super) fn cast(&self, start: Aabb, motion: Vec2, mut hit: impl FnMut(u32) -> f32) {
        let path = path::Path::new(start.grown(self.slack), motion);
        let mut found = |proxy: u32, limit: &mut f32| *limit = hit(proxy).min(*limit);
        let mut limit = 1.0;
        self.fixed.cast(&path, &mut limit, &mut found);
        self.loose.cast(&path, &mut limit, &mut found);

        // The grid is asked piece by piece, in pieces that double, so a near hit ends the search.
        let mut from = 0.0;
        let mut length = path.first_piece(self.typical_side);
        while from <= limit && !self.in_grid.is_empty() {
            let to = from + length;
            self.grid.for_each_in(&path.bounds(from, to.min(limit)), |index| {
                if let Some(proxy) = self.resident(index)
                    && (from..to).contains(&path.entry(self.proxies[proxy].territory))
                {
                    found(proxy, &mut limit);
                }
            });
            (from, length) = (to, 2.0 * length);
        }
    }
}
