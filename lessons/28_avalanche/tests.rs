use super::*;

fn with_grains(grains: usize) -> Player<Avalanche> {
    Player::with_setup(&Setup { bodies: Some(grains), ..Setup::default() })
}

fn assert_all_inside(demo: &Avalanche, grains: usize) {
    let inside = demo.trace().into_iter().filter(|&(center, _)| demo.camera().contains(center));
    assert_eq!(inside.count(), grains);
}

#[test]
fn any_number_of_grains_starts_inside_the_arena() {
    for grains in [1, 499, 500, 777, MOST_GRAINS] {
        assert_all_inside(&Avalanche::with_grains(grains, &Setup::default()), grains);
    }
}

#[test]
fn the_count_is_fixed_with_no_window_and_measured_with_one() {
    assert_eq!(Avalanche::new(&Setup::default()).scene.grains, HEADLESS_GRAINS);
    let windowed = Setup { windowed: true, ..Setup::default() };
    assert!((500..=MOST_GRAINS).contains(&Avalanche::new(&windowed).scene.grains));
    assert_eq!(Avalanche::new(&Setup { bodies: Some(7), ..windowed }).scene.grains, 7);
}

#[test]
fn the_cliff_collapses_to_the_far_wall_and_stirring_loses_no_grain() {
    let mut player = with_grains(1_000);
    let size = player.demo().camera().size();
    assert!(player.wait(600).demo().trace().iter().any(|(center, _)| center.x > 0.95 * size.x));
    player.drag(size * 0.9, size * vec2(0.0, 1.0), 300);
    let scene = &player.demo().scene;
    assert!(scene.world[scene.spoon].position().x < 0.2 * size.x);
    assert_all_inside(player.demo(), 1_000);
}

#[test]
fn with_the_wheel_stopped_everything_falls_asleep() {
    let mut player = with_grains(500);
    assert!(player.choose("Turn the wheel").wait(3_000).panel_text().contains("Awake bodies: 0"));
}

#[test]
fn timing_covers_every_stage_and_changes_no_result() {
    let mut player = with_grains(500);
    let mut untimed = player.demo().scene.world.clone();
    (0..60).for_each(|_| untimed.step(TIME_STEP));
    assert_eq!(player.wait(60).demo().trace(), motions(dynamic_bodies(&untimed)));
    assert!(player.demo().stopwatch.timings.iter().all(|timing| timing.milliseconds() > 0.0));
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Avalanche>();
}
