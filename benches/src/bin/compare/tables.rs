//! The results as text.

use std::io::{self, Write};

use carom_benches::broad_phase::Query;
use carom_benches::report::{duration, grouped, table};

use crate::flags::Flags;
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

/// Every race on a line of its own, with a column for each option.
pub(crate) fn overview(out: &mut impl Write, races: &[Race], flags: &Flags) -> io::Result<()> {
    let names = || flags.contenders.iter().map(|contender| contender.name);
    let header = ["Layout", "Boxes"].into_iter().chain(names());
    let mut rows = vec![header.map(String::from).collect()];
    for race in races {
        let cell = |name| match race.finisher(name) {
            Some(it) => grouped(nanoseconds_an_item(it, race, flags.query).round() as usize),
            None => "-".into(),
        };
        let case = [race.scene.layout.name().into(), grouped(race.count)];
        rows.push(case.into_iter().chain(names().map(cell)).collect());
    }
    writeln!(out, "Nanoseconds a {}\n", flags.query.item())?;
    table(out, &rows)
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
