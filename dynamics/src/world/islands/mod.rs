//! Islands: the sets of dynamic bodies that contacts and joints join.
//!
//! The solver passes nothing from one to another. So whatever has to be decided for many
//! bodies at once is decided for an island: its sub-steps, its budget of impacts, and its sleep.

mod sleep;

use carom_geometry::glam::Vec4;

use super::bodies::{Bodies, Motion, SolverIndex};
use super::clock::Level;
use super::contacts::{Contacts, Workspace};
use super::pairs::Proxies;
use super::storage::index_type;
use super::tolerances::*;

index_type! {
    /// One [`Island`].
    IslandIndex
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Island {
    bodies: u32,
    /// How many of them gravity or a force pulls on.
    pulled: u32,
    /// The sum, over those, of the bits of pull / bulk. The bits of an `f32` are nearly its
    /// logarithm, so their mean is a geometric mean, which neither a pebble nor a boulder decides.
    strain_bits: u64,
    pub(super) mass: f32,
    heaviest: f32,
    /// How many joints are between them.
    joints: u32,
    pub(super) level: Level,
    /// How many more impacts between its bodies it can have in their exact order, in this step.
    budget: u32,
    rest: sleep::Rest,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Islands {
    /// For each awake body. A kinematic one is an island of its own.
    of_body: Vec<IslandIndex>,
    all: Vec<Island>,
    /// The union-find forest: for each body, one of its island that comes no later.
    parents: Vec<SolverIndex>,
    /// The number of islands that [are crowded](Self::is_crowded).
    pub(super) crowds: usize,
    /// The seconds since the islands were last checked for rest.
    unchecked: f32,
    /// In a step that ends with such a check, the shift of each body at its start.
    starts: Vec<Vec4>,
}

impl Islands {
    /// Finds the islands, and gives each its sub-steps. Returns whether any body's have changed.
    pub(super) fn find(
        &mut self,
        contacts: &Contacts,
        jointed: &[[SolverIndex; 2]],
        work: &mut Workspace,
        bodies: &mut Bodies,
    ) -> bool {
        let (Self { of_body, all, parents, .. }, Workspace { clock, motion, proxies, .. }) =
            (&mut *self, work);
        let links = &contacts.links;
        parents.clear();
        parents.extend((0..motion.len()).map(SolverIndex::from));
        for link in links.iter().filter(|link| link.joins()) {
            join(parents, link.bodies);
        }
        let impacts = contacts.watched().iter().filter(|it| proxies.is_plain(it.pair));
        impacts.for_each(|it| join(parents, proxies.solver_indices(it.pair)));

        jointed.iter().for_each(|&pair| join(parents, pair));

        all.clear();
        of_body.clear();
        for (body, (&parent, size)) in parents.iter().zip(&motion.size).enumerate() {
            if usize::from(parent) == body {
                of_body.push(all.len().into());
                all.push(Island::default());
            } else {
                of_body.push(of_body[parent]);
            }
            let (island, strain) = (&mut all[of_body[body]], size.pull / size.bulk);
            island.bodies += 1;
            island.mass += size.mass;
            island.heaviest = if size.mass > island.heaviest { size.mass } else { island.heaviest };
            if strain.is_normal() {
                island.pulled += 1;
                island.strain_bits += u64::from(strain.to_bits());
            }
        }
        jointed.iter().for_each(|pair| all[of_body[pair[0]]].joints += 1);
        clock.finest = all.iter_mut().map(Island::plan).max().unwrap_or_default();
        let mut has_new_levels = false;
        for (body, awake) in bodies.awake.iter_mut().enumerate() {
            let level = all[of_body[body]].level;
            if level != awake.level {
                has_new_levels = true;
                motion.change_level(body.into(), std::mem::replace(&mut awake.level, level), level);
            }
        }
        motion.damp(bodies, |body| clock.sub_step(all[of_body[body]].level));
        has_new_levels
    }

    /// Whether any new contact is between two islands.
    pub(super) fn are_joined_by(&self, contacts: &Contacts) -> bool {
        let mut new = contacts.links[contacts.first_new..].iter().filter(|link| link.joins());
        new.any(|link| self.of_body[link.bodies[0]] != self.of_body[link.bodies[1]])
    }

    /// Gives each island its budget for a step, less the impacts that are foreseen.
    pub(super) fn grant_budgets(&mut self, contacts: &Contacts, proxies: &Proxies) {
        self.crowds = 0;
        for island in &mut self.all {
            island.budget = IMPACTS_PER_ISLAND + island.bodies / BODIES_PER_IMPACT;
        }
        for watch in contacts.watched().iter().filter(|it| proxies.is_plain(it.pair)) {
            self.spend(proxies.all[watch.pair[1]].solver);
        }
    }

    /// Takes one impact out of the budget of a body's island. Returns whether there was one left.
    #[inline]
    pub(super) fn spend(&mut self, body: SolverIndex) -> bool {
        let budget = &mut self.all[self.of_body[body]].budget;
        let was_left = *budget > 0;
        *budget -= u32::from(was_left);
        self.crowds += usize::from(was_left && *budget == 0);
        was_left
    }

    /// Whether a body's island has more impacts than it can afford to take in their exact order.
    #[inline]
    pub(super) fn is_crowded(&self, body: SolverIndex) -> bool {
        self.of(body).budget == 0
    }

    #[inline]
    pub(super) fn of(&self, body: SolverIndex) -> &Island {
        &self.all[self.of_body[body]]
    }

    #[inline]
    fn of_mut(&mut self, body: SolverIndex) -> &mut Island {
        &mut self.all[self.of_body[body]]
    }

    /// Has the bodies that were woken in the middle of a step join the one that woke them.
    pub(super) fn adopt(&mut self, waker: SolverIndex, motion: &Motion) {
        let newcomers = &motion.size[self.of_body.len()..];
        let island = self.of_mut(waker);
        island.bodies += newcomers.len() as u32;
        island.mass += newcomers.iter().map(|size| size.mass).sum::<f32>();
        self.of_body.resize(motion.len(), self.of_body[waker]);
    }
}

impl Island {
    fn plan(&mut self) -> Level {
        // Joints do not sag, so in a pile a ragdoll counts as one body.
        let pieces = self.pulled.saturating_sub(self.joints);
        if pieces > 1 {
            // Small bodies under strong gravity get more sub-steps, and so stiffer contacts.
            let strain = f32::from_bits((self.strain_bits / u64::from(self.pulled)) as u32);
            let depth = pieces.min(DEEP_PILE) as f32 / DEEP_PILE as f32;
            let sags = |level: &&Level| {
                strain * depth * level.longest_sub_step().powi(2) > FALL_PER_SUB_STEP
            };
            self.level = Level(Level::ALL[..2].iter().filter(sags).count() as u8);
            if self.heaviest > HEAVY_LOAD * (self.mass - self.heaviest) {
                self.level = Level::LOADED;
            }
        }
        self.level
    }
}

/// Rem's algorithm: climbs from both bodies at once, and hangs the one path on the other.
#[inline]
fn join(parents: &mut [SolverIndex], [mut a, mut b]: [SolverIndex; 2]) {
    while parents[a] != parents[b] {
        if parents[a] < parents[b] {
            (a, b) = (b, a);
        }
        let above = parents[a];
        parents[a] = parents[b];
        a = above;
    }
}
