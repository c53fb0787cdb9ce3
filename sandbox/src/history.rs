use std::collections::VecDeque;

use crate::any_demo::AnyDemo;

/// All that rewind may hold.
const MOST_BYTES: usize = 192 << 20;
/// How far back rewind goes: 30 seconds.
const MOST_STEPS: u64 = 1800;
/// Copying takes time, so a larger state is copied less often: this much a step on average.
const BYTES_PER_STEP: usize = 1 << 20;
/// One copy stalls its frame, so a state larger than this is not copied at all.
const LARGEST_STATE: usize = 64 << 20;
/// However far apart the copies are, rewinding shows another after this many ticks.
const LONGEST_WAIT: u64 = 6;

/// The demo as it was after some step.
pub(crate) struct Snapshot {
    pub(crate) step: u64,
    pub(crate) demo: Box<dyn AnyDemo>,
    bytes: usize,
}

/// Earlier states, oldest first, within a bound on memory and on time spent copying.
#[derive(Default)]
pub(crate) struct History {
    snapshots: VecDeque<Snapshot>,
    bytes: usize,
    /// The step at which the next copy is due.
    next_copy: u64,
    /// Ticks of rewinding since a state was last brought back.
    waited: u64,
    /// Whether the state was too large to copy when one was last due.
    pub(crate) too_large: bool,
}

impl History {
    /// Keeps a copy of the state after `step`, if one is due.
    pub(crate) fn remember(&mut self, step: u64, demo: &dyn AnyDemo) {
        if step < self.next_copy {
            return;
        }
        let bytes = demo.memory();
        self.next_copy = step + bytes.div_ceil(BYTES_PER_STEP) as u64;
        self.too_large = bytes > LARGEST_STATE;
        if self.too_large {
            return;
        }
        while self.snapshots.front().is_some_and(|oldest| oldest.step + MOST_STEPS <= step) {
            self.forget(0);
        }
        while self.bytes + bytes > MOST_BYTES {
            self.forget(self.least_missed(step));
        }
        self.bytes += bytes;
        self.snapshots.push_back(Snapshot { step, demo: demo.duplicate(), bytes });
    }

    /// Goes back by one tick from `step`. Gives a state when it is time to show another.
    pub(crate) fn rewind(&mut self, step: u64) -> Option<Snapshot> {
        self.waited += 1;
        if self.waited < (step - self.snapshots.back()?.step).min(LONGEST_WAIT) {
            return None;
        }
        let snapshot = self.forget(self.snapshots.len() - 1)?;
        (self.waited, self.next_copy) = (0, snapshot.step);
        Some(snapshot)
    }

    /// The copy whose loss leaves the smallest gap for its age, so that the past thins out.
    fn least_missed(&self, now: u64) -> usize {
        let step = |index: usize| self.snapshots[index].step;
        let loss =
            |&index: &usize| (step(index + 1) - step(index - 1)) * 1024 / (now - step(index));
        (1..self.snapshots.len().saturating_sub(1)).min_by_key(loss).unwrap_or(0)
    }

    fn forget(&mut self, index: usize) -> Option<Snapshot> {
        self.snapshots.remove(index).inspect(|snapshot| self.bytes -= snapshot.bytes)
    }
}
