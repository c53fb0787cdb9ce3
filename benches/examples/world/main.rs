//! Times Carom's `World` beside its peers, and prints the results as Markdown tables.
//!
//! `cargo run --release -p carom-benches --features peers --example world -- --help`

mod flags;
mod memory;
mod race;
mod speed;
#[cfg(feature = "parallel")]
mod threads;
mod uses;

use std::io::{self, Write};

use flags::Flags;

type Rows = Vec<Vec<String>>;

/// A part of the report: its name for `--tables`, what it shows, and how to print it.
type Table = (&'static str, &'static str, fn(&Flags) -> io::Result<()>);

const TABLES: &[Table] = &[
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

fn print(title: &str, rows: &Rows) -> io::Result<()> {
    let mut out = io::stdout();
    writeln!(out, "{title}\n")?;
    carom_benches::report::table(&mut out, rows)
}

fn row<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(String::from).to_vec()
}

fn main() -> io::Result<()> {
    let flags = Flags::parse();
    let report = || flags.tables.iter().try_for_each(|(_, _, print)| print(&flags));
    #[cfg(feature = "parallel")]
    let report = || threads::pool(1).install(report);
    report()
}
