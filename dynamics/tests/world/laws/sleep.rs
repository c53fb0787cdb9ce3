//! Sleep changes nothing that one can see, and what has come to rest does sleep.

use super::*;

#[test]
fn overlapping_circles_end_just_touching() {
    everywhere(0.0, 1.0, |mut scene| {
        let [a, b] = [0.0, 0.3].map(|x| scene.world.add(scene.ball([x, 0.0], 0.5, Vec2::ZERO)));
        scene.run(10 * SECOND);
        assert_within(scene.position(a).distance(scene.position(b)), 1.0, 0.02);
    });
}

#[test]
fn a_circle_placed_deep_in_a_wall_ends_just_touching_it() {
    everywhere(0.0, 1.0, |mut scene| {
        scene.wall([-5.0, -5.0], [0.0, 5.0]);
        let ball = scene.world.add(scene.ball([-0.4, 0.0], 0.5, Vec2::ZERO));
        scene.run(10 * SECOND);
        assert_near(scene.position(ball), [0.5, 0.0], 0.02);
    });
}

#[test]
fn a_disc_that_rolls_up_a_gentle_slope_rolls_back() {
    [2.0, 0.7].into_iter().for_each(assert_disc_rolls_back);
}

fn assert_disc_rolls_back(degrees: f32) {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let speed = 3.0 * (2.0 / 3.0) * GRAVITY * sin;
    let mut world = World::new(vec2(-sin, -cos) * GRAVITY);
    world.add(Body::fixed(Aabb::new([-50.0, -1.0], [50.0, 0.0])));
    let disc = Body::dynamic(Circle::new([0.0, 2.0], 2.0));
    let disc = world.add(disc.with_velocity([speed, 0.0]).with_spin(-speed / 2.0));
    run(&mut world, 6 * SECOND);
    assert_near([world[disc].position().x, world[disc].velocity().x], [0.0, -speed], 0.03);
}

#[test]
fn a_crate_that_slides_slowly_without_friction_slides_on() {
    everywhere(GRAVITY, 1.0, |mut scene| {
        scene.floor([-5.0, -1.0], 5.0);
        let body = scene.crate_([-0.5, 0.0], [0.5, 1.0]).with_friction(0.0);
        let id = scene.world.add(body.with_velocity(scene.vector([0.04, 0.0])));
        scene.run(10 * SECOND);
        assert_within(scene.position(id).x, 0.4, 0.01);
    });
}

#[test]
fn a_slender_tower_falls_asleep_standing() {
    everywhere_but(&[Replay::Sleepless], GRAVITY, 0.15, |mut scene| {
        scene.floor([-20.0, -1.0], 20.0);
        let tower = add_tower(&mut scene, 3, 0.15);
        let start = positions(&scene, &tower);
        scene.run(30 * SECOND);
        let awake = scene.awake_count();
        let moved = furthest(&start, &positions(&scene, &tower));
        assert!(awake == 0 && moved < 0.1, "{awake} are awake, and one has moved by {moved}");
    });
}

/// The pile of lesson 26.
#[test]
fn a_bouncy_pile_without_friction_falls_asleep() {
    let (mut world, mut random) = (World::new([0.0, -196.2]), seeded(12));
    add_bin(&mut world, Aabb::new([0.0, 0.0], [310.0, 350.0]), 50.0);
    for center in grid(24, 25, 12.5) {
        let ball =
            Body::dynamic(Circle::new(center + vec2(4.75, 13.75), random.random_range(4.5..6.0)));
        let ball = ball.with_mass(1.0).with_restitution(0.9).with_friction(0.0).without_spin();
        world.add(ball.with_velocity([random.random_range(-30.0..30.0), 0.0]));
    }
    run(&mut world, 30 * SECOND);
    assert_eq!(world.awake_count(), 0, "bodies awake after 30 s");
}

#[test]
fn a_boulder_that_rolls_slowly_rolls_on() {
    everywhere(GRAVITY, 6.0, |mut scene| {
        scene.wall([-20.0, -1.0], [20.0, 0.0]);
        let boulder = scene.ball([0.0, 3.0], 3.0, [0.1, 0.0]).with_friction(0.0);
        let boulder = scene.world.add(boulder);
        scene.run(10 * SECOND);
        assert_within(scene.position(boulder).x, 1.0, 0.01);
    });
}
