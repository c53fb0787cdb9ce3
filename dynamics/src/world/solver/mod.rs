//! The contact solver: soft contacts, coloured into batches and solved eight at a time.
//!
//! Contacts keep their seats from step to step, and each region of the world has its own.

mod batch;
mod colours;
mod kernel;
mod lanes;
mod passes;
mod region;
mod seats;
mod spring;

use std::mem::replace;

use fearless_simd::Level;

pub(super) use self::batch::{Load, NewContact};
pub(super) use self::passes::Noticed;
use self::passes::{Audit, Pass, Press, Relax, WarmStart, Workspace};
use self::region::Region;
pub(super) use self::seats::{Seat, Seats, Usher};
use super::awake::Awake;
use super::clock::Clock;
use super::regions::{BORDER, REGION_SIZE};
use super::threads::for_each_job;

#[derive(Clone, Debug)]
pub(super) struct Solver {
    pub(super) level: Level,
    pub(super) seats: Seats,
    pub(super) noticed: Noticed,
    /// Passes take the regions in alternate directions, to begin with those still in the cache.
    is_going_back: bool,
}

impl Solver {
    pub(super) fn new() -> Self {
        let seats = Seats::default();
        Self { level: Level::new(), seats, noticed: Noticed::default(), is_going_back: false }
    }

    /// Starts a step by solving its first sub-step, from the impulses of the last step.
    pub(super) fn begin(&mut self, awake: &mut Awake, clock: &Clock) {
        self.seats.make_room(awake.places());
        let rescale = clock.sub_step / replace(&mut self.seats.sub_step, clock.sub_step);
        let warm_start = WarmStart { clock, rescale, is_new_step: true };
        self.seats.take_change_of_load();
        self.noticed.is_pressing = false;
        self.solve_after(None, &warm_start, awake, clock);
    }

    /// Relaxes the sub-step that has just moved the bodies, and solves the next.
    pub(super) fn carry_on(&mut self, awake: &mut Awake, clock: &Clock) {
        self.seats.make_room(awake.places());
        let warm_start = WarmStart { clock, rescale: 1.0, is_new_step: false };
        let recount = self.seats.take_change_of_load().then_some(&warm_start);
        if recount.is_some() {
            awake.free_velocity.copy_from_slice(&awake.velocity);
            self.on_border(&warm_start, awake);
        }
        self.solve_after(recount, &Relax { clock }, awake, clock);
    }

    /// Relaxes the last sub-step, and notices what has changed in this step.
    pub(super) fn finish(&mut self, awake: &mut Awake, clock: &Clock) {
        self.seats.make_room(awake.places());
        self.is_going_back ^= true;
        self.on_border(&Relax { clock }, awake);
        self.on_border(&Audit, awake);
        self.on_regions(awake, |region, bodies| {
            region.run(&Relax { clock }, bodies);
            region.run(&Audit, bodies);
        });
        self.noticed.impacts.clear(); // The next step looks afresh: bodies may be edited first.
    }

    /// Each region does several things in a row, while its contacts are still in the cache.
    fn solve_after(
        &mut self,
        recount: Option<&WarmStart>,
        first: &impl Pass,
        awake: &mut Awake,
        clock: &Clock,
    ) {
        let (press, is_large) = (Press::new(clock), awake.is_large());
        self.is_going_back ^= true;
        self.on_border(first, awake);
        self.on_regions(awake, |region, bodies| {
            if is_large {
                bodies.prefetch();
            }
            if let Some(recount) = recount {
                region.run(recount, bodies);
            }
            region.run(first, bodies);
            bodies.accelerate(clock);
            region.run(&press, bodies);
        });
        self.on_border(&press, awake);
        if self.seats.regions[BORDER].contacts > 0 {
            // Walls must have the last word.
            self.on_regions(awake, |region, bodies| region.run_on_walls(&press, bodies));
        }
    }

    fn on_border(&mut self, pass: &impl Pass, awake: &mut Awake) {
        if self.seats.regions[BORDER].contacts > 0 {
            let Awake { velocity, free_velocity, shift, drive, .. } = awake;
            let border = &mut self.seats.regions[BORDER];
            border.run(
                pass,
                &mut Workspace { level: self.level, velocity, free_velocity, shift, drive },
            );
            self.noticed.append(&mut border.noticed);
        }
    }

    fn on_regions(
        &mut self,
        awake: &mut Awake,
        work: impl Fn(&mut Region, &mut Workspace) + Send + Sync,
    ) {
        let (places, level) = (awake.places(), self.level);
        let workspaces = (awake
            .velocity
            .chunks_mut(REGION_SIZE)
            .zip(awake.free_velocity.chunks_mut(REGION_SIZE)))
        .zip(awake.shift.chunks(REGION_SIZE).zip(awake.drive.chunks(REGION_SIZE)))
        .map(|((velocity, free_velocity), (shift, drive))| Workspace {
            level,
            velocity,
            free_velocity,
            shift,
            drive,
        });
        let regions = &mut self.seats.regions[BORDER + 1..];
        let mut jobs = regions.iter_mut().zip(workspaces);
        let jobs =
            std::iter::from_fn(|| if self.is_going_back { jobs.next_back() } else { jobs.next() });
        for_each_job(places, jobs, |(region, mut bodies)| work(region, &mut bodies));
        regions.iter_mut().for_each(|region| self.noticed.append(&mut region.noticed));
    }
}
