//! Other crates' broad phases, each built in bulk and searched by its own traversal.

mod broccoli;
mod parry;
mod rstar;
mod static_index;
mod tree;

use super::{Runner, Workload};

#[derive(Clone, Copy, Debug)]
pub(super) enum Peer {
    Broccoli,
    Parry,
    Rstar,
    StaticIndex,
}

pub(super) const ALL: [(&str, Peer); 4] = [
    ("broccoli", Peer::Broccoli),
    ("parry2d", Peer::Parry),
    ("rstar", Peer::Rstar),
    ("static_aabb2d_index", Peer::StaticIndex),
];

impl Peer {
    pub(super) fn runner(self, workload: &Workload) -> Runner<'_> {
        match self {
            Self::Broccoli => broccoli::runner(workload),
            Self::Parry => workload.runner(parry::Parry::default()),
            Self::Rstar => workload.runner(rstar::Rstar::new()),
            Self::StaticIndex => workload.runner(static_index::StaticIndex::default()),
        }
    }
}
