use super::*;

/// The mean overlap, and the mean height of the balls above the bottom row.
fn overlap_and_height(player: &Player<Separation>) -> (f32, f32) {
    let Separation { balls, mean_overlap, .. } = player.demo();
    let heights = balls.iter().map(|ball| BIN.max.y - ball.bounds().max.y);
    (mean_overlap.last().unwrap(), heights.sum::<f32>() / balls.len() as f32)
}

#[test]
fn the_pile_sinks_without_separation_and_stands_up_again_with_it() {
    let mut player = Player::<Separation>::new();
    let standing = overlap_and_height(player.wait(400));
    let melted = overlap_and_height(player.choose("Separation").wait(600));
    let risen = overlap_and_height(player.choose("Separation").wait(200));
    assert!(standing.0 < 2.0 && standing.1 > 20.0, "{standing:?}");
    assert!(melted.0 > 6.0 && melted.1 < 1.0, "{melted:?}");
    assert!(risen.0 < melted.0 / 2.0 && risen.1 > 0.8 * standing.1, "{risen:?} {standing:?}");
}

#[test]
fn clicks_and_the_button_add_balls_up_to_the_limit() {
    let mut player = Player::<Separation>::new();
    assert_eq!(player.click([375.0, 30.0]).demo().balls.len(), 61);
    for _ in 0..10 {
        player.choose("Drop 30 more");
    }
    assert!(player.panel_text().contains("300 of at most 300"));
}

#[test]
fn the_lighter_ball_moves_more() {
    let mut player = Player::<Separation>::new();
    let [a, b] = player.choose("Who moves").demo().two_balls.separated();
    assert!((a.position().x - 280.0).abs() < 0.001 && (b.position().x - 440.0).abs() < 0.001);
    assert!(player.panel_text().contains("60.0 × 1.00 / 1.33 = 45.0"));
    let text = player.slide("B's mass", 1.0).drag([470.0, 200.0], [450.0, 200.0], 3).panel_text();
    assert_eq!(text.matches("80.0 × 1.00 / 2.00 = 40.0").count(), 2, "{text}");
}

#[test]
fn two_balls_on_one_spot_are_parted() {
    let mut two = TwoBalls::new();
    two.balls[1].set_position(two.balls[0].position());
    let [a, b] = two.separated();
    assert!((a.position().distance(b.position()) - 160.0).abs() < 0.001);
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Separation>();
}
