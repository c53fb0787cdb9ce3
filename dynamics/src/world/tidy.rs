//! Now and then, packing the bodies and the contacts tight again.
//!
//! Sleep and removal leave gaps in the arrays, and motion mixes the solver's regions. Neither is
//! wrong, only slow, so both are put right in one go once enough has built up.

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

use super::World;
use super::awake::{Awake, REGION_SIZE};
use super::pairs::{Pair, Place};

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
        let mut seated = Vec::new();
        self.solver.for_each_pair(|pair| seated.push((pair, Default::default())));
        for (pair, forces) in &mut seated {
            if let Pair { place: Place::Seated(seat), ends, .. } = self.pairs[*pair] {
                *forces = self.solver.unseat(seat, ends);
            }
        }
        self.solver.clear();

        let mut old = std::mem::replace(&mut self.awake, Awake::new());
        let is_taken = |place: &u32| old.tenant[*place as usize].is_somebody();
        let mut places: Vec<u32> = (0..old.places() as u32).filter(is_taken).collect();
        sort_into_neighbourhoods(&mut places, &old.start);
        let mut new_places = vec![0; old.places()];
        for old_place in places {
            let place = self.awake.adopt(&mut old, old_place);
            new_places[old_place as usize] = place;
            self.renumber(self.awake.tenant[place as usize].body, place);
        }

        self.pairs.renumber_waiting(&new_places);
        for &(pair, _) in &seated {
            let pair = &mut self.pairs[pair];
            (pair.ends, pair.place) =
                (pair.ends.map(|end| new_places[end as usize]), Place::Dormant);
        }
        seated.sort_by_cached_key(|&(pair, _)| self.pairs[pair].ends[1]);
        for (pair, forces) in seated {
            self.reseat(pair, forces);
        }
    }

    /// Tells a body's entry and proxies its place among the awake.
    pub(super) fn renumber(&mut self, number: u32, end: u32) {
        self.bodies[number].end = end;
        self.for_each_proxy(self.bodies[number].first_proxy, |world, proxy| {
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
