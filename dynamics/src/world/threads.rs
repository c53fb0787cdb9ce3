//! The one place that knows whether there are threads.

/// Below this many awake bodies, waking another thread costs more than it saves.
#[cfg(feature = "parallel")]
const FEWEST_BODIES: usize = 6_000;

/// Does every job, on several threads if the `parallel` feature is on and the world is large.
///
/// Jobs share nothing that they change, so the result cannot depend on who does which, or when.
#[inline]
pub(super) fn for_each_job<Job: Send>(
    #[cfg_attr(not(feature = "parallel"), expect(unused_variables))] awake_bodies: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) + Send + Sync,
) {
    #[cfg(feature = "parallel")]
    if awake_bodies >= FEWEST_BODIES {
        use rayon::iter::{ParallelBridge, ParallelIterator};
        return jobs.par_bridge().for_each(work);
    }
    jobs.for_each(work);
}
