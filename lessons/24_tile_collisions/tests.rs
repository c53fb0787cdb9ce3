use super::*;

fn landed() -> Player<TileCollisions> {
    let mut player = Player::new();
    player.wait(14);
    player
}

fn corner(player: &Player<TileCollisions>) -> Vec2 {
    player.demo().player.bounds().min
}

fn touching(player: &Player<TileCollisions>) -> Touching {
    player.demo().player.touching()
}

#[test]
fn the_player_lands_flush_at_step_14_and_stays() {
    let mut player = Player::new();
    assert!(!touching(player.wait(13)).floor);
    for _ in 0..600 {
        assert!(touching(player.wait(1)).floor);
        assert_eq!(
            (corner(&player), player.demo().player.velocity()),
            (vec2(50.0, 100.0), Vec2::ZERO)
        );
    }
}

#[test]
fn a_jump_rises_190_and_cannot_be_repeated_in_the_air() {
    let mut player = landed();
    player.tap(Key::Up).wait(5).tap(Key::Up);
    let top = (0..40).map(|_| corner(player.wait(1)).y).fold(f32::MAX, f32::min);
    assert!((top + 90.0).abs() < 0.01, "{top}");
}

#[test]
fn a_slide_from_full_speed_covers_forty_pixels() {
    let mut lesson = landed().demo().clone();
    lesson.player.set_velocity([-RUN_SPEED, 0.0]);
    assert!((corner(Player::from_demo(lesson).wait(120)).x - 10.0).abs() < 0.01);
}

#[test]
fn each_wall_stops_the_player_exactly_and_sets_its_flag() {
    for (key, x) in [(Key::Right, 100.0), (Key::Left, -50.0)] {
        let mut player = landed();
        assert_eq!(corner(player.hold(key).wait(60)), vec2(x, 100.0));
        let (left, right) = (key == Key::Left, key == Key::Right);
        assert_eq!(touching(&player), Touching { floor: true, ceiling: false, left, right });
        assert_eq!(player.demo().player.velocity(), Vec2::ZERO);
    }
}

#[test]
fn a_roof_ends_a_jump() {
    let mut player = landed();
    player.choose("Add a roof").hold(Key::Left).wait(30).release(Key::Left).tap(Key::Up);
    assert!((0..10).any(|_| touching(player.wait(1)).ceiling));
    assert_eq!((corner(&player).y, player.demo().player.velocity().y), (0.0, 0.0));
}

#[test]
fn a_standing_player_intersects_the_floor_but_is_free_to_walk() {
    let (bounds, floor) = (landed().demo().player.bounds(), blocks()[0]);
    assert!(bounds.intersects(&floor) && bounds.sweep([10.0, 0.0], &floor).is_none());
}

#[test]
fn backing_out_gets_all_four_moves_wrong_and_sweeping_none() {
    let feet = CASES.map(|(_, case)| case.results().map(|end| end.max.y));
    assert_eq!(feet.map(|[_, swept]| swept), [200.0; 4]);
    let [slot, gap, fast, still] = feet.map(|[backed_out, _]| backed_out);
    assert_eq!([slot, gap, fast], [-1.0, 199.25, 360.0]);
    assert!(still.is_nan());
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<TileCollisions>();
}
