//! Which parts touch, and how hard. This lasts from step to step, and through sleep.
//!
//! Events are made here, as touches come and go, so they cannot disagree with them.

mod events;
mod graph;
mod table;

use std::hint::select_unpredictable;
use std::mem::take;
use std::ops::Index;

use carom_geometry::prelude::*;
use rustc_hash::FxHashMap;

use self::events::Events;
pub use self::events::{Collision, Event};
use self::graph::{Graph, Touch};
pub(super) use self::graph::{Load, Status, TouchIndex};
use self::table::key;
use super::bodies::{Bodies, BodyIndex, PartIndex};
use super::tolerances::{ANY_GAP, TOUCHING_GAP};

/// Where two parts are nearest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    pub(super) parts: [PartIndex; 2],
    pub(super) point: Vec2,
    pub(super) normal: Vec2,
}

impl Meeting {
    #[inline]
    pub(super) fn collision(&self, impulse: f32, bodies: &Bodies) -> Collision {
        let Self { parts: [a, b], point, normal } = *self;
        Collision { a: bodies.describe(a), b: bodies.describe(b), point, normal, impulse }
    }
}

impl Touch {
    /// Where its parts are nearest as the bodies now stand; for sides that lie flat, the middle.
    fn measure(&self, bodies: &Bodies) -> Meeting {
        let [a, b] = self.parts.map(|part| bodies.placed(part));
        let Some(manifold) = a.manifold(&b, ANY_GAP) else {
            return Meeting { parts: self.parts, point: Vec2::ZERO, normal: Vec2::X };
        };
        let (first, last) = (manifold.points()[0], manifold.points()[manifold.points().len() - 1]);
        let thickness = bodies.parts[self.parts[1]].thickness.nominal;
        let point = match last.separation - first.separation {
            rise if rise.abs() <= TOUCHING_GAP * thickness => first.point.midpoint(last.point),
            rise if rise > 0.0 => first.point,
            _ => last.point,
        };
        Meeting { parts: self.parts, point, normal: manifold.normal }
    }

    /// The same, but with the normal that it pushes along. At a seam, that is the whole outline's.
    pub(super) fn meeting(&self, bodies: &Bodies) -> Meeting {
        let measured = self.measure(bodies);
        let is_solid = self.bodies.iter().all(|&body| !bodies[body].body.is_sensor());
        let normal = if is_solid { oriented(self.normal, self.parts) } else { measured.normal };
        Meeting { normal, ..measured }
    }
}

/// Turns a normal from the first of `parts` to the second into a [`Touch::normal`], and back.
#[inline]
pub(super) fn oriented(normal: Vec2, [a, b]: [PartIndex; 2]) -> Vec2 {
    normal * select_unpredictable(a < b, 1.0, -1.0)
}

#[derive(Clone, Debug, Default)]
pub(super) struct Touches {
    graph: Graph,
    /// For two bodies of which one is a compound, by how many pairs of parts they touch.
    counts: FxHashMap<u64, u32>,
    /// The number of times that all contacts have been found afresh.
    stamp: u32,
    /// The touches of awake bodies that have been seen since then, ...
    seen: Vec<TouchIndex>,
    /// ... and those that end with the step unless they are.
    expected: Vec<TouchIndex>,
    /// These end last, so that a body which crosses from one part of a compound to the next never
    /// seems to have let go.
    parted: Vec<(TouchIndex, Meeting)>,
    /// The bodies of each touch that has come or gone, whose contact does not know that yet.
    pub(super) changed: Vec<[BodyIndex; 2]>,
    pub(super) events: Events,
}

impl Touches {
    #[inline]
    pub(super) fn find(&self, parts: [PartIndex; 2]) -> TouchIndex {
        self.graph.find(parts)
    }

    /// The same, but parts that are passing through each other do not count.
    #[inline]
    pub(super) fn find_touching(&self, parts: [PartIndex; 2]) -> TouchIndex {
        let touch = self.find(parts);
        select_unpredictable(self[touch].status == Status::Passing, TouchIndex::NONE, touch)
    }

    /// A body's touches, each with the other body.
    #[inline]
    pub(super) fn of(&self, body: BodyIndex) -> impl Iterator<Item = (TouchIndex, BodyIndex)> {
        self.graph.of(body)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = TouchIndex> {
        self.graph.all()
    }

    /// From here on, every touch of an awake body has to be seen again.
    pub(super) fn expect_all(&mut self) {
        self.expected.append(&mut self.seen);
        self.stamp = self.stamp.wrapping_add(1);
        if self.graph.is_sparse() {
            let old = take(&mut self.graph);
            old.all().for_each(|touch| _ = self.graph.insert(old[touch]));
            self.expected.iter_mut().for_each(|it| *it = self.graph.find(old[*it].parts));
        }
    }

    /// From here on, a body's touches have to be seen again.
    pub(super) fn expect(&mut self, body: BodyIndex) {
        let first = self.expected.len();
        self.expected.extend(self.graph.of(body).map(|(touch, _)| touch));
        for &touch in &self.expected[first..] {
            self.graph[touch].stamp = self.stamp.wrapping_sub(1);
        }
    }

    /// Leaves the touches alone that no awake body is in any more.
    pub(super) fn leave_sleepers(&mut self, bodies: &Bodies) {
        let is_awake = |body: &BodyIndex| bodies[*body].is_awake();
        self.seen.retain(|&touch| self.graph[touch].bodies.iter().any(is_awake));
    }

    /// Notes that a touch has been seen in this step.
    #[inline]
    pub(super) fn keep(&mut self, index: TouchIndex) {
        let touch = &mut self.graph[index];
        if touch.stamp != self.stamp {
            (touch.stamp, touch.force) = (self.stamp, 0.0);
            self.seen.push(index);
        }
    }

    /// Keeps the touches of contacts. Each contact gets the load of its touch, unless its
    /// [`oriented`] normal has less than the given cosine with the last.
    #[inline]
    pub(super) fn warm_start<'a>(
        &mut self,
        contacts: impl Iterator<Item = (&'a mut TouchIndex, &'a mut Load, Vec2, f32)>,
    ) {
        let Self { graph, seen, stamp, .. } = self;
        seen.extend(contacts.map(|(index, load, normal, least_cosine)| {
            let touch = &mut graph[*index];
            if touch.status == Status::Passing {
                *index = TouchIndex::NONE;
                return *index;
            }
            let is_same = (touch.normal.dot(normal) >= least_cosine) & (*index != TouchIndex::NONE);
            *load = *select_unpredictable(is_same, &touch.load, &Load::NONE);
            (touch.normal, touch.stamp) = (normal, *stamp);
            *index
        }));
    }

    #[inline]
    pub(super) fn set_load(&mut self, index: TouchIndex, load: Load) {
        self.graph[index].load = load;
    }

    #[inline]
    pub(super) fn set_forces(&mut self, index: TouchIndex, load: Load, force: f32) {
        let touch = &mut self.graph[index];
        (touch.load, touch.force) = (load, force);
    }

    /// Adds an [`oriented`] force. The touch's normal becomes the direction of the sum.
    #[inline]
    pub(super) fn add_force(&mut self, index: TouchIndex, force: Vec2) {
        let touch = &mut self.graph[index];
        let sum = touch.normal * touch.force + force;
        touch.normal = (sum / sum.abs().max_element()).normalize_or(touch.normal);
        touch.force = sum.dot(touch.normal);
    }

    /// Makes a touch of two parts that were not touching.
    pub(super) fn begin(&mut self, meeting: Meeting, impulse: f32, bodies: &Bodies) -> TouchIndex {
        let index = self.find_or_insert(meeting.parts, bodies);
        let touch = &mut self.graph[index];
        (touch.status, touch.normal) = (Status::Touching, oriented(meeting.normal, meeting.parts));
        let is_compound = |&body: &BodyIndex| bodies[body].body.local_shape().parts().len() > 1;
        let both = key(touch.bodies[0].0, touch.bodies[1].0);
        if !touch.bodies.iter().any(is_compound) || self.count(index) == 1 {
            self.events.begin(both, meeting.collision(0.0, bodies));
        }
        self.events.credit(both, impulse);
        index
    }

    /// Adds to the impulse of a touch's beginning, if that was in this step.
    pub(super) fn credit(&mut self, index: TouchIndex, impulse: f32) {
        let [a, b] = self[index].bodies;
        self.events.credit(key(a.0, b.0), impulse);
    }

    /// Notes that one part is passing through the other.
    pub(super) fn pass(&mut self, parts: [PartIndex; 2], bodies: &Bodies) {
        let touch = self.find(parts);
        if self[touch].status == Status::Touching {
            self.end(touch, None, bodies);
        }
        let touch = self.find_or_insert(parts, bodies);
        self.graph[touch].status = Status::Passing;
    }

    fn find_or_insert(&mut self, parts: [PartIndex; 2], bodies: &Bodies) -> TouchIndex {
        let mut index = self.find(parts);
        if index == TouchIndex::NONE {
            let mut touch = Touch::default();
            (touch.parts, touch.bodies) = (parts, parts.map(|part| bodies.parts[part].body));
            touch.stamp = self.stamp.wrapping_sub(1);
            index = self.graph.insert(touch);
            self.changed.push(touch.bodies);
        }
        self.keep(index);
        index
    }

    /// Counts a touch among those of its two bodies, and returns how many that makes.
    fn count(&mut self, index: TouchIndex) -> u32 {
        let touch = &mut self.graph[index];
        let count = self.counts.entry(key(touch.bodies[0].0, touch.bodies[1].0)).or_default();
        *count += u32::from(!std::mem::replace(&mut touch.is_counted, true));
        *count
    }

    /// Has a touch end with the step.
    #[inline]
    pub(super) fn part(&mut self, index: TouchIndex, meeting: Meeting) {
        self.parted.push((index, meeting));
    }

    /// Ends the touches that have parted, and those that have not been seen.
    pub(super) fn end_step(&mut self, bodies: &Bodies) {
        self.events.beginnings.clear();
        while let Some((touch, meeting)) = self.parted.pop() {
            self.end(touch, Some(meeting), bodies);
        }
        while let Some(touch) = self.expected.pop() {
            // A fixed sensor that has changed keeps the sleepers that are still in it.
            let is_dormant = || {
                let [a, b] = self[touch].bodies.map(|body| &bodies[body]);
                !a.is_awake() && !b.is_awake() && (a.is_sleeping() || b.is_sleeping())
            };
            if self[touch].stamp != self.stamp && !is_dormant() {
                self.end(touch, None, bodies);
            }
        }
    }

    /// Ends the touches of a body's parts, from number `first` on. The body may be a compound after.
    pub(super) fn end_from(&mut self, body: BodyIndex, first: usize, bodies: &Bodies) {
        for (touch, _) in Vec::from_iter(self.of(body)) {
            let part = self[touch].parts[usize::from(self[touch].bodies[1] == body)];
            if bodies.parts[part].number as usize >= first {
                self.end(touch, None, bodies);
            } else if self[touch].status == Status::Touching {
                self.count(touch);
            }
        }
    }

    fn end(&mut self, index: TouchIndex, meeting: Option<Meeting>, bodies: &Bodies) {
        let touch = self[index];
        if touch.status == Status::Apart {
            return;
        }
        self.graph.remove(index);
        self.changed.push(touch.bodies);
        if touch.is_counted {
            let key = key(touch.bodies[0].0, touch.bodies[1].0);
            match self.counts.get_mut(&key) {
                Some(count) if *count > 1 => return *count -= 1,
                _ => self.counts.remove(&key),
            };
        }
        if touch.status == Status::Touching {
            let meeting = meeting.unwrap_or_else(|| touch.measure(bodies));
            self.events.pending.push(Event::Ended(meeting.collision(0.0, bodies)));
        }
    }
}

impl Index<TouchIndex> for Touches {
    type Output = Touch;

    #[inline]
    fn index(&self, index: TouchIndex) -> &Touch {
        &self.graph[index]
    }
}
