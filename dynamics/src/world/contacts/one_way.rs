//! Surfaces that are solid from one side only.

use super::narrow::Contact;
use super::scene::Scene;
use crate::world::tolerances::{DEEP_OVERLAP, ONE_WAY_COSINE};
use crate::world::touches::{Status, Touches};

/// What is between the parts of a contact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Passage {
    Solid,
    /// They are apart, and would not stop each other from this side.
    Open,
    /// One has entered the other from such a side, and goes on through until it is clear.
    Passing,
}

impl Passage {
    pub(crate) fn of(contact: &Contact, scene: &Scene, touches: &Touches) -> Self {
        let Contact { manifold, pair, .. } = *contact;
        let sides = pair.map(|proxy| scene.bodies[scene.proxies.labels[proxy].body].body.one_way());
        if sides == [None; 2] {
            return Self::Solid;
        }
        let parts = scene.proxies.parts(pair);
        let is_on_solid_side = (0..2).all(|own| {
            let outwards = [manifold.normal, -manifold.normal][own];
            // A compound goes through as a whole, or it would hang by its shoulders.
            let is_halfway = || {
                let other = scene.proxies.labels[pair[1 - own]].body;
                let mut siblings = scene.bodies.parts_of(other).filter(|&it| it != parts[1 - own]);
                siblings.any(|it| touches[touches.find([parts[own], it])].status == Status::Passing)
            };
            sides[own].is_none_or(|side| side.dot(outwards) >= ONE_WAY_COSINE && !is_halfway())
        });
        if manifold.separation() > 0.0 {
            return if is_on_solid_side { Self::Solid } else { Self::Open };
        }
        let is_solid = match touches[touches.find(parts)].status {
            Status::Touching => true,
            Status::Passing => false,
            // It has not arrived, but appeared, if it is deep inside already.
            Status::Apart => !contact.is_deeper_than(DEEP_OVERLAP),
        };
        if is_solid && is_on_solid_side { Self::Solid } else { Self::Passing }
    }
}
