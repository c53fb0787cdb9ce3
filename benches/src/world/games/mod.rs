//! Scenes the size of a game: 500 to 3,000 seeded bodies in a closed room, with sleep on.

mod heaps;
mod levels;
mod scatter;
mod top_down;

use super::Trial;

/// The scenes that count towards the mean.
pub const GAMES: &[Trial] = &[
    Trial::new("bouncy_polygons", 400, heaps::bouncy_polygons),
    Trial::new("ball_pit", 400, heaps::ball_pit),
    Trial::new("planks", 400, heaps::planks),
    Trial::new("capsules", 400, heaps::capsules),
    Trial::new("small_bodies", 300, heaps::small_bodies),
    Trial::new("mixed_sizes", 400, heaps::mixed_sizes),
    Trial::new("towers", 500, levels::towers),
    Trial::new("hills", 600, levels::hills),
    Trial::new("stirred", 500, levels::stirred),
    Trial::new("galton", 600, levels::galton),
    Trial::new("square_gas", 300, top_down::square_gas),
    Trial::new("crowd", 500, top_down::crowd).with_script(top_down::walk),
    Trial::new("fast_debris", 300, top_down::fast_debris),
];

/// Scenes so fast that Box2D lets bodies pass through each other. An engine that stops them does
/// more work, so these are left out of the mean.
pub const TOO_FAST: &[Trial] =
    &[Trial::new("hail", 300, top_down::hail), Trial::new("shrapnel", 300, top_down::shrapnel)];
