//! Holding everything that the world keeps against brute force.

use carom_geometry::prelude::*;
use rustc_hash::FxHashSet;

use super::World;
use super::bodies::{PartIndex, SolverIndex};
use super::contacts::Role;
use super::state::State;
use super::tolerances::*;
use super::touches::{Status, TouchIndex};
use crate::BodyKind;

impl World {
    /// Checks all that the world remembers against the bodies themselves. It tries every pair, so
    /// it is for tests.
    ///
    /// # Panics
    /// If anything disagrees, which is a fault in this crate.
    pub fn validate(&self) {
        let bodies = &self.state.bodies;
        let parts = Vec::from_iter(bodies.indices().flat_map(|body| bodies.parts_of(body)));
        check_bodies(&self.state);
        check_index(&self.state, &parts);
        check_touches(&self.state);
        check_joints(&self.state);
        // After an edit, touches and contacts are out of date until the next step.
        if self.pipeline.cache.is_filled() {
            self.check_pairs(&parts);
        }
    }

    /// Parts that overlap must have a contact, and a sensor must know just what is inside it. The
    /// exception is a stale body, whose contacts the next step finds again.
    fn check_pairs(&self, parts: &[PartIndex]) {
        let (State { bodies, touches, .. }, work) = (&self.state, &self.pipeline.work);
        let contacts = &self.pipeline.contacts;
        let live =
            contacts.all().iter().zip(&contacts.links).filter(|it| it.1.role != Role::Dropped);
        let live = FxHashSet::from_iter(live.map(|(contact, _)| work.proxies.parts(contact.pair)));
        let mut stale = Vec::new();
        work.motion.find_stale(work.clock.step, usize::MAX, &mut stale);

        for (place, &a) in parts.iter().enumerate() {
            for &b in &parts[..place] {
                let entries = [a, b].map(|part| bodies.owner_and_shape(part).0);
                let [first, second] = entries.map(|entry| &entry.body);
                let owners = [a, b].map(|part| bodies.parts[part].body);
                if owners[0] == owners[1] || !bodies.meet(owners) {
                    continue;
                }
                let Some(manifold) = bodies.placed(a).manifold(&bodies.placed(b), ANY_GAP) else {
                    continue;
                };
                let gap =
                    manifold.points().iter().map(|it| it.separation).fold(f32::INFINITY, f32::min);
                let thicknesses = [a, b].map(|part| bodies.parts[part].thickness.nominal);
                let tolerance = 2.0 * CONTACT_MARGIN * (thicknesses[0] + thicknesses[1])
                    + 4.0 * ROUNDING * first.position().abs().max_element();
                let names = [a, b].map(|part| bodies.describe(part));

                let is_touching = touches[touches.find([a, b])].status == Status::Touching;
                let is_sensed = first.is_sensor() || second.is_sensor();
                let can_move = first.kind() != BodyKind::Fixed || second.kind() != BodyKind::Fixed;
                let is_solid = |body: &crate::Body| body.is_dynamic() && body.one_way().is_none();
                let is_fresh = |solver| solver != SolverIndex::GROUND && !stale.contains(&solver);
                if is_sensed && can_move {
                    assert!(
                        is_touching || gap > -tolerance,
                        "{names:?} overlap by {gap} unnoticed"
                    );
                    assert!(!is_touching || gap < tolerance, "{names:?} touch at a gap of {gap}");
                } else if is_solid(first)
                    && is_solid(second)
                    && entries.iter().all(|it| is_fresh(it.solver))
                {
                    let has_contact = live.contains(&[a, b]) || live.contains(&[b, a]);
                    assert!(
                        has_contact || gap > -tolerance,
                        "{names:?} overlap by {gap} with no contact"
                    );
                }
            }
        }
    }
}

fn check_bodies(State { bodies, sensors, .. }: &State) {
    for index in bodies.indices() {
        let entry = &bodies[index];
        assert_eq!(bodies.index_of(entry.id), Some(index));
        if entry.is_awake() {
            assert_eq!(bodies.awake[entry.solver].body, index);
            assert_ne!(entry.body.kind(), BodyKind::Fixed);
        } else {
            assert_eq!((entry.body.velocity(), entry.body.spin()), (Vec2::ZERO, 0.0), "{entry:?}");
        }
        let parts =
            bodies.parts_of(index).map(|part| (bodies.parts[part].body, bodies.parts[part].number));
        assert!(parts.eq((0..entry.body.local_shape().parts().len() as u32).map(|it| (index, it))));
    }
    let entries = bodies.indices().map(|index| &bodies[index]);
    assert_eq!(entries.clone().filter(|it| it.is_awake()).count(), bodies.awake.len() - 1);
    assert_eq!(entries.filter(|it| it.body.is_sensor()).count(), *sensors);
}

/// Every part is filed once, and is found at both corners of its box.
fn check_index(State { bodies, index, .. }: &State, parts: &[PartIndex]) {
    let found_in = |area: Aabb| {
        let mut found = Vec::new();
        index.query(&area, |part| found.push(part));
        found
    };
    let (mut filed, mut expected) =
        (found_in(Aabb { min: Vec2::MIN, max: Vec2::MAX }), parts.to_vec());
    filed.sort_unstable();
    expected.sort_unstable();
    assert_eq!(filed, expected);
    for &part in parts {
        let bounds = bodies.placed(part).bounds();
        for corner in [bounds.min, bounds.max] {
            let is_found = found_in(Aabb { min: corner, max: corner }).contains(&part);
            assert!(is_found, "{:?} is not found at {corner}", bodies.describe(part));
        }
    }
}

/// Every touch is found by its parts, and is on the lists of its two bodies and no other.
fn check_touches(State { bodies, touches, .. }: &State) {
    for index in touches.all() {
        let touch = &touches[index];
        assert_eq!(touches.find(touch.parts), index);
        assert_eq!(touch.parts.map(|part| bodies.parts[part].body), touch.bodies);
        for body in touch.bodies {
            assert!(touches.of(body).any(|(listed, _)| listed == index));
        }
    }
    let listed = bodies.indices().map(|body| touches.of(body).count()).sum::<usize>();
    assert_eq!(listed, 2 * touches.all().count());
    assert_eq!(touches[TouchIndex::NONE].status, Status::Apart);
}

/// Every joint is on the lists of its bodies and no other, and none has a body asleep under one awake.
fn check_joints(State { bodies, joints, .. }: &State) {
    for (id, entry) in &joints.all {
        assert_eq!(entry.bodies.map(|body| bodies[body].id), entry.joint.bodies());
        for body in entry.bodies {
            assert!(joints.of(body).contains(&id));
            let other = &bodies[entry.other_than(body)];
            assert!(!(bodies[body].is_awake() && other.is_sleeping() && other.body.is_dynamic()));
        }
    }
    let listed = bodies.indices().map(|body| joints.of(body).len()).sum::<usize>();
    assert_eq!(listed, joints.all.values().map(|it| if it.is_grab() { 1 } else { 2 }).sum());
}
