//! Reports and queries are true.

use super::*;

#[test]
fn a_touch_ends_in_the_step_in_which_a_damped_ball_leaves_a_sensor() {
    everywhere(0.0, 20.0, |mut scene| {
        scene.world.add(Body::fixed(scene.circle([0.0, 0.0], 200.0)).into_sensor());
        let ball = scene.ball([100.0, 100.0], 10.0, [180.0, 180.0]).with_damping(2.0);
        let ball = scene.world.add(ball);
        let mut has_ended = false;
        for step in 0..3 * SECOND {
            has_ended |= scene.events_of(1).iter().any(|event| matches!(event, Event::Ended(_)));
            // It leaves at 2 px a step, so the margin is a quarter of a step.
            let gap = scene.position(ball).length() - 210.0;
            let is_true = gap.abs() < 0.5 || has_ended == (gap > 0.0);
            assert!(is_true, "after step {step} the gap is {gap}, and ended is {has_ended}");
        }
        assert!(has_ended, "the ball is at {}", scene.position(ball));
    });
}

/// Puts a ball at the origin, in a sensor, and then changes the sensor or the ball.
fn assert_no_event(shape: impl Fn(&Scene) -> Shape, change: impl Fn(&mut Scene, BodyId, BodyId)) {
    for wait in [5, 2 * SECOND] {
        everywhere(0.0, 1.0, |mut scene| {
            let sensor = scene.world.add(Body::fixed(shape(&scene)).into_sensor());
            let ball = scene.world.add(scene.ball([0.0, 0.0], 0.5, Vec2::ZERO));
            let events = scene.events_of(wait);
            assert!(matches!(events[..], [Event::Began(_)]), "{events:?}");
            change(&mut scene, sensor, ball);
            assert_eq!(scene.events_of(10), []);
            assert_eq!(scene.world.collisions_of(ball).count(), 1);
        });
    }
}

fn round_zone(scene: &Scene) -> Shape {
    scene.circle([0.0, 0.0], 3.0).into()
}

#[test]
fn resizing_a_sensor_around_a_body_is_no_event() {
    assert_no_event(round_zone, |scene, sensor, _| {
        let larger = Body::fixed(scene.circle([0.0, 0.0], 4.0)).into_sensor();
        scene.world.edit(sensor, |sensor| *sensor = larger);
    });
}

#[test]
fn changing_the_kind_of_a_body_in_a_sensor_is_no_event() {
    assert_no_event(round_zone, |scene, _, ball| {
        scene.world.edit(ball, |ball| ball.set_kind(BodyKind::Kinematic));
    });
}

#[test]
fn jumping_to_another_part_of_a_sensor_is_no_event() {
    let two_zones =
        |scene: &Scene| Compound::new([0.0, 20.0].map(|x| scene.circle([x, 0.0], 3.0))).into();
    assert_no_event(two_zones, |scene, _, ball| {
        let there = scene.point([20.0, 0.0]);
        scene.world.edit(ball, |ball| ball.set_position(there));
    });
}

#[test]
fn a_sleeper_that_is_moved_is_found_at_once() {
    everywhere_but(&[Replay::Sleepless], 0.0, 20.0, |mut scene| {
        let sleeper = scene.world.add(scene.ball([500.0, 500.0], 10.0, Vec2::ZERO));
        scene.world.add(scene.ball([-300.0, 200.0], 10.0, [0.0, 30.0]));
        scene.run(2 * SECOND);
        assert!(scene.world.is_sleeping(sleeper) && scene.awake_count() == 1);
        let [old, new] = [[500.0, 500.0], [0.0, 0.0]].map(|it| scene.point(it));
        scene.world.edit(sleeper, |body| body.set_position(new));
        for step in 0..10 {
            let found = [old, new].map(|point| scene.world.at_point(point, Filter::ALL).len());
            assert_eq!(found, [0, 1], "bodies at the old and the new place after {step} steps");
            scene.run(1);
        }
    });
}

#[test]
fn a_sleeper_still_presses_on_the_floor_with_its_weight() {
    everywhere_but(&[Replay::Sleepless, Replay::UnevenTime], GRAVITY, 1.0, |mut scene| {
        scene.floor([-5.0, -1.0], 5.0);
        let id = scene.world.add(scene.crate_([0.0, 0.0], [1.0, 1.0]).with_mass(5.0));
        scene.run(3 * SECOND);
        assert!(scene.world.is_sleeping(id));
        let impulse: f32 = scene.world.collisions_of(id).map(|it| it.impulse).sum();
        assert_within(impulse / DT / scene.vector(Vec2::Y).y, 50.0, 0.5);
    });
}

#[test]
fn a_landing_reports_all_the_momentum_that_it_stops() {
    let bodies: [fn(&Scene) -> Body; 2] = [
        |scene| scene.ball([0.0, 1.68], 0.5, Vec2::ZERO),
        |scene| scene.crate_([0.0, 1.18], [1.0, 2.18]),
    ];
    for body in bodies {
        everywhere(GRAVITY, 1.0, |mut scene| {
            scene.floor([-5.0, -1.0], 5.0);
            scene.world.add(body(&scene).with_mass(1.0));
            let events = scene.events_of(SECOND);
            assert!(events.len() == 1 || scene.cuts_floors(), "not one landing: {events:?}");
            let hits = events.iter().filter_map(|event| event.began());
            // √(2 · 10 · 1.18), and at most the weight that is carried for the rest of the step.
            let impulse = hits.map(|hit| hit.impulse).sum::<f32>() / scene.vector(Vec2::Y).y;
            // Pieces of ground that share a landing each have to guess their share of the rest.
            let guess = if scene.cuts_floors() { 0.25 } else { 0.0 };
            let is_right = (4.8 - guess..4.9 + GRAVITY * DT + guess).contains(&impulse);
            assert!(is_right, "{impulse} is not 4.86");
        });
    }
}

#[test]
fn sensors_on_one_spot_miss_nothing() {
    let mut world = World::new(Vec2::ZERO);
    for _ in 0..300 {
        world.add(Body::dynamic(Circle::new([0.0, 0.0], 1.0)).into_sensor());
    }
    world.step(DT);
    assert_eq!(world.collisions().count(), 300 * 299 / 2);
}

#[test]
fn a_crate_that_slides_over_seams_is_told_of_a_floor_and_never_of_a_wall() {
    everywhere(GRAVITY, 1.0, |mut scene| {
        scene.floor([-5.0, -1.0], 5.0);
        let body = scene.crate_([-4.0, 0.0], [-3.0, 1.0]).with_friction(0.0);
        let id = scene.world.add(body.with_velocity(scene.vector([0.6, 0.0])));
        for _ in 0..5 * SECOND {
            let began = scene.events_of(1).into_iter().filter_map(|event| event.began()?.of(id));
            for collision in began.chain(scene.world.collisions_of(id)) {
                assert_near(collision.normal, [0.0, -1.0], 0.01);
            }
        }
    });
}

#[test]
fn a_bullet_that_wakes_a_stack_ends_none_of_its_touches() {
    everywhere(GRAVITY, 1.0, |mut scene| {
        scene.wall([-20.0, -1.0], [20.0, 0.0]);
        for y in [0.0, 1.0, 2.0, 3.0] {
            scene.world.add(scene.crate_([0.0, y], [1.0, y + 1.0]));
        }
        scene.run(2 * SECOND);
        let bullet = scene.ball([-3.0, 3.5], 0.05, [300.0, 0.0]);
        let mass = bullet.mass() / 100.0;
        let bullet = scene.world.add(bullet.with_mass(mass));
        let events = scene.events_of(10);
        let is_of_bullet = |(Event::Began(it) | Event::Ended(it)): &Event| it.of(bullet).is_some();
        assert!(!events.is_empty() && events.iter().all(is_of_bullet), "{events:?}");
    });
}

#[test]
fn a_fast_landing_reports_its_momentum_from_any_height_and_on_any_number_of_legs() {
    let legs = [0.0, 24.0].map(|x| Aabb::new([x, 0.0], [x + 8.0, 32.0]));
    for shape in [Shape::from(Aabb::new([0.0, 0.0], [32.0, 32.0])), Compound::new(legs).into()] {
        for height in (0..200).map(|i| 100.0 + 2.0 * i as f32) {
            let mut world = World::new([0.0, -PIXEL_GRAVITY]);
            world.add(Body::fixed(Aabb::new([-100.0, -50.0], [100.0, 0.0])));
            world.add(Body::dynamic(shape.translated([0.0, height])).with_mass(1.0));
            let hit = events_of(&mut world, 70)[0].began().unwrap();
            let share = hit.impulse / (2.0 * PIXEL_GRAVITY * height).sqrt();
            assert!((0.9..1.15).contains(&share), "from {height}, it reports {share} of it");
        }
    }
}
