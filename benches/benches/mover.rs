//! Prints the time of one move of a character, among more and more tiles and moving bodies.
//!
//! Every case of a table takes its turn in each round, so a busy machine slows them all alike.

use std::io;
use std::time::{Duration, Instant};

use carom_benches::mover::{Build, Crowded, ENGINES, MOVES, run};
use carom_benches::report::{duration, table};

const TILE_COUNTS: [usize; 3] = [100, 10_000, 1_000_000];
const BODY_COUNTS: [usize; 3] = [10, 100, 1_000];
const ROUNDS: usize = 101;

fn main() -> io::Result<()> {
    // `cargo bench NAME` is for another benchmark, and `cargo test --benches` times nothing.
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let is_for_another = arguments.iter().any(|it| !it.starts_with('-') && !"mover".contains(it));
    if is_for_another || !arguments.iter().any(|it| it == "--bench") {
        return Ok(());
    }
    table(&mut io::stdout(), &among_tiles())?;
    table(&mut io::stdout(), &among_moving_bodies())
}

fn among_tiles() -> Vec<Vec<String>> {
    let header = ["Shape and engine", "100 tiles", "10,000", "1,000,000", "Tiles run"];
    let mut rows = vec![header.map(String::from).to_vec()];
    for build in [Build::Box, Build::Capsule] {
        let mut cases: Vec<_> =
            ENGINES.iter().map(|(_, it)| TILE_COUNTS.map(|count| it(build, count))).collect();
        let times = medians(&mut cases, |character| {
            let start = Instant::now();
            run(&mut **character);
            start.elapsed()
        });
        for (((name, _), times), [character, ..]) in ENGINES.iter().zip(times).zip(&mut cases) {
            let (label, distance) = (format!("{build:?}, {name}"), run(&mut **character));
            rows.push([&[label][..], &times, &[format!("{distance:.1}")]].concat());
        }
    }
    rows
}

fn among_moving_bodies() -> Vec<Vec<String>> {
    let header = ["A box among 10,000 tiles", "10 bodies", "100", "1,000"];
    let mut rows = vec![header.map(String::from).to_vec()];
    let kinds = [("The same bodies", false), ("A new one in each step", true)];
    let mut cases = kinds.map(|(_, is_replacing)| {
        BODY_COUNTS.map(|count| Crowded::new(10_000, count, is_replacing))
    });
    let times = medians(&mut cases, |character| {
        run(character);
        character.time_moving()
    });
    for ((label, _), times) in kinds.into_iter().zip(times) {
        rows.push([&[label.to_owned()][..], &times].concat());
    }
    rows
}

/// The median time of a move in each case, given how to time a run.
fn medians<T>(cases: &mut [[T; 3]], time: impl Fn(&mut T) -> Duration) -> Vec<[String; 3]> {
    let mut times = vec![[const { Vec::new() }; 3]; cases.len()];
    for _ in 0..ROUNDS {
        for (case, times) in cases.iter_mut().flatten().zip(times.iter_mut().flatten()) {
            times.push(time(case));
        }
    }
    let median = |mut times: Vec<Duration>| {
        times.sort();
        duration(times[ROUNDS / 2].as_secs_f64() / f64::from(MOVES))
    };
    times.into_iter().map(|row| row.map(median)).collect()
}
