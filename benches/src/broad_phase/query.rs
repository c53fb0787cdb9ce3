//! The kinds of question that a broad phase is timed on.

pub(super) const QUERIES_PER_FRAME: usize = 500;
pub(super) const AREA_SIDE: f32 = 8.0;
pub(super) const RAY_LENGTH: f32 = 50.0;

/// What is asked in each frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// Index the boxes and find all their pairs.
    Pairs,
    /// Index half of the boxes and find their pairs with the other half.
    TwoSets,
    /// Find the boxes in 500 squares of side 8, in an index built beforehand.
    Area,
    /// Find the boxes on 500 rays of length 50, in an index built beforehand.
    Ray,
}

impl Query {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Pairs, Self::TwoSets, Self::Area, Self::Ray];

    /// The name that `compare` knows it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::TwoSets => "two-sets",
            Self::Area => "area",
            Self::Ray => "ray",
        }
    }

    /// What a frame's time is shared among: "box" or "query".
    pub fn item(self) -> &'static str {
        if self.is_search() { "query" } else { "box" }
    }

    /// How many boxes or queries there are in a frame of a scene of `count` boxes.
    pub fn items_per_frame(self, count: usize) -> usize {
        if self.is_search() { QUERIES_PER_FRAME } else { count }
    }

    /// Whether it searches an index that was built beforehand.
    pub fn is_search(self) -> bool {
        matches!(self, Self::Area | Self::Ray)
    }
}
