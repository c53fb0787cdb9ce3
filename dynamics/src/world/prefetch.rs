//! Asking for memory before it is needed.
//!
//! A large world does not fit in the cache, and a step jumps about in it too much for the
//! processor to guess what is next.

/// Starts fetching the first `bytes` of `value`. Does nothing on processors other than x86-64.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn prefetch<T>(value: &T, bytes: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        const CACHE_LINE: usize = 64;
        for offset in (0..bytes).step_by(CACHE_LINE) {
            prefetch_line(sse2, std::ptr::from_ref(value).cast::<i8>().wrapping_add(offset));
        }
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn prefetch_line(_sse2: Sse2, address: *const i8) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address);
    }
);
