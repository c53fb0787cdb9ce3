//! What a body is to a mover.

use crate::{Body, BodyId, Filter, Layers};

#[derive(Clone, Debug)]
pub(super) struct Senses {
    pub(super) solid: Layers,
    pub(super) reported: Layers,
    pub(super) ignored: Vec<BodyId>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Role {
    Solid,
    Reported,
    Unseen,
}

impl Senses {
    /// Lets a query skip most of what is unseen.
    pub(super) fn filter(&self) -> Filter {
        Filter::on(self.solid | self.reported).with_sensors()
    }

    #[inline]
    pub(super) fn role(&self, id: BodyId, body: &Body) -> Role {
        if self.ignored.contains(&id) {
            Role::Unseen
        } else if !body.is_sensor() && self.solid.overlaps(body.layers()) {
            Role::Solid
        } else if self.reported.overlaps(body.layers()) {
            Role::Reported
        } else {
            Role::Unseen
        }
    }
}
