//! The one place that knows whether there are threads.

/// Whether work on this many bodies or pairs is shared out. For fewer, waking another thread costs
/// more than it saves.
#[inline]
fn is_shared(items: usize) -> bool {
    #[cfg(feature = "parallel")]
    if items >= 6_000 {
        return rayon::current_num_threads() > 1;
    }
    let _ = items;
    false
}

/// Does every job, on several threads if the `parallel` feature is on and there are many items.
///
/// Jobs share nothing that they change, so the result cannot depend on who does which, or when.
#[inline]
pub(super) fn for_each_job<Job: Send>(
    items: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) + Send + Sync,
) {
    match is_shared(items) {
        #[cfg(feature = "parallel")]
        true => rayon::iter::ParallelIterator::for_each(
            rayon::iter::ParallelBridge::par_bridge(jobs),
            work,
        ),
        _ => jobs.for_each(work),
    }
}

/// How many jobs to prepare at a time, for this many items in all. One keeps the results in the
/// cache; threads need enough to be worth waking for.
#[inline]
pub(super) fn jobs_at_a_time(items: usize) -> usize {
    if is_shared(items) { 64 } else { 1 }
}
