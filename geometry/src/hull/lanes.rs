//! Arithmetic on four vectors at once.

use glam::{Vec2, Vec4};

/// How many vectors are handled at once. That many faces of a hull make a block.
pub(crate) const LANES: usize = 4;

/// Four vectors, one in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Lanes {
    x: Vec4,
    y: Vec4,
}

impl Lanes {
    #[inline(always)]
    pub(super) fn minus(self, vector: Vec2) -> Self {
        Self { x: self.x - vector.x, y: self.y - vector.y }
    }

    #[inline(always)]
    pub(crate) fn times(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> Vec4 {
        self.x * other.x + self.y * other.y
    }

    /// Each vector turned by a right angle, from x towards y.
    #[inline(always)]
    pub(super) fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// The larger coordinate of each vector, ignoring signs.
    #[inline(always)]
    pub(super) fn size(self) -> Vec4 {
        self.x.abs().max(self.y.abs())
    }

    /// How far `point` is in front of the faces through these vertices with these `normals`.
    /// Subtracting first keeps the answer exact for a shared vertex, however far from the origin.
    #[inline(always)]
    pub(super) fn height_of(self, point: Vec2, normals: Self) -> Vec4 {
        (point.x - self.x) * normals.x + (point.y - self.y) * normals.y
    }
}

impl From<Vec2> for Lanes {
    #[inline(always)]
    fn from(vector: Vec2) -> Self {
        Self { x: Vec4::splat(vector.x), y: Vec4::splat(vector.y) }
    }
}

impl From<&[Vec2; LANES]> for Lanes {
    #[inline(always)]
    fn from([a, b, c, d]: &[Vec2; LANES]) -> Self {
        Self { x: Vec4::new(a.x, b.x, c.x, d.x), y: Vec4::new(a.y, b.y, c.y, d.y) }
    }
}

#[inline(always)]
pub(super) fn blocks(vectors: &[Vec2]) -> impl Iterator<Item = Lanes> {
    vectors.as_chunks().0.iter().map(Lanes::from)
}

/// Two vectors side by side, as (x, y, x, y).
#[inline(always)]
pub(crate) fn pack([first, second]: &[Vec2; 2]) -> Vec4 {
    Vec4::new(first.x, first.y, second.x, second.y)
}

/// The greatest value seen so far in each lane, and the first block to have it.
#[derive(Clone, Copy)]
pub(super) struct Best {
    values: Vec4,
    /// Whole numbers, kept as the bits of floats so that one mask selects both.
    blocks: Vec4,
}

impl Best {
    pub(super) const NONE: Self = Self { values: Vec4::NEG_INFINITY, blocks: Vec4::ZERO };

    #[inline(always)]
    pub(super) fn offer(&mut self, block: usize, values: Vec4) {
        let block = Vec4::splat(f32::from_bits(block as u32));
        self.blocks = Vec4::select(values.cmpgt(self.values), block, self.blocks);
        self.values = values.max(self.values);
    }

    #[inline(always)]
    pub(super) fn value(&self) -> f32 {
        self.values.max_element()
    }

    /// Which face has that value.
    #[inline(always)]
    pub(super) fn index(&self) -> usize {
        let is_best = self.values.cmpeq(Vec4::splat(self.value()));
        let lane = is_best.bitmask().trailing_zeros() as usize % LANES;
        self.blocks.to_array()[lane].to_bits() as usize * LANES + lane
    }
}
