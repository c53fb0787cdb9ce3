//! A place in the grid of blocks.

use carom_lessons::prelude::*;

/// Counted from the cell in which the player begins, because floats are finest near the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Cell {
    pub(crate) const START: Self = Self { x: 0, y: 0 };

    pub(crate) fn holding(point: Vec2) -> Self {
        Self { x: point.x.floor() as i32, y: point.y.floor() as i32 }
    }

    /// A point of the cell, from (0, 0) at its top left to (1, 1).
    pub(crate) fn point(self, x: f32, y: f32) -> Vec2 {
        vec2(self.x as f32 + x, self.y as f32 + y)
    }

    pub(crate) fn shifted(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    /// In the moves of a chess king.
    pub(crate) fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// Every cell of the rectangle from this one to `last`, row by row.
    pub(crate) fn through(self, last: Self) -> impl Iterator<Item = Self> {
        (self.y..=last.y).flat_map(move |y| (self.x..=last.x).map(move |x| Self { x, y }))
    }

    /// The cell as one number, which a body can carry.
    pub(crate) fn tag(self) -> u64 {
        u64::from(self.x as u32) << 32 | u64::from(self.y as u32)
    }

    pub(crate) fn from_tag(tag: u64) -> Self {
        Self { x: (tag >> 32) as i32, y: tag as i32 }
    }
}
