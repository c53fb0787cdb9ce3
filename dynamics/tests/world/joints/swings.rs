//! What swings keeps swinging, at the rate that it should.

use std::f32::consts::TAU;

use super::*;

/// The mean time between the moments at which `value` rises through 0, over ten seconds.
fn period(scene: &mut Scene, value: impl Fn(&Scene) -> f32) -> f32 {
    let values = Vec::from_iter((0..10 * SECOND).map(|_| (scene.run(1), value(scene)).1));
    let rises = values.windows(2).enumerate().filter(|(_, it)| it[0] < 0.0 && it[1] >= 0.0);
    let times =
        Vec::from_iter(rises.map(|(step, it)| (step as f32 + it[0] / (it[0] - it[1])) * DT));
    (times[times.len() - 1] - times[0]) / (times.len() - 1) as f32
}

/// A small bob of mass 1, at 60° on an arm of 1 from the origin.
fn pendulum(scene: &mut Scene, kind: JointKind) -> (BodyId, JointId) {
    let (frame, place) = (scene.frame(), Vec2::from_angle(-TAU / 12.0));
    let bob = scene.add(scene.ball(place, 0.02, Vec2::ZERO), 1.0);
    let (pin, end) = (scene.point(Vec2::ZERO), scene.point(place));
    let joint = match kind {
        JointKind::Hinge => Joint::from(Hinge::new(frame, bob, pin)),
        JointKind::Rod => Rod::new(frame, bob, pin, end).into(),
        _ => Rope::new(frame, bob, pin, end, scene.unit()).into(),
    };
    (bob, scene.world.add_joint(joint))
}

#[test]
fn a_pendulum_has_its_period_and_tension_and_keeps_its_energy_for_a_minute() {
    for kind in [JointKind::Hinge, JointKind::Rod, JointKind::Rope] {
        in_the_air(GRAVITY, |mut scene| {
            let (bob, joint) = pendulum(&mut scene, kind);
            assert_within(period(&mut scene, |scene| scene.position(bob).x), 2.132, 0.005);
            scene.run(48 * SECOND);
            let (mut tension, mut height) = (0.0_f32, -1.0_f32);
            for _ in 0..2 * SECOND {
                scene.run(1);
                tension = tension.max(scene.force(joint).length());
                height = height.max(scene.position(bob).y);
            }
            assert_within(height, -0.5, 0.005);
            assert_within(tension, 20.0, if scene.cuts_time() { 10.0 } else { 0.2 });
        });
    }
}

#[test]
fn a_double_pendulum_keeps_its_energy_for_a_minute() {
    in_the_air(GRAVITY, |mut scene| {
        let (links, _) = scene.chain(Vec2::X, &[1.0, 1.0]);
        scene.run(58 * SECOND);
        // A velocity is half a sub-step behind its position, which the mean over a swing takes out.
        let energies = (0..2 * SECOND).map(|_| (scene.run(1), scene.energy_of(&links)).1);
        let above_the_bottom = 10.0 + energies.sum::<f32>() / (2 * SECOND) as f32;
        assert_within(above_the_bottom, 10.0, 0.1);
    });
}

#[test]
fn a_ball_that_circles_on_a_rope_keeps_its_speed() {
    in_the_air(0.0, |mut scene| {
        let (frame, ball) =
            (scene.frame(), scene.add(scene.ball([2.0, 0.0], 0.1, [0.0, 5.0]), 1.0));
        let [pin, end] = [0.0, 2.0].map(|x| scene.point([x, 0.0]));
        let rope = scene.world.add_joint(Rope::new(frame, ball, pin, end, 2.0 * scene.unit()));
        scene.run(30 * SECOND);
        assert_within(scene.velocity(ball).length(), 5.0, 0.025);
        scene.world.step(DT);
        scene.world.step(DT);
        assert_within(scene.force(rope).length(), 12.5, 0.15);
    });
}

#[test]
fn a_slack_rope_does_nothing() {
    in_the_air(GRAVITY, |mut scene| {
        let (frame, ball) =
            (scene.frame(), scene.add(scene.ball([0.0, -1.0], 0.1, Vec2::ZERO), 1.0));
        let [pin, end] = [0.0, -1.0].map(|y| scene.point([0.0, y]));
        scene.world.add_joint(Rope::new(frame, ball, pin, end, 4.0 * scene.unit()));
        scene.run(30);
        assert_near(scene.velocity(ball), [0.0, -5.0], 0.01);
        scene.run(60);
        assert_near(scene.position(ball), [0.0, -4.0], 0.002);
    });
}

#[test]
fn every_spring_swings_at_its_frequency_and_without_damping_for_ever() {
    let springs: [fn(&Scene, BodyId, BodyId) -> Joint; 4] = [
        |scene, a, b| {
            Spring::new(a, b, scene.point([1.0, -3.0]), scene.point([1.0, 0.0]), 2.0, 0.0).into()
        },
        |scene, a, b| {
            Slider::new(a, b, scene.point([1.0, 0.0]), Vec2::Y).with_spring(2.0, 0.0).into()
        },
        |scene, a, b| Hinge::new(a, b, scene.point(Vec2::ZERO)).with_spring(2.0, 0.0).into(),
        |scene, a, b| Weld::new(a, b, scene.point(Vec2::ZERO)).with_spring(2.0, 0.0).into(),
    ];
    for spring in springs {
        in_the_air(0.0, |mut scene| {
            let (frame, ball) =
                (scene.frame(), scene.add(scene.ball([1.0, 0.0], 0.1, [0.0, 2.0]), 3.0));
            scene.world.add_joint(spring(&scene, frame, ball));
            assert_within(period(&mut scene, |scene| scene.position(ball).y), 0.5, 0.002);
            let speeds = (0..SECOND).map(|_| (scene.run(1), scene.velocity(ball).length()).1);
            assert_within(speeds.fold(0.0, f32::max), 2.0, 0.04);
        });
    }
}

#[test]
fn a_critically_damped_spring_of_any_stiffness_settles_without_overshoot() {
    for hertz in [1.0, 30.0, 1e9] {
        in_the_air(0.0, |mut scene| {
            let (frame, ball) =
                (scene.frame(), scene.add(scene.ball([2.0, 0.0], 0.1, Vec2::ZERO), 1.0));
            let [pin, end] = [0.0, 2.0].map(|x| scene.point([x, 0.0]));
            let spring =
                Spring::new(frame, ball, pin, end, hertz, 1.0).with_length(1.5 * scene.unit());
            let spring = scene.world.add_joint(spring);
            for _ in 0..2 * SECOND {
                scene.run(1);
                assert!(scene.length(spring) > 1.49, "{}", scene.length(spring));
            }
            assert_within(scene.length(spring), 1.5, 0.002);
        });
    }
}
