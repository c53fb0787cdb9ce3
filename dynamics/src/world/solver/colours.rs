//! Sorting contacts into batches in which no movable body appears twice.
//!
//! Give each contact a colour that no other contact of its two bodies has. Contacts of one colour
//! then share no body, so any eight of them can be solved at once.

use super::batch::Batch;
use super::lanes::LANES;
use crate::simd::set_bits;
use crate::world::slab::push_frugally;

/// A body with more contacts than there are colours gives the rest this one. Its contacts may
/// share bodies, so each has a batch to itself.
pub(super) const OVERFLOW: u8 = 31;

/// The lowest colour that is not among the bits of `used`.
#[inline]
pub(super) fn first_free(used: u32) -> u8 {
    (used.trailing_ones() as u8).min(OVERFLOW)
}

#[derive(Clone, Debug, Default)]
pub(super) struct Colour<const POINTS: usize> {
    pub(super) batches: Vec<Batch<POINTS>>,
    /// Empty places, numbered batch · 8 + lane.
    vacant: Vec<u32>,
}

/// The batches of one kind of contact, by colour.
#[derive(Clone, Debug, Default)]
pub(super) struct Colours<const POINTS: usize>(pub(super) Vec<Colour<POINTS>>);

impl<const POINTS: usize> Colours<POINTS> {
    /// Finds an empty place in a batch of this colour.
    #[inline]
    pub(super) fn take_place(&mut self, colour: u8) -> u32 {
        if self.0.len() <= usize::from(colour) {
            self.0.resize_with(usize::from(colour) + 1, Colour::default);
        }
        let Colour { batches, vacant } = &mut self.0[usize::from(colour)];
        vacant.pop().unwrap_or_else(|| {
            let first = (batches.len() * LANES) as u32;
            push_frugally(batches, Batch::empty());
            if colour != OVERFLOW {
                vacant.extend((first + 1..first + LANES as u32).rev());
            }
            first
        })
    }

    #[inline]
    pub(super) fn free_place(&mut self, colour: u8, place: u32) {
        let (batch, lane) = self.at_mut(colour, place);
        batch.vacate(lane);
        self.0[usize::from(colour)].vacant.push(place);
    }

    #[inline]
    pub(super) fn at(&self, colour: u8, place: u32) -> (&Batch<POINTS>, usize) {
        let place = place as usize;
        (&self.0[usize::from(colour)].batches[place / LANES], place % LANES)
    }

    #[inline]
    pub(super) fn at_mut(&mut self, colour: u8, place: u32) -> (&mut Batch<POINTS>, usize) {
        let place = place as usize;
        (&mut self.0[usize::from(colour)].batches[place / LANES], place % LANES)
    }

    pub(super) fn vacancies(&self) -> usize {
        self.0.iter().map(|colour| colour.vacant.len().saturating_sub(LANES)).sum()
    }

    pub(super) fn for_each_pair(&self, visit: &mut impl FnMut(u32)) {
        for batch in self.0.iter().flat_map(|colour| &colour.batches) {
            set_bits(batch.taken.into()).for_each(|lane| visit(batch.pairs[lane]));
        }
    }

    pub(super) fn clear(&mut self) {
        for colour in &mut self.0 {
            colour.batches.clear();
            colour.vacant.clear();
        }
    }
}
