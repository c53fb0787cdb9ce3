//! Timing single steps.

/// The seconds of processor time that this thread spends on `work`. Time that the system gives to
/// other programs does not count, so a long step is the engine's own doing.
#[cfg(unix)]
pub fn cpu_seconds(work: impl FnOnce()) -> f64 {
    use rustix::time::{ClockId, clock_gettime};

    let start = clock_gettime(ClockId::ThreadCPUTime);
    work();
    let spent = clock_gettime(ClockId::ThreadCPUTime) - start;
    spent.tv_sec as f64 + spent.tv_nsec as f64 * 1e-9
}

/// The seconds that `work` takes by the wall clock: Windows' thread clock is too coarse for a step.
#[cfg(not(unix))]
pub fn cpu_seconds(work: impl FnOnce()) -> f64 {
    let start = std::time::Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The seconds that each step of a run took.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StepTimes(pub Vec<f64>);

impl StepTimes {
    /// The mean step.
    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    /// The longest step, which a player would see as a stutter.
    pub fn longest(&self) -> f64 {
        self.0.iter().copied().fold(0.0, f64::max)
    }
}
