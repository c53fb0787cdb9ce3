use super::*;

/// Two overlapping balls: the left one moves right at `speed`, and the right one left.
fn head_on(speed: f32, restitution: f32) -> Vec<Body> {
    let ball = |x, speed| light_ball(vec2(x, 200.0), restitution).with_velocity([speed, 0.0]);
    vec![ball(100.0, speed), ball(115.0, -speed)]
}

fn playing(balls: Vec<Body>) -> Player<Bounce> {
    Player::from_demo(Bounce { balls, ..Bounce::new(&Setup::default()) })
}

#[test]
fn the_six_bounce_at_the_known_steps_and_keep_their_energy() {
    let (mut player, mut steps) = (Player::<Bounce>::new(), Vec::new());
    while player.wait(1).steps() < 300 {
        steps.resize(player.demo().hits.len(), player.steps());
        let energy: f32 = player.demo().balls.iter().map(Body::kinetic_energy).sum();
        assert!((energy - 12_500.0).abs() < 0.05, "{energy}");
    }
    assert_eq!(steps, [69, 84, 106, 124]);
    assert_eq!(player.demo().trace(), motions(&six_circles(1.0)));
}

#[test]
fn the_worked_example_leaves_at_a_right_angle() {
    let mut a = light_ball(Vec2::ZERO, 1.0).with_velocity([100.0, 0.0]);
    let mut b = light_ball(vec2(16.0, 12.0), 1.0);
    bounce_equals(&mut a, &mut b, vec2(0.8, 0.6), 80.0);
    assert_eq!([whole(a.velocity()), whole(b.velocity())], ["(36, -48)", "(64, 48)"]);
}

#[test]
fn a_pair_that_still_overlaps_bounces_only_once() {
    let mut player = playing(head_on(6.0, 1.0));
    let Bounce { balls, hits, .. } = player.wait(10).demo();
    assert!(balls[0].intersects(&balls[1]));
    assert_eq!((hits.len(), balls[0].velocity().x), (1, -6.0));
}

#[test]
fn the_library_reverses_a_closing_pair_and_leaves_a_parting_one() {
    for (speed, expected) in [(1.0, -0.9), (-1.0, -1.0)] {
        let [a, b] = &mut head_on(speed, 0.9)[..] else { unreachable!() };
        let contact = a.contact(b).unwrap();
        bounce(a, b, &contact);
        assert!((a.velocity().x - expected).abs() < 1e-6 && b.velocity() == -a.velocity());
    }
}

#[test]
fn the_wrong_sign_makes_balls_stick() {
    let mut player = Player::<Bounce>::new();
    assert!(!player.wait(280).demo().balls.iter().any(is_flashing));
    player.choose("Mistake: wrong sign").wait(280);
    assert!(player.demo().balls.iter().filter(|ball| is_flashing(ball)).count() >= 2);
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Bounce>();
}
