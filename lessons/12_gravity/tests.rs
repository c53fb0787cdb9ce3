use super::*;

fn energy_gained(player: &Player<Gravity>) -> [f32; 2] {
    player.demo().energy_gained.each_ref().map(|series| series.last().unwrap())
}

#[test]
fn the_two_orders_fall_to_either_side_of_the_exact_answer() {
    let mut player = Player::<Gravity>::new();
    for (ball, fall) in player.wait(60).demo().balls.iter().zip([99.735, 96.465]) {
        assert!((ball.position().y - START.y - fall).abs() < 0.01, "{}", ball.position());
        assert!((ball.velocity().y - 196.2).abs() < 0.01);
    }
}

#[test]
fn position_first_gains_energy_and_velocity_first_loses_as_much() {
    for (rate, percent) in [("60", 6.4), ("20", 19.1), ("10", 38.1)] {
        let mut player = Player::<Gravity>::new();
        let [velocity_first, position_first] = energy_gained(player.choose(rate).wait(590));
        assert!((position_first - percent).abs() < 0.5, "{rate}: {position_first}");
        assert!((velocity_first + percent).abs() < 0.5, "{rate}: {velocity_first}");
    }
}

#[test]
fn heavy_and_light_fall_alike() {
    let mut balls = [light_ball(Vec2::ZERO, 1.0), heavy_ball(Vec2::ZERO, 1.0)];
    for ball in &mut balls {
        (0..60).for_each(|_| integrate(ball, EARTH, TIME_STEP));
    }
    assert_eq!(balls[0].position(), balls[1].position());
}

#[test]
fn the_crowd_falls_out_of_sight_and_starts_again() {
    let in_sight = |player: &Player<Gravity>| {
        player.demo().balls.iter().filter(|ball| ARENA.contains(ball.position())).count()
    };
    let mut player = Player::<Gravity>::new();
    assert_eq!(in_sight(player.choose("The crowd")), 22);
    assert_eq!(in_sight(player.wait(160)), 0);
    assert!((0..120).any(|_| in_sight(player.wait(1)) == 22));
}

#[test]
fn a_step_for_each_frame_makes_the_fall_depend_on_the_display() {
    for (rate, expected) in [(30, 92.0), (60, 359.0), (144, 1990.0)] {
        let (mut y, mut speed) = (0.0_f32, 0.0);
        for _ in 0..rate {
            speed = (speed + 0.2) * 0.999;
            y += speed;
        }
        assert!((y - expected).abs() < 1.0, "{y} at {rate} Hz");
    }
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Gravity>();
}
