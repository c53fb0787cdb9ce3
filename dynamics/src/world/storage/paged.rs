//! A list that is cheap to clone.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

/// A list whose clones share each page until one of them writes to it (copy on write). So a
/// snapshot of a world costs little for the parts of a level that never change.
///
/// It has no end: writing past the last page adds pages of default values.
#[derive(Clone, Debug, Default)]
pub(crate) struct Paged<T> {
    pages: Vec<Arc<[T]>>,
}

impl<T: Clone + Default> Paged<T> {
    /// The number of items in a page of 8 to 16 kB.
    pub(crate) const PAGE: usize = (8192 / size_of::<T>()).next_power_of_two();

    /// The item, unless it is past the last page.
    #[inline]
    pub(crate) fn get(&self, index: impl Into<usize>) -> Option<&T> {
        let index = index.into();
        self.pages.get(index / Self::PAGE).map(|page| &page[index % Self::PAGE])
    }

    /// The page that holds an item. Asking once for many items saves checking who shares it.
    #[inline]
    pub(crate) fn page_mut(&mut self, index: usize) -> &mut [T] {
        if self.pages.len() <= index / Self::PAGE {
            self.grow(index / Self::PAGE + 1);
        }
        Arc::make_mut(&mut self.pages[index / Self::PAGE])
    }

    #[cold]
    fn grow(&mut self, pages: usize) {
        self.pages.resize(pages, std::iter::repeat_n(T::default(), Self::PAGE).collect());
    }
}

impl<T: Clone + Default, I: Into<usize>> Index<I> for Paged<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: I) -> &T {
        let index = index.into();
        &self.pages[index / Self::PAGE][index % Self::PAGE]
    }
}

impl<T: Clone + Default, I: Into<usize>> IndexMut<I> for Paged<T> {
    #[inline]
    fn index_mut(&mut self, index: I) -> &mut T {
        let index = index.into();
        &mut self.page_mut(index)[index % Self::PAGE]
    }
}
