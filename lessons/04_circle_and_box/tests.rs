use super::*;

/// What the panel says once the ball has been dragged to `center`.
fn panel_with_ball_at(center: [f32; 2]) -> String {
    Player::<CircleAndBox>::new().drag([560.0, 60.0], center, 5).panel_text()
}

fn assert_says(text: &str, lines: &[&str]) {
    assert!(lines.iter().all(|line| text.contains(line)), "{lines:?} in\n{text}");
}

#[test]
fn the_panel_works_the_example_of_the_chapter() {
    let text = Player::<CircleAndBox>::new().panel_text();
    let clamps = "x: clamp(560, 230, 500) = 500\ny: clamp(60, 140, 280) = 140";
    assert_says(&text, &[clamps, "100.0 ≤ 50: false", "They are apart"]);
}

#[test]
fn a_flat_side_pushes_straight_out_however_far_from_its_middle() {
    for x in [240.0, 365.0, 490.0] {
        assert_says(&panel_with_ball_at([x, 110.0]), &["(0.00, -1.00)", "depth, px: 20.0"]);
    }
}

#[test]
fn a_corner_pushes_along_the_line_to_the_centre() {
    assert_says(&panel_with_ball_at([524.0, 108.0]), &["(0.60, -0.80)", "depth, px: 10.0"]);
}

#[test]
fn a_ball_near_a_corner_misses_though_its_box_would_hit() {
    assert_says(&panel_with_ball_at([540.0, 100.0]), &["They are apart"]);
}

#[test]
fn a_centre_inside_leaves_through_the_nearest_side() {
    let text = panel_with_ball_at([250.0, 210.0]);
    assert_says(&text, &["(-1.00, 0.00)", "depth, px: 70.0", "The centre is inside"]);
}

#[test]
fn the_box_can_be_dragged_too() {
    let text = Player::<CircleAndBox>::new().drag([300.0, 200.0], [400.0, 150.0], 5).panel_text();
    assert_says(&text, &["clamp(560, 330, 600) = 560", "They collide"]);
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<CircleAndBox>();
}
