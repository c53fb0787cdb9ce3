use rand::seq::SliceRandom;

use super::*;

/// Adds touching balls of radius 10 at these places in a row, and returns them in the row's order.
fn cradle(scene: &mut Scene, order: &[usize]) -> Vec<BodyId> {
    let mut row = vec![BodyId::default(); order.len()];
    for &place in order {
        row[place] =
            scene.world.add(elastic(scene.ball([20.0 * place as f32, 0.0], 10.0, Vec2::ZERO)));
    }
    row
}

fn assert_only_the_last_leaves(scene: &mut Scene, row: &[BodyId]) {
    let striker = scene.world.add(elastic(scene.ball([-53.0, 0.0], 10.0, [300.0, 0.0])));
    scene.run(20);
    let (last, rest) = row.split_last().unwrap();
    for &id in rest.iter().chain([&striker]) {
        assert_near(scene.velocity(id), [0.0, 0.0], 0.03);
    }
    assert_near(scene.velocity(*last), [300.0, 0.0], 0.03);
}

#[test]
fn newtons_cradle_sends_only_the_last_ball() {
    everywhere(0.0, 20.0, |mut scene| {
        let row = cradle(&mut scene, &[0, 1, 2, 3]);
        assert_only_the_last_leaves(&mut scene, &row);
    });
}

#[test]
fn a_long_cradle_works_in_any_order_awake_or_asleep() {
    for (seed, wait) in [(1, 0), (2, 0), (3, 90)] {
        everywhere_but(&[Replay::Sleepless], 0.0, 20.0, |mut scene| {
            let mut order: Vec<usize> = (0..50).collect();
            order.shuffle(&mut seeded(seed));
            let row = cradle(&mut scene, &order);
            scene.run(wait);
            assert_eq!(scene.awake_count(), if wait > 0 { 0 } else { 50 });
            assert_only_the_last_leaves(&mut scene, &row);
        });
    }
}

#[test]
fn a_cradle_asleep_on_a_floor_works_too() {
    everywhere_but(&[Replay::Sleepless], 196.2, 20.0, |mut scene| {
        scene.wall([-500.0, -30.0], [500.0, -10.0]);
        let row = cradle(&mut scene, &[2, 0, 3, 1]);
        scene.run(90);
        assert_eq!(scene.awake_count(), 0);
        assert_only_the_last_leaves(&mut scene, &row);
    });
}

#[test]
fn a_straight_break_is_symmetric() {
    for (speed, restitution) in [(300.0, 1.0), (3000.0, 1.0), (1234.0, 0.93)] {
        everywhere(0.0, 20.0, |mut scene| {
            let mut add = |center: Vec2, velocity: [f32; 2]| {
                let ball =
                    elastic(scene.ball(center, 10.0, velocity)).with_restitution(restitution);
                scene.world.add(ball)
            };
            let spot = |row: usize, place: usize| {
                vec2(row as f32 * 300.0_f32.sqrt(), 20.0 * place as f32 - 10.0 * row as f32)
            };
            let rack: Vec<Vec<BodyId>> = (0..5)
                .map(|row| (0..=row).map(|place| add(spot(row, place), [0.0, 0.0])).collect())
                .collect();
            add(vec2(-77.0, 0.0), [speed, 0.0]);
            let energy = scene.energy();
            scene.run(30);
            for row in &rack {
                for (&left, &right) in row.iter().zip(row.iter().rev()) {
                    let mirrored = scene.velocity(right) * vec2(1.0, -1.0);
                    assert_near(scene.velocity(left), mirrored, 1e-3 * speed);
                }
            }
            assert!(scene.velocity(rack[4][0]).length() > 0.1 * speed);
            if restitution == 1.0 {
                assert_within((scene.energy() / energy) as f32, 1.0, 1e-3);
            }
        });
    }
}

#[test]
fn a_bouncy_box_that_lands_flat_does_not_spin() {
    everywhere(9.81, 1.0, |mut scene| {
        scene.floor([-5.0, -1.0], 7.0);
        let id = scene.world.add(scene.crate_([0.0, 2.0], [1.0, 3.0]).with_restitution(0.8));
        scene.run(60);
        assert!(scene.position(id).y > 1.0, "it has bounced");
        assert_near([scene.world[id].spin(), scene.velocity(id).x], [0.0, 0.0], 1e-3);
    });
}

#[test]
fn an_elastic_gas_keeps_its_energy() {
    everywhere(0.0, 1.0, |mut scene| {
        let mut random = seeded(4);
        scene.bin([40.0, 20.0], 1.0);
        for i in 0..200 {
            let center = vec2(1.0 + 2.0 * (i % 20) as f32, 1.0 + 2.0 * (i / 20) as f32);
            scene.world.add(elastic(scene.ball(center, 0.5, random_vector(&mut random, 10.0))));
        }
        let before = scene.energy();
        scene.run(3600);
        assert_within((scene.energy() / before) as f32, 1.0, 1e-3);
    });
}

#[test]
fn an_elastic_crowd_keeps_its_energy_under_gravity() {
    let (mut world, mut random) = (World::new([0.0, -196.2]), seeded(5));
    for side in [[0.0, 0.0, 750.0, 0.0], [0.0, 0.0, 0.0, 9000.0], [750.0, 0.0, 750.0, 9000.0]] {
        world.add(Body::fixed(Segment::new([side[0], side[1]], [side[2], side[3]])));
    }
    for i in 0..20 {
        let ball = Circle::new([50.0 + 32.0 * i as f32, random.random_range(150.0..350.0)], 10.0);
        world.add(elastic(Body::dynamic(ball)).with_velocity(random_vector(&mut random, 50.0)));
    }
    let energy = |world: &World| -> f32 {
        let balls = world.iter().map(|(_, body)| body).filter(|body| body.is_dynamic());
        balls.map(|ball| ball.kinetic_energy() + ball.mass() * 196.2 * ball.position().y).sum()
    };
    let before = energy(&world);
    run(&mut world, 3600);
    assert_within(energy(&world) / before, 1.0, 0.01);
}

/// The greatest height of the ball's lowest point between its next bounce and the one after.
fn next_apex(scene: &mut Scene, ball: BodyId) -> f32 {
    for rising in [true, false] {
        while (scene.velocity(ball).y > 0.0) == rising {
            scene.run(1);
        }
    }
    let mut apex = 0.0_f32;
    while scene.velocity(ball).y > 0.0 {
        scene.run(1);
        apex = apex.max(scene.position(ball).y - 0.5);
    }
    apex
}

#[test]
fn a_ball_rises_to_restitution_squared_of_its_drop() {
    // Between sub-steps of different lengths, a height is off by up to half of one's travel.
    for (restitution, apex) in [(1.0, 2.0), (0.8, 1.28), (0.5, 0.5)] {
        everywhere_but(&[Replay::UnevenTime], 9.81, 1.0, |mut scene| {
            scene.floor([-5.0, -1.0], 5.0);
            let ball = scene
                .world
                .add(scene.ball([0.0, 2.5], 0.5, Vec2::ZERO).with_restitution(restitution));
            assert_within(next_apex(&mut scene, ball), apex, 0.01 * apex);
            if restitution == 1.0 {
                scene.run(7200);
                assert_within(next_apex(&mut scene, ball), apex, 0.01 * apex);
            }
        });
    }
}

#[test]
fn a_slow_ball_bounces_too() {
    everywhere(0.0, 1.0, |mut scene| {
        scene.wall([1.0, -50.0], [2.0, 50.0]);
        let ball = scene.world.add(elastic(scene.ball([0.0, 0.0], 0.5, [0.5, 3.0])));
        scene.run(120);
        assert_near(scene.velocity(ball), [-0.5, 3.0], 1e-4);
    });
}

#[test]
fn a_ball_does_not_bounce_off_a_sandbag() {
    let mut world = World::new(Vec2::ZERO);
    let ball =
        world.add(elastic(Body::dynamic(Circle::new([0.0, 0.0], 1.0))).with_velocity([8.0, 0.0]));
    let bag = world.add(Body::dynamic(Circle::new([4.0, 0.0], 1.0)));
    run(&mut world, 60);
    assert_near([world[ball].velocity().x, world[bag].velocity().x], [4.0, 4.0], 1e-3);
}

/// The velocity of a ball that has hit a rough floor, and the speed at which its spin would roll it.
fn after_rough_bounce(mut scene: Scene, velocity: Vec2, friction: f32) -> (Vec2, f32) {
    let floor = Body::fixed(scene.aabb([-100.0, -1.0], [100.0, 0.0]));
    scene.world.add(floor.with_friction(friction));
    let ball = scene.ball(vec2(0.0, 0.5) - 2.3 * DT * velocity, 0.5, velocity);
    let ball = scene.world.add(ball.with_restitution(0.8).with_friction(friction));
    scene.run(5);
    (scene.velocity(ball), -scene.spin(ball) * 0.5)
}

#[test]
fn a_ball_that_grips_in_a_bounce_leaves_rolling_at_two_thirds_of_its_speed() {
    for speed in [1.0, 40.0] {
        everywhere(0.0, 1.0, |scene| {
            // Gripping takes 6 / 3 of the 0.6 · (1 + 0.8) · 5 that friction could give.
            let (velocity, rolling) = after_rough_bounce(scene, vec2(6.0, -5.0) * speed, 0.6);
            assert_near(velocity / speed, [4.0, 4.0], 0.01);
            assert_within(rolling / speed, 4.0, 0.01);
        });
    }
}

#[test]
fn a_ball_that_slides_in_a_bounce_loses_friction_times_the_normal_impulse() {
    for speed in [1.0, 40.0] {
        everywhere(0.0, 1.0, |scene| {
            // It loses 0.1 · (1 + 0.8) · 5, and a disc's rim gains twice what its centre loses.
            let (velocity, rolling) = after_rough_bounce(scene, vec2(6.0, -5.0) * speed, 0.1);
            assert_near(velocity / speed, [5.1, 4.0], 0.01);
            assert_within(rolling / speed, 1.8, 0.01);
        });
    }
}

#[test]
fn a_jammed_elastic_heap_stays_in_its_bin_and_gains_no_energy() {
    const GRAVITY: f32 = 10.0;
    everywhere(GRAVITY, 1.0, |mut scene| {
        let mut random = seeded(10);
        scene.bin([12.2, 12.2], 1.0);
        let mut ball = |i: usize| {
            let center = vec2((i % 12) as f32, (i / 12) as f32) * 1.01 + 0.55;
            scene.world.add(elastic(scene.ball(center, 0.5, random_vector(&mut random, 60.0))))
        };
        let balls: Vec<BodyId> = (0..144).map(&mut ball).collect();
        let energy = |scene: &Scene| -> f32 {
            let of =
                |id| scene.velocity(id).length_squared() / 2.0 + GRAVITY * scene.position(id).y;
            balls.iter().copied().map(of).sum()
        };
        let before = energy(&scene);
        for _ in 0..30 {
            scene.run(1);
            balls.iter().for_each(|&id| assert_near(scene.position(id), [6.1, 6.1], 6.1));
            assert!(energy(&scene) <= 1.01 * before, "{} from {before}", energy(&scene));
        }
    });
}
