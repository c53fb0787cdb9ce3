use carom_benches::broad_phase::{Contender, Digest, Layout, Query, Scene, Workload};

/// What each contender finds in the first three frames.
fn answers(scene: &Scene, query: Query, count: usize) -> Vec<(&'static str, [Digest; 3])> {
    let workload = match scene.motion {
        Some(_) => Workload::new(scene, query, count),
        None => Workload::brief(scene, query, count),
    };
    let answer = |contender: Contender| {
        let (mut run, mut pairs) = (contender.runner(&workload), Vec::new());
        let digests = [(); 3].map(|()| {
            run(&mut pairs);
            Digest::of(&pairs)
        });
        (contender.name, digests)
    };
    Contender::all(query).into_iter().map(answer).collect()
}

fn pairs_a_box(scene: Scene) -> f32 {
    answers(&scene, Query::Pairs, 2_500)[0].1[0].count as f32 / 2_500.0
}

#[test]
fn every_contender_agrees_with_brute_force_on_every_layout() {
    for layout in Layout::all() {
        for query in Query::ALL {
            let answers = answers(&layout.into(), query, 1_200);
            for (name, digests) in &answers {
                assert_eq!(*digests, answers[0].1, "{name}, {layout:?}, {query:?}");
            }
        }
    }
}

#[test]
fn a_digest_ignores_order_and_nothing_else() {
    let digest = Digest::of(&[(0, 3), (1, 2)]);
    assert_eq!(digest, Digest::of(&[(1, 2), (0, 3)]));
    assert_ne!(digest, Digest::of(&[(0, 2), (1, 3)]));
}

#[test]
fn scenes_have_the_pairs_that_their_geometry_implies() {
    let uniform = Scene::from(Layout::Uniform);
    // A unit box meets those within a square of area 4, and each pair has two boxes.
    assert!((pairs_a_box(uniform) - 0.5).abs() < 0.05);
    assert!((pairs_a_box(Scene { density: 4.0, ..uniform }) - 2.0).abs() < 0.2);
    assert!(pairs_a_box(Scene { size_spread: 100.0, ..uniform }) > 2.0);
    // Six neighbours each, but for the edges.
    assert!((2.8..3.0).contains(&pairs_a_box(Layout::Packed.into())));
}

#[test]
fn frames_differ_unless_the_motion_is_zero() {
    for (motion, differs) in [(None, true), (Some(0.1), true), (Some(0.0), false)] {
        let answers = answers(&Scene { motion, ..Layout::Uniform.into() }, Query::Pairs, 500);
        let [first, second, _] = answers[0].1;
        assert_eq!(first != second, differs, "{motion:?}");
        assert!(answers.iter().all(|(_, digests)| *digests == answers[0].1), "{motion:?}");
    }
}
