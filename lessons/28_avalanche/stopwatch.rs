//! The time that each stage of a step takes.

use std::time::Instant;

use carom_lessons::prelude::*;

/// The share of each reading that the latest step makes up, so that the numbers can be read.
const SMOOTHING: f32 = 0.1;
const NAMES: [&str; Stage::ALL.len()] =
    ["broad phase", "narrow phase", "integrate", "solve", "impacts", "finish"];

#[derive(Clone, Default)]
pub(crate) struct Stopwatch {
    pub(crate) milliseconds: [f32; Stage::ALL.len()],
    lap_began: Option<Instant>,
    totals: Series,
}

impl Stopwatch {
    /// Begins a step.
    pub(crate) fn start(&mut self) {
        self.milliseconds = self.milliseconds.map(|old| old * (1.0 - SMOOTHING));
        self.lap_began = Some(Instant::now());
    }

    /// Puts the time since the last call down to `stage`.
    pub(crate) fn lap(&mut self, stage: Stage) {
        let now = Instant::now();
        let lap = now - self.lap_began.replace(now).unwrap_or(now);
        self.milliseconds[stage as usize] += SMOOTHING * lap.as_secs_f32() * 1000.0;
    }

    /// Ends a step.
    pub(crate) fn stop(&mut self) {
        self.totals.push(self.milliseconds.iter().sum());
    }

    pub(crate) fn report(&self, panel: &mut Panel) {
        panel.heading("Time by stage");
        let total = self.milliseconds.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        let lines = NAMES
            .iter()
            .zip(self.milliseconds)
            .map(|(name, time)| format!("{name:<13}{time:>6.2} ms{:>5.0}%", 100.0 * time / total));
        panel.formula(lines.collect::<Vec<_>>().join("\n"));
        panel.plot("A step, in ms", &[("all stages", &self.totals, Color::AMBER)]);
    }
}
