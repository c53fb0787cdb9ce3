use super::*;

#[test]
fn gravity_adds_sixty_to_the_speed_in_each_step() {
    let mut player = Player::<PlatformerMotion>::new();
    let lesson = player.wait(10).demo();
    assert!(lesson.velocity.abs_diff_eq(vec2(0.0, 600.0), 0.01));
    assert!(lesson.corner.abs_diff_eq(vec2(50.0, 55.0), 0.01));
}

#[test]
fn a_slide_from_full_speed_covers_forty_pixels() {
    let start = PlatformerMotion::new(&Setup::default());
    let sliding = PlatformerMotion { velocity: vec2(RUN_SPEED, 0.0), gravity: 0.0, ..start };
    assert!((Player::from_demo(sliding).wait(120).demo().corner.x - 90.0).abs() < 0.01);
}

#[test]
fn a_held_key_moves_eight_pixels_a_step_and_a_flap_rises_190() {
    let mut player = Player::<PlatformerMotion>::new();
    let lesson = player.hold(Key::Left).tap(Key::Up).wait(19).demo();
    assert!(lesson.corner.abs_diff_eq(vec2(50.0 - 160.0, -190.0), 0.01), "{}", lesson.corner);
}

#[test]
fn the_camera_keeps_the_player_in_view_through_the_floor_and_back_to_the_start() {
    let mut player = Player::<PlatformerMotion>::new();
    let mut lowest = 0.0_f32;
    for _ in 0..60 {
        let lesson = player.wait(1).demo();
        assert!(lesson.camera().encloses(&lesson.player()), "at {}", lesson.corner);
        lowest = lowest.max(lesson.corner.y);
    }
    assert!(lowest > 1000.0 && player.demo().corner.y < 100.0);
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<PlatformerMotion>();
}
