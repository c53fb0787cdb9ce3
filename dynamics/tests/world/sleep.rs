use super::*;

/// A floor, and a stack of three crates asleep on it.
fn sleeping_stack(scene: &mut Scene) -> (BodyId, [BodyId; 3]) {
    let floor = scene.wall([-5.0, -1.0], [5.0, 0.0]);
    let stack = [0.0, 1.0, 2.0].map(|y| scene.world.add(scene.crate_([0.0, y], [1.0, y + 1.0])));
    scene.run(90);
    assert!(stack.iter().all(|&id| scene.world.is_sleeping(id)));
    (floor, stack)
}

#[test]
fn a_stack_wakes_when_its_support_changes() {
    let changes: [fn(&mut Scene, BodyId, BodyId); 7] = [
        |scene, floor, _| drop(scene.world.remove(floor)),
        |scene, _, bottom| drop(scene.world.remove(bottom)),
        |scene, floor, _| {
            let lower = scene.point([0.0, -9.0]);
            scene.world.edit(floor, |floor| floor.set_position(lower));
        },
        |scene, floor, _| {
            let down = scene.vector([0.0, -3.0]);
            scene.world.edit(floor, |floor| floor.set_kind(BodyKind::Kinematic));
            scene.run(90);
            scene.world.edit(floor, |floor| floor.set_velocity(down));
        },
        |scene, floor, _| _ = scene.world.edit(floor, |floor| floor.set_meeting(Layers::NONE)),
        |scene, floor, _| _ = scene.world.edit(floor, |floor| floor.set_sensor(true)),
        |scene, _, _| scene.world.set_gravity(-scene.world.gravity()),
    ];
    for change in changes {
        everywhere_but(&[Replay::Sleepless], 9.81, 1.0, |mut scene| {
            let (floor, [bottom, _, top]) = sleeping_stack(&mut scene);
            change(&mut scene, floor, bottom);
            scene.run(20);
            assert!((scene.position(top).y - 2.5).abs() > 0.4, "{}", scene.position(top));
        });
    }
}

#[test]
fn a_stack_wakes_when_a_wall_appears_in_it() {
    everywhere_but(&[Replay::Sleepless], 9.81, 1.0, |mut scene| {
        let (_, [.., top]) = sleeping_stack(&mut scene);
        scene.wall([-3.0, 2.1], [0.2, 2.9]);
        scene.run(20);
        assert!(scene.position(top).x > 0.65);
    });
}

#[test]
fn a_stack_that_is_woken_does_not_sag_or_jump() {
    everywhere_but(&[Replay::Sleepless], 9.81, 1.0, |mut scene| {
        let (_, [bottom, _, top]) = sleeping_stack(&mut scene);
        let asleep_at = scene.position(top);
        scene.world.edit(bottom, |_| {});
        assert_eq!(scene.awake_count(), 3);
        scene.run(3);
        assert_near(scene.position(top), asleep_at, 3e-4);
    });
}

#[test]
fn a_stack_sleeps_on_behind_a_wall_that_is_shot_at() {
    everywhere_but(&[Replay::Sleepless], 9.81, 1.0, |mut scene| {
        scene.wall([-1.1, 0.0], [-1.0, 5.0]);
        let (_, [bottom, ..]) = sleeping_stack(&mut scene);
        scene.world.add(scene.ball([-4.0, 1.0], 0.1, [3000.0, 0.0]));
        scene.run(2);
        assert!(scene.world.is_sleeping(bottom));
    });
}

#[test]
fn one_island_sleeps_while_another_moves() {
    everywhere_but(&[Replay::Sleepless], 9.81, 1.0, |mut scene| {
        scene.world.add(elastic(scene.ball([-3.0, 2.0], 0.5, Vec2::ZERO)));
        sleeping_stack(&mut scene);
        assert_eq!(scene.awake_count(), 1);
    });
}

#[test]
fn a_body_in_free_flight_never_sleeps_however_slow() {
    for (gravity, speed) in [(0.0, 1e-3), (1e-3, 0.0)] {
        let mut world = World::new([gravity, 0.0]);
        let id = world.add(Body::dynamic(Circle::new([0.0, 0.0], 1.0)).with_velocity([speed, 0.0]));
        run(&mut world, 600);
        assert_within(world[id].position().x, 10.0 * speed + 50.0 * gravity, 1e-4);
    }
}

#[test]
fn a_damped_body_sleeps_once_it_has_arrived() {
    let mut world = World::new(Vec2::ZERO);
    let ball = Body::dynamic(Circle::new([0.0, 0.0], 1.0)).with_damping(2.0);
    let id = world.add(ball.with_velocity([10.0, 0.0]));
    run(&mut world, 360);
    assert!(world.is_sleeping(id));
    assert_within(world[id].position().x, 5.0, 0.03);
}
