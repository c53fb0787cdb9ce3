//! The crowd: many light balls and two heavy ones, and the gravity that they fall in.

use carom_dynamics::prelude::*;
use carom_sandbox::{ARENA, Motion, Setup};
use rand::RngExt;

/// The lessons' scale.
pub const PIXELS_PER_METRE: f32 = 20.0;
/// Gravity on the Earth, in pixels a second per second.
pub const EARTH: Vec2 = vec2(0.0, 9.81 * PIXELS_PER_METRE);
/// Gravity on the Moon.
pub const MOON: Vec2 = vec2(0.0, 1.62 * PIXELS_PER_METRE);
/// Gravity on Jupiter.
pub const JUPITER: Vec2 = vec2(0.0, 24.79 * PIXELS_PER_METRE);

const DEFAULT_COUNT: usize = 22;
/// The arena holds this many in comfort, and grows for more.
const ARENA_CAPACITY: f32 = 200.0;
/// The centre and velocity of the two heavy balls.
const HEAVY: [Motion; 2] =
    [(vec2(250.0, 300.0), vec2(0.0, -50.0)), (vec2(500.0, 100.0), vec2(50.0, 50.0))];

/// A ball of mass 1 and radius 10, at rest: what a click drops.
pub fn light_ball(center: Vec2, restitution: f32) -> Body {
    Body::dynamic(Circle::new(center, 10.0)).with_mass(1.0).with_restitution(restitution)
}

/// A ball of mass 100 and radius 25, at rest.
pub fn heavy_ball(center: Vec2, restitution: f32) -> Body {
    Body::dynamic(Circle::new(center, 25.0)).with_mass(100.0).with_restitution(restitution)
}

/// Twenty light balls placed by the seed, then two heavy ones, in [`crowd_arena`].
/// `--bodies` sets the total.
pub fn crowd(setup: &Setup, restitution: f32) -> Vec<Body> {
    let (count, growth) = (setup.bodies.unwrap_or(DEFAULT_COUNT), growth(setup));
    let mut random = setup.random();
    let light = (HEAVY.len()..count).map(|_| {
        let center = vec2(random.random_range(50.0..700.0), random.random_range(50.0..250.0));
        let velocity = vec2(random.random_range(-50.0..50.0), random.random_range(-50.0..50.0));
        light_ball(center * growth, restitution).with_velocity(velocity)
    });
    let heavy = HEAVY
        .map(|(center, velocity)| heavy_ball(center * growth, restitution).with_velocity(velocity));
    light.chain(heavy).take(count).collect()
}

/// The arena, grown to fit the [`crowd`] if `--bodies` asks for a large one.
pub fn crowd_arena(setup: &Setup) -> Aabb {
    Aabb::new(ARENA.min, ARENA.max * growth(setup))
}

fn growth(setup: &Setup) -> f32 {
    (setup.bodies.unwrap_or(DEFAULT_COUNT) as f32 / ARENA_CAPACITY).sqrt().max(1.0)
}

/// What [`Demo::trace`](carom_sandbox::Demo::trace) reports for these bodies.
pub fn motions<'a>(bodies: impl IntoIterator<Item = &'a Body>) -> Vec<Motion> {
    bodies.into_iter().map(|body| (body.position(), body.velocity())).collect()
}

/// What [`Demo::trace`](carom_sandbox::Demo::trace) reports for shapes that only the pointer moves.
pub fn at_rest(centers: impl IntoIterator<Item = Vec2>) -> Vec<Motion> {
    centers.into_iter().map(|center| (center, Vec2::ZERO)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_crowd_is_twenty_light_balls_and_two_heavy_ones_placed_by_the_seed() {
        let with_seed = |seed| crowd(&Setup { seed, ..Setup::default() }, 0.9);
        let masses: Vec<f32> = with_seed(1).iter().map(Body::mass).collect();
        assert_eq!(masses, [vec![1.0; 20], vec![100.0; 2]].concat());
        assert_eq!(motions(&with_seed(1)), motions(&with_seed(1)));
        assert_ne!(motions(&with_seed(1)), motions(&with_seed(2)));
    }

    #[test]
    fn a_crowd_of_any_size_starts_inside_its_arena() {
        for count in [1, 2, 3, 200, 10_000] {
            let setup = Setup { bodies: Some(count), ..Setup::default() };
            let (bodies, arena) = (crowd(&setup, 0.9), crowd_arena(&setup));
            assert_eq!(bodies.len(), count);
            assert!(bodies.iter().all(|body| arena.encloses(&body.bounds())));
        }
    }
}
