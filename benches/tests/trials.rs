//! The scenes of `suite` and `games` are what they claim to be, and every engine is judged alike.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use carom_benches::world::{
    Contender, Form, GAMES, Outcome, Penetration, Piece, Role, STEP, SUITE, Scene, StepTimes,
    TOO_FAST, Trial,
};
use carom_geometry::prelude::*;

fn in_space(pieces: Vec<Piece>) -> Scene {
    Scene {
        gravity: Vec2::ZERO,
        sleeps: true,
        bin: Aabb::new([-9.0, -9.0], [9.0, 9.0]),
        pieces,
        hinges: Vec::new(),
    }
}

fn penetration(scene: &Scene, contender: &Contender) -> Penetration {
    let mut penetration = Penetration::default();
    penetration.sample(scene, &*contender.load(scene));
    penetration
}

fn named(name: &str) -> Trial {
    Trial::all().into_iter().find(|trial| trial.name == name).unwrap()
}

#[test]
fn the_suite_has_the_counts_of_box2ds_benchmark() {
    let counts: Vec<_> =
        SUITE.iter().map(|it| (it.name, it.steps, it.scene(0).dynamic_count())).collect();
    let expected = [
        ("large_pyramid", 500, 5_050),
        ("many_pyramids", 200, 22_000),
        ("tumbler", 750, 2_025),
        ("washer", 500, 8_100),
        ("smash", 300, 9_601),
        ("spinner", 500, 6_076),
        ("junkyard", 800, 8_000),
        ("compounds", 500, 3_000),
    ];
    assert_eq!(counts, expected);
}

#[test]
fn games_are_seeded_of_a_games_size_and_start_apart_in_the_bin() {
    for trial in GAMES.iter().chain(TOO_FAST) {
        let (name, scene) = (trial.name, trial.scene(3));
        assert!(scene == trial.scene(3) && scene != trial.scene(4), "{name}");
        assert!((500..=3_000).contains(&scene.dynamic_count()), "{name}");
        assert!((300..=600).contains(&trial.steps) && scene.sleeps, "{name}");
        assert!(scene.pieces.iter().all(|it| !it.moves() || scene.holds(it.position)), "{name}");
        assert_eq!(penetration(&scene, &Contender::CAROM).mean(), 0.0, "{name}");
    }
}

#[test]
fn a_known_overlap_is_found_for_every_form_in_every_engine() {
    let wedge = vec![vec2(0.0, 0.0), vec2(2.0, 0.0), vec2(0.0, 1.0)];
    // A form, its angle, and how far below its origin it then reaches.
    let cases = [
        (Form::Circle(0.5), 0.0, 0.5),
        (Form::square(1.0), FRAC_PI_4, 0.5_f32.sqrt()),
        (Form::Capsule { core: 1.0, radius: 0.25 }, FRAC_PI_2, 0.75),
        (Form::Polygon(wedge), -FRAC_PI_2, 2.0),
        (Form::cross(vec2(2.0, 0.2)), 0.0, 1.0),
    ];
    for (form, angle, reach) in cases {
        let body = Piece { angle, ..Piece::new(Role::Dynamic, form, Vec2::Y * (reach - 0.03)) };
        let floor = Piece::new(Role::Fixed, Form::Segment(vec2(10.0, 0.0)), vec2(-5.0, 0.0));
        // This overlaps the floor, but neither is dynamic.
        let post = Piece::new(Role::Kinematic, Form::square(1.0), vec2(4.0, 0.0));
        let scene = in_space(vec![body, floor, post]);
        for contender in Contender::ALL {
            let depth = penetration(&scene, contender).mean();
            assert!((depth - 0.03).abs() < 1e-4, "{}: {depth} in {scene:?}", contender.name);
        }
    }
}

#[test]
fn a_race_times_every_step_and_counts_what_leaves_a_loop() {
    let corners = vec![vec2(-2.0, -2.0), vec2(-2.0, 2.0), vec2(2.0, 2.0), vec2(2.0, -2.0)];
    let ball = |x| Piece::new(Role::Dynamic, Form::Circle(0.5), vec2(x, 0.0));
    let pieces =
        vec![Piece::new(Role::Fixed, Form::Loop(corners), Vec2::ZERO), ball(0.0), ball(5.0)];
    let scene = Scene { gravity: Scene::GRAVITY_10, ..in_space(pieces) };
    for outcome in named("tumbler").race(&scene, Contender::ALL) {
        assert_eq!((outcome.times.0.len(), outcome.outside), (750, 1));
    }
}

#[test]
fn the_plough_follows_its_sine() {
    let junkyard = named("junkyard");
    let mut scene = junkyard.scene(0);
    scene.pieces.truncate(1);
    for contender in Contender::ALL {
        let mut world = contender.load(&scene);
        for step in 0..600 {
            (junkyard.script)(&mut *world, step);
            world.step(STEP);
        }
        assert!(
            (world.state(0).position.x - 60.0 * 2_f32.sin()).abs() < 0.01,
            "{}",
            contender.name
        );
    }
}

#[test]
fn each_limit_is_enforced() {
    let ball = |x| Piece::new(Role::Dynamic, Form::Circle(0.5), vec2(x, 0.0));
    let outcome = |depth: f32, outside, longest| Outcome {
        penetration: penetration(&in_space(vec![ball(0.0), ball(1.0 - depth)]), &Contender::CAROM),
        times: StepTimes(vec![0.5, longest]),
        outside,
        ..Outcome::default()
    };
    let box2d = outcome(0.1, 1, 1.0);
    assert!(outcome(0.109, 1, 2.0).faults(&box2d).is_empty());
    assert_eq!(outcome(0.111, 2, 2.1).faults(&box2d), ["overlap", "outside", "longest"]);
}
