use super::*;

fn verdicts_at(place: [f32; 2]) -> [&'static str; 3] {
    let mut player = Player::<Hitboxes>::new();
    let lesson = player.move_to(on_stage(place), 1).demo();
    METHODS.map(|(_, method)| lesson.verdict(method).0)
}

#[test]
fn all_agree_on_the_trunk_and_far_away() {
    assert_eq!(verdicts_at([15.0, 20.0]), ["Hit"; 3]);
    assert_eq!(verdicts_at([15.0, -8.0]), ["Clear"; 3]);
}

#[test]
fn one_box_hits_in_an_empty_corner() {
    assert_eq!(verdicts_at([3.0, 5.0]), ["False hit", "Clear", "Clear"]);
}

#[test]
fn several_boxes_miss_the_tip_of_a_thorn() {
    assert_eq!(verdicts_at([24.2, 5.8]), ["Hit", "Missed hit", "Hit"]);
}

#[test]
fn the_ball_goes_to_the_same_place_from_any_column() {
    for shift in [-250.0, 0.0, 250.0] {
        let mut player = Player::<Hitboxes>::new();
        let ball = player.move_to(on_stage([9.0, 30.0]) + vec2(shift, 0.0), 1).demo().ball;
        assert!(ball.center.abs_diff_eq(vec2(9.0, 30.0), 0.01), "{ball:?}");
    }
}

#[test]
fn the_panel_has_the_areas_that_the_chapter_gives() {
    let text = Player::<Hitboxes>::new().panel_text();
    let areas: Vec<&str> = text.lines().filter_map(|line| line.split("over: ").nth(1)).collect();
    assert_eq!(areas, ["500 px²", "0 px²", "0 px²", "220 px²", "0 px²", "0 px²"]);
}

#[test]
fn the_switch_shades_where_a_method_is_wrong() {
    let mut player = Player::<Hitboxes>::new();
    let empty_corner = on_stage([28.0, 35.0]) - vec2(250.0, 0.0);
    assert_eq!(player.color_at(empty_corner), Color::STAGE);
    assert_ne!(player.choose("Show where each is wrong").color_at(empty_corner), Color::STAGE);
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Hitboxes>();
}
