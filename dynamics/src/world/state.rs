//! What lasts from step to step, and the changes that have to keep all of it in agreement.

use carom_geometry::prelude::*;

use super::bodies::{Bodies, BodyIndex};
use super::joints::Joints;
use super::pairs::Index;
use super::touches::{Status, TouchIndex, Touches};
use crate::{BodyKind, Joint, JointId};

#[derive(Clone, Debug, Default)]
pub(super) struct State {
    pub(super) gravity: Vec2,
    pub(super) may_sleep: bool,
    pub(super) bodies: Bodies,
    pub(super) index: Index,
    pub(super) touches: Touches,
    pub(super) joints: Joints,
    /// The number of bodies that are sensors.
    pub(super) sensors: usize,
}

impl State {
    /// Files a body in the index and, unless it is fixed, among the awake.
    pub(super) fn attach(&mut self, body: BodyIndex) {
        self.sensors += usize::from(self.bodies[body].body.is_sensor());
        if self.bodies[body].body.kind() == BodyKind::Fixed {
            self.wake_sleepers_at(body);
        } else {
            self.bodies.add_to_awake(body);
        }
        self.touches.expect(body);
        self.joints.measure(body, &self.bodies);
        self.index.insert(body, &self.bodies);
    }

    /// Undoes [`Self::attach`], and wakes what rested on the body. Its touches stay.
    pub(super) fn detach(&mut self, body: BodyIndex) {
        self.sensors -= usize::from(self.bodies[body].body.is_sensor());
        if !self.bodies[body].is_awake() {
            let first = self.bodies.awake.len();
            self.wake_touching(body);
            self.wake_jointed(body);
            self.wake_from(first);
        }
        self.index.remove(body, &self.bodies);
        if self.bodies[body].is_awake() {
            self.remove_from_awake(body);
        }
    }

    /// Makes a joint known to its bodies, and wakes them.
    pub(super) fn link(&mut self, joint: JointId) {
        self.joints.link(joint, &mut self.bodies);
        self.joints[joint].bodies.into_iter().for_each(|body| self.wake(body));
    }

    /// Undoes [`Self::link`], and wakes them too.
    pub(super) fn unlink(&mut self, joint: JointId) {
        self.joints.unlink(joint, &mut self.bodies);
        self.joints[joint].bodies.into_iter().for_each(|body| self.wake(body));
    }

    pub(super) fn remove_joint(&mut self, id: JointId) -> Joint {
        self.unlink(id);
        self.joints.all.remove(id).expect("it was linked").joint
    }

    fn remove_from_awake(&mut self, body: BodyIndex) {
        self.joints.note_change(body);
        self.joints.note_change(self.bodies.awake[self.bodies.awake.len() - 1].body);
        self.bodies.remove_from_awake(body);
    }

    /// Wakes a body and its island. If it is awake already, it starts resting afresh.
    #[inline]
    pub(super) fn wake(&mut self, body: BodyIndex) {
        if self.bodies[body].is_sleeping() {
            let first = self.bodies.awake.len();
            refile_awake(body, &mut self.bodies, &mut self.index);
            self.wake_from(first);
        }
        let solver = self.bodies[body].solver;
        self.bodies.awake[solver].rested = 0.0;
    }

    /// Puts one body to sleep. The rest of its island has to follow.
    pub(super) fn put_to_sleep(&mut self, body: BodyIndex) {
        self.index.remove(body, &self.bodies);
        self.remove_from_awake(body);
        self.index.insert(body, &self.bodies);
        let body = &mut self.bodies[body].body;
        (body.velocity, body.spin) = (Vec2::ZERO, 0.0);
    }

    pub(super) fn shift_origin(&mut self, origin: Vec2) {
        self.index = Index::default();
        for body in Vec::from_iter(self.bodies.indices()) {
            self.bodies[body].shift_origin(origin);
            self.index.insert(body, &self.bodies);
        }
        self.touches.events.shift_origin(origin);
        self.joints.all.values_mut().for_each(|entry| entry.joint.target -= origin);
        self.joints.have_changed = true;
    }

    /// Floods outwards from the last bodies of the awake list, which serves as the queue.
    fn wake_from(&mut self, mut next: usize) {
        while let Some(body) = self.bodies.awake.get(next).map(|awake| awake.body) {
            self.touches.expect(body);
            if self.bodies[body].body.is_dynamic() {
                self.wake_touching(body);
            }
            self.wake_jointed(body);
            next += 1;
        }
    }

    fn wake_jointed(&mut self, body: BodyIndex) {
        let Self { bodies, index, joints, .. } = self;
        joints.note_change(body);
        for other in joints.of(body).iter().map(|&joint| joints[joint].other_than(body)) {
            if other != body && bodies[other].is_sleeping() && bodies[other].body.is_dynamic() {
                refile_awake(other, bodies, index);
            }
        }
    }

    fn wake_touching(&mut self, body: BodyIndex) {
        let Self { bodies, index, touches, .. } = self;
        for (touch, other) in touches.of(body) {
            let is_solid = touches[touch].status == Status::Touching
                && !(bodies[body].body.is_sensor() || bodies[other].body.is_sensor());
            if is_solid && bodies[other].is_sleeping() && bodies[other].body.is_dynamic() {
                refile_awake(other, bodies, index);
            }
        }
    }

    /// A step looks only around what is awake. So a fixed body that appears or changes wakes the
    /// sleepers that it may have begun or ceased to touch.
    fn wake_sleepers_at(&mut self, index: BodyIndex) {
        let Self { bodies, touches, .. } = self;
        let (body, mut sleepers) = (&bodies[index].body, Vec::new());
        for part in bodies.parts_of(index).take_while(|_| self.index.has_sleepers()) {
            let shape = bodies.placed(part);
            self.index.query_sleeping(&shape.bounds(), |other| {
                if touches.find([part, other]) == TouchIndex::NONE
                    && bodies.meet([index, bodies.parts[other].body])
                    && shape.intersects(&bodies.placed(other))
                {
                    sleepers.push(bodies.parts[other].body);
                }
            });
        }
        for (touch, other) in touches.of(index) {
            let [a, b] = touches[touch].parts.map(|part| bodies.placed(part));
            if !(body.is_sensor() && bodies.meet([index, other]) && a.intersects(&b)) {
                sleepers.push(other);
            }
        }
        sleepers.into_iter().for_each(|sleeper| self.wake(sleeper));
    }
}

fn refile_awake(body: BodyIndex, bodies: &mut Bodies, index: &mut Index) {
    index.remove(body, bodies);
    bodies.add_to_awake(body);
    index.insert(body, bodies);
}
