//! Scenes for broad phases, and one way to run Carom's and its peers' on them.

#[cfg(feature = "peers")]
mod peers;
mod scene;
mod workload;

use carom_dynamics::broad_phase::{self, BroadPhase};
use carom_geometry::prelude::*;

pub use scene::{Layout, Scene};
pub use workload::{Query, Workload};

/// Pairs of boxes, or of a box and the number of the query that found it.
pub type Pairs = Vec<(u32, u32)>;

/// Answers one frame of a workload each time it is called, going on from frame to frame.
pub type Runner<'a> = Box<dyn FnMut(&mut Pairs) + 'a>;

/// A broad phase that can be timed.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    /// The name of Carom's type, or of the peer's crate.
    pub name: &'static str,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    /// Its place in [`broad_phase::all`].
    Carom(usize),
    #[cfg(feature = "peers")]
    Peer(peers::Peer),
}

impl Contender {
    /// Carom's six and, with the feature `peers`, the other crates that are timed on `query`.
    pub fn all(query: Query) -> Vec<Self> {
        let ours = broad_phase::all().into_iter().enumerate();
        let all = ours.map(|(place, phase)| Self { name: phase.name(), kind: Kind::Carom(place) });
        #[cfg(feature = "peers")]
        let all = all.chain(peers::ALL.map(|(name, peer)| Self { name, kind: Kind::Peer(peer) }));
        all.filter(|contender| contender.answers(query)).collect()
    }

    /// Whether it comes from another crate.
    pub fn is_peer(&self) -> bool {
        !matches!(self.kind, Kind::Carom(_))
    }

    /// broccoli's tree borrows its boxes, so it is timed only where one is built for each frame.
    fn answers(&self, query: Query) -> bool {
        self.name != "broccoli" || query == Query::Pairs
    }

    /// Starts from nothing. For areas and rays, this builds the index that they will search.
    pub fn runner<'a>(&self, workload: &'a Workload) -> Runner<'a> {
        match self.kind {
            Kind::Carom(place) => {
                let phase = broad_phase::all().into_iter().nth(place);
                workload.runner(phase.expect("the place came from this list"))
            }
            #[cfg(feature = "peers")]
            Kind::Peer(peer) => peer.runner(workload),
        }
    }
}

/// The calls that a workload makes. Each replaces the contents of its list.
trait Index {
    fn update(&mut self, boxes: &[Aabb]);
    fn pairs(&mut self, boxes: &[Aabb], pairs: &mut Pairs);
    fn pairs_with(&mut self, others: &[Aabb], pairs: &mut Pairs);
    fn query_area(&mut self, area: &Aabb, found: &mut Vec<u32>);
    fn query_ray(&mut self, boxes: &[Aabb], origin: Vec2, motion: Vec2, found: &mut Vec<u32>);
}

impl Index for Box<dyn BroadPhase> {
    fn update(&mut self, boxes: &[Aabb]) {
        self.as_mut().update(boxes);
    }

    fn pairs(&mut self, _: &[Aabb], pairs: &mut Pairs) {
        self.as_ref().pairs(pairs);
    }

    fn pairs_with(&mut self, others: &[Aabb], pairs: &mut Pairs) {
        self.as_ref().pairs_with(others, pairs);
    }

    fn query_area(&mut self, area: &Aabb, found: &mut Vec<u32>) {
        self.as_ref().query_area(area, found);
    }

    fn query_ray(&mut self, _: &[Aabb], origin: Vec2, motion: Vec2, found: &mut Vec<u32>) {
        self.as_ref().query_ray(origin, motion, found);
    }
}

/// Stands for a list of pairs, in whatever order, so that answers can be compared without sorting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest {
    /// How many pairs there are.
    pub count: usize,
    sum: u64,
}

impl Digest {
    /// Sums a hash of each pair.
    pub fn of(pairs: &[(u32, u32)]) -> Self {
        use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let hashes = pairs.iter().map(|pair| hasher.hash_one(pair));
        Self { count: pairs.len(), sum: hashes.fold(0, u64::wrapping_add) }
    }
}
