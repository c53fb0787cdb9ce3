use super::*;

#[test]
fn controls_change_their_values_and_are_no_clicks_on_the_stage() {
    let mut player = Player::<Probe>::new();
    player.choose("Pear").choose("Lit").slide("Gravity", 9.8).choose("Go").choose("Second");
    let probe = player.wait(5).demo();
    assert_eq!((probe.flavour, probe.lit, probe.gravity), ('p', true, 9.8));
    assert_eq!((probe.button_presses, probe.view), (1, 1));
    assert!(probe.clicks.is_empty());
}

#[test]
fn the_controls_of_an_overfull_panel_can_still_be_used() {
    let mut player = Player::from_demo(Probe { extra_rows: 30, ..Probe::default() });
    assert_eq!(player.choose("Go").demo().button_presses, 1);
}

#[test]
fn tab_goes_round_the_views() {
    let mut player = Player::<Probe>::new();
    assert_eq!([0; 3].map(|_| player.tap(Key::Tab).demo().view), [1, 0, 1]);
}

#[test]
fn a_click_arrives_once_in_world_coordinates_wherever_the_camera_is() {
    let camera_offset = vec2(5000.0, -300.0);
    let mut player = Player::from_demo(Probe { camera_offset, ..Probe::default() });
    let clicks = &player.click([5100.0, -200.0]).wait(3).demo().clicks;
    assert!(matches!(clicks[..], [click] if click.abs_diff_eq(vec2(5100.0, -200.0), 0.01)));
}

#[test]
fn off_the_stage_there_is_no_pointer_and_no_scrolling() {
    let mut player = Player::<Probe>::new();
    let probe = player.move_to([10.0, 10.0], 1).scroll(1.0).move_to([800.0, 10.0], 1).scroll(1.0);
    assert_eq!((probe.demo().pointer, probe.demo().scrolled), (None, 1.0));
}

#[test]
fn a_press_and_release_within_one_frame_is_not_lost() {
    let mut player = Player::<Probe>::new();
    player.move_to([50.0, 50.0], 1);
    for key in [Key::Space, Key::Right, Key::Mouse] {
        player.hold(key).release(key);
    }
    let probe = player.wait(3).demo();
    assert_eq!((probe.space_presses, probe.walked, probe.clicks.len()), (1, 1.0, 1));
}

#[test]
fn a_held_key_that_repeats_is_pressed_once() {
    let mut player = Player::<Probe>::new();
    assert_eq!(player.hold(Key::Space).wait(5).hold(Key::Space).wait(5).demo().space_presses, 1);
}

#[test]
fn a_dragged_shape_keeps_its_grip_and_cannot_leave_the_stage() {
    let mut player = Player::<Probe>::new();
    let center = |player: &Player<Probe>| player.demo().ball.unwrap().center;
    player.drag([110.0, 100.0], [310.0, 250.0], 3).move_to([500.0, 50.0], 3);
    assert!(center(&player).abs_diff_eq(vec2(300.0, 250.0), 0.01));
    player.drag([300.0, 250.0], [2000.0, 250.0], 3);
    assert!(center(&player).abs_diff_eq(vec2(750.0, 250.0), 0.01));
}

#[test]
fn a_drag_that_starts_beside_a_shape_does_not_pick_it_up() {
    let mut player = Player::<Probe>::new();
    player.drag([50.0, 100.0], [200.0, 100.0], 20);
    assert_eq!(player.demo().ball.unwrap().center, vec2(100.0, 100.0));
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Probe>();
}

#[test]
#[should_panic(expected = "body 0 is at")]
fn the_stress_test_notices_a_state_that_is_not_finite() {
    #[derive(Clone)]
    struct Fragile(Vec2);
    impl Demo for Fragile {
        fn new(_: &Setup) -> Self {
            Self(vec2(100.0, 100.0))
        }
        fn input(&mut self, input: &Input) {
            self.0 += input.clicked().map_or(Vec2::ZERO, |_| Vec2::ZERO.normalize());
        }
        fn draw(&self, _: &mut Canvas) {}
        fn trace(&self) -> Vec<Motion> {
            vec![(self.0, Vec2::ZERO)]
        }
    }
    carom_sandbox::stress::<Fragile>();
}
