use super::*;

fn settled() -> Player<StablePile> {
    let mut player = Player::new();
    player.wait(900);
    player
}

fn speeds<'a>(balls: impl Iterator<Item = &'a Body>) -> Vec<f32> {
    balls.map(|ball| ball.velocity().x.round()).collect()
}

#[test]
fn the_loop_sinks_and_shivers_while_the_world_sleeps() {
    let player = settled();
    let [in_loop, in_world] = &player.demo().gauges;
    let last = |series: &Series| series.last().unwrap();
    assert!(last(&in_loop.overlap) > 20.0, "{}", last(&in_loop.overlap));
    assert!(last(&in_loop.energy) > 10.0, "{}", last(&in_loop.energy));
    assert!(last(&in_world.overlap) < 2.0, "{}", last(&in_world.overlap));
    assert_eq!((last(&in_world.energy), player.demo().world.awake_count()), (0.0, 0));
}

#[test]
fn a_ball_dropped_in_either_bin_falls_in_both_and_wakes_the_pile() {
    let mut player = settled();
    assert!(player.click([550.0, 60.0]).panel_text().contains("1 of 601"));
    assert!(player.click([375.0, 60.0]).panel_text().contains("1 of 601"), "between the bins");
    assert!(player.wait(90).demo().world.awake_count() > 500);
}

#[test]
fn switching_sleep_off_wakes_every_ball() {
    assert!(settled().choose("World may sleep").wait(60).panel_text().contains("600 of 600"));
}

#[test]
fn as_many_balls_leave_the_cradle_as_strike_it() {
    for strikers in 1..=3 {
        let mut player = Player::<StablePile>::new();
        player.choose("Newton's cradle").choose(&strikers.to_string()).wait(15);
        let expected = [vec![0.0; 5 - strikers], vec![900.0; strikers]].concat();
        assert_eq!(speeds(dynamic_bodies(&player.demo().world)), expected);
    }
}

#[test]
fn the_row_keeps_its_place_in_the_world_but_spreads_in_the_loop() {
    for (speed, steps, least_in_loop) in [("300", 1800, 2.0), ("900", 300, 10.0)] {
        let mut player = Player::<StablePile>::new();
        let demo = player.choose("Newton's cradle").choose(speed).wait(steps).demo();
        let places = demo.scene.cradle_places();
        let worst = |balls: Vec<&Body>| {
            (1..4).map(|it| balls[it].position().distance(places[it].center)).fold(0.0, f32::max)
        };
        let (in_loop, in_world) =
            (worst(demo.balls.iter().collect()), worst(dynamic_bodies(&demo.world).collect()));
        assert!(in_world < 0.1 && in_loop > least_in_loop, "{speed}: {in_loop} and {in_world}");
    }
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<StablePile>();
}
