//! Giving contacts their seats in the batches, and finding them there again.

use std::mem::take;

use super::batch::{Load, NewContact};
use super::colours::{OVERFLOW, first_free};
use super::region::{Kind, Region, with_colours};
use crate::world::clock::Clock;
use crate::world::prefetch::prefetch;
use crate::world::regions::{BORDER, REGION_SIZE, region_count};

/// For each kind of contact, one bit for each colour that a body has in use.
type UsedColours = [u32; Kind::SETS];

/// Where a contact is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::world) struct Seat {
    place: u32,
    region: u16,
    colour: u8,
    kind: Kind,
}

/// Every contact that the solver has.
#[derive(Clone, Debug)]
pub(in crate::world) struct Seats {
    pub(super) regions: Vec<Region>,
    /// For each awake place.
    used_colours: Vec<UsedColours>,
    /// The length of sub-step, in seconds, that the impulses were found for.
    pub(super) sub_step: f32,
}

impl Default for Seats {
    fn default() -> Self {
        Self { regions: Vec::new(), used_colours: Vec::new(), sub_step: 1.0 }
    }
}

/// Seats and unseats the contacts of one region, or those of the border.
pub(in crate::world) struct Usher<'a> {
    number: usize,
    region: &'a mut Region,
    /// Of the region's bodies alone; for the border, of all.
    used_colours: &'a mut [UsedColours],
    sub_step: f32,
}

impl Usher<'_> {
    /// The number of the region.
    #[inline]
    pub(in crate::world) fn region(&self) -> usize {
        self.number
    }

    /// Takes in a contact that starts out pushing with `forces`.
    pub(in crate::world) fn seat(&mut self, contact: &NewContact, forces: [Load; 2]) -> Seat {
        let (kind, bodies) = (Kind::of(contact), self.bodies(contact.ends));
        let used = |&body: &u32| self.used_colours[body as usize][kind.set()];
        let colour = first_free(kind.movable(&bodies).iter().map(used).fold(0, |a, b| a | b));
        let loads = forces.map(|force| force.times(self.sub_step));
        let place = with_colours!(&mut *self.region, kind, |colours| {
            let place = colours.take_place(colour);
            let (batch, lane) = colours.at_mut(colour, place);
            batch.occupy(lane, bodies, contact.touch.normal, loads);
            batch.write(lane, contact, colour);
            place
        });
        let seat = Seat { place, region: self.number as u16, colour, kind };
        self.toggle_colour(seat, bodies);
        self.region.contacts += 1;
        self.region.has_change_of_load |= Load::any(loads);
        seat
    }

    /// Gives a contact a new measurement. It keeps its seat.
    #[inline]
    pub(in crate::world) fn update(&mut self, seat: Seat, contact: &NewContact) -> Seat {
        self.region.has_change_of_load |= Load::any(self.region.loads(seat));
        with_colours!(&mut *self.region, seat.kind, |colours| {
            let (batch, lane) = colours.at_mut(seat.colour, seat.place);
            batch.write(lane, contact, seat.colour);
        });
        seat
    }

    /// Lets a contact go.
    pub(in crate::world) fn unseat(&mut self, seat: Seat, ends: [u32; 2]) {
        self.region.has_change_of_load |= Load::any(self.region.loads(seat));
        with_colours!(&mut *self.region, seat.kind, |colours| {
            colours.free_place(seat.colour, seat.place);
        });
        self.toggle_colour(seat, self.bodies(ends));
        self.region.contacts -= 1;
    }

    /// Starts fetching a contact's batch.
    #[inline]
    pub(in crate::world) fn prefetch(&self, seat: Seat) {
        if usize::from(seat.region) == self.number {
            with_colours!(&*self.region, seat.kind, |colours| {
                let (batch, _) = colours.at(seat.colour, seat.place);
                prefetch(batch, size_of_val(batch));
            });
        }
    }

    /// A region numbers its bodies from its own first place.
    #[inline]
    fn bodies(&self, ends: [u32; 2]) -> [u32; 2] {
        if self.number == BORDER { ends } else { ends.map(|end| end % REGION_SIZE as u32) }
    }

    #[inline]
    fn toggle_colour(&mut self, seat: Seat, bodies: [u32; 2]) {
        for &body in seat.kind.movable(&bodies).iter().filter(|_| seat.colour != OVERFLOW) {
            self.used_colours[body as usize][seat.kind.set()] ^= 1 << seat.colour;
        }
    }
}

impl Region {
    #[inline]
    fn loads(&self, seat: Seat) -> [Load; 2] {
        with_colours!(self, seat.kind, |colours| {
            let (batch, lane) = colours.at(seat.colour, seat.place);
            batch.loads(lane)
        })
    }
}

impl Seats {
    /// Makes sure that there is a region for each of this many awake places.
    #[inline]
    pub(in crate::world) fn make_room(&mut self, places: usize) {
        if self.used_colours.len() < places {
            self.used_colours.resize(places, [0; _]);
            self.regions.resize_with(self.regions.len().max(region_count(places)), Region::default);
        }
    }

    /// The usher of the border, or of one region.
    #[inline]
    pub(in crate::world) fn usher(&mut self, number: usize) -> Usher<'_> {
        let first = number.saturating_sub(1) * REGION_SIZE;
        let (region, used_colours) = (&mut self.regions[number], &mut self.used_colours[first..]);
        Usher { number, region, used_colours, sub_step: self.sub_step }
    }

    /// The usher of each region but the border. They share nothing.
    #[inline]
    pub(in crate::world) fn ushers(&mut self) -> impl ExactSizeIterator<Item = Usher<'_>> + Send {
        let sub_step = self.sub_step;
        let regions = self.regions.iter_mut().enumerate().skip(BORDER + 1);
        regions.zip(self.used_colours.chunks_mut(REGION_SIZE)).map(
            move |((number, region), used_colours)| Usher {
                number,
                region,
                used_colours,
                sub_step,
            },
        )
    }

    /// Lets a contact go.
    #[inline]
    pub(in crate::world) fn unseat(&mut self, seat: Seat, ends: [u32; 2]) {
        self.usher(seat.region.into()).unseat(seat, ends);
    }

    /// Lets every contact go.
    pub(in crate::world) fn clear(&mut self) {
        self.regions.iter_mut().for_each(Region::clear);
        self.used_colours.clear();
    }

    #[inline]
    fn region(&self, seat: Seat) -> &Region {
        &self.regions[usize::from(seat.region)]
    }

    /// What a contact is pushing with.
    #[inline]
    pub(in crate::world) fn forces(&self, seat: Seat) -> [Load; 2] {
        self.region(seat).loads(seat).map(|load| load.times(1.0 / self.sub_step))
    }

    /// Whether the contact pushed in the last sub-step.
    #[inline]
    pub(in crate::world) fn is_loaded(&self, seat: Seat) -> bool {
        Load::any(self.region(seat).loads(seat))
    }

    /// The closing speed that the contact's load would build up in the time that it takes to tell
    /// a bounce from resting. A contact deep in a pile needs a hard knock to bounce.
    #[inline]
    pub(in crate::world) fn pressed_speed(&self, seat: Seat, clock: &Clock) -> f32 {
        with_colours!(self.region(seat), seat.kind, |colours| {
            let (batch, lane) = colours.at(seat.colour, seat.place);
            let axes = batch.points.iter().map(|point| &point.normal);
            let loaded = axes.filter(|axis| axis.impulse[lane] > 0.0);
            loaded.map(|axis| axis.impulse[lane] / axis.mass[lane]).sum::<f32>()
                * clock.bounce_sub_steps()
        })
    }

    /// The impulse along the normal, summed over the last step.
    pub(in crate::world) fn delivered(&self, seat: Seat) -> f32 {
        with_colours!(self.region(seat), seat.kind, |colours| {
            let (batch, lane) = colours.at(seat.colour, seat.place);
            batch.delivered[lane]
        })
    }

    pub(in crate::world) fn for_each_pair_in(&self, region: usize, mut visit: impl FnMut(u32)) {
        if let Some(region) = self.regions.get(region) {
            region.for_each_pair(&mut visit);
        }
    }

    /// Whether an impulse has come or gone since this was last asked.
    pub(super) fn take_change_of_load(&mut self) -> bool {
        self.regions.iter_mut().fold(false, |any, it| any | take(&mut it.has_change_of_load))
    }

    /// Whether packing the contacts afresh would pay: many lanes are empty, or the regions have
    /// mingled.
    pub(in crate::world) fn is_untidy(&self) -> bool {
        let contacts: usize = self.regions.iter().map(|region| region.contacts).sum();
        let vacancies: usize = self.regions.iter().map(Region::vacancies).sum();
        vacancies > 32 + contacts / 4 || self.regions[BORDER].contacts > 256 + contacts / 8
    }
}
