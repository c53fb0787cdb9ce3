//! The one place that knows whether there are threads.

use super::lanes::LANES;

/// Work on fewer items than this stays on one thread: waking another costs more than it saves.
const FEWEST_SHARED: usize = 2_048;

#[inline]
fn threads_for(items: usize) -> usize {
    #[cfg(feature = "parallel")]
    let threads = rayon::current_num_threads;
    #[cfg(not(feature = "parallel"))]
    let threads = || 1;
    if items < FEWEST_SHARED { 1 } else { threads() }
}

/// Does `work` on one of the threads that share jobs, if there are many items. From any other
/// thread, each round of jobs would cost a sleep and a wake.
#[inline]
pub(super) fn among_workers(items: usize, work: impl FnOnce() + Send) {
    match threads_for(items) {
        #[cfg(feature = "parallel")]
        2.. => rayon::scope(|_| work()),
        _ => work(),
    }
}

/// Cuts `items` into a share for each thread, and does `work` on each. The results of the first go
/// to `first`, and those of the rest are returned in order.
///
/// Shares are cut between whole sets of lanes, so the number of threads changes nothing.
#[inline]
pub(super) fn for_each_share<'a, T: Sync, R: Default + Send>(
    items: &[T],
    first: &mut R,
    rest: &'a mut Vec<R>,
    work: impl Fn(&[T], &mut R) + Sync,
) -> &'a mut [R] {
    let threads = threads_for(items.len());
    if rest.len() < threads - 1 {
        rest.resize_with(threads - 1, R::default);
    }
    let rest = &mut rest[..threads - 1];
    let mut shares = items.chunks(items.len().div_ceil(threads).max(1).next_multiple_of(LANES));
    let own = shares.next().unwrap_or_default();
    match threads {
        #[cfg(feature = "parallel")]
        2.. => rayon::scope(|scope| {
            for (share, results) in shares.zip(&mut *rest) {
                scope.spawn(|_| work(share, results));
            }
            work(own, first);
        }),
        _ => work(own, first),
    }
    rest
}
