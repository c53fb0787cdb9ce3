//! The scenes of `joints` are what they claim to be, and hinges mean the same in every engine.

use carom_benches::world::{
    Contender, Form, JOINTS, JointError, Outcome, Penetration, Piece, Pin, Role, Scene, chains,
};
use carom_geometry::prelude::*;

#[test]
fn the_scenes_have_their_counts() {
    let counts: Vec<_> =
        JOINTS.iter().map(|it| (it.name, it.steps, it.most_bodies(&it.scene(0)))).collect();
    assert_eq!(
        counts,
        [("joint_grid", 500, 9_993), ("rain", 1_000, 11_000), ("chains", 300, 4_200)]
    );
}

#[test]
fn a_loaded_chain_swings_down_and_holds_together() {
    let scene = chains(1, 1);
    let (mut world, mut error) = (Contender::CAROM.load(&scene), JointError::default());
    for _ in 0..10 {
        world.run(10);
        error.sample(&scene, &*world);
    }
    let load = world.state(scene.pieces.len() - 1).position;
    assert!(load.y < -8.0 && load.length() < 11.0, "{load}");
    assert!(error.mean() < 0.02, "{error:?}");
}

#[test]
fn ragdolls_arrive_where_they_are_listed_whole_and_apart() {
    let rain = JOINTS.iter().find(|trial| trial.name == "rain").unwrap();
    let scene = rain.scene(0);
    let cast = rain.cast(&scene);
    for contender in Contender::ALL {
        let mut world = contender.load(&scene);
        // Long enough for the first showers to be replaced.
        (0..400).for_each(|step| (rain.script)(&mut *world, step));
        let present = (scene.pieces.len()..cast.pieces.len()).filter(|&body| world.has(body));
        assert_eq!(present.count(), 11_000, "{}", contender.name);
        let (mut error, mut penetration) = (JointError::default(), Penetration::default());
        error.sample(&cast, &*world);
        penetration.sample(&cast, &*world);
        assert!(error.mean() < 1e-4 && penetration.mean() == 0.0, "{}", contender.name);
    }
}

/// A level arm, hinged at one end to a post that is turned. Its weight gives a torque of 1 N m.
fn arm(limits: Option<[f32; 2]>, friction: f32) -> Scene {
    let post = Piece { angle: 1.0, ..Piece::new(Role::Fixed, Form::square(0.5), Vec2::ZERO) };
    let arm = Piece::new(Role::Dynamic, Form::Rectangle(vec2(1.0, 0.2)), vec2(0.5, 0.0));
    Scene {
        gravity: Scene::GRAVITY_10,
        sleeps: false,
        bin: Aabb::new([-2.0, -2.0], [2.0, 2.0]),
        pieces: vec![post, arm],
        hinges: vec![Pin { limits, friction, ..Pin::new(0, 1, Vec2::ZERO) }],
    }
}

#[test]
fn limits_and_friction_stop_an_arm_in_every_engine() {
    for (scene, expected) in [(arm(Some([-0.5, 0.1]), 0.5), -0.5), (arm(None, 1.5), 0.0)] {
        for contender in Contender::ALL {
            let mut world = contender.load(&scene);
            world.run(90);
            let angle = world.state(1).rotation.to_angle();
            assert!((angle - expected).abs() < 0.02, "{}: {angle}", contender.name);
        }
    }
}

#[test]
fn a_known_gap_is_measured_and_breaks_the_limit() {
    let scene = arm(None, 0.0);
    let outcome = |gap: f32| {
        let (mut world, mut outcome) = (Contender::CAROM.load(&scene), Outcome::default());
        world.teleport(1, vec2(0.5, gap));
        outcome.joint_error.sample(&scene, &*world);
        outcome
    };
    assert!((outcome(0.25).joint_error.mean() - 0.25).abs() < 1e-6);
    assert!(outcome(0.25).faults(&outcome(0.25)).is_empty());
    assert_eq!(outcome(0.26).faults(&outcome(0.25)), ["joint error"]);
}
