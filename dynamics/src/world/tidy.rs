//! Now and then, packing the bodies and the contacts tight again.
//!
//! Sleep and removal leave gaps in the arrays, and motion mixes the solver's regions. Neither is
//! wrong, only slow, so both are put right in one go once enough has built up.

use std::mem::take;

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

use super::awake::{Awake, REGION_SIZE};
use super::{BodyId, World};

/// Tidying costs about as much as a few steps, so it is done at most once in this many.
const FEWEST_STEPS_BETWEEN: u32 = 30;

impl World {
    pub(super) fn tidy_if_needed(&mut self) {
        self.steps_until_tidy = self.steps_until_tidy.saturating_sub(1);
        let is_mostly_vacant = self.awake.places() > 32 + 2 * self.awake.count();
        let is_untidy = || self.solver.is_mingled() || self.solver.is_sparse();
        if is_mostly_vacant || self.steps_until_tidy == 0 && is_untidy() {
            self.tidy();
            self.steps_until_tidy = FEWEST_STEPS_BETWEEN;
        }
    }

    fn tidy(&mut self) {
        let mut list = take(&mut self.scratch);
        list.clear();
        self.solver.for_each_pair(|pair| list.push(pair));
        list.drain(..).for_each(|pair| self.stand(pair));
        self.solver.clear();

        let mut old = std::mem::replace(&mut self.awake, Awake::new());
        list.extend(
            (0..old.places() as u32).filter(|&place| old.tenant[place as usize].id.is_some()),
        );
        sort_into_neighbourhoods(&mut list, &old.start);
        let mut new_places = vec![0; old.places()];
        for &old_place in &list {
            let place = self.awake.adopt(&mut old, old_place);
            new_places[old_place as usize] = place;
            if let Some(id) = self.awake.tenant[place as usize].id {
                self.renumber(id, place);
            }
        }
        self.pairs.renumber_waiting(&new_places);
        self.scratch = list;

        self.pairs.find_due(&self.awake.forecast);
        self.review_due_pairs();
    }

    /// Tells a body's entry and proxies its place among the awake.
    pub(super) fn renumber(&mut self, id: BodyId, end: u32) {
        self.entries[id].end = end;
        self.for_each_proxy(self.entries[id].first_proxy, |world, proxy| {
            world.index.proxies[proxy].end = end;
        });
    }
}

/// Halves the bodies across their longer side, again and again, so that bodies which are near in
/// space are near in memory. Large sets are cut at a whole number of regions.
fn sort_into_neighbourhoods(places: &mut [u32], positions: &[Vec4]) {
    const BODIES_PER_REGION: usize = REGION_SIZE - 1;
    if places.len() <= 32 {
        return;
    }
    let position = |place: &u32| positions[*place as usize].xy();
    let least = places.iter().map(position).fold(Vec2::INFINITY, Vec2::min);
    let most = places.iter().map(position).fold(Vec2::NEG_INFINITY, Vec2::max);
    let axis = (most - least).max_position();
    let middle = match places.len().div_ceil(BODIES_PER_REGION) {
        1 => places.len() / 2,
        regions => regions / 2 * BODIES_PER_REGION,
    };
    // A full, stable sort: how a partial one leaves the rest may change with the compiler.
    places.sort_by(|a, b| position(a)[axis].total_cmp(&position(b)[axis]));
    let (first, second) = places.split_at_mut(middle);
    sort_into_neighbourhoods(first, positions);
    sort_into_neighbourhoods(second, positions);
}
