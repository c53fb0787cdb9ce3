//! Adding, changing and removing bodies.

use carom_geometry::prelude::*;

use super::awake::{Awake, GROUND};
use super::bodies::Entry;
use super::index::{Kinship, Proxy};
use super::slab::NONE;
use super::{BodyId, World};
use crate::{Body, check};

impl World {
    /// Adds a body. Queries find it at once.
    #[track_caller]
    pub fn add(&mut self, body: Body) -> BodyId {
        check_motion(&body);
        let (id, number) = self.bodies.insert(body);
        self.attach(id, number);
        id
    }

    /// Removes a body and returns it, or `None` if it was gone already. What rested on it wakes.
    pub fn remove(&mut self, id: BodyId) -> Option<Body> {
        let number = self.bodies.number(id)?;
        self.detach(number);
        self.bodies.remove(id)
    }

    /// Changes a body, and wakes it. Returns what `change` returns, or `None` if the body is gone.
    ///
    /// If `change` panics, the world is as it was.
    ///
    /// ```
    /// # use carom_dynamics::prelude::*;
    /// let mut world = World::new(Vec2::ZERO);
    /// let ball = world.add(Body::dynamic(Circle::new([0.0, 0.0], 1.0)).with_mass(2.0));
    /// world.edit(ball, |ball| ball.apply_impulse([6.0, 0.0]));
    /// assert_eq!(world[ball].velocity(), vec2(3.0, 0.0));
    /// ```
    #[track_caller]
    pub fn edit<T>(&mut self, id: BodyId, change: impl FnOnce(&mut Body) -> T) -> Option<T> {
        let number = self.bodies.number(id)?;
        let mut body = self.bodies[number].body.clone();
        let result = change(&mut body);
        check_motion(&body);
        self.replace(id, number, body);
        Some(result)
    }

    /// Does as little as the change needs: steering a body costs far less than moving it.
    fn replace(&mut self, id: BodyId, number: u32, new: Body) {
        let old = &self.bodies[number].body;
        let kinship = Kinship::of(&new);
        let same_but_for_layers =
            Kinship { membership: old.membership, ..kinship } == Kinship::of(old);
        if !same_but_for_layers || new.local_shape() != old.local_shape() {
            self.detach(number);
            self.bodies[number].body = new;
            return self.attach(id, number);
        }
        let is_moved = new.pose != old.pose;
        let is_turned = new.pose.rotation != old.pose.rotation;
        let is_relabelled = new.membership != old.membership || new.tag() != old.tag();
        let tag = new.tag();
        let needs_measuring = is_moved || is_relabelled || !new.collides_like(old);
        let drive = |body: &Body| (body.gravity_scale(), body.damping(), body.spin_damping());
        if drive(&new) != drive(old) {
            self.census.count(old, -1);
            self.census.count(&new, 1);
        }
        // Neighbours that sleep can only be resting on a body that is itself asleep, or fixed.
        if self.bodies[number].end == GROUND
            && (needs_measuring || new.velocity != Vec2::ZERO || new.spin != 0.0)
        {
            self.wake_with_neighbours(number);
        }
        self.wake(number);
        let entry = &mut self.bodies[number];
        entry.body = new;
        if entry.end != GROUND {
            let load = if needs_measuring { Awake::load } else { Awake::load_motion };
            load(&mut self.awake, entry.end, &entry.body, self.gravity, &self.clock);
        }
        self.note_change(number);

        let first_proxy = self.bodies[number].first_proxy;
        if is_relabelled {
            self.for_each_proxy(first_proxy, |world, proxy| {
                world.reindex(proxy, |proxy| (proxy.kinship, proxy.tag) = (kinship, tag));
            });
        }
        if is_turned || is_moved && self.bodies[number].end == GROUND {
            self.index_in_place(number);
        } else if is_moved {
            self.follow_jump(self.bodies[number].end);
        }
        if needs_measuring {
            self.for_each_pair_of(first_proxy, |world, pair, _| world.forget_plane(pair));
        }
    }

    /// Gives the body in an entry its proxies, its pairs and, unless it is fixed, a place.
    fn attach(&mut self, id: BodyId, number: u32) {
        let entry = &mut self.bodies[number];
        for part in (0..entry.body.local_shape().parts().len() as u32).rev() {
            entry.first_proxy =
                self.index.insert(Proxy::new(id, number, &entry.body, part), entry.first_proxy);
        }
        self.census.count(&entry.body, 1);
        self.wake(number);
        self.note_change(number);
        self.index_in_place(number);
    }

    /// Undoes [`Self::attach`].
    fn detach(&mut self, number: u32) {
        self.wake_with_neighbours(number);
        let Entry { end, first_proxy, ref body, .. } = self.bodies[number];
        self.census.count(body, -1);
        self.for_each_pair_of(first_proxy, |world, pair, _| world.remove_pair(pair));
        self.for_each_proxy(first_proxy, |world, proxy| world.index.remove(proxy));
        if end != GROUND {
            self.awake.dismiss(end);
        }
        (self.bodies[number].end, self.bodies[number].first_proxy) = (GROUND, NONE);
    }

    /// Has the next step look afresh, and then forget the body's forces.
    fn note_change(&mut self, number: u32) {
        let body = &self.bodies[number].body;
        if body.force != Vec2::ZERO || body.torque != 0.0 {
            self.forced.push(number);
        }
        self.needs_forecast = true;
    }

    /// Makes sure that a body's territories hold it where it now is.
    fn index_in_place(&mut self, number: u32) {
        match self.bodies[number] {
            Entry { end: GROUND, first_proxy, .. } => {
                self.for_each_proxy(first_proxy, Self::claim_in_place);
            }
            Entry { end, .. } => self.claim(end, 0.0),
        }
    }
}

/// A body's setters check their arguments, but sums of finite numbers can still overflow.
#[inline]
#[track_caller]
fn check_motion(body: &Body) {
    check::finite_vector("position", body.position());
    check::finite_vector("velocity", body.velocity());
    check::finite("spin", body.spin());
    check::finite_vector("force", body.force);
    check::finite("torque", body.torque);
}
