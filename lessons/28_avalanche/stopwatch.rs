//! The time that each stage of a step takes.

use std::time::{Duration, Instant};

use carom_lessons::prelude::*;

const NAMES: [&str; Stage::ALL.len()] =
    ["broad phase", "narrow phase", "integrate", "solve", "impacts", "finish"];

#[derive(Clone, Default)]
pub(crate) struct Stopwatch {
    pub(crate) timings: [Timing; Stage::ALL.len()],
    /// In this step so far. Some stages come round again in every sub-step.
    laps: [Duration; Stage::ALL.len()],
    lap_began: Option<Instant>,
    totals: Series,
}

impl Stopwatch {
    /// Begins a step.
    pub(crate) fn start(&mut self) {
        (self.laps, self.lap_began) = (Default::default(), Some(Instant::now()));
    }

    /// Puts the time since the last call down to `stage`.
    pub(crate) fn lap(&mut self, stage: Stage) {
        let now = Instant::now();
        self.laps[stage as usize] += now - self.lap_began.replace(now).unwrap_or(now);
    }

    /// Ends a step.
    pub(crate) fn stop(&mut self) {
        for (timing, time) in self.timings.iter_mut().zip(self.laps) {
            timing.record(time);
        }
        self.totals.push(self.timings.iter().map(Timing::milliseconds).sum());
    }

    pub(crate) fn report(&self, panel: &mut Panel) {
        panel.heading("Time by stage");
        let total = self.totals.last().unwrap_or_default().max(f32::MIN_POSITIVE);
        let lines = NAMES.iter().zip(self.timings).map(|(name, timing)| {
            format!("{name:<13}{timing:>11}{:>5.0}%", 100.0 * timing.milliseconds() / total)
        });
        panel.formula(lines.collect::<Vec<_>>().join("\n"));
        panel.plot("A step, in ms", &[("all stages", &self.totals, Color::AMBER)]);
    }
}
