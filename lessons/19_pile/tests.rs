use super::*;

fn with_bodies(count: usize) -> Pile {
    Pile::new(&Setup { bodies: Some(count), ..Setup::default() })
}

fn after(steps: u32, mut pile: Pile) -> Pile {
    (0..steps).for_each(|_| pile.step(TIME_STEP));
    pile
}

#[test]
fn a_click_drops_one_light_ball_at_rest() {
    let mut player = Player::<Pile>::new();
    player.tap(Key::Char('p')).click([400.0, 30.0]);
    let [.., ball] = &player.demo().balls[..] else { panic!("no balls") };
    assert_eq!(player.demo().balls.len(), 23);
    assert!(ball.position().distance(vec2(400.0, 30.0)) < 0.01);
    assert_eq!((ball.velocity(), ball.mass(), ball.restitution()), (Vec2::ZERO, 1.0, 0.9));
}

#[test]
fn holding_pours_until_the_button_comes_up() {
    let mut player = Player::<Pile>::new();
    player.move_to([400.0, 30.0], 1).hold(Key::Mouse).wait(120).release(Key::Mouse).wait(1);
    let count = player.demo().balls.len();
    assert!(count > 42, "{count}");
    assert_eq!(player.wait(30).demo().balls.len(), count);
}

#[test]
fn walls_come_last_so_every_step_ends_with_every_ball_inside() {
    let mut pile = with_bodies(1000);
    assert!(pile.walls.arena().size().x > 2.0 * ARENA.size().x);
    for step in 0..300 {
        pile.step(TIME_STEP);
        let room = pile.walls.arena().grown(0.001);
        assert!(pile.balls.iter().all(|ball| room.encloses(&ball.bounds())), "step {step}");
    }
}

#[test]
fn the_broad_phase_lists_every_pair_of_boxes_that_meet() {
    let mut pile = after(200, with_bodies(300));
    let mut meeting = 0;
    for_each_pair(&mut pile.boxes, |a, b| meeting += usize::from(a.intersects(b)));
    assert!(meeting > 50);
    assert_eq!(pile.pairs.len(), meeting);
}

#[test]
fn balls_dropped_on_one_spot_come_apart() {
    let balls = vec![light_ball(vec2(375.0, 200.0), RESTITUTION); 2];
    let pile = after(1, Pile { balls, ..with_bodies(2) });
    assert!(pile.balls[0].position().distance(pile.balls[1].position()) > 19.99);
}

#[test]
fn one_pass_leaves_a_deep_pile_squashed_and_restless() {
    let place = |index: u16| {
        vec2(f32::from(index % 35), f32::from(index / 35)) * 21.0 + 12.0 + f32::from(index % 3)
    };
    let balls = (0..600).map(|index| light_ball(place(index), RESTITUTION)).collect();
    let pile = after(1200, Pile { balls, ..with_bodies(2) });
    let share_of_radius = pile.depths.mean() / 10.0;
    assert!((0.28..0.56).contains(&share_of_radius), "{share_of_radius}");
    let mean_speed = pile.balls.iter().map(|ball| ball.velocity().length()).sum::<f32>() / 600.0;
    assert!(mean_speed > 5.0, "{mean_speed}");
}

#[test]
fn colouring_by_speed_brightens_a_fast_ball() {
    let center = vec2(375.0, 200.0);
    let balls = vec![heavy_ball(center, RESTITUTION).with_velocity([450.0, 0.0])];
    let mut player = Player::from_demo(Pile { balls, ..with_bodies(1) });
    assert_eq!(player.tap(Key::Char('p')).color_at(center), Color::TEAL);
    assert_eq!(player.choose("Colour by speed").color_at(center), Color::AMBER);
}

#[test]
fn pouring_stops_when_the_balls_would_cover_the_arena() {
    let mut player = Player::<Pile>::new();
    player.tap(Key::Char('p')).move_to([400.0, 30.0], 1).hold(Key::Mouse).wait(5000);
    assert_eq!(player.demo().balls.len(), 954);
    assert!(player.panel_text().contains("as many balls as this arena takes"));
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Pile>();
}
