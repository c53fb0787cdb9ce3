use carom_geometry::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::input::Event;
use crate::pilot::Pilot;
use crate::ui::layout::{PAGE, STAGE};
use crate::ui::{Command, Target};
use crate::{Demo, Key, Player, Random, Setup};

const SEEDS: u64 = 2;
/// Set this to run longer than the default, which is quick enough for every `cargo test`.
const FRAMES_VARIABLE: &str = "CAROM_STRESS_FRAMES";
const DEFAULT_FRAMES: u32 = 600;
const FRAMES_PER_SIZE: u32 = 75;
const SIZES: [[usize; 2]; 8] =
    [[1500, 800], [1, 1], [640, 480], [3, 2000], [3840, 2160], [2000, 2], [37, 23], [800, 1200]];

/// A test for any demo: plays it with seeded random input in windows from 1×1 to 4K.
///
/// Panics if the demo does, or if its camera or anything in its trace stops being finite. Each seed
/// runs for 600 frames, or as many as the environment variable `CAROM_STRESS_FRAMES` says. The last
/// third leaves the controls alone, to show what builds up in a scene that nothing restarts.
pub fn stress<D: Demo>() {
    for seed in 0..SEEDS {
        let setup = Setup { seed, ..Setup::default() };
        shake(&mut Player::<D>::with_setup(&setup).pilot, &setup);
    }
}

fn shake(pilot: &mut Pilot, setup: &Setup) {
    let frames = std::env::var(FRAMES_VARIABLE)
        .map_or(DEFAULT_FRAMES, |frames| frames.parse().expect("a number of frames"));
    let mut random = setup.random();
    for frame in 0..frames {
        if frame % FRAMES_PER_SIZE == 0 {
            let size = SIZES[(frame / FRAMES_PER_SIZE) as usize % SIZES.len()];
            pilot.session.resize(pilot.picture(size).area());
        } else if frame % 10 == 0 {
            pilot.picture([150, 80]);
        }
        while random.random_bool(0.4) {
            fidget(pilot, &mut random, frame < frames - frames / 3);
        }
        // Left alone, pause and help would stop the demo for most of the test.
        if frame % 20 == 0 {
            (pilot.session.status.paused, pilot.session.status.help) = (false, false);
            pilot.session.status.slow = false;
        }
        pilot.wait(1);

        let (demo, place) = (&pilot.session.demo, format!("frame {frame} of seed {}", setup.seed));
        let view = demo.camera();
        assert!(view.size().is_finite() && view.size().min_element() > 0.0, "{view:?} in {place}");
        for (body, (center, velocity)) in demo.trace().into_iter().enumerate() {
            let finite = center.is_finite() && velocity.is_finite();
            assert!(finite, "body {body} is at {center} with velocity {velocity} in {place}");
        }
    }
}

/// Does one random thing.
fn fidget(pilot: &mut Pilot, random: &mut Random, uses_controls: bool) {
    use Key::*;
    let (session, events) = (&pilot.session, &mut pilot.events);
    let point_in = |area: Aabb, random: &mut Random| {
        let point = area.min + area.size() * vec2(random.random(), random.random());
        Event::Pointer(session.page_camera().to_window(point))
    };
    let click = [Event::Up(Mouse), Event::Down(Mouse)];
    match random.random_range(0..100) {
        0..25 => events.push(point_in(STAGE, random)),
        25..30 if uses_controls => events.push(point_in(PAGE.grown(500.0), random)),
        30..42 => events.extend(click),
        42..50 => events.push(Event::Up(Mouse)),
        // Bodies are picked up, and dropped exactly on each other.
        50..60 => {
            if let Some(&(center, _)) = session.demo.trace().choose(random) {
                events.push(Event::Pointer(session.world_camera().to_window(center)));
                events.extend(click.into_iter().filter(|_| random.random()));
            }
        }
        60..66 if uses_controls => {
            let mut controls = session.controls();
            controls.retain(|control| !matches!(control.target, Target::Command(_)));
            if let Some(control) = controls.choose(random) {
                events.push(point_in(control.area, random));
                events.extend(click);
            }
        }
        66..72 => events.push(Event::Scroll(if random.random() { 1.0 } else { -1.0 })),
        72..74 if uses_controls => {
            let key = Command::ALL[random.random_range(0..Command::ALL.len())].key();
            events.extend([Event::Down(key), Event::Up(key)]);
        }
        _ => {
            let named = [Left, Right, Up, Down, Space, Enter, Shift, Delete, Backspace];
            let letters = "wasdqezx1234".chars().map(Char);
            let keys: Vec<Key> =
                named.into_iter().chain([RightMouse, MiddleMouse]).chain(letters).collect();
            let key = keys[random.random_range(0..keys.len())];
            events.push(if random.random() { Event::Down(key) } else { Event::Up(key) });
        }
    }
}
