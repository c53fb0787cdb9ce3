//! Joints do not stretch, and they tell what they bear.

use super::*;

fn loaded(links: usize, load: f32) -> Vec<f32> {
    [vec![1.0; links], vec![load]].concat()
}

#[test]
fn the_top_pin_of_a_hanging_chain_carries_it_all_awake_or_asleep() {
    in_the_air(GRAVITY, |mut scene| {
        let (_, joints) = scene.chain(Vec2::NEG_Y, &loaded(20, 100.0));
        for steps in [20, 3 * SECOND] {
            scene.run(steps);
            assert_near(scene.force(joints[0]), [0.0, 1200.0], 12.0);
        }
    });
}

#[test]
fn a_chain_that_swings_a_thousand_times_the_mass_of_a_link_hardly_stretches() {
    for load in [1.0, 100.0, 1000.0] {
        in_the_air(GRAVITY, |mut scene| {
            let (_, joints) = scene.chain(Vec2::X, &loaded(20, load));
            for step in 0..6 * SECOND {
                scene.run(1);
                let stretch = joints.iter().map(|&joint| scene.gap(joint)).sum::<f32>() / 10.0;
                assert!(stretch < 0.01, "{stretch} under {load}, after step {step}");
            }
        });
    }
}

#[test]
fn nor_does_a_chain_of_rods() {
    in_the_air(GRAVITY, |mut scene| {
        let mut last = scene.frame();
        let rods =
            Vec::from_iter(loaded(20, 1000.0).into_iter().enumerate().map(|(place, mass)| {
                let [start, end] = [place, place + 1].map(|it| vec2(0.5 * it as f32, 0.0));
                let bead = scene.add(scene.ball(end, 0.05, Vec2::ZERO).meeting(Layers::NONE), mass);
                let rod = Rod::new(
                    std::mem::replace(&mut last, bead),
                    bead,
                    scene.point(start),
                    scene.point(end),
                );
                scene.world.add_joint(rod)
            }));
        for _ in 0..6 * SECOND {
            scene.run(1);
            assert_within(rods.iter().map(|&rod| scene.length(rod)).sum(), 10.5, 0.1);
        }
    });
}

#[test]
fn a_bridge_that_is_built_straight_holds_a_heavy_crate_and_falls_asleep() {
    everywhere_but(
        &[Replay::Sleepless, Replay::Tiles, Replay::Segments, Replay::Wedges],
        GRAVITY,
        1.0,
        |mut scene| {
            let frame = scene.frame();
            let planks = (0..12)
                .map(|x| scene.add(scene.crate_([x as f32, -0.1], [x as f32 + 1.0, 0.1]), 1.0));
            let bodies = [vec![frame], planks.collect(), vec![frame]].concat();
            for (x, pair) in bodies.windows(2).enumerate() {
                scene.world.add_joint(Hinge::new(pair[0], pair[1], scene.point([x as f32, 0.0])));
            }
            let load = scene.add(scene.crate_([5.5, 0.2], [6.5, 1.2]), 20.0);
            scene.run(20 * SECOND);
            assert_near(scene.position(load), [6.0, 0.5], 0.15);
            assert_eq!(scene.awake_count(), 0);
        },
    );
}

#[test]
fn a_net_hangs_together() {
    in_the_air(GRAVITY, |mut scene| {
        let (frame, at) =
            (scene.frame(), |knot: usize| vec2((knot % 6) as f32, -((knot / 6) as f32)));
        let knots = Vec::from_iter(
            (0..36).map(|knot| scene.add(scene.ball(at(knot), 0.4, Vec2::ZERO), 1.0)),
        );
        let mut joints = Vec::from_iter([0, 5].map(|knot| {
            scene.world.add_joint(Hinge::new(frame, knots[knot], scene.point(at(knot))))
        }));
        for (a, b) in (0..36).flat_map(|a| [(a, a + 1), (a, a + 6)]) {
            if b < 36 && at(a).distance(at(b)) == 1.0 {
                let point = scene.point(at(a).midpoint(at(b)));
                joints.push(scene.world.add_joint(Hinge::new(knots[a], knots[b], point)));
            }
        }
        scene.run(5 * SECOND);
        let gap = joints.iter().map(|&joint| scene.gap(joint)).fold(0.0, f32::max);
        assert!(gap < 0.01, "a gap of {gap}");
        assert_near(scene.force(joints[0]) + scene.force(joints[1]), [0.0, 360.0], 10.0);
    });
}

/// A level bar of mass 2 and length 2, welded at one end.
fn cantilever(scene: &mut Scene, change: impl Fn(Weld) -> Weld) -> (BodyId, JointId) {
    let (frame, bar) = (scene.frame(), scene.add(scene.crate_([0.0, -0.05], [2.0, 0.05]), 2.0));
    (bar, scene.world.add_joint(change(Weld::new(frame, bar, scene.point(Vec2::ZERO)))))
}

#[test]
fn a_weld_tells_its_force_and_torque_at_any_rate_awake_or_asleep() {
    for rate in [30, 60, 240] {
        in_the_air(GRAVITY, |mut scene| {
            let (_, weld) = cantilever(&mut scene, |weld| weld);
            for steps in [rate / 4, 2 * rate] {
                (0..steps).for_each(|_| scene.world.step(1.0 / rate as f32));
                assert_near(scene.force(weld), [0.0, 20.0], 0.1);
                assert_within(scene.torque(weld), 20.0, 0.1);
            }
        });
    }
}

#[test]
fn a_joint_breaks_once_if_its_load_is_too_great_and_says_so() {
    for (force, torque, breaks) in [(19.0, 99.0, 1), (99.0, 19.0, 1), (22.0, 22.0, 0)] {
        in_the_air(GRAVITY, |mut scene| {
            let unit = scene.unit();
            let (bar, weld) = cantilever(&mut scene, |weld| {
                weld.with_breaking_force(force * unit).with_breaking_torque(torque * unit * unit)
            });
            let mut broken = Vec::new();
            for _ in 0..SECOND {
                scene.world.step(DT);
                broken.extend(scene.world.broken_joints().map(|(id, _)| id));
            }
            assert_eq!(broken, vec![weld; breaks]);
            assert_eq!(scene.world.joint(weld).is_none(), breaks == 1);
            assert_eq!(scene.position(bar).y < -4.0, breaks == 1);
        });
    }
}
