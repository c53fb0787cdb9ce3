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
    /// Larger pages make a clone quicker, and the first write after it slower.
    const PAGE_BYTES: usize = if size_of::<T>() > 32 { 32_768 } else { 8192 };
    /// The number of items in a page.
    const PAGE: usize = (Self::PAGE_BYTES / size_of::<T>()).next_power_of_two();

    /// The item, unless it is past the last page.
    #[inline]
    pub(crate) fn get(&self, index: impl Into<usize>) -> Option<&T> {
        let index = index.into();
        self.pages.get(index / Self::PAGE).map(|page| &page[index % Self::PAGE])
    }

    /// Calls `visit` with the item at the index of each key. Keys in a row that are on one page
    /// check only once who shares it.
    #[inline]
    pub(crate) fn for_each_mut<K>(
        &mut self,
        keys: &[K],
        index: impl Fn(&K) -> usize,
        mut visit: impl FnMut(&mut T),
    ) {
        let mut keys = keys.iter().peekable();
        while let Some(first) = keys.peek().map(|key| index(key)) {
            let page = &mut self.page_mut(first)[..Self::PAGE];
            while let Some(key) = keys.next_if(|key| index(key) / Self::PAGE == first / Self::PAGE)
            {
                visit(&mut page[index(key) % Self::PAGE]);
            }
        }
    }

    /// The page that holds an item.
    #[inline]
    fn page_mut(&mut self, index: usize) -> &mut [T] {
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
