use super::*;

fn at_the_last_stage() -> Player<CollisionVectors> {
    let mut player = Player::new();
    player.choose("Closing");
    player
}

#[test]
fn each_stage_adds_its_line_of_the_worked_example() {
    let mut player = Player::<CollisionVectors>::new();
    assert!(player.wait(1).panel_text().contains("= (80, 60)"));
    for (stage, result) in
        [("Normal", "= (0.80, 0.60)"), ("Relative", "= (250, -100)"), ("Closing", "= 140 px/s")]
    {
        assert!(!player.panel_text().contains(result));
        assert!(player.choose(stage).panel_text().contains(result), "{}", player.panel_text());
    }
    assert!(player.panel_text().contains("They are closing"));
}

#[test]
fn dragging_an_arrow_away_makes_them_part() {
    let mut player = at_the_last_stage();
    player.drag([480.0, 190.0], [130.0, 90.0], 5);
    assert!(player.demo().velocities[0].distance(vec2(-150.0, -80.0)) < 0.01);
    assert!(player.panel_text().contains("= -200 px/s"));
    assert!(player.panel_text().contains("They are parting"));
}

#[test]
fn equal_velocities_do_not_close_however_fast() {
    let mut player = at_the_last_stage();
    player.drag([310.0, 350.0], [560.0, 250.0], 5);
    assert!(player.panel_text().contains("Neither closing nor parting"));
}

#[test]
fn dragging_a_circle_turns_the_normal_and_keeps_the_velocities() {
    let mut player = at_the_last_stage();
    player.drag([360.0, 230.0], [380.0, 170.0], 5);
    assert!((player.demo().vectors().closing_speed - 250.0).abs() < 0.01);
}

#[test]
fn circles_on_one_spot_still_have_a_normal() {
    let mut demo = CollisionVectors::new(&Setup::default());
    demo.circles[1].center = demo.circles[0].center;
    assert!(demo.vectors().normal.is_normalized() && demo.vectors().closing_speed.is_finite());
}

#[test]
fn the_library_finds_the_same_normal_and_speed() {
    let demo = CollisionVectors::new(&Setup::default());
    let normal = demo.circles[0].contact(&demo.circles[1]).unwrap().normal;
    let speed = closing_speed(demo.velocities[0], demo.velocities[1], normal);
    assert!((speed - demo.vectors().closing_speed).abs() < 0.001);
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<CollisionVectors>();
}
