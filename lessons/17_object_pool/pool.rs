//! A list whose items keep their places, and whose gaps are filled again.

// ANCHOR: pool
#[derive(Clone)]
pub(crate) struct Pool<T> {
    pub(crate) slots: Vec<Option<T>>,
    /// The slots that hold `None`.
    free: Vec<usize>,
}

impl<T> Pool<T> {
    pub(crate) fn insert(&mut self, item: T) {
        match self.free.pop() {
            Some(slot) => self.slots[slot] = Some(item),
            None => self.slots.push(Some(item)),
        }
    }

    pub(crate) fn remove_where(&mut self, mut is_spent: impl FnMut(&T) -> bool) {
        for (slot, item) in self.slots.iter_mut().enumerate() {
            if item.take_if(|item| is_spent(item)).is_some() {
                self.free.push(slot);
            }
        }
    }
    // ANCHOR_END: pool

    pub(crate) fn new(items: impl IntoIterator<Item = T>) -> Self {
        Self { slots: items.into_iter().map(Some).collect(), free: Vec::new() }
    }

    /// The common mistake: always takes a new slot.
    pub(crate) fn append(&mut self, item: T) {
        self.slots.push(Some(item));
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.slots.iter().flatten()
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().flatten()
    }
}
