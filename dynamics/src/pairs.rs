//! Visiting bodies two at a time.

/// Calls `visit` once for every pair of `items`, the earlier one first.
// ANCHOR: for_each_pair
pub fn for_each_pair<T>(items: &mut [T], mut visit: impl FnMut(&mut T, &mut T)) {
    let mut rest = items;
    while let Some((first, later)) = rest.split_first_mut() {
        for second in later.iter_mut() {
            visit(first, second);
        }
        rest = later;
    }
}
// ANCHOR_END: for_each_pair

/// Calls `visit` for each pair of indices that a [broad phase](crate::broad_phase) has listed.
///
/// # Panics
/// If a pair names the same item twice, or one that is not there.
#[track_caller]
pub fn for_each_listed_pair<T>(
    items: &mut [T],
    pairs: &[(u32, u32)],
    mut visit: impl FnMut(&mut T, &mut T),
) {
    let count = items.len();
    for &(i, j) in pairs {
        let Ok([a, b]) = items.get_disjoint_mut([i as usize, j as usize]) else {
            panic!("({i}, {j}) is not a pair of two different items out of {count}");
        };
        visit(a, b);
    }
}
