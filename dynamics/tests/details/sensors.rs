//! Who notices whom.

use super::*;

#[test]
fn a_sensor_reports_a_slow_ball_just_while_it_is_inside() {
    let mut world = World::new(Vec2::ZERO);
    add_bystanders(&mut world);
    let sensor = world.add(Body::fixed(Aabb::new([0.0, -5.0], [0.1, 5.0])).into_sensor());
    let id = world.add(ball([-0.55, 0.0], 0.5).with_velocity([0.25, 0.0]));
    let mut events = 0;
    for _ in 0..300 {
        world.step(DT);
        events += world.events().len();
        let gap = (world[id].position().x - 0.05).abs() - 0.55;
        if gap.abs() > 2e-3 {
            assert_eq!(world.collisions_of(sensor).count(), usize::from(gap < 0.0), "at {gap}");
        }
    }
    assert_eq!(events, 2);
}

#[test]
fn a_sensor_goes_on_watching_one_ball_while_another_is_steered() {
    let mut world = World::new(Vec2::ZERO);
    add_bystanders(&mut world);
    let sensor = world.add(Body::fixed(Aabb::new([0.0, -5.0], [1.0, 5.0])).into_sensor());
    world.add(ball([-0.505, 0.0], 0.5).with_velocity([0.01, 0.0]));
    let other = world.add(ball([20.0, 0.0], 0.5));
    for _ in 0..40 {
        world.edit(other, |body| body.apply_impulse([1.0, 0.0]));
        world.step(DT);
    }
    assert_eq!(world.collisions_of(sensor).count(), 1);
}

#[test]
fn a_sensor_that_leaves_a_sleeper_or_stops_meeting_it_ends_their_touch() {
    let changes: [fn(&mut Body); 3] = [
        |sensor| sensor.set_position([20.0, 5.0]),
        |sensor| sensor.set_position([1.35, 1.35]),
        |sensor| sensor.set_meeting(Layers::only(5)),
    ];
    for change in changes {
        let (mut world, _) = with_floor();
        let id = world.add(crate_([0.0, 0.0], [1.0, 1.0]));
        let sensor = world.add(Body::fixed(Circle::new([0.5, 1.0], 0.4)).into_sensor());
        run(&mut world, 60);
        assert!(world.is_sleeping(id));
        world.edit(sensor, change);
        assert!(matches!(events_of(&mut world, 1)[..], [Event::Ended(_)]));
    }
}

#[test]
fn a_sensor_and_a_ball_notice_each_other_when_they_cross_within_a_step() {
    let mut world = World::new(Vec2::ZERO);
    world.add(
        Body::kinematic(Circle::new([2.0, 0.0], 0.2)).into_sensor().with_velocity([-240.0, 0.0]),
    );
    world.add(ball([-2.0, 0.0], 0.2).with_velocity([240.0, 0.0]));
    assert!(matches!(events_of(&mut world, 1)[..], [Event::Began(_), Event::Ended(_)]));
}

#[test]
fn a_blade_that_whirls_past_a_ball_within_a_step_is_noticed() {
    for is_blade_the_sensor in [false, true] {
        let mut world = World::new(Vec2::ZERO);
        let blade = Capsule::new([-3.0, 0.0], [3.0, 0.0], 0.05);
        let target = Circle::new(Vec2::from_angle(0.5) * 2.5, 0.1);
        if is_blade_the_sensor {
            world.add(Body::kinematic(blade).with_spin(60.0).into_sensor());
            world.add(Body::dynamic(target));
        } else {
            world.add(Body::dynamic(blade).with_spin(60.0));
            world.add(Body::fixed(target).into_sensor());
        }
        assert!(matches!(events_of(&mut world, 1)[..], [Event::Began(_), Event::Ended(_)]));
    }
}

#[test]
fn two_kinds_of_shot_that_each_ignore_their_own_hit_each_other() {
    let mut world = World::new(Vec2::ZERO);
    let [ours, theirs] = [1, 2].map(Layers::only);
    let shot = |x: f32| elastic(ball([x, 0.0], 0.5)).with_velocity([-x, 0.0]);
    let id = world.add(shot(-2.0).on_layers(ours).meeting(theirs));
    world.add(shot(2.0).on_layers(theirs).meeting(ours));
    run(&mut world, 60);
    assert_near(world[id].velocity(), [-2.0, 0.0], 1e-3);
}

#[test]
fn a_ball_in_a_round_sensor_touches_it_midway_between_their_surfaces() {
    let mut world = World::new(Vec2::ZERO);
    world.add(Body::fixed(Circle::new([0.0, 0.0], 2.0)).into_sensor());
    let id = world.add(ball([2.2, 0.0], 1.0));
    assert_near(next_hit(&mut world, id).point, [1.6, 0.0], 1e-3);
}
