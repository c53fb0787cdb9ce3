//! Adding, changing and removing bodies.

use carom_geometry::prelude::*;

use super::World;
use super::bodies::BodyIndex;
use crate::{Body, BodyId, check};

impl World {
    /// Adds a body. Queries find it at once.
    #[track_caller]
    pub fn add(&mut self, body: Body) -> BodyId {
        check_motion(&body);
        let index = self.state.bodies.insert(body);
        self.state.attach(index);
        self.note_change(index);
        self.state.bodies[index].id
    }

    /// Removes a body and returns it, or `None` if it was gone already. Its joints go with it, and what
    /// rested on it wakes.
    pub fn remove(&mut self, id: BodyId) -> Option<Body> {
        let index = self.state.bodies.index_of(id)?;
        while let Some(&joint) = self.state.joints.of(index).last() {
            self.state.remove_joint(joint);
        }
        self.state.detach(index);
        self.pipeline.cache.clear();
        self.state.touches.end_from(index, 0, &self.state.bodies);
        Some(self.state.bodies.remove(index))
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
        let index = self.state.bodies.index_of(id)?;
        let mut body = self.state.bodies[index].body.clone();
        let result = change(&mut body);
        check_motion(&body);
        self.replace(index, body);
        Some(result)
    }

    /// Makes the point `origin` the new origin, by taking it from the position of every body.
    ///
    /// An `f32` is most exact near 0. In a world that is many thousands of bodies wide, call this
    /// whenever the player has gone far. It wakes nothing and causes no event. A body that is left
    /// far away keeps its exact place for when the origin comes back.
    ///
    /// ```
    /// # use carom_dynamics::prelude::*;
    /// let mut world = World::new(Vec2::ZERO);
    /// let ship = world.add(Body::dynamic(Circle::new([5000.0, 3.0], 1.0)));
    /// world.shift_origin([5000.0, 0.0]);
    /// assert_eq!(world[ship].position(), vec2(0.0, 3.0));
    /// ```
    ///
    /// # Panics
    /// If `origin`, or the position that it would give a body, is not finite.
    #[track_caller]
    pub fn shift_origin(&mut self, origin: impl Into<Vec2>) {
        let origin = check::finite_vector("origin", origin);
        for (_, body) in self.iter() {
            check::finite_vector("position", body.position() - origin);
        }
        self.state.shift_origin(origin);
        self.pipeline.cache.clear();
    }

    /// Does as little as the change needs: steering a body costs far less than moving it.
    fn replace(&mut self, index: BodyIndex, new: Body) {
        let (state, pipeline) = (&mut self.state, &mut self.pipeline);
        let old = &state.bodies[index];
        let is_reshaped = new.local_shape() != old.body.local_shape();
        let is_in_place = !is_reshaped && new.stands_like(&old.body);
        let is_still = new.velocity == Vec2::ZERO && new.spin == 0.0;
        if is_in_place && old.is_awake() && new.responds_like(&old.body) {
            pipeline.cache.steered.push(index);
            let solver = old.solver;
            state.bodies.awake[solver].rested = 0.0;
            state.bodies[index].body = new;
            return self.note_forces(index);
        }
        if is_in_place && is_still && !new.is_dynamic() {
            // What rests on it can sleep on.
            state.wake(index);
            state.bodies[index].body = new;
        } else {
            state.detach(index);
            if new.position() != state.bodies[index].body.position() {
                state.bodies[index].remainder = Vec2::ZERO;
            }
            if is_reshaped {
                state.touches.end_from(index, new.local_shape().parts().len(), &state.bodies);
                state.bodies.reshape(index, new);
            } else {
                state.bodies[index].body = new;
            }
            state.attach(index);
        }
        self.note_change(index);
    }

    /// Has the next step look afresh.
    fn note_change(&mut self, index: BodyIndex) {
        self.pipeline.cache.clear();
        self.note_forces(index);
    }

    #[inline]
    fn note_forces(&mut self, index: BodyIndex) {
        let body = &self.state.bodies[index].body;
        if body.force != Vec2::ZERO || body.torque != 0.0 {
            self.forced.push(index);
        }
    }

    /// A force acts for one step.
    pub(super) fn forget_forces(&mut self) {
        let forget = |body: &mut Body| (body.force, body.torque) = (Vec2::ZERO, 0.0);
        self.state.bodies.for_each(&self.forced, forget);
        self.pipeline.cache.steered.append(&mut self.forced);
    }

    pub(super) fn wake_all(&mut self) {
        for index in Vec::from_iter(self.state.bodies.indices()) {
            self.state.wake(index);
        }
        self.pipeline.cache.clear();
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
