//! Times Carom's `World` beside its peers, and prints the results as Markdown tables.
//!
//! `cargo run --release -p carom-benches --features peers --example world -- --help`

mod flags;
mod memory;
mod race;
mod speed;
mod stages;
mod stalls;
#[cfg(feature = "parallel")]
mod threads;
mod trials;
mod uses;

use std::io::{self, Write};

use flags::Flags;

type Rows = Vec<Vec<String>>;

/// A part of the report: its name for `--tables`, what it shows, and how to print it.
type Table = (&'static str, &'static str, fn(&Flags) -> io::Result<()>);

const TABLES: &[Table] = &[
    ("suite", "the scenes of Box2D's own benchmark (2,000 to 22,000 bodies)", trials::suite),
    ("joints", "a net, ragdolls and loaded chains (4,000 to 11,000 bodies)", trials::joints),
    ("games", "scenes the size of a game (500 to 3,000 bodies)", trials::games),
    ("stalls", "inputs that could make a step or a clone take far too long", stalls::table),
    ("speed", "time and quality, from the drop to rest (1,000 and 10,000 bodies)", speed::standard),
    ("small", "worlds the size of most games (20, 50 and 100 bodies)", speed::small),
    ("idle", "50 balls alone, among sleepers and among tiles", speed::idle),
    ("growth", "Carom's time for each body (10,000 and 100,000 bodies)", speed::growth),
    ("memory", "memory, and what a settled step allocates (10,000 bodies)", memory::table),
    ("calls", "building, queries, edits and cloning (1,000 and 10,000 bodies)", uses::calls),
    ("steps", "sensors, bullets, compounds and more (1,000 and 10,000 bodies)", uses::steps),
    #[cfg(feature = "parallel")]
    ("threads", "Carom on one thread and on two (100 to 100,000 bodies)", threads::table),
];

/// Prints nothing if the flags have left only the header.
fn print(title: &str, rows: &Rows) -> io::Result<()> {
    if rows.len() == 1 {
        return Ok(());
    }
    let mut out = io::stdout();
    writeln!(out, "{title}\n")?;
    carom_benches::report::table(&mut out, rows)
}

fn row<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(String::from).to_vec()
}

fn main() -> io::Result<()> {
    let flags = Flags::parse();
    #[cfg(feature = "peers")]
    if flags.contenders.iter().any(|it| it.is_box2d())
        && carom_benches::world::box2d_has_assertions()
    {
        eprintln!(
            "Box2D has its assertions, so the race is unfair. Build with CFLAGS='-O3 -DNDEBUG'."
        );
        std::process::exit(1);
    }
    let report = || flags.tables.iter().try_for_each(|(_, _, print)| print(&flags));
    #[cfg(feature = "parallel")]
    let report = || threads::pool(1).install(report);
    report()
}
