//! The broad phases that can be timed.

use carom_dynamics::broad_phase;

#[cfg(feature = "peers")]
use super::peers;
use super::{Query, Runner, Workload};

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
        // broccoli finds only the first box on a ray.
        all.filter(|contender| contender.name != "broccoli" || query != Query::Ray).collect()
    }

    /// Whether it comes from another crate.
    pub fn is_peer(&self) -> bool {
        !matches!(self.kind, Kind::Carom(_))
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
