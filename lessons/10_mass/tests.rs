use super::*;

#[test]
fn light_meets_heavy_at_step_30_and_leaves_at_the_known_velocity() {
    let start = Mass::start(View::OneHit, &Setup::default(), 100.0);
    let mut player = Player::from_demo(Mass { balls: one_hit(100.0, 0.9), ..start });
    assert!(player.wait(29).demo().last_hit.is_none());
    let expected = [vec2(-90.693, -105.347), vec2(-17.893, 1.053)];
    for (ball, expected) in player.wait(1).demo().balls.iter().zip(expected) {
        assert!(ball.velocity().distance(expected) < 0.01, "{}", ball.velocity());
    }
}

#[test]
fn the_crowd_keeps_its_momentum_and_energy_while_the_shares_change() {
    let totals = |demo: &Mass| {
        let momentum: Vec2 = demo.balls.iter().map(Body::momentum).sum();
        (momentum, demo.energy.total.last().unwrap(), demo.energy.light.last().unwrap())
    };
    let mut player = Player::<Mass>::new();
    let (before, after) = (totals(player.wait(1).demo()), totals(player.wait(1800).demo()));
    assert!(before.0.distance(after.0) < 0.1, "{before:?} {after:?}");
    assert!((after.1 / before.1 - 1.0).abs() < 1e-4, "{before:?} {after:?}");
    assert!(after.2 > 1.5 * before.2, "{before:?} {after:?}");
    assert!(player.demo().balls.iter().all(|ball| ARENA.grown(26.0).contains(ball.position())));
}

#[test]
fn the_changes_in_velocity_are_in_the_inverse_ratio_of_the_masses() {
    let mut player = Player::<Mass>::new();
    player.choose("One hit").slide("Big ball's mass", 4.0).wait(40);
    let change =
        |index: usize| player.demo().balls[index].velocity() - one_hit(4.0, 1.0)[index].velocity();
    assert!(change(0).length() > 100.0 && (change(0) + 4.0 * change(1)).length() < 0.01);
    assert!(player.panel_text().contains("(1/1 + 1/4)"));
}

#[test]
fn the_worked_example_has_an_impulse_of_160() {
    assert_eq!(bounce_impulse(100.0, 1.0, 1.0 + 1.0 / 4.0), 160.0);
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Mass>();
}
