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
        let mut outwards = sides.into_iter().zip([manifold.normal, -manifold.normal]);
        let is_on_solid_side =
            outwards.all(|(side, out)| side.is_none_or(|side| side.dot(out) >= ONE_WAY_COSINE));
        if manifold.separation() > 0.0 {
            return if is_on_solid_side { Self::Solid } else { Self::Open };
        }
        let is_solid = match touches[touches.find(scene.proxies.parts(pair))].status {
            Status::Touching => true,
            Status::Passing => false,
            // It has not arrived, but appeared, if it is deep inside already.
            Status::Apart => !contact.is_deeper_than(DEEP_OVERLAP),
        };
        if is_solid && is_on_solid_side { Self::Solid } else { Self::Passing }
    }
}
