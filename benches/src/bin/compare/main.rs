//! Describe your scene, and see which broad phase suits it. Run with `--help` for the flags.

mod chart;
mod flags;
mod measure;
mod tables;

use std::error::Error;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use carom_benches::report::grouped;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use flags::Flags;

fn main() -> ExitCode {
    match compare() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn compare() -> Result<(), Box<dyn Error>> {
    let flags = Flags::parse()?;
    flags.csv.iter().chain([&flags.svg]).try_for_each(|path| check_writable(path))?;
    let cases = || flags.scenes.iter().flat_map(|s| flags.counts.iter().map(move |&n| (s, n)));
    cases().try_for_each(|(scene, count)| measure::check_pairs(&flags, scene, count))?;
    if cfg!(debug_assertions) {
        eprintln!("note: this build has debug checks; add --release for true times");
    }

    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {prefix}: {msg}")?;
    let progress = ProgressBar::new(cases().count() as u64).with_style(style);
    let progress = progress.with_finish(ProgressFinish::AndClear);
    let (out, mut races) = (&mut io::stdout(), Vec::new());
    for (&scene, count) in cases() {
        progress.set_prefix(format!("{} {}", grouped(count), scene.layout.name()));
        progress.set_message("trial runs");
        let race = measure::race(&flags, scene, count, &progress)?;
        progress.suspend(|| tables::ranking(out, &race, flags.query))?;
        progress.inc(1);
        races.push(race);
    }
    drop(progress);
    if races.len() > 1 {
        tables::overview(out, &races, &flags)?;
    }
    tables::against_peers(out, &races, flags.query)?;

    if let Some(path) = &flags.csv {
        let mut csv = Vec::new();
        tables::csv(&mut csv, &races, flags.query)?;
        save(out, path, &csv)?;
    }
    save(out, &flags.svg, chart::svg(&flags, &races)?.as_bytes())
}

/// Finds a bad path before the long work, and leaves the disk as it was.
fn check_writable(path: &Path) -> Result<(), String> {
    let checked = match OpenOptions::new().write(true).create_new(true).open(path) {
        Ok(_) => fs::remove_file(path),
        Err(_) if path.exists() => OpenOptions::new().append(true).open(path).map(drop),
        Err(error) => Err(error),
    };
    checked.map_err(|error| cannot_write(path, &error))
}

fn save(out: &mut impl Write, path: &Path, contents: &[u8]) -> Result<(), Box<dyn Error>> {
    fs::write(path, contents).map_err(|error| cannot_write(path, &error))?;
    Ok(writeln!(out, "Wrote {}", path.display())?)
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}
