//! Now and then, packing the bodies and the contacts tight again.
//!
//! Sleep and removal leave gaps in the arrays, and motion mixes the solver's regions. Neither is
//! wrong, only slow, so both are put right in one go once enough has built up.

use std::mem::replace;

use carom_geometry::glam::Vec4Swizzles;
use carom_geometry::prelude::*;

use super::World;
use super::awake::Awake;
use super::pairs::Place;
use super::regions::{REGION_SIZE, region_count};
use super::solver::Load;
use super::threads::both;

/// Tidying costs about as much as a few steps, so it is done at most once in this many.
const FEWEST_STEPS_BETWEEN: u32 = 30;

impl World {
    pub(super) fn tidy_if_needed(&mut self) {
        self.steps_until_tidy = self.steps_until_tidy.saturating_sub(1);
        let is_mostly_vacant = self.awake.places() > 32 + 2 * self.awake.count();
        if is_mostly_vacant || self.steps_until_tidy == 0 && self.solver.seats.is_untidy() {
            self.tidy();
            self.steps_until_tidy = FEWEST_STEPS_BETWEEN;
        }
    }

    fn tidy(&mut self) {
        let (mut waiting, mut seated) = (Vec::new(), Vec::new());
        self.pairs.take_waiting(&mut waiting);
        let mut forces = vec![<[Load; 2]>::default(); self.pairs.places()];
        for region in 0..region_count(self.awake.places()) {
            self.solver.seats.for_each_pair_in(region, |index| {
                if let Place::Seated(seat) = replace(&mut self.pairs[index].place, Place::Dormant) {
                    forces[index as usize] = self.solver.seats.forces(seat);
                }
                seated.push(index);
            });
        }
        self.solver.seats.clear();

        let new_places = self.sort_bodies();
        let mut renumber = |index: u32| {
            let ends = &mut self.pairs[index].ends;
            *ends = ends.map(|end| new_places[end as usize]);
            (ends[1], index)
        };
        // In the order of their bodies, so that later passes over them read straight through.
        let [waiting, seated] = [waiting, seated].map(|pairs| {
            let mut pairs: Vec<_> = pairs.into_iter().map(&mut renumber).collect();
            pairs.sort_unstable();
            pairs.into_iter().map(|(_, pair)| pair).collect::<Vec<_>>()
        });
        waiting.into_iter().for_each(|pair| self.pairs.set_waiting(pair));
        self.pairs.set_all_due(&seated);
        self.review_with(&|_, pair| forces[pair as usize]);
    }

    /// Gives the awake bodies new places, without gaps. Returns the new place for each old one.
    fn sort_bodies(&mut self) -> Vec<u32> {
        let mut old = replace(&mut self.awake, Awake::new());
        let places = (0..old.places()).filter(|&place| old.tenant[place].is_somebody());
        let mut spots: Vec<_> = places.map(|place| (old.start[place].xy(), place as u32)).collect();
        sort_into_neighbourhoods(&mut spots);
        let mut new_places = vec![0; old.places()];
        for (_, old_place) in spots {
            let place = self.awake.adopt(&mut old, old_place);
            new_places[old_place as usize] = place;
            self.renumber(self.awake.tenant[place as usize].body, place);
        }
        new_places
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
fn sort_into_neighbourhoods(spots: &mut [(Vec2, u32)]) {
    const BODIES_PER_REGION: usize = REGION_SIZE - 1;
    let least = spots.iter().fold(Vec2::INFINITY, |least, spot| least.min(spot.0));
    let most = spots.iter().fold(Vec2::NEG_INFINITY, |most, spot| most.max(spot.0));
    let axis = (most - least).max_position();
    // No two tie, so the result does not depend on how the library sorts.
    let order =
        |a: &(Vec2, u32), b: &(Vec2, u32)| a.0[axis].total_cmp(&b.0[axis]).then(a.1.cmp(&b.1));
    let count = spots.len();
    if count <= 32 {
        return spots.sort_unstable_by(order);
    }
    let middle = match count.div_ceil(BODIES_PER_REGION) {
        1 => count / 2,
        regions => regions / 2 * BODIES_PER_REGION,
    };
    spots.select_nth_unstable_by(middle, order);
    let (first, second) = spots.split_at_mut(middle);
    both(count, || sort_into_neighbourhoods(first), || sort_into_neighbourhoods(second));
}
