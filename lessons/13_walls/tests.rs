use super::*;

#[test]
fn circles_and_squares_stay_inside_for_a_minute() {
    for view in ["Circles", "Squares"] {
        let mut player = Player::<ClosedBox>::new();
        player.choose(view);
        let is_round = matches!(player.demo().bodies[0].shape(), Shape::Circle(_));
        assert_eq!(is_round, view == "Circles");
        while player.wait(1).steps() < 3600 {
            assert!(player.demo().bodies.iter().all(|body| ARENA.encloses(&body.bounds())));
        }
    }
}

#[test]
fn the_worked_example_is_put_back_and_turned_round() {
    let mut ball = heavy_ball(vec2(728.0, 200.0), 1.0).with_velocity([240.0, 50.0]);
    Walls::new(ARENA).confine(&mut ball);
    assert_eq!(motions([&ball]), [(vec2(725.0, 200.0), vec2(-240.0, 50.0))]);
}

#[test]
fn a_ball_that_is_already_leaving_a_wall_keeps_its_velocity() {
    let mut ball = heavy_ball(vec2(150.0, 0.0), 0.5).with_velocity([50.0, 50.0]);
    Walls::new(ARENA).confine(&mut ball);
    assert_eq!(motions([&ball]), [(vec2(150.0, 25.0), vec2(50.0, 50.0))]);
}

#[test]
fn a_blind_wall_traps_the_ball_that_starts_in_it() {
    let height = |player: &Player<ClosedBox>| player.demo().bodies[FOLLOWED].position().y;
    let mut player = Player::<ClosedBox>::new();
    assert!(height(player.choose("Gravity").wait(60)) > 70.0);
    assert!(height(player.choose("Mistake: reflect blindly").wait(120)) < 2.0);
}

#[test]
fn a_square_that_hits_a_flat_side_off_centre_leaves_straight() {
    let mut bodies = six_squares(1.0);
    bodies[0].set_position([500.0, 100.0]);
    bodies[0].set_velocity([60.0, 0.0]);
    bodies[1].set_position([560.0, 130.0]);
    bodies[1].set_velocity([0.0, 0.0]);
    let start = ClosedBox { bodies, has_gravity: false, ..ClosedBox::new(&Setup::default()) };
    let mut player = Player::from_demo(start);
    let bodies = &player.wait(20).demo().bodies;
    assert_eq!([bodies[0].velocity(), bodies[1].velocity()], [Vec2::ZERO, vec2(60.0, 0.0)]);
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<ClosedBox>();
}
