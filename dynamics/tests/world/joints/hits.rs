//! Impacts feel joints, and nothing jointed tunnels.

use super::*;

#[test]
fn a_fast_ball_bounces_off_a_hinged_bat_as_the_closed_form_says() {
    for (arm, mass, wait) in [(1.8, 1.0, 0), (0.7, 10.0, 0), (1.8, 1.0, 2 * SECOND)] {
        in_the_air(0.0, |mut scene| {
            let (frame, bat) =
                (scene.frame(), scene.add(elastic(scene.crate_([0.0, -0.05], [2.0, 0.05])), 3.0));
            let hinge = scene.world.add_joint(Hinge::new(frame, bat, scene.point(Vec2::ZERO)));
            scene.run(wait);
            let ball = scene.add(elastic(scene.ball([arm, -0.5], 0.1, [0.0, 30.0])), mass);
            scene.run(1);
            // The bat's inertia about its pin, as a mass where the ball meets it.
            let felt = 3.0 * (1.0 + 4.01 / 12.0) / (arm * arm);
            let rebound = 30.0 * (mass - felt) / (mass + felt);
            assert_near(scene.velocity(ball), [0.0, rebound], 0.05);
            assert_within(scene.spin(bat) * arm, 30.0 + rebound, 0.15);
            assert!(scene.gap(hinge) < 0.005, "{}", scene.gap(hinge));
        });
    }
}

#[test]
fn a_bat_that_is_at_its_limit_is_a_wall() {
    in_the_air(0.0, |mut scene| {
        let (frame, bat) =
            (scene.frame(), scene.add(elastic(scene.crate_([0.0, -0.05], [2.0, 0.05])), 3.0));
        let open = -scene.handedness();
        let hinge = Hinge::new(frame, bat, scene.point(Vec2::ZERO))
            .with_limits(open.min(0.0), open.max(0.0));
        scene.world.add_joint(hinge);
        let ball = scene.add(elastic(scene.ball([1.8, -0.5], 0.1, [0.0, 30.0])), 1.0);
        scene.run(3);
        assert_near(scene.velocity(ball), [0.0, -30.0], 0.1);
    });
}

#[test]
fn a_cradle_on_strings_passes_its_swing_along() {
    in_the_air(GRAVITY, |mut scene| {
        let frame = scene.frame();
        let balls = Vec::from_iter((0..5).map(|place| {
            let [pin, center] = [3.0, 0.0].map(|y| vec2(place as f32 * 1.002, y));
            let speed = if place == 0 { 2.0 } else { 0.0 };
            let ball = scene.world.add(elastic(scene.ball(center, 0.5, [speed, 0.0])));
            scene.world.add_joint(Rod::new(frame, ball, scene.point(pin), scene.point(center)));
            ball
        }));
        scene.run(3);
        for (ball, speed) in balls.into_iter().zip([0.0, 0.0, 0.0, 0.0, 2.0]) {
            assert_within(scene.velocity(ball).x, speed, 0.02);
        }
    });
}

/// Eleven capsules, about 170 px tall.
fn add_ragdoll(world: &mut World, velocity: Vec2, turn: Vec2) -> Vec<BodyId> {
    // The limb that each hangs from, and its ends.
    let limbs: [(usize, [f32; 4]); 11] = [
        (0, [0.0, 0.0, 0.0, 25.0]),
        (0, [0.0, 25.0, 0.0, 55.0]),
        (1, [0.0, 55.0, 0.0, 80.0]),
        (1, [0.0, 50.0, 30.0, 45.0]),
        (3, [30.0, 45.0, 60.0, 45.0]),
        (1, [0.0, 50.0, -30.0, 45.0]),
        (5, [-30.0, 45.0, -60.0, 45.0]),
        (0, [0.0, 0.0, 15.0, -40.0]),
        (7, [15.0, -40.0, 15.0, -85.0]),
        (0, [0.0, 0.0, -15.0, -40.0]),
        (9, [-15.0, -40.0, -15.0, -85.0]),
    ];
    let mut ids: Vec<BodyId> = Vec::new();
    for (parent, [x, y, end_x, end_y]) in limbs {
        let [start, end] = [vec2(x, y), vec2(end_x, end_y)].map(|it| turn.rotate(it));
        let limb = Body::dynamic(Capsule::new(start, end, 5.0)).with_velocity(velocity);
        let limb = world.add(limb.on_layers(Layers::only(1)).meeting(Layers::DEFAULT));
        ids.get(parent)
            .map(|&parent| world.add_joint(Hinge::new(parent, limb, start).with_limits(-1.0, 1.0)));
        ids.push(limb);
    }
    ids
}

#[test]
fn a_ragdoll_that_is_thrown_at_a_thin_wall_stays_whole_and_on_its_side() {
    for angle in (0..12).map(|it| 0.55 * it as f32) {
        let mut world = World::new([0.0, -1000.0]);
        world.add(Body::fixed(Aabb::new([300.0, -9000.0], [301.0, 9000.0])));
        let limbs = add_ragdoll(&mut world, vec2(5000.0, 0.0), Vec2::from_angle(angle));
        // It arrives at 83 px a step, and its shortest limb is 25 px long.
        for step in 0..SECOND {
            world.step(DT);
            assert!(limbs.iter().all(|&limb| world[limb].position().x < 300.0));
            let gaps = world
                .joints()
                .map(|(id, _)| world.anchors(id).unwrap())
                .map(|[a, b]| a.distance(b));
            let (gap, most) = (gaps.fold(0.0, f32::max), if step < 30 { 25.0 } else { 0.5 });
            assert!(gap < most, "a gap of {gap} px after step {step}, at an angle of {angle}");
        }
    }
}

#[test]
fn ragdolls_with_stiff_limbs_fall_asleep_on_a_floor() {
    let mut world = World::new([0.0, -1000.0]);
    world.add(Body::fixed(Aabb::new([-9000.0, -300.0], [9000.0, -200.0])));
    for place in 0..8 {
        add_ragdoll(&mut world, vec2(100.0 * place as f32, 0.0), Vec2::from_angle(place as f32));
    }
    for joint in Vec::from_iter(world.joints().map(|(id, _)| id)) {
        world.edit_joint(joint, |joint| joint.set_friction(3e5));
    }
    run(&mut world, 15 * SECOND);
    assert_eq!(world.awake_count(), 0);
}
