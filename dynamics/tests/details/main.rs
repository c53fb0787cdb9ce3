//! Small promises of `World`, each on the least scene that shows it. In these scenes y is up.

mod calls;
mod crowds;
mod flight;
mod ground;
mod loads;
mod reports;
mod sensors;
mod shapes;
mod sleep;
mod units;

use carom_dynamics::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const DT: f32 = 1.0 / 60.0;
const GRAVITY: f32 = 10.0;

fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn random_vector(random: &mut Xoshiro256PlusPlus, most: f32) -> Vec2 {
    vec2(random.random_range(-most..=most), random.random_range(-most..=most))
}

fn ball(center: impl Into<Vec2>, radius: f32) -> Body {
    Body::dynamic(Circle::new(center, radius))
}

/// A box that can tumble.
fn crate_(min: impl Into<Vec2>, max: impl Into<Vec2>) -> Body {
    Body::dynamic(Polygon::from(Aabb::new(min, max)))
}

/// The body with restitution 1 and no friction.
fn elastic(body: Body) -> Body {
    body.with_restitution(1.0).with_friction(0.0)
}

/// A world under [`GRAVITY`], and its floor, whose top is at y = 0.
fn with_floor() -> (World, BodyId) {
    let mut world = World::new([0.0, -GRAVITY]);
    let floor = world.add(Body::fixed(Aabb::new([-50.0, -1.0], [50.0, 0.0])));
    (world, floor)
}

/// Adds bodies that hang still and awake, far away. While most of a world is calm, a step finds
/// only the contacts of the rest.
fn add_bystanders(world: &mut World) {
    world.set_sleeping(false);
    for i in 0..40 {
        world.add(ball([2.0 * i as f32, -500.0], 0.5).with_gravity_scale(0.0));
    }
}

fn run(world: &mut World, steps: usize) {
    (0..steps).for_each(|_| world.step(DT));
}

fn events_of(world: &mut World, steps: usize) -> Vec<Event> {
    (0..steps).flat_map(|_| (world.step(DT), world.events()).1).collect()
}

/// Steps until a body begins a touch, which has that body as `a`.
#[track_caller]
fn next_hit(world: &mut World, id: BodyId) -> Collision {
    let mut events = (0..300).flat_map(|_| (world.step(DT), world.events()).1);
    events.find_map(|event| event.began()?.of(id)).expect("it hits something")
}

#[track_caller]
fn assert_near(actual: impl Into<Vec2>, expected: impl Into<Vec2>, tolerance: f32) {
    let (actual, expected) = (actual.into(), expected.into());
    assert!(actual.abs_diff_eq(expected, tolerance), "{actual} is not {expected} ± {tolerance}");
}

#[track_caller]
fn assert_within(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}
