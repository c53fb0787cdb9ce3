//! Carom's time by stage.

use std::io;

use carom_benches::report::duration;
use carom_dynamics::prelude::Stage;

use crate::flags::Flags;
use crate::{print, row};

/// Draws on `runs` only with `--stages`. They are runs of their own, because reading the clock so
/// often slows a small world down.
pub(crate) fn table(
    flags: &Flags,
    runs: impl Iterator<Item = (Vec<String>, [f64; Stage::ALL.len()])>,
) -> io::Result<()> {
    if !flags.shows_stages {
        return Ok(());
    }
    let names = Stage::ALL.map(|stage| format!("{stage:?}"));
    let mut rows = vec![[row(["Scene", "Bodies"]), names.to_vec()].concat()];
    rows.extend(runs.map(|(cells, seconds)| [cells, seconds.map(duration).to_vec()].concat()));
    print("Carom's mean step, by stage", &rows)
}
