//! Going through a body's proxies and pairs while changing the world.

use super::World;

impl World {
    /// Calls `visit` with each pair of the body that has this first proxy, and its side in it.
    #[inline]
    pub(super) fn for_each_pair_of(
        &mut self,
        first_proxy: u32,
        mut visit: impl FnMut(&mut Self, u32, usize),
    ) {
        self.for_each_proxy(first_proxy, |world, proxy| {
            let mut walk = world.pairs.walk(proxy);
            while let Some((pair, side)) = walk.next(&world.pairs) {
                visit(world, pair, side);
            }
        });
    }

    /// Calls `visit` with each proxy of the body that has this first one.
    #[inline]
    pub(super) fn for_each_proxy(&mut self, first: u32, mut visit: impl FnMut(&mut Self, u32)) {
        let mut next = Some(first);
        while let Some(proxy) = next {
            next = self.index.next_part(proxy);
            visit(self, proxy);
        }
    }
}
