use std::rc::Rc;

use super::*;

const PAUSE: Key = Key::Char('p');
const REWIND: Key = Key::Char(',');

#[test]
fn pause_stops_time_but_not_input() {
    let mut player = Player::<Probe>::new();
    let probe = player.wait(10).tap(PAUSE).wait(10).click([5.0, 5.0]).demo();
    assert_eq!((probe.steps, probe.clicks.len()), (10, 1));
    assert_eq!(player.tap(PAUSE).wait(4).demo().steps, 15);
}

#[test]
fn a_single_step_takes_one_step_and_pauses() {
    let mut player = Player::<Probe>::new();
    assert_eq!(player.tap(Key::Char('.')).wait(10).choose("Step").wait(10).demo().steps, 2);
}

#[test]
fn slow_motion_takes_every_fifth_step() {
    assert_eq!(Player::<Probe>::new().hold(Key::Char('m')).wait(100).demo().steps, 20);
}

#[test]
fn rewind_goes_back_a_step_a_frame_and_stays_there() {
    let mut player = Player::<Probe>::new();
    player.wait(100).hold(REWIND).wait(30).release(REWIND).wait(10);
    assert_eq!((player.demo().steps, player.steps()), (70, 70));
    player.tap(PAUSE).wait(9).hold(REWIND).wait(15);
    assert_eq!(player.demo().steps, 65);
    assert_eq!(player.wait(500).demo().steps, 0);
}

#[test]
fn rewind_reaches_back_thirty_seconds() {
    assert_eq!(Player::<Probe>::new().wait(5000).hold(REWIND).wait(5000).demo().steps, 3200);
}

/// Claims to be as large as a world of so many bodies, and counts its living copies.
#[derive(Clone)]
struct Heavy {
    copies: Rc<()>,
    bodies: usize,
}

impl Demo for Heavy {
    fn new(setup: &Setup) -> Self {
        Self { copies: Rc::default(), bodies: setup.bodies.unwrap_or(60_000) }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn memory(&self) -> usize {
        self.bodies * 512
    }
}

#[test]
fn a_large_state_is_copied_seldom_and_within_the_memory_bound() {
    let mut player = Player::<Heavy>::new();
    // Besides rewind's copies there are the live state and the one that reset returns to.
    let kept = |player: &Player<Heavy>| Rc::strong_count(&player.demo().copies) - 2;
    assert_eq!(kept(player.wait(60)), 2);
    for _ in 0..100 {
        assert!(kept(player.wait(30)) * player.demo().memory() <= 192 << 20);
    }
    let now = player.steps();
    assert!(now - player.hold(REWIND).wait(6).steps() <= 30, "the recent past is still dense");
    assert!(now - player.wait(100).steps() >= 600, "and the distant past is still there");
}

#[test]
fn a_state_too_large_to_copy_in_a_frame_is_not_copied() {
    let mut player =
        Player::<Heavy>::with_setup(&Setup { bodies: Some(200_000), ..Setup::default() });
    assert_eq!(player.wait(300).hold(REWIND).wait(60).steps(), 300);
}

#[test]
fn reset_starts_again_with_the_controls_as_they_are() {
    let mut player = Player::<Probe>::new();
    player.choose("Second").choose("Pear").choose("Lit").slide("Gravity", 3.0).choose("Go");
    let probe = player.click([5.0, 5.0]).tap(PAUSE).tap(Key::Char('r')).demo();
    assert_eq!((probe.steps, probe.clicks.len(), probe.button_presses), (0, 0, 0));
    assert_eq!((probe.view, probe.flavour, probe.lit, probe.gravity), (1, 'p', true, 3.0));
}

#[test]
fn help_covers_the_stage_and_holds_time_until_a_click() {
    let mut player = Player::<Probe>::new();
    player.tap(Key::Char('h')).wait(10);
    assert_eq!((player.steps(), player.picture().count(Color::VIOLET)), (0, 0));
    player.click([5.0, 5.0]);
    assert_eq!(player.color_at([5.0, 5.0]), Color::VIOLET);
    assert!(player.demo().clicks.is_empty());
}

#[test]
fn the_keys_of_games_do_nothing_built_in() {
    let mut player = Player::<Probe>::new();
    let named = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Space, Key::Enter, Key::Shift];
    for (index, key) in named.into_iter().chain("wasdqezx".chars().map(Key::Char)).enumerate() {
        assert_eq!(player.tap(key).steps(), index as u64 + 1, "{key:?}");
    }
}
