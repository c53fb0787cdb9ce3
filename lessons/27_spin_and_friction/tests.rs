use super::*;

fn bodies(player: &Player<SpinAndFriction>) -> Vec<Body> {
    dynamic_bodies(&player.demo().world).cloned().collect()
}

#[test]
fn the_racers_accelerate_as_the_formulas_say() {
    for (degrees, friction) in [(20.0, 0.25), (20.0, 0.05), (20.0, 0.6), (35.0, 0.5), (5.0, 0.0)] {
        let mut player = Player::from_demo(SpinAndFriction::start(View::Ramps, friction, degrees));
        let ramps = &player.wait(70).demo().ramps;
        for (measured, predicted) in ramps.measured.into_iter().zip(ramps.predicted(friction)) {
            assert!((measured - predicted).abs() < 0.3, "{measured} for {predicted} at {degrees}°");
        }
    }
}

#[test]
fn the_formulas_give_the_chapters_numbers() {
    let predicted = Ramps::new(20.0).predicted(0.25).map(|it| format!("{it:.1}"));
    assert_eq!(predicted, ["67.1", "44.7", "21.0"]);
}

#[test]
fn a_rolling_disc_does_not_slip_and_keeps_a_third_of_its_energy_in_spin() {
    let disc = &bodies(Player::new().wait(90))[1];
    let speed = disc.velocity().length();
    assert!((disc.spin() * 16.0 / speed - 1.0).abs() < 0.01);
    assert!((0.5 * speed * speed / disc.kinetic_energy() - 2.0 / 3.0).abs() < 0.01);
}

#[test]
fn the_pyramid_sleeps_until_a_cannonball_knocks_it_over() {
    let mut player = Player::<SpinAndFriction>::new();
    assert_eq!(player.choose("Pyramid").wait(120).demo().world.awake_count(), 0);
    let top = |player: &Player<_>| bodies(player)[54].position().y;
    assert!((top(&player) - 114.0).abs() < 1.0, "{}", top(&player));
    player.choose("Fire").wait(300);
    assert!(top(&player) > 150.0, "{}", top(&player));
}

#[test]
fn one_push_topples_every_domino() {
    let mut player = Player::<SpinAndFriction>::new();
    let upright = |player: &Player<_>| bodies(player).iter().filter(|it| it.angle() < 0.3).count();
    assert_eq!(upright(player.choose("Dominoes").wait(120)), 14);
    assert_eq!(upright(player.choose("Push").wait(900)), 0);
}

#[test]
fn a_crate_held_by_a_corner_follows_the_pointer_and_swings() {
    let mut player = Player::<SpinAndFriction>::new();
    player.choose("Pyramid").move_to([445.0, 103.0], 1).hold(Key::Mouse).wait(1);
    player.move_to([200.0, 60.0], 60).wait(30);
    let held = &bodies(&player)[54];
    assert!(held.position().distance(vec2(200.0, 60.0)) < 20.0, "{}", held.position());
    assert!(held.position().y > 60.0 && held.spin() != 0.0);
}

#[test]
fn no_joint_outlasts_the_hold() {
    let endings: [fn(&mut Player<SpinAndFriction>); 4] = [
        |player| _ = player.release(Key::Mouse),
        |player| _ = player.tap(Key::Char('r')),
        |player| _ = player.tap(Key::Tab),
        // Back into the middle of the hold, with the button up.
        |player| {
            player.release(Key::Mouse).wait(2).hold(Key::Char(',')).wait(10);
            assert_eq!(player.demo().world.joints().len(), 1);
            player.release(Key::Char(','));
        },
    ];
    for (number, ending) in endings.into_iter().enumerate() {
        let mut player = Player::<SpinAndFriction>::new();
        player.choose("Pyramid").move_to([445.0, 103.0], 1).hold(Key::Mouse).wait(40);
        assert_eq!(player.demo().world.joints().len(), 1);
        ending(&mut player);
        assert_eq!(player.wait(2).demo().world.joints().len(), 0, "ending {number}");
    }
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<SpinAndFriction>();
}
