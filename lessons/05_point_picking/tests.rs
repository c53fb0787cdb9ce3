use super::*;

const ZOOM: &str = "Zoom (or turn the wheel)";

fn picked_at(point: [f32; 2]) -> Option<usize> {
    Player::<PointPicking>::new().move_to(point, 1).demo().picked()
}

#[test]
fn hovering_picks_a_box_a_circle_or_nothing() {
    let points = [[120.0, 90.0], [540.0, 150.0], [400.0, 50.0]];
    assert_eq!(points.map(picked_at), [Some(0), Some(3), None]);
}

#[test]
fn the_corner_of_a_circles_box_is_not_in_the_circle() {
    assert_eq!(picked_at([585.0, 65.0]), None);
}

#[test]
fn where_two_overlap_the_one_drawn_on_top_wins() {
    assert_eq!(picked_at([280.0, 190.0]), Some(1));
}

#[test]
fn a_dragged_shape_does_not_jump_to_the_pointer_and_stays_where_it_is_left() {
    let mut player = Player::<PointPicking>::new();
    player.drag([120.0, 90.0], [520.0, 100.0], 1).move_to([50.0, 350.0], 5);
    let shapes = &player.demo().shapes;
    assert!(shapes[0].centroid().abs_diff_eq(vec2(600.0, 150.0), 0.01));
    assert_eq!(shapes[3].centroid(), vec2(540.0, 110.0), "the shape passed over stays put");
}

#[test]
fn the_panel_works_the_example_of_the_chapter() {
    let text = Player::<PointPicking>::new().move_to([200.0, 120.0], 1).panel_text();
    assert!(text.contains("x: (300 - 25) / 1.38 = 200"), "{text}");
    assert!(text.contains("x: 110 ≤ 200 ≤ 290: true"), "{text}");
}

#[test]
fn what_is_picked_is_what_is_drawn_at_any_zoom() {
    for zoom in [0.5, 1.0, 2.0] {
        let mut player = Player::<PointPicking>::new();
        player.slide(ZOOM, zoom).move_to([500.0, 240.0], 1);
        assert_eq!((player.demo().zoom, player.demo().picked()), (zoom, Some(2)));
        assert_eq!(player.color_at([520.0, 260.0]), Color::SALMON);
    }
}

#[test]
fn a_negative_offset_is_subtracted_in_brackets() {
    let mut player = Player::<PointPicking>::new();
    let text =
        player.slide("Zoom (or turn the wheel)", 1.4).move_to([520.0, 130.0], 1).panel_text();
    assert!(text.contains("x: (820 - (-181))"), "{text}");
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<PointPicking>();
}
