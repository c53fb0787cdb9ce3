//! What stands for one convex part of a body in the index.

use carom_geometry::prelude::*;

use super::NOWHERE;
use crate::layers::Membership;
use crate::world::awake::GROUND;
use crate::world::bodies::BodyId;
use crate::world::pairs::Role;
use crate::{Body, BodyKind};

/// Where a territory is filed: in one of the trees, or as a box of the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Home {
    Fixed,
    Loose,
    Grid(u32),
    None,
}

#[derive(Clone, Copy, Debug)]
#[repr(align(64))] // One line of the cache, with all that an event or a query reports.
pub(in crate::world) struct Proxy {
    pub(super) territory: Aabb,
    pub(in crate::world) kinship: Kinship,
    pub(in crate::world) body: u32,
    pub(in crate::world) id: BodyId,
    pub(in crate::world) tag: u64,
    /// The body's place among the awake.
    pub(in crate::world) end: u32,
    /// The index in [`Shape::parts`].
    pub(in crate::world) part: u32,
    pub(super) home: Home,
}

impl Proxy {
    /// A proxy that is nowhere yet. It overlaps nothing, and so has no pairs.
    pub(in crate::world) fn new(id: BodyId, number: u32, body: &Body, part: u32) -> Self {
        Self {
            territory: NOWHERE,
            kinship: Kinship::of(body),
            body: number,
            id,
            tag: body.tag(),
            end: GROUND,
            part,
            home: Home::None,
        }
    }

    /// Whether the two are a pair.
    #[inline]
    pub(super) fn is_paired_with(&self, other: &Self) -> bool {
        self.territory.intersects(&other.territory)
            && self.body != other.body
            && self.kinship.allows(&other.kinship)
    }
}

/// What decides whether two bodies take notice of each other, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::world) struct Kinship {
    pub(in crate::world) membership: Membership,
    pub(in crate::world) kind: BodyKind,
    pub(in crate::world) is_sensor: bool,
    pub(in crate::world) is_one_way: bool,
    pub(in crate::world) is_compound: bool,
}

impl Kinship {
    pub(in crate::world) fn of(body: &Body) -> Self {
        Self {
            membership: body.membership,
            kind: body.kind(),
            is_sensor: body.is_sensor(),
            is_one_way: body.one_way().is_some(),
            is_compound: body.local_shape().parts().len() > 1,
        }
    }

    /// A solid pair needs a body that can give way. A sensor notices anything that can move.
    #[inline]
    fn allows(&self, other: &Self) -> bool {
        let kinds = [self.kind, other.kind];
        let matters = kinds.contains(&BodyKind::Dynamic)
            || (self.is_sensor || other.is_sensor) && kinds.contains(&BodyKind::Kinematic);
        matters && self.membership.meets(other.membership)
    }

    /// The role of a pair in which `self` comes first.
    #[inline]
    pub(super) fn role_with(&self, other: &Self) -> Role {
        Role {
            has_wall: self.kind != BodyKind::Dynamic,
            has_sensor: self.is_sensor || other.is_sensor,
            has_one_way: self.is_one_way || other.is_one_way,
            has_compound: self.is_compound || other.is_compound,
        }
    }
}
