use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const LINE_INTERVAL: Duration = Duration::from_secs(3);

/// How far a run has got: a bar on a terminal, and a line every few seconds in a log.
pub(super) struct Progress {
    bar: ProgressBar,
    last_line: Instant,
}

impl Progress {
    /// A tour does not know its number of `steps`.
    pub(super) fn new(steps: Option<u32>) -> Self {
        let (bar, template) = match steps {
            Some(steps) => {
                (ProgressBar::new(steps.into()), "{wide_bar} step {pos} of {len}, {eta} left")
            }
            None => (ProgressBar::no_length(), "step {pos}"),
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        Self { bar, last_line: Instant::now() }
    }

    pub(super) fn reach(&mut self, step: u64) {
        self.bar.set_position(step);
        if self.last_line.elapsed() >= LINE_INTERVAL && self.bar.is_hidden() {
            self.last_line = Instant::now();
            let total = self.bar.length().map_or(String::new(), |steps| format!(" of {steps}"));
            eprintln!("step {step}{total}");
        }
    }
}
