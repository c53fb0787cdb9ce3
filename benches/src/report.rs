//! Figures as text. Tables are Markdown, lined up to be read in a terminal too.

use std::io::{self, Write};

/// The first row is the header. The first column is set to the left, and the others to the right.
pub fn table(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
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
pub fn grouped(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}

/// To three figures, in the unit that suits it.
pub fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    let value = seconds / size;
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}
