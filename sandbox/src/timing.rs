use std::fmt;
use std::time::Duration;

/// The share of the average that the latest run makes up.
const SMOOTHING: f32 = 0.1;

/// How long some work takes, averaged over its last few runs so that the number can be read.
///
/// It is shown in milliseconds, with at least two significant digits.
///
/// ```
/// # use carom_sandbox::Timing;
/// # use std::time::Duration;
/// let mut timing = Timing::default();
/// assert_eq!(timing.to_string(), "not timed");
/// timing.record(Duration::from_nanos(3200));
/// assert_eq!(timing.to_string(), "0.0032 ms");
/// timing.record(Duration::from_millis(50));
/// assert_eq!(timing.to_string(), "5.00 ms");
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    average: Option<f32>,
}

impl Timing {
    /// Counts one run.
    pub fn record(&mut self, time: Duration) {
        let latest = time.as_secs_f32() * 1000.0;
        let average = self.average.unwrap_or(latest);
        self.average = Some(average + (latest - average) * SMOOTHING);
    }

    /// The average, or 0 before the first run.
    pub fn milliseconds(&self) -> f32 {
        self.average.unwrap_or_default()
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(milliseconds) = self.average else { return formatter.pad("not timed") };
        // The sixth decimal is a nanosecond, and no clock is finer.
        let decimals = (1.0 - milliseconds.log10().floor()).clamp(2.0, 6.0) as usize;
        formatter.pad(&format!("{milliseconds:.decimals$} ms"))
    }
}
