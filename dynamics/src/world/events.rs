//! Hearing what touches what.

use std::sync::Arc;

use super::World;
use super::touches::{Collision, Event, Status, TouchIndex};
use crate::BodyId;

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
        let events = Arc::clone(&self.state.touches.events.published);
        (0..events.len()).map(move |index| events[index])
    }

    /// Every pair of parts that touched at the end of the last step, with that step's impulse.
    pub fn collisions(&self) -> impl Iterator<Item = Collision> + use<> {
        Vec::from_iter(self.state.touches.all().filter_map(|touch| self.collision(touch)))
            .into_iter()
    }

    /// What one body touched at the end of the last step, with that body as `a`. A bounce is over
    /// by then: hear of those from [`Self::events`]. Like that, this does not borrow the world.
    pub fn collisions_of(&self, id: BodyId) -> impl Iterator<Item = Collision> + use<> {
        let touches =
            self.state.bodies.index_of(id).into_iter().flat_map(|body| self.state.touches.of(body));
        Vec::from_iter(touches.filter_map(|(touch, _)| self.collision(touch)?.of(id))).into_iter()
    }

    fn collision(&self, index: TouchIndex) -> Option<Collision> {
        let touch = &self.state.touches[index];
        let impulse = touch.force * self.last_step;
        (touch.status == Status::Touching)
            .then(|| touch.meeting(&self.state.bodies).collision(impulse, &self.state.bodies))
    }
}
