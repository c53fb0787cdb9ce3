//! How time is cut does not matter.

use super::*;

/// How far any crate of a pyramid moves in ten seconds of frames that are off by up to `jitter`.
/// Each frame is cut into a whole step and the rest.
fn pyramid_shift(seed: u64, jitter: f32) -> f32 {
    let (mut world, mut random) = (World::new([0.0, -PIXEL_GRAVITY]), seeded(seed));
    world.add(Body::fixed(Aabb::new([-1000.0, -32.0], [1000.0, 0.0])));
    let crates = add_pyramid(&mut world, 10, 32.0);
    let positions =
        |world: &World| -> Vec<Vec2> { crates.iter().map(|&id| world[id].position()).collect() };
    let start = positions(&world);
    for _ in 0..10 * SECOND {
        let frame = DT + jitter * random.random_range(-1.0..1.0);
        world.step(frame.min(DT));
        if frame > DT {
            world.step(frame - DT);
        }
    }
    furthest(&start, &positions(&world))
}

#[test]
fn a_pyramid_stands_when_frames_are_cut_into_a_step_and_a_sliver() {
    let steady = pyramid_shift(0, 0.0);
    assert!(steady < 3.0, "a crate moves by {steady} px even with steady frames");
    let shifts: Vec<f32> = (0..20).map(|seed| pyramid_shift(seed, 2e-4)).collect();
    assert!(shifts.iter().all(|&shift| shift < 3.0), "crates move by {shifts:.0?} px");
}

#[test]
fn a_tiny_step_moves_nothing_in_a_stack() {
    for wait in [2 * SECOND, 20, 10, 5, 2, 1] {
        everywhere(PIXEL_GRAVITY, 32.0, |mut scene| {
            scene.world.set_sleeping(false);
            scene.floor([-500.0, -32.0], 500.0);
            let stack = [0.0, 32.0, 64.0, 96.0, 128.0]
                .map(|y| scene.world.add(scene.crate_([0.0, y], [32.0, y + 32.0])));
            scene.run(wait);
            // A young stack is still settling, so it is compared with one that skips the tiny step.
            let (mut steady, pixel) = (scene.world.clone(), scene.vector(Vec2::Y).y);
            scene.world.step(1e-7);
            for step in 0..10 {
                for id in stack {
                    let (body, twin) = (&scene.world[id], &steady[id]);
                    let speed = body.velocity().distance(twin.velocity()) / pixel;
                    let moved = body.position().distance(twin.position()) / pixel;
                    assert!(
                        speed < 5.0 && moved < 0.1,
                        "off by {speed} px/s and {moved} px after {wait} steps, the tiny one, and {step}"
                    );
                }
                scene.run(1);
                steady.step(DT);
            }
        });
    }
}
