//! What the world remembers about two parts that are near each other.

use crate::world::plane::Plane;
use crate::world::prefetch::CACHE_LINE;
use crate::world::regions::region_of;
use crate::world::solver::Seat;

/// Who looks after a pair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::world) enum Place {
    /// The solver: the pair may touch in this step.
    Seated(Seat),
    /// Its region's list of pairs whose planes are checked once a step; this is its index there.
    Waiting(u32),
    /// Nobody, as neither body is awake.
    Dormant,
    Removed,
}

/// What the user has been told about a pair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::world) enum Report {
    Apart,
    Touching,
    /// Told that it touches, but it has parted since.
    Parted,
}

/// Two proxies that are near each other. If only one is dynamic, it comes second.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(in crate::world) struct Pair {
    pub(in crate::world) proxies: [u32; 2],
    /// The bodies' places among the awake. They change only while the pair is dormant.
    pub(in crate::world) ends: [u32; 2],
    pub(in crate::world) plane: Plane,
    /// While the pair is seated, the solver can cope with it closing at up to this speed.
    pub(in crate::world) impact_speed: f32,
    pub(in crate::world) place: Place,
    pub(in crate::world) report: Report,
    pub(in crate::world) role: Role,
    /// Whether one body is on its way through the other's one-way surface.
    pub(in crate::world) is_passing: bool,
    /// Whether the pair lost its seat to sleep, and so holds a sleeping island together.
    pub(in crate::world) was_seated: bool,
    /// Whether the pair is on its region's list of pairs to measure.
    pub(in crate::world) is_due: bool,
    /// Links are numbered pair · 2 + side.
    pub(super) next: [u32; 2],
    pub(super) previous: [u32; 2],
}

const _: () = assert!(size_of::<Pair>() == CACHE_LINE);

impl Pair {
    /// The region whose agenda the pair goes on.
    #[inline]
    pub(in crate::world) fn region(&self) -> usize {
        region_of(self.ends)
    }
}

/// What is special about a pair.
#[derive(Clone, Copy, Debug)]
pub(in crate::world) struct Role {
    /// The first body is not dynamic.
    pub(in crate::world) has_wall: bool,
    pub(in crate::world) has_sensor: bool,
    pub(in crate::world) has_one_way: bool,
    pub(in crate::world) has_compound: bool,
}
