//! Sorting contacts so that no dynamic body appears twice in a batch.
//!
//! Give each contact a colour that no other contact of its two bodies has. Contacts of one colour
//! then share no body, so any eight of them can be solved at once.

use crate::world::bodies::SolverIndex;
use crate::world::contacts::{ContactIndex, Link};
use crate::world::lanes::LANES;

/// A body with more contacts than there are colours gives the rest this one. Its contacts may
/// share bodies, so each has a batch to itself.
const OVERFLOW: usize = 31;

/// The contacts of one kind and level, by colour.
#[derive(Clone, Debug, Default)]
pub(super) struct Colours(Vec<Vec<ContactIndex>>);

/// A bit for each colour that one body's contacts of one kind have.
pub(super) type Used = u32;

impl Colours {
    #[inline]
    pub(super) fn add(&mut self, contact: usize, link: &Link, used: &mut [Used]) {
        // Any number of lanes may share a wall, since none changes its velocity.
        let [a, b] = link.bodies;
        let a: SolverIndex = if link.joins() { a } else { b };
        let colour = ((used[a] | used[b]).trailing_ones() as usize).min(OVERFLOW);
        used[a] |= 1 << colour;
        used[b] |= 1 << colour;
        if self.0.len() <= colour {
            self.0.resize_with(colour + 1, Vec::new);
        }
        self.0[colour].push(contact.into());
    }

    /// The contacts of each batch.
    #[inline]
    pub(super) fn batches(&self) -> impl Iterator<Item = &[ContactIndex]> {
        let colours = self.0.iter().enumerate();
        colours.flat_map(|(colour, list)| list.chunks(if colour == OVERFLOW { 1 } else { LANES }))
    }

    pub(super) fn clear(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }
}
