//! Telling the user when bodies begin and cease to touch.

use std::mem::take;
use std::sync::Arc;

use carom_geometry::prelude::*;

use super::pairs::Report;
use super::{BodyId, World};
use crate::Layers;

/// Two bodies that touch, or a sensor and a body inside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Collision {
    /// One body.
    pub a: BodyPart,
    /// The other.
    pub b: BodyPart,
    /// Where they touch, in world space. For a touch that has ended, where they are nearest.
    pub point: Vec2,
    /// The unit vector from `a` to `b`.
    pub normal: Vec2,
    /// How hard they pushed along the normal, in mass × length per second. It is 0 for a sensor,
    /// and for a touch that has ended.
    pub impulse: f32,
}

/// One convex part of a body, with what is needed to tell the body after it has been removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BodyPart {
    /// The body.
    pub id: BodyId,
    /// The index in a compound's parts; 0 for any other shape.
    pub part: usize,
    /// The body's [tag](crate::Body::tag).
    pub tag: u64,
    /// The [layers](crate::Body::layers) that the body is on.
    pub layers: Layers,
}

impl Collision {
    /// The same collision, with `a` and `b` swapped.
    #[must_use]
    pub fn flipped(self) -> Self {
        Self { a: self.b, b: self.a, normal: -self.normal, ..self }
    }

    /// The collision with `id` as `a`, if that body is in it.
    pub fn of(self, id: BodyId) -> Option<Self> {
        [self, self.flipped()].into_iter().find(|collision| collision.a.id == id)
    }

    /// The collision with `a` on one of the first layers and `b` on one of the second, if it is so
    /// either way round.
    pub fn between(self, first: Layers, second: Layers) -> Option<Self> {
        let fits = |it: &Self| it.a.layers.overlaps(first) && it.b.layers.overlaps(second);
        [self, self.flipped()].into_iter().find(fits)
    }
}

/// A change in what touches what. For any two bodies, beginnings and ends alternate, and removing
/// a body ends its touches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Two bodies began to touch.
    Began(Collision),
    /// Two bodies ceased to touch.
    Ended(Collision),
}

impl Event {
    /// The collision, if this is its beginning.
    pub fn began(self) -> Option<Collision> {
        if let Self::Began(collision) = self { Some(collision) } else { None }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Events {
    /// Shared, so that the user can hold on to them while changing the world.
    published: Arc<Vec<Event>>,
    pub(super) pending: Vec<Event>,
}

impl Events {
    pub(super) fn publish(&mut self) {
        match Arc::get_mut(&mut self.published) {
            Some(published) => std::mem::swap(published, &mut self.pending),
            None => self.published = Arc::new(take(&mut self.pending)),
        }
        self.pending.clear();
    }
}

impl World {
    /// What began and ceased to touch in the last step. The events of any two bodies are in
    /// order of time.
    ///
    /// The iterator does not borrow the world, so bodies can be changed or removed in the loop.
    /// Later events of the loop may then name a body that is gone. The ends that removing causes
    /// come with the next step's events.
    ///
    /// ```
    /// # use carom_dynamics::prelude::*;
    /// let mut world = World::new(Vec2::ZERO);
    /// let ball = world.add(Body::dynamic(Circle::new([0.0, 0.0], 1.0)).with_velocity([600.0, 0.0]));
    /// let brick = world.add(Body::fixed(Aabb::new([5.0, -2.0], [6.0, 2.0])));
    /// world.step(1.0 / 60.0);
    /// for hit in world.events().filter_map(|event| event.began()?.of(ball)) {
    ///     world.remove(hit.b.id);
    /// }
    /// assert!(world.get(brick).is_none());
    /// ```
    pub fn events(&self) -> impl ExactSizeIterator<Item = Event> + use<> {
        let events = Arc::clone(&self.events.published);
        (0..events.len()).map(move |index| events[index])
    }

    /// Every pair of parts that touched at the end of the last step, with that step's impulse.
    pub fn collisions(&self) -> impl Iterator<Item = Collision> + use<> {
        self.pairs
            .all()
            .filter_map(|pair| self.current_collision(pair))
            .collect::<Vec<_>>()
            .into_iter()
    }

    /// What one body touched at the end of the last step, with that body as `a`. A bounce is over
    /// by then: hear of those from [`Self::events`]. Like that, this does not borrow the world.
    pub fn collisions_of(&self, id: BodyId) -> impl Iterator<Item = Collision> + use<> {
        let proxies = self
            .bodies
            .number(id)
            .into_iter()
            .flat_map(|number| self.index.parts(self.bodies[number].first_proxy));
        let pairs = proxies.flat_map(|proxy| self.pairs.around(proxy));
        pairs
            .filter_map(|(pair, _)| self.current_collision(pair)?.of(id))
            .collect::<Vec<_>>()
            .into_iter()
    }

    fn current_collision(&self, pair: u32) -> Option<Collision> {
        (self.pairs[pair].report == Report::Touching).then(|| self.collision_with_impulse(pair))
    }
}
