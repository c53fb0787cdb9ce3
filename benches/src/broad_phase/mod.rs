//! Scenes for broad phases, and one way to run Carom's and its peers' on them.

mod contender;
mod digest;
mod index;
mod layout;
#[cfg(feature = "peers")]
mod peers;
mod query;
mod scene;
mod workload;

pub use contender::Contender;
pub use digest::Digest;
pub use layout::Layout;
pub use query::Query;
pub use scene::Scene;
pub use workload::Workload;

/// Pairs of boxes, or of a box and the number of the query that found it.
pub type Pairs = Vec<(u32, u32)>;

/// Answers one frame of a workload each time it is called, going on from frame to frame.
pub type Runner<'a> = Box<dyn FnMut(&mut Pairs) + 'a>;
