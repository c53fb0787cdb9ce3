use std::time::{Duration, Instant};

/// The length of every step, in seconds.
pub const TIME_STEP: f32 = 1.0 / 60.0;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// After a stall, time beyond this many ticks is dropped: the scene slows rather than leaps.
const MOST_TICKS: u32 = 4;

/// Counts real time in ticks of one step, whatever the rate of the display.
pub(crate) struct Clock {
    next_tick: Instant,
}

impl Clock {
    pub(crate) fn new(now: Instant) -> Self {
        Self { next_tick: now }
    }

    /// How many ticks have come since the last call.
    // ANCHOR: ticks
    pub(crate) fn ticks(&mut self, now: Instant) -> u32 {
        let mut ticks = 0;
        while self.next_tick <= now && ticks < MOST_TICKS {
            self.next_tick += TICK;
            ticks += 1;
        }
        if self.next_tick <= now {
            self.next_tick = now + TICK;
        }
        ticks
    }
    // ANCHOR_END: ticks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_has_sixty_ticks_at_any_display_rate() {
        for rate in [20, 30, 60, 144, 1000] {
            let start = Instant::now();
            let mut clock = Clock::new(start);
            clock.ticks(start);
            let frames = (1..=rate).map(|frame| start + Duration::from_secs(1) * frame / rate);
            assert_eq!(frames.map(|now| clock.ticks(now)).sum::<u32>(), 60, "at {rate} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_caught_up() {
        let start = Instant::now();
        let mut clock = Clock::new(start);
        let later = start + Duration::from_secs(60);
        assert_eq!([later, later, later + TICK].map(|now| clock.ticks(now)), [MOST_TICKS, 0, 1]);
    }
}
