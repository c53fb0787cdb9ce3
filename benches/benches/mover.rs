//! Prints the time of one move of a character, in levels of 100 to 1,000,000 tiles.
//!
//! Every case of a table takes its turn in each round, so a busy machine slows them all alike.

use std::time::Instant;

use carom_benches::mover::{Build, ENGINES, MOVES, run};

const TILE_COUNTS: [usize; 3] = [100, 10_000, 1_000_000];
const ROUNDS: usize = 101;

fn main() {
    // `cargo bench NAME` is for another benchmark, and `cargo test --benches` times nothing.
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let is_for_another = arguments.iter().any(|it| !it.starts_with('-') && !"mover".contains(it));
    if is_for_another || !arguments.iter().any(|it| it == "--bench") {
        return;
    }
    println!("| Shape | Engine | 100 tiles | 10,000 | 1,000,000 | Tiles run |");
    println!("|---|---|---|---|---|---|");
    for build in [Build::Box, Build::Capsule] {
        let case = |engine: carom_benches::mover::Engine, count| (engine(build, count), Vec::new());
        let mut rows: Vec<_> =
            ENGINES.iter().map(|&(_, it)| TILE_COUNTS.map(|count| case(it, count))).collect();
        for _ in 0..ROUNDS {
            for (character, times) in rows.iter_mut().flatten() {
                let start = Instant::now();
                run(&mut **character);
                times.push(start.elapsed());
            }
        }
        for ((name, _), mut row) in ENGINES.iter().zip(rows) {
            let distance = run(&mut *row[0].0);
            let medians = row.map(|(_, mut times)| {
                times.sort();
                format!("{} ns", (times[ROUNDS / 2] / MOVES).as_nanos())
            });
            println!("| {build:?} | {name} | {} | {distance:.1} |", medians.join(" | "));
        }
    }
}
