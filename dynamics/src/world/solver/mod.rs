//! The contact solver: soft contacts, coloured into batches and solved eight at a time.
//!
//! Contacts keep their places from step to step. The awake bodies are cut into *regions*, and the
//! contacts inside one region touch no other region's bodies, so regions can go to different
//! threads. The few contacts that cross from one to another make up the *border*, solved alone.

mod batch;
mod colours;
mod kernel;
mod lanes;
mod passes;

mod region;
mod spring;

use fearless_simd::Level;

pub(super) use self::batch::{Load, NewContact};
use self::colours::{OVERFLOW, first_free};
pub(super) use self::passes::Noticed;
use self::passes::{Audit, Pass, Press, Relax, WarmStart, Workspace};
use self::region::{Kind, Region, with_colours};

use super::awake::{Awake, GROUND, REGION_SIZE};
use super::clock::Clock;
use super::threads::for_each_job;

/// The number of the border among the regions.
const BORDER: u16 = 0;

/// Where a contact is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Seat {
    place: u32,
    region: u16,
    colour: u8,
    kind: Kind,
}

#[derive(Clone, Debug)]
pub(super) struct Solver {
    pub(super) level: Level,
    /// The border, and then one region for every [`REGION_SIZE`] awake bodies.
    regions: Vec<Region>,
    /// For each awake body and kind of contact, one bit for each colour in use.
    used_colours: Vec<[u32; Kind::SETS]>,
    /// The length of sub-step, in seconds, that the impulses were found for.
    sub_step: f32,
    contacts: usize,
    border_contacts: usize,
    /// Whether an impulse has come or gone since the bodies last added theirs up.
    needs_warm_start: bool,
    pub(super) noticed: Noticed,
}

impl Solver {
    pub(super) fn new() -> Self {
        Self {
            level: Level::new(),
            regions: vec![Region::default()],
            used_colours: Vec::new(),
            sub_step: 1.0,
            contacts: 0,
            border_contacts: 0,
            needs_warm_start: true,
            noticed: Noticed::default(),
        }
    }

    /// Takes in a contact that starts out pushing with `forces`.
    pub(super) fn seat(&mut self, contact: &NewContact, forces: [Load; 2]) -> Seat {
        let ends = contact.ends;
        let kind = Kind::of(contact);
        let (region_a, region_b) = (ends[0] as usize / REGION_SIZE, ends[1] as usize / REGION_SIZE);
        let is_inside = ends[0] == GROUND || region_a == region_b;
        let region = if is_inside { region_b as u16 + 1 } else { BORDER };
        let bodies = if is_inside { ends.map(|end| end % REGION_SIZE as u32) } else { ends };
        if self.regions.len() <= usize::from(region) {
            self.regions.resize_with(usize::from(region) + 1, Region::default);
        }
        let last = ends[0].max(ends[1]) as usize;
        if self.used_colours.len() <= last {
            self.used_colours.resize(last + 1, [0; _]);
        }

        let used = |&end: &u32| self.used_colours[end as usize][kind.set()];
        let colour = first_free(kind.movable(&ends).iter().map(used).fold(0, |a, b| a | b));
        let loads = forces.map(|force| force.times(self.sub_step));
        let place = with_colours!(&mut self.regions[usize::from(region)], kind, |colours| {
            let place = colours.take_place(colour);
            let (batch, lane) = colours.at_mut(colour, place);
            batch.occupy(lane, bodies, contact.touch.normal, loads);
            batch.write(lane, contact, colour);
            place
        });
        let seat = Seat { place, region, colour, kind };
        self.toggle_colour(seat, ends);
        self.contacts += 1;
        self.border_contacts += usize::from(!is_inside);
        self.needs_warm_start |= Load::any(loads);
        seat
    }

    /// Gives a contact a new measurement.
    #[inline]
    pub(super) fn update(&mut self, seat: Seat, contact: &NewContact) {
        with_colours!(&mut self.regions[usize::from(seat.region)], seat.kind, |colours| {
            let (batch, lane) = colours.at_mut(seat.colour, seat.place);
            self.needs_warm_start |= Load::any(batch.loads(lane));
            batch.write(lane, contact, seat.colour);
        });
    }

    /// Lets a contact go, and returns the forces that it was pushing with.
    pub(super) fn unseat(&mut self, seat: Seat, ends: [u32; 2]) -> [Load; 2] {
        let loads = self.loads(seat);
        with_colours!(&mut self.regions[usize::from(seat.region)], seat.kind, |colours| {
            colours.free_place(seat.colour, seat.place);
        });
        self.toggle_colour(seat, ends);
        self.contacts -= 1;
        self.border_contacts -= usize::from(seat.region == BORDER);
        self.needs_warm_start |= Load::any(loads);
        loads.map(|load| load.times(1.0 / self.sub_step))
    }

    #[inline]
    fn toggle_colour(&mut self, seat: Seat, ends: [u32; 2]) {
        for &end in seat.kind.movable(&ends).iter().filter(|_| seat.colour != OVERFLOW) {
            self.used_colours[end as usize][seat.kind.set()] ^= 1 << seat.colour;
        }
    }

    #[inline]
    fn loads(&self, seat: Seat) -> [Load; 2] {
        with_colours!(&self.regions[usize::from(seat.region)], seat.kind, |colours| {
            let (batch, lane) = colours.at(seat.colour, seat.place);
            batch.loads(lane)
        })
    }

    /// Whether the contact pushed in the last sub-step.
    #[inline]
    pub(super) fn is_loaded(&self, seat: Seat) -> bool {
        Load::any(self.loads(seat))
    }

    /// The closing speed that the contact's load would build up in the time that it takes to tell
    /// a bounce from resting. A contact deep in a pile needs a hard knock to bounce.
    #[inline]
    pub(super) fn pressed_speed(&self, seat: Seat, clock: &Clock) -> f32 {
        with_colours!(&self.regions[usize::from(seat.region)], seat.kind, |colours| {
            let (batch, lane) = colours.at(seat.colour, seat.place);
            let loaded = batch
                .points
                .iter()
                .map(|point| &point.normal)
                .filter(|axis| axis.impulse[lane] > 0.0);
            loaded.map(|axis| axis.impulse[lane] / axis.mass[lane]).sum::<f32>()
                * clock.bounce_sub_steps()
        })
    }

    /// The impulse along the normal, summed over the last step.
    pub(super) fn delivered(&self, seat: Seat) -> f32 {
        with_colours!(&self.regions[usize::from(seat.region)], seat.kind, |colours| {
            let (batch, lane) = colours.at(seat.colour, seat.place);
            batch.delivered[lane]
        })
    }

    pub(super) fn for_each_pair(&self, mut visit: impl FnMut(u32)) {
        self.regions.iter().for_each(|region| region.for_each_pair(&mut visit));
    }

    /// Whether so many lanes are empty that packing the contacts afresh would pay.
    pub(super) fn is_sparse(&self) -> bool {
        self.regions.iter().map(Region::vacancies).sum::<usize>() > 32 + self.contacts / 4
    }

    /// Whether the regions have mingled so much that sorting the bodies afresh would pay.
    pub(super) fn is_mingled(&self) -> bool {
        self.border_contacts > 256 + self.contacts / 8
    }

    /// Drops the empty batches that are left once every contact has been unseated.
    pub(super) fn clear(&mut self) {
        self.regions.iter_mut().for_each(Region::clear);
    }

    /// Starts a step by solving its first sub-step, from the impulses of the last step.
    pub(super) fn begin(&mut self, awake: &mut Awake, clock: &Clock) {
        let rescale = clock.sub_step / std::mem::replace(&mut self.sub_step, clock.sub_step);
        (self.needs_warm_start, self.noticed.is_pressing) = (false, false);
        self.solve_after(&WarmStart { clock, rescale, is_new_step: true }, awake, clock);
    }

    /// Relaxes the sub-step that has just moved the bodies, and solves the next.
    pub(super) fn carry_on(&mut self, awake: &mut Awake, clock: &Clock) {
        if std::mem::take(&mut self.needs_warm_start) {
            awake.free_velocity.copy_from_slice(&awake.velocity);
            let warm_start = WarmStart { clock, rescale: 1.0, is_new_step: false };
            self.on_border(&warm_start, awake);
            self.on_regions(awake, |region, bodies| region.run(&warm_start, bodies));
            self.noticed.impacts.clear();
        }
        self.solve_after(&Relax { clock }, awake, clock);
    }

    /// Relaxes the last sub-step, and notices what has changed in this step.
    pub(super) fn finish(&mut self, awake: &mut Awake, clock: &Clock) {
        self.on_border(&Relax { clock }, awake);
        self.on_border(&Audit, awake);
        self.on_regions(awake, |region, bodies| {
            region.run(&Relax { clock }, bodies);
            region.run(&Audit, bodies);
        });
        self.noticed.impacts.clear(); // The next step looks afresh: bodies may be edited first.
    }

    /// Each region does three things in a row, while its contacts are still in the cache.
    fn solve_after(&mut self, first: &impl Pass, awake: &mut Awake, clock: &Clock) {
        let press = Press::new(clock);
        // ANCHOR: regions
        self.on_border(first, awake);
        self.on_regions(awake, |region, bodies| {
            region.run(first, bodies);
            bodies.accelerate(clock);
            region.run(&press, bodies);
        });
        self.on_border(&press, awake);
        // ANCHOR_END: regions
        if self.border_contacts > 0 {
            // Walls must have the last word.
            self.on_regions(awake, |region, bodies| region.run_on_walls(&press, bodies));
        }
    }

    fn on_border(&mut self, pass: &impl Pass, awake: &mut Awake) {
        if self.border_contacts > 0 {
            let Awake { velocity, free_velocity, shift, drive, .. } = awake;
            let border = &mut self.regions[usize::from(BORDER)];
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
        let count = self.regions.len().max(1 + places.div_ceil(REGION_SIZE));
        self.regions.resize_with(count, Region::default);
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
        let jobs = self.regions[1..].iter_mut().zip(workspaces);
        for_each_job(places, jobs, |(region, mut bodies)| work(region, &mut bodies));
        for region in &mut self.regions[1..] {
            self.noticed.append(&mut region.noticed);
        }
    }
}
