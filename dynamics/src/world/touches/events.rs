//! What the user is told.

use std::mem::take;
use std::sync::Arc;

use carom_geometry::prelude::*;
use rustc_hash::FxHashMap;

use crate::world::bodies::BodyPart;
use crate::{BodyId, Layers};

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
pub(crate) struct Events {
    /// Shared, so that the user can hold on to them while changing the world.
    pub(crate) published: Arc<Vec<Event>>,
    pub(super) pending: Vec<Event>,
    /// For each two bodies that have begun to touch in this step, the place of that event.
    pub(super) beginnings: FxHashMap<u64, u32>,
}

impl Events {
    pub(super) fn begin(&mut self, bodies: u64, collision: Collision) {
        self.beginnings.insert(bodies, self.pending.len() as u32);
        self.pending.push(Event::Began(collision));
    }

    /// A landing may be shared by several parts, and by the solver and an impact.
    pub(super) fn credit(&mut self, bodies: u64, impulse: f32) {
        if let Some(&place) = self.beginnings.get(&bodies)
            && let Event::Began(collision) = &mut self.pending[place as usize]
        {
            collision.impulse += impulse;
        }
    }

    pub(crate) fn publish(&mut self) {
        match Arc::get_mut(&mut self.published) {
            Some(published) => std::mem::swap(published, &mut self.pending),
            None => self.published = Arc::new(take(&mut self.pending)),
        }
        self.pending.clear();
    }

    pub(crate) fn shift_origin(&mut self, origin: Vec2) {
        let events = Arc::make_mut(&mut self.published).iter_mut().chain(&mut self.pending);
        events.for_each(|(Event::Began(it) | Event::Ended(it))| it.point -= origin);
    }
}
