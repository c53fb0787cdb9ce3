//! The crowd: many light balls and two heavy ones.

use carom_dynamics::prelude::*;
use carom_sandbox::{ARENA, Motion, Setup};
use rand::RngExt;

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

/// The radius of a round body.
pub fn radius_of(ball: &Body) -> f32 {
    ball.bounds().size().x / 2.0
}

/// Brings a body that has drifted out of sight back in at the opposite side, at the same velocity.
pub fn wrap_around(body: &mut Body, arena: &Aabb) {
    let room = arena.grown(radius_of(body));
    if !room.contains(body.position()) {
        body.set_position(room.min + (body.position() - room.min).rem_euclid(room.size()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::motions;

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
