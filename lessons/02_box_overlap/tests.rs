use super::*;

/// The steps, in the first five seconds, after which a square is colliding.
fn colliding_steps(mut player: Player<BoxOverlap>, square: usize) -> Vec<u64> {
    let mut steps = Vec::new();
    while player.wait(1).steps() < 300 {
        steps.extend(player.demo().squares[square].colliding.then_some(player.steps()));
    }
    steps
}

#[test]
fn the_first_two_squares_collide_in_the_known_steps() {
    for (square, first) in [(0, 61), (1, 106)] {
        let steps = colliding_steps(Player::new(), square);
        assert!((first..=179).all(|step| steps.contains(&step)), "{square}: {steps:?}");
    }
}

#[test]
fn nothing_collides_before_step_60_or_after_step_180() {
    for square in 0..6 {
        let steps = colliding_steps(Player::new(), square);
        assert!(steps.iter().all(|step| (60..=180).contains(step)), "{square}: {steps:?}");
    }
}

#[test]
fn grazing_squares_touch_for_a_second_with_no_flicker() {
    for square in [3, 5] {
        let steps = colliding_steps(Player::new(), square);
        assert!((61..120).all(|step| steps.contains(&step)), "{square}: {steps:?}");
    }
}

#[test]
fn grazing_is_no_collision_when_touching_does_not_count() {
    let mut player = Player::<BoxOverlap>::new();
    player.choose("Touching counts");
    assert!(colliding_steps(player, 5).iter().all(|step| !(62..119).contains(step)));
}

#[test]
fn each_side_is_ruled_out_by_its_own_test() {
    for (center, failed) in [
        ([60.0, 175.0], "A.left ≤ B.right"),
        ([500.0, 175.0], "B.left ≤ A.right"),
        ([250.0, 50.0], "A.top ≤ B.bottom"),
        ([250.0, 330.0], "B.top ≤ A.bottom"),
    ] {
        let mut player = Player::<BoxOverlap>::new();
        let text = player.choose("Drag two").drag([500.0, 195.0], center, 5).panel_text();
        assert!(text.contains(&format!("{failed}: false")), "{text}");
        assert_eq!(text.matches("false").count(), 1, "{text}");
        assert!(text.contains("They are apart"));
    }
}

// ANCHOR: scripted
#[test]
fn a_box_inside_another_collides_though_no_edges_cross() {
    let mut player = Player::<BoxOverlap>::new();
    player.choose("Drag two").drag([500.0, 195.0], [250.0, 175.0], 5);
    let [a, b] = player.demo().boxes;
    assert!(a.encloses(&b));
    assert!(player.panel_text().contains("They collide"));
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<BoxOverlap>();
}
// ANCHOR_END: scripted
