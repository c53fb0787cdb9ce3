use super::*;

#[test]
fn one_second_moves_each_square_by_its_velocity() {
    let mut player = Player::<MovingSquares>::new();
    player.wait(60);
    for (now, start) in player.demo().squares.iter().zip(THE_SIX) {
        assert!(now.position.abs_diff_eq(start.position + start.velocity, 0.01), "{now:?}");
    }
}

#[test]
fn the_six_start_again_every_five_seconds() {
    let mut player = Player::<MovingSquares>::new();
    assert_ne!(player.wait(299).demo().squares, THE_SIX);
    assert_eq!(player.wait(1).demo().squares, THE_SIX);
    assert_eq!(player.wait(300).demo().squares, THE_SIX);
}

#[test]
fn the_distance_covered_does_not_depend_on_the_step_rate() {
    for rate in [30, 60, 144] {
        let mut lesson = MovingSquares::new(&Setup::default());
        (0..rate).for_each(|_| lesson.step(1.0 / rate as f32));
        assert!((lesson.squares[0].position.y - 100.0).abs() < 0.01, "at {rate} Hz");
    }
}

#[test]
fn the_panel_predicts_the_next_step_of_the_watched_square() {
    let mut player = Player::<MovingSquares>::new();
    player.tap(Key::Char('p')).choose("4");
    assert!(player.panel_text().contains("= 350.00 + (-50) × 1/60\n= 349.17"));
    player.tap(Key::Char('.'));
    assert!(player.panel_text().contains("position, px: (349.17, 75.83)"));
}

#[test]
fn the_trace_and_the_picture_have_each_square_at_its_centre() {
    let player = Player::<MovingSquares>::new();
    assert_eq!(player.demo().trace()[1], (vec2(275.0, 325.0), vec2(0.0, -50.0)));
    assert_eq!(player.color_at([290.0, 340.0]), Color::TEAL);
}

#[test]
fn an_arrow_passes_behind_a_number_and_keeps_its_head() {
    let mut player = Player::<MovingSquares>::new();
    // Now square 2's arrow runs from the corner of square 0, past its number, to its centre.
    let square = player.wait(60).demo().squares[0].square();
    assert_eq!(player.color_at(square.min + 7.0), Color::TEAL);
    assert_eq!(player.color_at(square.center() - 4.0), Color::INK);
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<MovingSquares>();
}
