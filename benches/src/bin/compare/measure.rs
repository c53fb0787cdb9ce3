//! Times every option on one scene.

use std::time::{Duration, Instant};

use carom_benches::broad_phase::{Contender, Digest, Pairs, Runner, Scene, Workload};
use carom_benches::report::grouped;
use indicatif::ProgressBar;
use peak_alloc::PeakAlloc;

use crate::flags::Flags;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// 160 MB of pairs.
pub(crate) const MAX_PAIRS: usize = 20_000_000;
/// The options take turns, so that a busy moment of the machine does not fall on one alone.
const ROUNDS: usize = 5;
const TURN: Duration = Duration::from_millis(30);
/// An option that has had this long in all gets no more turns.
const ENOUGH: Duration = Duration::from_millis(700);
/// Trial runs start at about this many boxes, which is quick for any option.
const SMALLEST_TRIAL: usize = 500;

/// The results for one scene at one count.
pub(crate) struct Race {
    pub(crate) scene: Scene,
    pub(crate) count: usize,
    /// The fastest first.
    pub(crate) finishers: Vec<Finisher>,
    /// With the seconds that a frame was expected to take.
    pub(crate) skipped: Vec<(Contender, f64)>,
}

impl Race {
    pub(crate) fn finisher(&self, name: &str) -> Option<&Finisher> {
        self.finishers.iter().find(|finisher| finisher.contender.name == name)
    }
}

pub(crate) struct Finisher {
    pub(crate) contender: Contender,
    /// For one frame: the median of the turns' means.
    pub(crate) seconds: f64,
    /// The most heap that it held, beside the pairs.
    pub(crate) bytes: usize,
    /// In the first frame.
    pub(crate) pairs: usize,
}

/// Refuses a scene that has too many pairs, before any time is spent on it.
pub(crate) fn check_pairs(flags: &Flags, scene: &Scene, count: usize) -> Result<(), String> {
    let pairs = Workload::brief(scene, flags.query, count).estimated_pairs();
    if pairs > MAX_PAIRS {
        return Err(format!(
            "{} boxes of this {} scene would make about {} pairs, and the limit is {}; \
             lower --counts, --density or --size-spread",
            grouped(count),
            scene.layout.name(),
            grouped(pairs),
            grouped(MAX_PAIRS),
        ));
    }
    Ok(())
}

/// Fails if two options disagree.
pub(crate) fn race(
    flags: &Flags,
    scene: Scene,
    count: usize,
    progress: &ProgressBar,
) -> Result<Race, String> {
    let (contenders, skipped) = weed_out(flags, &scene, count);
    let workload = Workload::new(&scene, flags.query, count);
    let mut pairs = Pairs::new();
    let mut entrants: Vec<Entrant> = Vec::new();
    for contender in contenders {
        progress.set_message(contender.name);
        let entrant = Entrant::warm_up(contender, &workload, &mut pairs);
        if let Some(first) = entrants.first().filter(|first| first.digests != entrant.digests) {
            let (a, b, layout) = (first.contender.name, contender.name, scene.layout.name());
            return Err(format!("{a} and {b} disagree on {count} {layout} boxes; this is a bug"));
        }
        entrants.push(entrant);
    }
    for _ in 0..ROUNDS {
        for entrant in entrants.iter_mut().filter(|entrant| entrant.spent < ENOUGH) {
            progress.set_message(entrant.contender.name);
            entrant.take_turn(&mut pairs);
        }
    }
    let mut finishers: Vec<Finisher> = entrants.into_iter().map(Entrant::finish).collect();
    finishers.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(Race { scene, count, finishers, skipped })
}

/// Tries each option on ever larger scenes, and drops it once its growth points past the patience.
fn weed_out(flags: &Flags, scene: &Scene, count: usize) -> (Vec<Contender>, Vec<(Contender, f64)>) {
    let smaller = std::iter::successors(Some(count / 4), |size| Some(size / 4));
    let sizes: Vec<usize> = smaller.take_while(|&size| size >= SMALLEST_TRIAL).collect();
    let mut running: Vec<_> = flags.contenders.iter().map(|&c| (c, f64::INFINITY)).collect();
    let (mut skipped, mut pairs) = (Vec::new(), Pairs::new());
    for &size in sizes.iter().rev() {
        let workload = Workload::brief(scene, flags.query, size);
        running.retain_mut(|(contender, last)| {
            let mut run = contender.runner(&workload);
            let seconds = time(|| run(&mut pairs)).min(time(|| run(&mut pairs))).as_secs_f64();
            // Four times the boxes take from 4 times as long (linear) to 16 (quadratic).
            let growth = (seconds / std::mem::replace(last, seconds)).clamp(4.0, 16.0);
            let patience = flags.patience.as_secs_f64();
            let is_too_slow = seconds * growth > patience;
            if is_too_slow {
                skipped.push((
                    *contender,
                    seconds * growth.powf((count as f64 / size as f64).log(4.0)),
                ));
            }
            !is_too_slow
        });
    }
    (running.into_iter().map(|(contender, _)| contender).collect(), skipped)
}

struct Entrant<'a> {
    contender: Contender,
    run: Runner<'a>,
    /// Of the first two frames: one from nothing, and one that follows another.
    digests: [Digest; 2],
    bytes: usize,
    /// The mean seconds a frame, in each turn.
    turns: Vec<f64>,
    spent: Duration,
}

impl<'a> Entrant<'a> {
    fn warm_up(contender: Contender, workload: &'a Workload, pairs: &mut Pairs) -> Self {
        // With room for the most pairs allowed, the list never grows and so is never counted.
        // Memory that is not written to costs nothing.
        pairs.clear();
        pairs.reserve(2 * MAX_PAIRS);
        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        let mut run = contender.runner(workload);
        let digests = [(); 2].map(|()| {
            run(pairs);
            Digest::of(pairs)
        });
        let bytes = HEAP.peak_usage() - before;
        Self { contender, run, digests, bytes, turns: Vec::new(), spent: Duration::ZERO }
    }

    fn take_turn(&mut self, pairs: &mut Pairs) {
        let (mut frames, mut spent) = (0, Duration::ZERO);
        while spent < TURN {
            // Batches grow, so that reading the clock is no part of a tiny frame's time.
            let batch = 1 + frames / 4;
            spent += time(|| (0..batch).for_each(|_| (self.run)(pairs)));
            frames += batch;
        }
        self.turns.push(spent.as_secs_f64() / f64::from(frames));
        self.spent += spent;
    }

    fn finish(mut self) -> Finisher {
        self.turns.sort_by(f64::total_cmp);
        Finisher {
            contender: self.contender,
            seconds: self.turns[(self.turns.len() - 1) / 2],
            bytes: self.bytes,
            pairs: self.digests[0].count,
        }
    }
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
