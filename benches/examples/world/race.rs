//! Running several engines side by side.

use carom_benches::report::duration;
use carom_benches::world::{Contender, Engine, STEPS, Scene};

pub(crate) type Worlds = Vec<Box<dyn Engine>>;

pub(crate) fn load(contenders: &[Contender], scene: &Scene) -> Worlds {
    contenders.iter().map(|contender| contender.load(scene)).collect()
}

/// The mean seconds a step of each world over one run.
pub(crate) fn run(worlds: &mut Worlds) -> Vec<f64> {
    in_turns(worlds.len(), |runner, steps| worlds[runner].run(steps))
}

/// The mean seconds a step of each runner, given how to time some steps of one. They take turns,
/// so that a busy moment of the machine slows them all alike.
pub(crate) fn in_turns(runners: usize, mut time: impl FnMut(usize, usize) -> f64) -> Vec<f64> {
    const TURN: usize = 30;
    let mut means = vec![0.0; runners];
    for _ in 0..STEPS / TURN {
        for (runner, mean) in means.iter_mut().enumerate() {
            *mean += time(runner, TURN) / STEPS as f64;
        }
    }
    means
}

/// Each engine's median time over several races.
pub(crate) fn median(races: impl Iterator<Item = Vec<f64>>) -> Vec<f64> {
    let races: Vec<_> = races.collect();
    let of_engine = |engine: usize| {
        let mut times: Vec<f64> = races.iter().map(|race| race[engine]).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    };
    (0..races[0].len()).map(of_engine).collect()
}

/// `first`, and then the headings of [`cells`].
pub(crate) fn header(first: &[&str], contenders: &[Contender]) -> Vec<String> {
    let names = contenders.iter().map(|contender| contender.name);
    let lead = has_lead(contenders).then_some("Carom's lead");
    first.iter().copied().chain(names).chain(lead).map(String::from).collect()
}

/// Each engine's time, and how many times as fast as the faster peer Carom is.
pub(crate) fn cells(contenders: &[Contender], seconds: &[f64]) -> Vec<String> {
    let lead = lead(contenders, seconds).map(|lead| format!("{lead:.2}×"));
    seconds.iter().copied().map(duration).chain(lead).collect()
}

/// The faster peer's time over Carom's, if both ran.
pub(crate) fn lead(contenders: &[Contender], seconds: &[f64]) -> Option<f64> {
    let best_peer = seconds[1..].iter().copied().fold(f64::INFINITY, f64::min);
    has_lead(contenders).then(|| best_peer / seconds[0])
}

/// A tick, or the limits that were broken.
pub(crate) fn verdict(faults: &[&str]) -> String {
    if faults.is_empty() { "✓".into() } else { format!("✗ {}", faults.join(", ")) }
}

fn has_lead(contenders: &[Contender]) -> bool {
    contenders.len() > 1 && !contenders[0].is_peer()
}
