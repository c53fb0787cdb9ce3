//! From pairs to the contacts that the solver gets.

mod eight;
mod ground;
mod kernel;
mod manifold;
mod narrow;
mod one_way;
mod review;
mod scene;
mod search;

use std::hint::select_unpredictable;

use carom_geometry::prelude::*;

pub(super) use self::eight::{Eight, lossiness};
pub(super) use self::ground::smooth;
use self::narrow::Findings;
pub(super) use self::narrow::{Contact, Watch};
pub(super) use self::one_way::Passage;
pub(super) use self::review::{Review, review};
pub(super) use self::scene::{Scene, Workspace};
pub(super) use self::search::Search;
use super::bodies::{BodyIndex, SolverIndex};
use super::pairs::{Form, Pair, Pairs, Proxies};
use super::storage::index_type;
use super::threads::for_each_share;
use super::tolerances::*;
use super::touches::{Load, TouchIndex, Touches, oriented};

index_type! {
    /// One [`Contact`], and its [`Link`].
    ContactIndex
}

/// What the solver needs of a contact besides its manifold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    /// What it pushed with in the last step.
    pub(super) load: Load,
    /// The share of the usual speed at which its overlap may be pushed out.
    pub(super) push_share: f32,
    pub(super) touch: TouchIndex,
    pub(super) bodies: [SolverIndex; 2],
    pub(super) role: Role,
}

impl Link {
    /// Whether both bodies are dynamic.
    #[inline]
    pub(super) fn joins(&self) -> bool {
        matches!(self.role, Role::OnePoint | Role::TwoPoints)
    }
}

/// What decides which batches a contact goes in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// Two dynamic bodies, one of them a circle.
    OnePoint,
    /// Any other two dynamic bodies.
    TwoPoints,
    /// A dynamic body against a kinematic one that is awake.
    Kinematic,
    /// A dynamic body against one that stays where it is.
    Wall,
    /// It has been replaced, or its parts are no longer near.
    Dropped,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Contacts {
    found: Findings,
    /// One for each contact.
    pub(super) links: Vec<Link>,
    /// The index of the first contact that the solver does not have yet.
    pub(super) first_new: usize,
    /// Whether some contacts of a heap have been left out.
    pub(super) is_partial: bool,
    /// What other threads have found.
    shares: Vec<Findings>,
    surfaces: Findings,
    /// For each awake body, the number of others that it is deep inside.
    deep: Vec<u8>,
}

impl Contacts {
    pub(super) fn all(&self) -> &[Contact] {
        &self.found.contacts
    }

    /// Whether the solver has none of them yet.
    pub(super) fn are_all_new(&self) -> bool {
        self.first_new == 0
    }

    pub(super) fn watched(&self) -> &[Watch] {
        &self.found.watched
    }

    /// The sleepers that an awake body is about to touch. One that is coming fast wakes nothing
    /// until it arrives, for a wall may be in its way.
    pub(super) fn disturbed(
        &mut self,
        scene: &Scene,
        pairs: &Pairs,
        sleepers: &mut Vec<BodyIndex>,
    ) {
        self.surfaces.clear();
        self.surfaces.measure(scene, &pairs.with_sleepers);
        for &Contact { manifold, pair, time, tolerance, thickness, .. } in &self.surfaces.contacts {
            let arrives = |point: usize| {
                let speed = manifold.closing(point, manifold.normal, scene.velocities(pair));
                // A slow body may drift some way before its pairs are looked at again.
                let is_coming = speed > SLOWEST_BOUNCE * thickness;
                let reach =
                    if is_coming { speed * (scene.step - time) + DRIFT * thickness } else { 0.0 };
                manifold.separations[point] <= tolerance + reach
            };
            if arrives(0) || arrives(1) {
                let sleeper = pair[usize::from(scene.proxies.is_sleeper(pair[1]))];
                sleepers.push(scene.proxies.labels[sleeper].body);
            }
        }
    }

    pub(super) fn clear(&mut self) {
        self.found.clear();
        self.links.clear();
        self.is_partial = false;
    }

    /// Forgets the watched pairs that have a stale body.
    pub(super) fn unwatch(&mut self, is_stale: &[bool], proxies: &Proxies) {
        self.found
            .watched
            .retain(|it| !proxies.solver_indices(it.pair).iter().any(|&body| is_stale[body]));
    }

    #[inline]
    pub(super) fn drop(&mut self, index: ContactIndex) {
        self.links[index].role = Role::Dropped;
    }

    /// Closes the gaps that dropped contacts have left, and has the others count as new.
    pub(super) fn compact(&mut self, scene: &Scene, touches: &mut Touches) {
        let mut links = self.links.drain(..);
        self.found.contacts.retain(|_| links.next().is_some_and(|link| link.role != Role::Dropped));
        drop(links);
        self.first_new = 0;
        self.link(scene, touches);
    }

    /// Has a contact stand as the solver has left it, for another step.
    #[inline]
    pub(super) fn update(&mut self, index: ContactIndex, separations: Vec2) {
        let contact = &mut self.found.contacts[index];
        (contact.manifold.separations, contact.time) = (separations, 0.0);
    }

    /// Measures pairs, and adds to the contacts and the watched pairs.
    pub(super) fn find(&mut self, scene: &Scene, pairs: &Pairs, touches: &mut Touches) {
        self.first_new = self.links.len();
        for list in &pairs.plain {
            let others = for_each_share(list, &mut self.found, &mut self.shares, |pairs, found| {
                found.look_once(scene, pairs);
            });
            for share in others {
                self.found.contacts.append(&mut share.contacts);
                self.found.watched.append(&mut share.watched);
                self.found.doubtful.append(&mut share.doubtful);
            }
            // After all the shares, so that the order of the contacts does not depend on them.
            self.found.look_again(scene);
        }
        self.surfaces.clear();
        self.surfaces.measure(scene, &pairs.with_surfaces);
        self.add_surfaces(scene, &pairs.with_surfaces, touches);

        let skippable = pairs.with_sensors.iter().filter(|&&pair| may_skip(scene, pair, touches));
        let watched = pairs.with_sleepers.iter().chain(skippable);
        self.found.watched.extend(watched.map(|&pair| Watch::of(pair)));
        self.link(scene, touches);
    }

    /// Gives the solver the watched pairs of the islands that have too many.
    pub(super) fn give_up_watching(
        &mut self,
        is_crowded: impl Fn(SolverIndex) -> bool,
        scene: &Scene,
        pairs: &Pairs,
        touches: &mut Touches,
    ) {
        let (proxies, Self { found, surfaces, .. }) = (scene.proxies, &mut *self);
        found.watched.retain_mut(|Watch { pair, is_contact, is_bent }| {
            let is_solid =
                !proxies.has_sensor(*pair) && !pair.iter().any(|&it| proxies.is_sleeper(it));
            if !is_solid || !is_crowded(proxies.all[pair[1]].solver) {
                return true;
            }
            if !std::mem::replace(is_contact, true) {
                let list = if proxies.is_plain(*pair) {
                    &mut found.doubtful
                } else {
                    &mut surfaces.doubtful
                };
                list.push((*pair, 0.0));
            }
            *is_bent && proxies.has_wall(*pair) // Even so, nothing may go through a wall.
        });
        found.look_again(scene);
        surfaces.look_again(scene);
        self.add_surfaces(scene, &pairs.with_surfaces, touches);
        self.link(scene, touches);
    }

    /// Adds what has been found of walls and one-way surfaces, leaving out what is not real.
    fn add_surfaces(&mut self, scene: &Scene, pairs: &[Pair], touches: &mut Touches) {
        self.found.watched.append(&mut self.surfaces.watched);
        for mut contact in self.surfaces.contacts.drain(..) {
            let pair = contact.pair;
            let same_body = pairs[pairs.partition_point(|it| it[1] < pair[1])..].iter();
            let walls = same_body.take_while(|it| it[1] == pair[1]);
            let walls = walls.filter(|&&it| scene.proxies.has_wall(it)).map(|it| it[0]);
            if scene.proxies.has_wall(pair) && !smooth(&mut contact, scene, walls) {
                continue;
            }
            match Passage::of(&contact, scene, touches) {
                Passage::Solid => self.found.contacts.push(contact),
                Passage::Open => self.found.watched.push(Watch::of(pair)),
                Passage::Passing => touches.pass(scene.proxies.parts(pair), scene.bodies),
            }
        }
    }

    /// Finds what each new contact pushed with in the last step.
    fn link(&mut self, scene: &Scene, touches: &mut Touches) {
        let Self { found, links, .. } = self;
        let (mut deep, first) = (0, links.len());
        links.extend(found.contacts[first..].iter().map(|contact| {
            let [a, b] = contact.pair.map(|proxy| &scene.proxies.all[proxy]);
            deep += usize::from(contact.is_deeper_than(HEAPED_OVERLAP));
            let between_bodies =
                select_unpredictable(b.form == Form::Circle, Role::OnePoint, Role::TwoPoints);
            let role = match a.solver {
                SolverIndex::GROUND => Role::Wall,
                _ if a.inverse_mass == 0.0 => Role::Kinematic,
                _ => between_bodies,
            };
            let (touch, bodies) = (touches.find([a.part, b.part]), [a.solver, b.solver]);
            Link { load: Load::default(), push_share: 1.0, touch, bodies, role }
        }));
        if deep > usize::from(FULL_PUSHES) {
            self.thin_out_heaps(first, scene.motion.len());
        }
        touches.warm_start(self.links[first..].iter_mut().zip(&self.found.contacts[first..]).map(
            |(link, contact)| {
                // Bodies that are far inside each other push hard in directions that cancel. If one of
                // those directions turns at all, its old push is no longer a good guess, but a kick.
                let least_cosine = select_unpredictable(
                    contact.is_deeper_than(BURIED_OVERLAP),
                    SAME_BURIED_NORMAL,
                    SAME_NORMAL,
                );
                let normal = oriented(contact.manifold.normal, scene.proxies.parts(contact.pair));
                (&mut link.touch, &mut link.load, normal, least_cosine)
            },
        ));
    }

    /// In a heap on one spot, a body need not meet every other at once.
    fn thin_out_heaps(&mut self, first: usize, bodies: usize) {
        let Self { found: Findings { contacts, .. }, links, deep, .. } = self;
        deep.clear();
        deep.resize(bodies, 0);
        for place in (first..links.len()).rev() {
            let [a, b] = links[place].bodies;
            if contacts[place].is_deeper_than(BURIED_OVERLAP) && links[place].joins() {
                if deep[a].min(deep[b]) >= MOST_BURIALS {
                    contacts.swap_remove(place);
                    links.swap_remove(place);
                    self.is_partial = true;
                } else {
                    (deep[a], deep[b]) = (deep[a].saturating_add(1), deep[b].saturating_add(1));
                }
            }
        }
        // Nor may the pushes on a body that is inside many others add up to a blast.
        deep.fill(0);
        for (link, contact) in links[first..].iter().zip(&contacts[first..]) {
            let is_deep = u8::from(link.joins() && contact.is_deeper_than(HEAPED_OVERLAP));
            link.bodies.iter().for_each(|&body| deep[body] = deep[body].saturating_add(is_deep));
        }
        for link in &mut links[first..] {
            let most = deep[link.bodies[0]].max(deep[link.bodies[1]]).max(FULL_PUSHES);
            link.push_share = f32::from(FULL_PUSHES) / f32::from(most);
        }
    }
}

/// Whether a body could be into a sensor and out again by the end of the step.
fn may_skip(scene: &Scene, pair: Pair, touches: &Touches) -> bool {
    let [a, b] = pair.map(|proxy| &scene.proxies.all[proxy]);
    let velocities = scene.velocities(pair);
    let swing = velocities[0].z.abs() * a.swing_radius + velocities[1].z.abs() * b.swing_radius;
    let speed = (velocities[0] - velocities[1]).truncate().truncate().abs().element_sum() + swing;
    speed * scene.step > STRAYING * a.thickness.min(b.thickness)
        && touches.find([a.part, b.part]) == TouchIndex::NONE
}
