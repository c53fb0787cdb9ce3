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

/// Does `work` on one of the threads that share jobs, if there are many items. From any other
/// thread, each round of jobs would cost a sleep and a wake.
#[inline]
pub(super) fn among_workers(items: usize, work: impl FnOnce() + Send) {
    match is_shared(items) {
        #[cfg(feature = "parallel")]
        true => rayon::scope(|_| work()),
        _ => work(),
    }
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
    if is_shared(items) { usize::MAX } else { 1 }
}

/// Does two jobs, side by side if there are many items.
#[inline]
pub(super) fn both(items: usize, first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
    match is_shared(items) {
        #[cfg(feature = "parallel")]
        true => rayon::join(first, second),
        _ => (first(), second()),
    };
}

/// What jobs that only read the world have found, for one thread to act on afterwards.
#[derive(Clone, Debug)]
pub(super) struct Findings<T> {
    /// One for each job, or one for all if they took turns.
    lists: Vec<Vec<T>>,
    used: usize,
}

impl<T> Default for Findings<T> {
    fn default() -> Self {
        Self { lists: Vec::new(), used: 0 }
    }
}

impl<T: Send> Findings<T> {
    /// Does every job, as [`for_each_job`] does, and keeps only what these find.
    #[inline]
    pub(super) fn gather<Job: Send>(
        &mut self,
        items: usize,
        jobs: impl ExactSizeIterator<Item = Job> + Send,
        work: impl Fn(Job, &mut Vec<T>) + Send + Sync,
    ) {
        self.used = if is_shared(items) { jobs.len().max(1) } else { 1 };
        if self.lists.len() < self.used {
            self.lists.resize_with(self.used, Vec::new);
        }
        if self.used == 1 {
            self.lists[0].clear();
            return jobs.for_each(|job| work(job, &mut self.lists[0]));
        }
        for_each_job(items, jobs.zip(&mut self.lists), |(job, list)| {
            // Neighbouring lists keep their lengths in one line of the cache, which threads would fight over.
            let mut own = std::mem::take(list);
            own.clear();
            work(job, &mut own);
            *list = own;
        });
    }

    /// The findings, in runs that follow the order of the jobs.
    #[inline]
    pub(super) fn lists(&self) -> &[Vec<T>] {
        &self.lists[..self.used]
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = &T> {
        self.lists().iter().flatten()
    }
}
