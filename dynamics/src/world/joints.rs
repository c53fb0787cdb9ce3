//! The joints of a world, and which bodies have them.

use std::ops::{Index, IndexMut};

use carom_geometry::glam::Vec3;
use carom_geometry::prelude::*;
use slotmap::SlotMap;

use super::bodies::{Bodies, BodyIndex};
use super::storage::Paged;
use crate::motion::turned;
use crate::{Joint, JointId, JointKind, heading};

/// A joint, in the frames of its bodies.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) joint: Joint,
    pub(super) bodies: [BodyIndex; 2],
    /// From each body's centre of mass, in its own frame.
    pub(super) anchors: [Vec2; 2],
    /// In the first body's frame.
    pub(super) axis: Vec2,
    /// The rotation of the second body against the first at angle 0.
    pub(super) reference: Vec2,
    /// The force of each row, for the joint and for a wheel's motor: the first guess of the next step.
    pub(super) loads: [Vec3; 2],
    /// The speed that a limit has added to mend an overshoot, and will take back.
    pub(super) lent: f32,
    /// (x, y, angular): what it has given the second body so far in this step.
    pub(super) impulse: Vec3,
}

impl Entry {
    pub(super) fn new(joint: Joint, indices: [BodyIndex; 2], bodies: &Bodies) -> Self {
        let (loads, lent, impulse, anchors, axis, reference) = Default::default();
        let mut entry =
            Self { joint, bodies: indices, anchors, axis, reference, loads, lent, impulse };
        let (poses, frame) = (entry.poses(bodies), joint.frame);
        let back = poses.map(|pose| pose.inverse().rotation);
        entry.anchors =
            [0, 1].map(|side| back[side].rotate(frame.points[side] - poses[side].position));
        (entry.axis, entry.reference) =
            (back[0].rotate(frame.axis), back[0].rotate(poses[1].rotation));
        if entry.is_grab() {
            entry.anchors[0] = Vec2::ZERO;
        }
        entry.joint.reading = Default::default();
        entry.measure_length(bodies);
        entry
    }

    pub(super) fn is_grab(&self) -> bool {
        self.joint.kind() == JointKind::Grab
    }

    /// Where its bodies are. The first side of a grab is its target.
    pub(super) fn poses(&self, bodies: &Bodies) -> [Pose; 2] {
        let [a, b] = self.bodies.map(|body| bodies[body].body.pose);
        [
            if self.is_grab() {
                Pose { position: self.joint.target, rotation: Vec2::X }
            } else {
                a
            },
            b,
        ]
    }

    pub(super) fn other_than(&self, body: BodyIndex) -> BodyIndex {
        self.bodies[usize::from(self.bodies[0] == body)]
    }

    /// The bodies that it keeps from colliding.
    fn excluded(&self) -> Option<[BodyIndex; 2]> {
        (!self.joint.collides && !self.is_grab()).then_some(self.bodies)
    }

    pub(super) fn measure_length(&mut self, bodies: &Bodies) {
        let [a, b] = self.poses(bodies);
        let gap = (b.position - a.position) - a.rotation.rotate(self.anchors[0])
            + b.rotation.rotate(self.anchors[1]);
        self.joint.reading.length = match self.joint.kind() {
            JointKind::Slider | JointKind::Wheel => gap.dot(a.rotation.rotate(self.axis)),
            _ => gap.length(),
        };
    }

    /// For when a body has been placed anew. It is taken to have turned the shorter way.
    fn measure_angle(&mut self, bodies: &Bodies) {
        let [a, b] = self.poses(bodies).map(|pose| pose.rotation);
        let expected = turned(a.rotate(self.reference), self.joint.angle());
        self.joint.reading.angle += heading(vec2(expected.dot(b), expected.perp_dot(b)));
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Joints {
    pub(super) all: SlotMap<JointId, Entry>,
    by_body: Paged<Vec<JointId>>,
    /// Whether a joint, or a body that has one, has changed since the solver last read them.
    pub(super) have_changed: bool,
    /// Those that broke in the last step.
    pub(super) broken: Vec<(JointId, Joint)>,
}

impl Joints {
    #[inline]
    pub(super) fn of(&self, body: BodyIndex) -> &[JointId] {
        self.by_body.get(body).map_or(&[], Vec::as_slice)
    }

    /// Makes a joint known to its bodies.
    pub(super) fn link(&mut self, id: JointId, bodies: &mut Bodies) {
        let entry = &self.all[id];
        for &body in &entry.bodies[usize::from(entry.is_grab())..] {
            self.by_body[body].push(id);
        }
        entry.excluded().into_iter().for_each(|pair| bodies.exclusions.add(pair));
        self.have_changed = true;
    }

    /// Undoes [`Self::link`].
    pub(super) fn unlink(&mut self, id: JointId, bodies: &mut Bodies) {
        let entry = &self.all[id];
        for body in entry.bodies {
            let list = &mut self.by_body[body];
            list.iter().rposition(|&it| it == id).map(|place| list.swap_remove(place));
        }
        entry.excluded().into_iter().for_each(|pair| bodies.exclusions.remove(pair));
        self.have_changed = true;
    }

    /// Reads the joints of a body that has been placed anew.
    pub(super) fn measure(&mut self, body: BodyIndex, bodies: &Bodies) {
        for &id in self.by_body.get(body).into_iter().flatten() {
            self.all[id].measure_angle(bodies);
            self.all[id].measure_length(bodies);
        }
        self.note_change(body);
    }

    #[inline]
    pub(super) fn note_change(&mut self, body: BodyIndex) {
        self.have_changed |= !self.of(body).is_empty();
    }
}

impl Index<JointId> for Joints {
    type Output = Entry;

    #[inline]
    fn index(&self, id: JointId) -> &Entry {
        &self.all[id]
    }
}

impl IndexMut<JointId> for Joints {
    #[inline]
    fn index_mut(&mut self, id: JointId) -> &mut Entry {
        &mut self.all[id]
    }
}
