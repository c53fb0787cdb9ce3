//! The player falls straight down at `velocity` for `dt` seconds, unless the block is in the way.
//! Return how far it falls, and its velocity afterwards. It does not start inside the block, and
//! slides freely past a block that only touches its side.
//!
//! Hint: If the block is under the player, measure the gap between the two before you move. y
//! points down, so the player's feet are at `player.max.y`.
//!
//! Check it: `cargo run --bin exercises 24`

use carom_geometry::Aabb;

pub fn fall(player: Aabb, velocity: f32, block: Aabb, dt: f32) -> (f32, f32) {
    todo!()
}
