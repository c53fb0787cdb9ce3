//! The table `stalls`: is the work bounded where an input invites far too much?

mod work;

use std::io;

use carom_benches::report::{duration, grouped};
use carom_benches::world::{Contender, StepTimes, stalls};
use indicatif::HumanBytes;
use work::{bullets, clone_after_visitors, clone_among_tiles, ghosts, one_spot, steps};

use crate::flags::Flags;
use crate::memory::HEAP;
use crate::{print, row};

/// Does some work at a size, and times each round of it.
type Work = fn(Contender, usize) -> StepTimes;

/// What Carom is held to.
#[derive(Clone, Copy)]
enum Limit {
    /// No step is longer than twice Box2D's longest.
    Box2dLongest,
    /// The mean is no longer than Box2D's.
    Box2dMean,
    /// It finishes within 4 GB. Box2D is not asked to try.
    Memory,
    /// Time and memory for each body are at most twice those at a tenth of the size.
    Proportion,
    /// The mean is at most this many times that of some easier work.
    Easier(f64, &'static str, Work),
}

/// A name, the usual size, the work and its limit.
const STALLS: &[(&str, usize, Work, Limit)] = &[
    (
        "heavy crate hits flush crates",
        150,
        |it, count| steps(it, &stalls::flush_crates(count), 150),
        Limit::Box2dLongest,
    ),
    ("circles on one spot", 1_000, one_spot, Limit::Box2dMean),
    ("horde on one spot", 10_000, one_spot, Limit::Memory),
    ("ghosts on one spot", 10_000, ghosts, Limit::Proportion),
    (
        "bullets at 30,000 px/s",
        1_000,
        bullets::<30_000>,
        Limit::Easier(10.0, "at 3,000 px/s", bullets::<3_000>),
    ),
    (
        "parts of two spinning compounds",
        1_000,
        |it, count| steps(it, &stalls::spinning_compounds(count), 60),
        Limit::Box2dMean,
    ),
    (
        "bodies under ten huge sensors",
        10_000,
        |it, count| steps(it, &stalls::huge_sensors(count), 60),
        Limit::Box2dMean,
    ),
    (
        "clone 21 after visitors have gone",
        10_000,
        clone_after_visitors,
        Limit::Easier(3.0, "with no visitors", |it, _| clone_after_visitors(it, 0)),
    ),
    (
        "clone 50 among tiles",
        46_000,
        clone_among_tiles,
        Limit::Easier(3.0, "in a bare room", |it, _| clone_among_tiles(it, 0)),
    ),
];

pub(crate) fn table(flags: &Flags) -> io::Result<()> {
    let box2d = flags.contenders.iter().copied().find(Contender::is_box2d);
    let mut rows = vec![row([
        "Work",
        "Count",
        "Mean",
        "Longest",
        "Peak heap",
        "Beside",
        "Its mean",
        "Its longest",
        "Limit",
        "Holds",
    ])];
    for &(name, usual, work, limit) in STALLS.iter().filter(|it| it.0.contains(&flags.work)) {
        for &count in flags.counts(&[usual]) {
            let ours = Cost::of(work, Contender::CAROM, count);
            let beside = limit.yardstick(work, count, box2d);
            let heap = HumanBytes(ours.bytes as u64).to_string();
            let (label, its_times) = match &beside {
                Some((label, cost)) => (*label, cost.cells()),
                None => ("", row(["", ""])),
            };
            let holds = limit.holds(&ours, beside.as_ref().map(|(_, cost)| cost));
            let verdict = holds.map_or("", |holds| if holds { "✓" } else { "✗" });
            rows.push(
                [
                    row([name, &grouped(count)]),
                    ours.cells(),
                    row([&heap, label]),
                    its_times,
                    row([&limit.describe(), verdict]),
                ]
                .concat(),
            );
        }
    }
    print("Carom on inputs that could stall it: a step or a clone, in thread CPU time", &rows)
}

impl Limit {
    /// Runs whatever the limit compares with, if that is there, and names it.
    fn yardstick(
        self,
        work: Work,
        count: usize,
        box2d: Option<Contender>,
    ) -> Option<(&'static str, Cost)> {
        match self {
            Self::Box2dLongest | Self::Box2dMean => {
                box2d.map(|it| (it.name, Cost::of(work, it, count)))
            }
            Self::Memory => None,
            Self::Proportion => {
                Some(("a tenth as many", Cost::of(work, Contender::CAROM, count.div_ceil(10))))
            }
            Self::Easier(_, label, easier) => {
                Some((label, Cost::of(easier, Contender::CAROM, count)))
            }
        }
    }

    /// `None` if the yardstick is missing.
    fn holds(self, ours: &Cost, theirs: Option<&Cost>) -> Option<bool> {
        let mean = ours.times.mean();
        Some(match self {
            Self::Box2dLongest => ours.times.longest() <= 2.0 * theirs?.times.longest(),
            Self::Box2dMean => mean <= theirs?.times.mean(),
            Self::Memory => ours.bytes as f64 <= 4e9,
            Self::Proportion => {
                mean <= 20.0 * theirs?.times.mean() && ours.bytes <= 20 * theirs?.bytes
            }
            Self::Easier(times, ..) => mean <= times * theirs?.times.mean(),
        })
    }

    fn describe(self) -> String {
        match self {
            Self::Box2dLongest => "longest ≤ 2×".into(),
            Self::Box2dMean => "mean ≤ 1×".into(),
            Self::Memory => "heap ≤ 4 GB".into(),
            Self::Proportion => "mean, heap ≤ 20×".into(),
            Self::Easier(times, ..) => format!("mean ≤ {times}×"),
        }
    }
}

struct Cost {
    times: StepTimes,
    /// The most that Rust's heap grew by, the scene's own data included.
    bytes: usize,
}

impl Cost {
    fn of(work: Work, contender: Contender, count: usize) -> Self {
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        let times = work(contender, count);
        Self { times, bytes: HEAP.peak_usage().saturating_sub(before) }
    }

    fn cells(&self) -> Vec<String> {
        vec![duration(self.times.mean()), duration(self.times.longest())]
    }
}
