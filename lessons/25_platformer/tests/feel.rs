//! Each help, with its switch on and off.

use super::*;

fn with_and_without<T>(
    help: &str,
    map: &str,
    play: impl Fn(&mut Player<Platformer>) -> T,
) -> [T; 2] {
    [true, false].map(|is_on| {
        let mut player = playing(map);
        if is_on {
            player.wait(2)
        } else {
            player.choose(help)
        };
        play(&mut player)
    })
}

fn highest(player: &mut Player<Platformer>) -> f32 {
    (0..60).map(|_| 1.0 - mover(player.wait(1)).bounds().max.y).fold(0.0, f32::max)
}

#[test]
fn a_tap_jumps_lower_than_a_hold() {
    let [tap, fixed] =
        with_and_without("Variable jump height", "P\n#", |it| highest(it.tap(Key::Up)));
    let hold = highest(playing("P\n#").wait(2).hold(Key::Up));
    assert!(
        (tap - 1.28).abs() < 0.05 && (hold - 3.5).abs() < 0.01 && fixed == hold,
        "{tap} {hold}"
    );
}

#[test]
fn coyote_time_allows_a_jump_just_after_a_ledge() {
    let rises_after = |frames| {
        with_and_without("Coyote time", "P\n##      .\n.\n.\n.", |player| {
            until(player.hold(Key::Right), |game| !game.hero.mover.touching().floor);
            mover(player.wait(frames).tap(Key::Up)).velocity().y < 0.0
        })
    };
    assert_eq!([rises_after(3), rises_after(8)], [[true, false], [false, false]]);
}

#[test]
fn the_buffer_keeps_a_press_made_just_before_landing() {
    let jumps = with_and_without("Jump buffer", "P\n\n\n\n\n#", |player| {
        until(player, |game| game.hero.mover.bounds().max.y > 4.0);
        !mover(player.hold(Key::Up).wait(12)).touching().floor
    });
    assert_eq!(jumps, [true, false]);
}

#[test]
fn pushing_into_a_wall_slows_the_fall_and_allows_a_kick() {
    let map = format!("   P#\n{}", "    #\n".repeat(30));
    let [with, without] = with_and_without("Wall slide and jump", &map, |player| {
        let falling = mover(player.hold(Key::Right).wait(30)).velocity().y;
        (falling, mover(player.tap(Key::Up)).velocity().x)
    });
    assert_eq!([with, without], [(4.0, -9.0), (26.0, 0.0)]);
}
