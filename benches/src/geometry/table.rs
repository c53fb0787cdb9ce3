//! The tables of docs/geometry.md.

use std::time::Instant;

use super::{Batch, Cell};

/// Each library gets this many turns in a cell, and its quickest counts.
const TURNS: usize = 3;

/// Times every cell whose name starts with `filter`, and prints the results as Markdown.
pub fn print_tables(filter: &str) {
    let cells: Vec<Cell> =
        Cell::all().into_iter().filter(|cell| cell.name().starts_with(filter)).collect();
    for table in cells.chunk_by(|a, b| a.table == b.table) {
        let rows: Vec<&[Cell]> = table.chunk_by(|a, b| a.row == b.row).collect();
        let columns: Vec<&str> = rows[0].iter().map(|cell| cell.column).collect();
        println!("| {} | {} |", table[0].table, columns.join(" | "));
        println!("|---|{}", "--:|".repeat(columns.len()));
        let mut ratios = Vec::new();
        for row in rows {
            let texts: Vec<String> = row.iter().map(|cell| measure(cell, &mut ratios)).collect();
            println!("| {} | {} |", row[0].row, texts.join(" | "));
        }
        if let Some(least) = ratios.iter().copied().reduce(f64::min) {
            let mean = ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64;
            println!("\nGeometric mean {:.1}×, least {least:.1}×.", mean.exp());
        }
        println!();
    }
}

/// Carom's nanoseconds a call and, in brackets, how many times as long parry2d takes.
fn measure(cell: &Cell, ratios: &mut Vec<f64>) -> String {
    let mut race = (cell.prepare)();
    race.check(&cell.name());
    let time = |batch: &mut Batch| {
        let start = Instant::now();
        std::hint::black_box(batch());
        start.elapsed().as_secs_f64() * 1e9 / race.calls as f64
    };
    let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..TURNS {
        ours = ours.min(time(&mut race.carom));
        theirs = theirs.min(race.peer.as_mut().map_or(f64::INFINITY, time));
    }
    let nanoseconds = format!("{ours:.*}", usize::from(ours < 10.0));
    if race.peer.is_none() {
        return nanoseconds;
    }
    ratios.push(theirs / ours);
    format!("{nanoseconds} ({:.1}×)", theirs / ours)
}
