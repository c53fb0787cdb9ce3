use super::*;

const BULLET_SPEED: f32 = 30_000.0;

/// Runs `test` with a bullet of radius 2 fired along y = 0 at x = 0, bouncy or not, from near and far.
fn with_bullets(test: impl Fn(Scene, BodyId)) {
    for (distance, restitution) in
        [(2.0, 0.0), (77.0, 0.0), (1234.0, 0.0), (2.0, 1.0), (610.0, 0.7)]
    {
        everywhere(0.0, 4.0, |mut scene| {
            let bullet = scene.ball([-distance, 0.0], 2.0, [BULLET_SPEED, 0.0]);
            let bullet = scene.world.add(bullet.with_restitution(restitution));
            test(scene, bullet);
        });
    }
}

#[test]
fn a_bullet_stops_at_a_thin_wall() {
    with_bullets(|mut scene, bullet| {
        scene.wall([0.0, -50.0], [1.0, 50.0]);
        scene.run(5);
        assert!(scene.position(bullet).x < -1.9, "{}", scene.position(bullet));
    });
}

#[test]
fn a_bullet_stops_at_a_moving_paddle() {
    with_bullets(|mut scene, bullet| {
        let paddle = Body::kinematic(scene.aabb([0.0, -50.0], [1.0, 50.0]));
        let paddle =
            scene.world.add(paddle.with_velocity(scene.vector([-100.0, 200.0])).with_friction(0.0));
        scene.run(5);
        assert!(scene.position(bullet).x < scene.position(paddle).x);
    });
}

#[test]
fn a_bullet_shares_its_momentum_with_a_crate() {
    with_bullets(|mut scene, bullet| {
        let target = scene.world.add(scene.crate_([0.0, -10.0], [20.0, 10.0]));
        scene.run(5);
        let ratio = scene.world[bullet].mass() / scene.world[target].mass();
        assert!(scene.position(bullet).x < scene.position(target).x);
        assert_within(scene.velocity(target).x / (BULLET_SPEED * ratio / (1.0 + ratio)), 1.0, 1e-3);
    });
}

#[test]
fn a_bullet_trips_a_thin_sensor() {
    with_bullets(|mut scene, bullet| {
        scene.world.add(Body::fixed(scene.aabb([0.0, -50.0], [1.0, 50.0])).into_sensor());
        let events = scene.events_of(5);
        assert!(matches!(events[..], [Event::Began(_), Event::Ended(_)]), "{events:?}");
        assert_near(scene.velocity(bullet), [BULLET_SPEED, 0.0], 0.01);
    });
}

#[test]
fn a_crate_that_is_shot_does_not_pass_through_the_wall_behind_it() {
    for gap in [0.0, 3.0, 40.0] {
        with_bullets(|mut scene, bullet| {
            let mass = scene.world[bullet].mass() / 10.0;
            let target = scene.world.add(scene.crate_([0.0, -3.0], [6.0, 3.0]).with_mass(mass));
            scene.wall([6.0 + gap, -5000.0], [7.0 + gap, 5000.0]);
            scene.run(10);
            assert!(scene.position(target).x.max(scene.position(bullet).x) < 6.0 + gap);
        });
    }
}

#[test]
fn a_bullet_rattles_in_a_small_box_without_loss() {
    everywhere(0.0, 4.0, |mut scene| {
        scene.bin([9.0, 30.0], 1.0);
        let bullet = scene.world.add(elastic(scene.ball([4.0, 4.0], 2.0, [24_000.0, 18_000.0])));
        for _ in 0..60 {
            scene.run(1);
            assert!(Aabb::new([1.9, 1.9], [7.1, 28.1]).contains(scene.position(bullet)));
        }
        assert_within(scene.velocity(bullet).length(), BULLET_SPEED, 30.0);
    });
}

#[test]
fn a_ricochet_hits_a_ball_that_it_has_just_passed() {
    for start in [-20.0, -60.0, -110.0] {
        everywhere(0.0, 4.0, |mut scene| {
            scene.wall([30.0, -50.0], [31.0, 50.0]);
            // The way out passes below the target, and the way back goes through it.
            let bullet =
                scene.ball([start, 0.2 * (start - 28.0)], 2.0, [BULLET_SPEED, 0.2 * BULLET_SPEED]);
            scene.world.add(elastic(bullet));
            let target = scene.world.add(elastic(scene.ball([8.0, 4.0], 2.0, Vec2::ZERO)));
            scene.run(1);
            assert!(scene.velocity(target).x < -0.9 * BULLET_SPEED, "{}", scene.velocity(target));
        });
    }
}

#[test]
fn a_fast_paddle_carries_a_ball_that_it_touches() {
    everywhere(0.0, 4.0, |mut scene| {
        let paddle = scene.world.add(Body::kinematic(scene.aabb([-1.0, -9.0], [0.0, 9.0])));
        let ball = scene.world.add(scene.ball([2.0, 0.0], 2.0, Vec2::ZERO));
        scene.run(90);
        let velocity = scene.vector([BULLET_SPEED, 0.0]);
        scene.world.edit(paddle, |paddle| paddle.set_velocity(velocity));
        scene.run(3);
        assert!(scene.position(ball).x > scene.position(paddle).x + 2.0);
    });
}

#[test]
fn a_whirling_bar_hits_a_ball() {
    let mut world = World::new(Vec2::ZERO);
    world.add(Body::kinematic(Capsule::new([-50.0, 0.0], [50.0, 0.0], 1.0)).with_spin(200.0));
    let ball = world.add(Body::dynamic(Circle::new([0.0, 40.0], 2.0)).with_friction(0.0));
    world.step(DT);
    assert!(world[ball].velocity().x < -7000.0, "{}", world[ball].velocity());
}

#[test]
fn a_cut_shot_leaves_at_thirty_degrees_from_any_distance() {
    for distance in (0..40).map(|i| 18.0 + 3.7 * i as f32) {
        everywhere(0.0, 20.0, |mut scene| {
            scene.world.add(elastic(scene.ball([-distance, 0.0], 10.0, [3000.0, 0.0])));
            let target = scene.world.add(elastic(scene.ball([0.0, 10.0], 10.0, Vec2::ZERO)));
            scene.run(6);
            assert_within(heading(scene.velocity(target)).to_degrees(), 30.0, 0.5);
            assert_within(
                heading(scene.position(target) - vec2(0.0, 10.0)).to_degrees(),
                30.0,
                0.5,
            );
        });
    }
}

#[test]
fn a_near_miss_deflects_nothing() {
    for (radius, speed) in [(2.0, BULLET_SPEED), (10.0, 3000.0), (10.0, 400.0), (10.0, 90.0)] {
        for start in [31.0, 44.4, 97.0] {
            everywhere(0.0, 4.0, |mut scene| {
                let mover = scene.world.add(scene.ball([-start, 0.0], radius, [speed, 0.0]));
                scene.wall([0.0, -30.0], [20.0, -radius - 1.0]);
                let ball = scene.world.add(scene.ball([5.0, radius + 11.0], 10.0, Vec2::ZERO));
                scene.run(120);
                assert_near(scene.velocity(mover), [speed, 0.0], 1e-6 * speed);
                assert_eq!(scene.velocity(ball), Vec2::ZERO);
            });
        }
    }
}

#[test]
fn a_box_that_passes_a_corner_diagonally_is_not_deflected() {
    for speed in [20.0, 200.0, 2000.0] {
        everywhere(0.0, 20.0, |mut scene| {
            scene.floor([-40.0, -40.0], 0.0);
            let mover = scene.crate_([-29.0, 30.5], [-9.0, 50.5]);
            let mover = scene.world.add(mover.with_velocity(scene.vector([speed, -speed])));
            scene.run(180);
            assert_near(scene.velocity(mover), [speed, -speed], 1e-6 * speed);
        });
    }
}

#[test]
fn a_light_box_that_a_cannonball_pins_to_a_thin_wall_stays_this_side() {
    let mut random = seeded(1);
    for shot in 0..400 {
        let mut world = World::new(Vec2::ZERO);
        world.add(Body::fixed(Segment::new([0.0, -9000.0], [0.0, 9000.0])));
        let plank = Polygon::rectangle([-0.4, 0.0], [0.4, 0.15], random.random_range(0.0..3.0));
        let plank = world.add(Body::dynamic(plank).with_mass(0.05).with_restitution(0.5));
        let ball = Circle::new([-3.0, random.random_range(-0.5..0.5)], 0.8);
        world.add(Body::dynamic(ball).with_mass(5.0).with_velocity([600.0, 0.0]));
        run(&mut world, 3);
        assert!(world[plank].position().x < 0.0, "shot {shot}");
    }
}
