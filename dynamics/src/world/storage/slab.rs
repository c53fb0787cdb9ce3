//! Handing out indices.

use super::Paged;

/// Which places of a list are taken. A place that is given back goes to the next item, so that the
/// others keep their indices.
#[derive(Clone, Debug, Default)]
pub(crate) struct Slab {
    places: usize,
    vacant: Paged<u32>,
    vacancies: usize,
}

impl Slab {
    /// A vacant place, or else the one after the last.
    #[inline]
    pub(crate) fn take<I: From<usize>>(&mut self) -> I {
        if self.vacancies == 0 {
            self.places += 1;
            return I::from(self.places - 1);
        }
        self.vacancies -= 1;
        I::from(self.vacant[self.vacancies] as usize)
    }

    /// Puts `item` in a place of `list`.
    #[inline]
    pub(crate) fn insert<I: From<usize>, T>(&mut self, list: &mut Vec<T>, item: T) -> I {
        let index: usize = self.take();
        match list.get_mut(index) {
            Some(place) => *place = item,
            None => list.push(item),
        }
        I::from(index)
    }

    #[inline]
    pub(crate) fn give_back(&mut self, index: impl Into<usize>) {
        self.vacant[self.vacancies] = index.into() as u32;
        self.vacancies += 1;
    }

    /// The number of places that are taken.
    pub(crate) fn len(&self) -> usize {
        self.places - self.vacancies
    }

    pub(crate) fn clear(&mut self) {
        (self.places, self.vacancies) = (0, 0);
    }
}
