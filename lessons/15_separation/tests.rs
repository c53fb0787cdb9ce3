use super::*;

fn overlap(player: &Player<Separation>) -> f32 {
    player.demo().mean_overlap.last().unwrap()
}

#[test]
fn the_pile_sinks_without_separation_and_stands_up_again_with_it() {
    let mut player = Player::<Separation>::new();
    assert!(overlap(player.wait(400)) < 2.0, "{}", overlap(&player));
    assert!(overlap(player.choose("Separation").wait(600)) > 6.0, "{}", overlap(&player));
    assert!(overlap(player.choose("Separation").wait(200)) < 2.0, "{}", overlap(&player));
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
