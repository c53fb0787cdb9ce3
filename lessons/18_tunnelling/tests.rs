use super::*;

fn using(method: &str) -> Player<Tunnelling> {
    let mut player = Player::new();
    player.choose(method);
    player
}

/// Fires, and tells what was hit and where.
fn outcome(player: &mut Player<Tunnelling>) -> String {
    let impact = player.tap(Key::Space).wait(100).demo().shot.impact;
    impact.map_or("nothing".into(), |it| format!("{} at {}", NAMES[it.target], whole(it.point)))
}

#[test]
fn the_overlap_test_jumps_both_enemies_and_ends_deep_in_the_wall() {
    let mut player = using("Overlap test");
    assert_eq!(outcome(&mut player), "wall at (700, 200)");
    assert_eq!(outcome(player.slide("Speed", 15_000.0)), "nothing");
}

#[test]
fn a_speed_cap_stops_the_jump_until_the_enemy_moves_too() {
    let mut player = using("Speed cap");
    assert_eq!(outcome(&mut player), "thin enemy at (312, 200)");
    assert!(player.panel_text().contains("Too slow to jump it: true"));
    assert!(outcome(player.choose("The enemy charges")).starts_with("round enemy"));
    assert!(player.panel_text().contains("Too slow to jump it: false"));
}

#[test]
fn the_path_and_the_swept_shape_find_the_point_and_the_moment_of_impact() {
    for (method, t, center) in [("Path", "0.400", 304.0), ("Swept shape", "0.333", 300.0)] {
        let mut player = using(method);
        assert_eq!(outcome(&mut player), "thin enemy at (304, 200)");
        assert!(player.panel_text().contains(&format!("t: {t}")), "{}", player.panel_text());
        assert!((player.demo().shot.bullet.position().x - center).abs() < 0.001);
    }
}

#[test]
fn neither_is_fooled_at_any_speed_or_by_a_charge() {
    for method in ["Path", "Swept shape"] {
        let mut player = using(method);
        for speed in [600.0, 1700.0, 4200.0, 9900.0, 15_000.0] {
            for _ in 0..2 {
                player.slide("Speed", speed).choose("The enemy charges");
                assert!(outcome(&mut player).starts_with("thin enemy"), "{method} at {speed}");
            }
        }
    }
}

#[test]
fn only_the_swept_shape_notices_a_graze() {
    let mut player = using("Path");
    player.drag([312.0, 230.0], [312.0, 178.0], 3);
    assert_eq!(outcome(&mut player), "round enemy at (470, 200)");
    assert_eq!(outcome(player.choose("Swept shape")), "thin enemy at (304, 198)");
}

#[test]
fn of_several_targets_in_one_step_the_nearest_is_hit_whatever_their_order() {
    for method in ["Path", "Swept shape"] {
        let mut player = using(method);
        player.slide("Speed", 15_000.0);
        assert_eq!(outcome(&mut player), "thin enemy at (304, 200)");
        player.drag([312.0, 230.0], [528.0, 230.0], 3);
        assert_eq!(outcome(&mut player), "round enemy at (470, 200)");
    }
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Tunnelling>();
}
