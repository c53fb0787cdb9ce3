//! The heap's counters are shared by all threads, so this binary has one test and nothing else.

mod broad_phase;
mod geometry;

use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The most that `work` adds to the heap at any moment. Only 0 if it never allocates.
fn peak_bytes(work: impl FnOnce()) -> usize {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    work();
    HEAP.peak_usage() - before
}

#[test]
fn the_heap_is_used_sparingly() {
    broad_phase::memory_is_reused_and_in_proportion_to_the_boxes();
    geometry::queries_allocate_nothing();
}
