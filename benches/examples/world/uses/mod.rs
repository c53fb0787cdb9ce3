//! Everything else that users do with a world, at two sizes.

mod calls;
mod steps;

use std::io;
use std::time::Instant;

use carom_benches::report::grouped;
use carom_benches::world::Contender;

use crate::flags::Flags;
use crate::{print, race, row};

/// One round of some work. It returns the seconds for each unit of the work, and an answer that
/// every engine should agree on.
type Round = Box<dyn FnMut() -> (f64, Option<usize>)>;

/// A name, and how to set the work up for an engine, a number of bodies and a seed.
type Use = (&'static str, fn(Contender, usize, u64) -> Round);

pub(crate) fn calls(flags: &Flags) -> io::Result<()> {
    table(
        flags,
        "Building, asking, changing and copying: the time for each body or query",
        calls::ALL,
    )
}

pub(crate) fn steps(flags: &Flags) -> io::Result<()> {
    table(
        flags,
        "A step of other kinds of scene, over their first 2.5 s: the time for each body",
        steps::ALL,
    )
}

fn table(flags: &Flags, title: &str, uses: &[Use]) -> io::Result<()> {
    const ROUNDS: usize = 5;
    let header = race::header(&["Work", "Bodies"], &flags.contenders);
    let mut rows = vec![[header, row(["Growth", "Answers"])].concat()];
    for (name, set_up) in uses.iter().filter(|(name, _)| name.contains(&flags.work)) {
        let mut first = None;
        for &count in flags.counts(&[1_000, 10_000]) {
            let mut rounds: Vec<_> =
                flags.contenders.iter().map(|&it| set_up(it, count, flags.seed)).collect();
            let mut answers = Vec::new();
            let seconds = race::median((0..ROUNDS).map(|_| {
                let seconds;
                (seconds, answers) = rounds.iter_mut().map(|round| round()).unzip();
                seconds
            }));
            let growth = format!("{:.2}×", seconds[0] / *first.get_or_insert(seconds[0]));
            answers.dedup();
            let answers: Vec<_> = answers.into_iter().flatten().map(grouped).collect();
            let times = race::cells(&flags.contenders, &seconds);
            rows.push(
                [row([name, &grouped(count)]), times, vec![growth, answers.join(" / ")]].concat(),
            );
        }
    }
    print(&format!("{title} (the median of {ROUNDS} rounds)"), &rows)
}

/// The seconds that `work` takes for each of its `units`, and its result.
fn time<T>(units: usize, work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64() / units as f64, result)
}
