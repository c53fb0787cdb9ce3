use super::*;

/// A pit with a ball of radius 20 for each centre and velocity.
fn pit_of(motions: &[([f32; 2], [f32; 2])], gravity: f32) -> Player<BallPit> {
    let ball = |&(center, velocity): &([f32; 2], [f32; 2])| {
        let body = Body::dynamic(Circle::new(center, 20.0)).with_restitution(RESTITUTION);
        Ball { body: body.with_velocity(velocity), color: Color::TEAL, flash: 0.0 }
    };
    let balls = motions.iter().map(ball).collect();
    Player::from_demo(BallPit { balls, gravity, ..BallPit::new(&Setup::default()) })
}

#[test]
fn it_begins_with_five_balls_whose_mass_is_their_radius() {
    let pit = BallPit::new(&Setup::default());
    assert_eq!(pit.balls.len(), 5);
    for Ball { body, .. } in &pit.balls {
        assert!((body.bounds().size().x / 2.0 - body.mass()).abs() < 1e-3);
        assert!((15.0..35.0).contains(&body.mass()) && body.velocity().abs().max_element() < 240.0);
        assert!(Aabb::new([100.0, 100.0], [400.0, 300.0]).contains(body.position()));
    }
}

#[test]
fn a_click_adds_one_ball_and_holding_fills_the_pit_but_no_more() {
    let mut player = Player::<BallPit>::new();
    assert!(player.click([600.0, 50.0]).wait(60).panel_text().contains("Balls: 6"));
    player.hold(Key::Mouse).wait(1500);
    assert_eq!(player.demo().balls.len(), MOST_BALLS);
    let pit = player.demo().walls.arena().grown(0.01);
    assert!(player.demo().balls.iter().all(|ball| pit.encloses(&ball.body.bounds())));
}

#[test]
fn a_ball_leaves_by_the_open_top_and_comes_back() {
    let mut player = pit_of(&[([300.0, 100.0], [0.0, -720.0])], GRAVITY);
    assert!(player.wait(60).demo().trace()[0].0.y < -200.0);
    assert!(player.wait(60).demo().trace()[0].0.y > 0.0);
}

#[test]
fn the_air_takes_six_percent_of_the_speed_in_a_second() {
    let mut player = pit_of(&[([100.0, 100.0], [100.0, 0.0])], 0.0);
    assert!((player.wait(60).demo().trace()[0].1.x - 94.17).abs() < 0.01);
}

#[test]
fn a_hit_is_counted_once_and_resting_is_not_counted() {
    let head_on = [([300.0, 200.0], [100.0, 0.0]), ([400.0, 200.0], [-100.0, 0.0])];
    assert_eq!(pit_of(&head_on, 0.0).wait(90).demo().collisions, 1);
    let stacked = [([300.0, 380.0], [0.0, 0.0]), ([300.0, 340.0], [0.0, 0.0])];
    assert_eq!(pit_of(&stacked, GRAVITY).wait(300).demo().collisions, 0);
}

#[test]
fn a_shake_throws_every_ball_upwards() {
    let mut player = pit_of(&[([100.0, 380.0], [0.0, 0.0]), ([500.0, 380.0], [0.0, 0.0])], GRAVITY);
    assert!(player.tap(Key::Space).demo().trace().iter().all(|(_, velocity)| velocity.y < -250.0));
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<BallPit>();
}
