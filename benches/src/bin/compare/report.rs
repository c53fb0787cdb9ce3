//! The results as text. The tables are Markdown, lined up to be read in a terminal too.

use std::io::{self, Write};

use carom_benches::broad_phase::Query;

use crate::measure::{Finisher, Race};

/// The options from fastest to slowest, and then those that were skipped.
pub(crate) fn ranking(out: &mut impl Write, race: &Race, query: Query) -> io::Result<()> {
    let (layout, count) = (race.scene.layout.name(), grouped(race.count));
    writeln!(out, "{count} boxes, {layout}, {}\n", query.name())?;
    let per_item = format!("ns a {}", query.item());
    let found = if query.is_search() { "Found" } else { "Pairs" };
    let header = ["Option", "A frame", &per_item, "Over best", "Memory", "Bytes a box", found];
    let mut rows = vec![header.map(String::from).to_vec()];
    for (rank, finisher) in (1..).zip(&race.finishers) {
        rows.push(vec![
            format!("{rank}. {}", finisher.contender.name),
            duration(finisher.seconds),
            format!("{:.1}", nanoseconds_an_item(finisher, race, query)),
            format!("{:.1}×", finisher.seconds / race.finishers[0].seconds),
            format!("{} kB", grouped(finisher.bytes.div_ceil(1_000))),
            grouped(finisher.bytes / race.count),
            grouped(finisher.pairs),
        ]);
    }
    table(out, &rows)?;
    if race.finishers.len() > 1 {
        writeln!(out, "All {} give the same answers.", race.finishers.len())?;
    }
    for (contender, seconds) in &race.skipped {
        let (name, time) = (contender.name, duration(*seconds));
        writeln!(out, "Skipped {name}: a frame would take about {time} (see --patience).")?;
    }
    writeln!(out)
}

/// For each layout and count, the best of Carom's options against the best of the peers.
pub(crate) fn against_peers(out: &mut impl Write, races: &[Race], query: Query) -> io::Result<()> {
    let mut rows = vec![vec![format!("ns a {}", query.item())]];
    let mut ratios = Vec::new();
    for scene in races.chunk_by(|a, b| a.scene.layout == b.scene.layout) {
        rows[0].truncate(1);
        rows[0].extend(scene.iter().map(|race| grouped(race.count)));
        let mut row = vec![scene[0].scene.layout.name().to_owned()];
        for race in scene {
            let best = |is_peer| race.finishers.iter().find(|f| f.contender.is_peer() == is_peer);
            row.push(best(false).zip(best(true)).map_or("-".into(), |(ours, peer)| {
                let [ours, peer] = [ours, peer].map(|f| nanoseconds_an_item(f, race, query));
                ratios.push(peer / ours);
                format!("{ours:.0} / {peer:.0} = {:.1}×", peer / ours)
            }));
        }
        rows.push(row);
    }
    let Some(least) = ratios.iter().copied().reduce(f64::min) else { return Ok(()) };
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    writeln!(out, "Carom's best, the best peer, and how many times as fast Carom is\n")?;
    table(out, &rows)?;
    writeln!(out, "Geometric mean {mean:.1}×, least {least:.1}×.\n")
}

/// One line for each option in each race. A skipped option has no figures.
pub(crate) fn csv(out: &mut impl Write, races: &[Race], query: Query) -> io::Result<()> {
    writeln!(out, "layout,query,boxes,option,seconds_per_frame,bytes,pairs")?;
    for race in races {
        let case = format!("{},{},{}", race.scene.layout.name(), query.name(), race.count);
        for Finisher { contender, seconds, bytes, pairs } in &race.finishers {
            writeln!(out, "{case},{},{seconds:.9},{bytes},{pairs}", contender.name)?;
        }
        for (contender, _) in &race.skipped {
            writeln!(out, "{case},{},,,", contender.name)?;
        }
    }
    Ok(())
}

fn nanoseconds_an_item(finisher: &Finisher, race: &Race, query: Query) -> f64 {
    finisher.seconds * 1e9 / query.items_per_frame(race.count) as f64
}

/// The first row is the header. The first column is set to the left, and the others to the right.
fn table(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(width).collect();
    for (place, row) in rows.iter().enumerate() {
        write!(out, "| {:<1$} |", row[0], widths[0])?;
        for (cell, width) in row.iter().zip(&widths).skip(1) {
            write!(out, " {cell:>width$} |")?;
        }
        if place == 0 {
            write!(out, "\n|{}|", "-".repeat(widths[0] + 2))?;
            for width in &widths[1..] {
                write!(out, "{}:|", "-".repeat(width + 1))?;
            }
        }
        writeln!(out)?;
    }
    writeln!(out)
}

/// With commas between the thousands.
pub(crate) fn grouped(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}

/// To three figures, in the unit that suits it.
pub(crate) fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    let value = seconds / size;
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}
