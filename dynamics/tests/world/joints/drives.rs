//! Limits, motors, servos, friction and grabs.

use super::*;

/// A disc of mass 2 and radius 1, and so of inertia 1, pinned by its centre.
fn pinned_disc(scene: &mut Scene, spin: f32, change: impl Fn(Hinge) -> Hinge) -> (BodyId, JointId) {
    let disc = scene.ball(Vec2::ZERO, 1.0, Vec2::ZERO).with_spin(spin * scene.handedness());
    let (frame, disc) = (scene.frame(), scene.add(disc, 2.0));
    (disc, scene.world.add_joint(change(Hinge::new(frame, disc, scene.point(Vec2::ZERO)))))
}

#[test]
fn a_hinge_stops_at_its_limits_also_past_half_a_turn() {
    for (lower, spin) in
        [-190.0, 170.0].into_iter().flat_map(|it| [-100.0, -1.0, 1.0, 100.0].map(|spin| (it, spin)))
    {
        in_the_air(0.0, |mut scene| {
            let [a, b] = [lower, 190.0_f32].map(|it| it.to_radians() * scene.handedness());
            let (disc, hinge) =
                pinned_disc(&mut scene, spin, |it| it.with_limits(a.min(b), a.max(b)));
            scene.run(5 * SECOND);
            let stop = if spin > 0.0 { 190.0 } else { lower };
            assert_near([scene.angle(hinge).to_degrees(), scene.spin(disc)], [stop, 0.0], 0.1);
        });
    }
}

#[test]
fn a_tiny_bar_takes_the_same_path_whatever_its_mass() {
    let [heavy, light] = [1.0, 1e-4].map(|mass| {
        let mut world = World::new([0.0, -GRAVITY]);
        let frame = world.add(Body::fixed(Circle::new([0.0, 5.0], 1.0)));
        let bar =
            world.add(Body::dynamic(Capsule::new([0.0, 0.0], [0.07, 0.0], 0.005)).with_mass(mass));
        let limit = 30.0_f32.to_radians();
        let hinge = world.add_joint(Hinge::new(frame, bar, [0.0, 0.0]).with_limits(-limit, limit));
        Vec::from_iter(
            (0..SECOND)
                .map(|_| (world.step(DT), world.joint(hinge).unwrap().angle().to_degrees()).1),
        )
    });
    assert_within(heavy[SECOND - 1], -30.0, 0.05);
    heavy.into_iter().zip(light).for_each(|(a, b)| assert_within(a, b, 0.01));
}

#[test]
fn a_servo_settles_at_each_angle_under_load() {
    in_the_air(GRAVITY, |mut scene| {
        let (_, joints) = scene.chain(Vec2::X, &[1.0]);
        for degrees in [90.0_f32, 135.0, 200.0] {
            let (target, most) =
                (degrees.to_radians() * scene.handedness(), 10.0 * scene.unit().powi(2));
            scene.world.edit_joint(joints[0], |joint| joint.set_servo(target, most));
            scene.run(2 * SECOND);
            assert_within(scene.angle(joints[0]).to_degrees(), degrees, 0.1);
        }
    });
}

#[test]
fn a_motor_wakes_its_disc_and_speeds_it_up_with_no_more_than_its_torque() {
    in_the_air(GRAVITY, |mut scene| {
        let (disc, hinge) = pinned_disc(&mut scene, 0.0, |it| it);
        scene.run(2 * SECOND);
        let (speed, most) = (10.0 * scene.handedness(), 2.0 * scene.unit().powi(2));
        scene.world.edit_joint(hinge, |joint| joint.set_motor(speed, most));
        scene.run(SECOND);
        assert_near([scene.spin(disc), scene.torque(hinge)], [2.0, 2.0], 0.01);
        scene.run(5 * SECOND);
        assert_within(scene.spin(disc), 10.0, 0.001);
        assert_within(scene.angle(hinge), 35.0, 0.05);
    });
}

#[test]
fn a_very_slow_motor_does_not_fall_asleep() {
    in_the_air(GRAVITY, |mut scene| {
        let (speed, most) = (0.005 * scene.handedness(), scene.unit().powi(2));
        let (_, hinge) = pinned_disc(&mut scene, 0.0, |it| it.with_motor(speed, most));
        scene.run(10 * SECOND);
        assert_within(scene.angle(hinge), 0.05, 0.001);
    });
}

#[test]
fn friction_stops_a_disc_and_takes_its_share_of_a_motor() {
    for (spin, motor, expected) in
        [(3.0, 0.0, 1.0), (1.0, 0.0, 0.0), (0.0, 1.5, 0.0), (0.0, 5.0, 3.0), (0.0, 50.0, 4.0)]
    {
        in_the_air(0.0, |mut scene| {
            let (speed, torque) = (4.0 * scene.handedness(), scene.unit().powi(2));
            let (disc, _) = pinned_disc(&mut scene, spin, |it| {
                it.with_friction(2.0 * torque).with_motor(speed, motor * torque)
            });
            scene.run(SECOND);
            assert_within(scene.spin(disc), expected, 0.002);
        });
    }
}

#[test]
fn a_slider_goes_down_its_rail_without_turning_and_stops_at_its_limit() {
    in_the_air(GRAVITY, |mut scene| {
        let (frame, block) = (scene.frame(), scene.add(scene.crate_([1.0, 0.0], [2.0, 1.0]), 1.0));
        let slider = Slider::new(frame, block, scene.point(Vec2::ZERO), scene.vector([4.0, -3.0]));
        let slider = scene.world.add_joint(slider.with_limits(0.0, 5.0 * scene.unit()));
        scene.run(SECOND);
        assert_near(scene.velocity(block), vec2(0.8, -0.6) * 6.0, 0.02);
        scene.run(SECOND);
        assert_near(scene.position(block), [5.5, -2.5], 0.003);
        assert_near([scene.length(slider), scene.angle(slider)], [5.0, 0.0], 0.003);
        assert_within(scene.torque(slider), 15.0, 0.1);
    });
}

#[test]
fn a_bead_flies_out_along_a_turning_rail() {
    in_the_air(0.0, |mut scene| {
        let hub = Body::kinematic(scene.circle(Vec2::ZERO, 0.1)).with_spin(scene.handedness());
        let bead = scene.ball([1.0, 0.0], 0.1, [0.0, 1.0]).with_spin(scene.handedness());
        let (hub, bead) = (scene.world.add(hub), scene.world.add(bead));
        scene.world.add_joint(Slider::new(hub, bead, scene.point([1.0, 0.0]), Vec2::X));
        scene.run(2 * SECOND);
        assert_near(scene.position(bead), Vec2::from_angle(2.0) * 2.0_f32.cosh(), 0.02);
    });
}

#[test]
fn a_car_sits_on_its_springs_and_drives_at_the_speed_of_its_wheels() {
    everywhere(GRAVITY, 1.0, |mut scene| {
        scene.floor([-5.0, -1.0], 40.0);
        let car = scene.add(scene.crate_([-1.5, 0.6], [1.5, 1.2]), 10.0);
        let wheels = [-1.0, 1.0].map(|x| {
            let wheel = scene.add(scene.ball([x, 0.4], 0.4, Vec2::ZERO), 1.0);
            let joint = Wheel::new(car, wheel, scene.point([x, 0.4]), Vec2::Y);
            scene
                .world
                .add_joint(joint.with_motor(-10.0 * scene.handedness(), 5.0 * scene.unit().powi(2)))
        });
        scene.run(6 * SECOND);
        assert_near(scene.velocity(car), [4.0, 0.0], 0.02);
        // Half of the weight, over (2π · 5 Hz)² times the reduced mass.
        wheels.into_iter().for_each(|wheel| assert_within(scene.length(wheel), 0.0557, 0.002));
    });
}

#[test]
fn a_grab_brings_a_body_to_its_target_but_not_through_a_wall() {
    in_the_air(GRAVITY, |mut scene| {
        scene
            .world
            .add(Body::fixed(Segment::new(scene.point([6.0, -50.0]), scene.point([6.0, 50.0]))));
        let block = scene.world.add(scene.crate_([-0.5, -0.5], [0.5, 0.5]));
        let grab = scene.world.add_joint(Grab::new(block, scene.point([0.4, 0.4])));
        let pull = |scene: &mut Scene, target: [f32; 2]| {
            let target = scene.point(target);
            scene.world.edit_joint(grab, |joint| joint.set_target(target));
            scene.run(SECOND);
        };
        pull(&mut scene, [-5.0, 8.0]);
        assert!(scene.gap(grab) < 0.01, "{}", scene.gap(grab));
        pull(&mut scene, [30.0, 8.0]);
        assert_within(scene.position(block).x, 5.4, 0.12);
    });
}

#[test]
fn a_weak_grab_only_slows_a_fall() {
    in_the_air(GRAVITY, |mut scene| {
        let ball = scene.add(scene.ball(Vec2::ZERO, 0.5, Vec2::ZERO), 1.0);
        scene
            .world
            .add_joint(Grab::new(ball, scene.point(Vec2::ZERO)).with_strength(4.0 * scene.unit()));
        scene.run(SECOND);
        assert_near(scene.velocity(ball), [0.0, -6.0], 0.03);
    });
}

#[test]
fn a_crate_trails_behind_the_corner_that_a_weak_grab_pulls() {
    in_the_air(0.0, |mut scene| {
        let block = scene.add(scene.crate_([-0.5, -0.5], [0.5, 0.5]), 1.0);
        let grab = Grab::new(block, scene.point([0.5, 0.5])).with_strength(20.0 * scene.unit());
        let (grab, target) = (scene.world.add_joint(grab), scene.point([500.0, 0.0]));
        scene.world.edit_joint(grab, |joint| joint.set_target(target));
        scene.run(2 * SECOND);
        let arm = scene.world.anchors(grab).unwrap()[1] - scene.world[block].position();
        assert_near(arm / scene.vector(Vec2::ONE), [0.707, 0.0], 0.1);
    });
}
