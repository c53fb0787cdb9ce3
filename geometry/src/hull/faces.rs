//! How far one hull stands in front of each face of another, four faces at a time.

use glam::{Vec2, Vec4};

use super::{Hull, LANES, SEARCH_FROM};

/// Past this many faces, walking round two hulls together beats trying every pair.
const WALK_FROM: usize = 32;

/// Four vectors, one in each lane.
#[derive(Clone, Copy)]
pub(super) struct Lanes {
    x: Vec4,
    y: Vec4,
}

impl Lanes {
    #[inline(always)]
    pub(super) fn minus(self, vector: Vec2) -> Self {
        Self { x: self.x - vector.x, y: self.y - vector.y }
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> Vec4 {
        self.x * other.x + self.y * other.y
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

/// Calls `visit` with each block of `own`'s faces: its number, its normals, and the height above
/// each face of the lowest vertex of `other`.
#[inline(always)]
pub(super) fn for_each_block(
    own: &Hull<'_>,
    other: &Hull<'_>,
    mut visit: impl FnMut(usize, Lanes, Vec4),
) {
    let numbered = blocks(own.vertices).zip(blocks(own.normals)).enumerate();
    if own.count <= WALK_FROM && other.count <= SEARCH_FROM {
        for (block, (vertices, normals)) in numbered {
            let mut heights = Vec4::INFINITY;
            for [a, b, c, d] in other.vertices.as_chunks::<LANES>().0 {
                let height = |vertex: &Vec2| vertices.height_of(*vertex, normals);
                heights = heights.min(height(a).min(height(b)).min(height(c).min(height(d))));
            }
            visit(block, normals, heights);
        }
        return;
    }
    let mut lowest = search_for_lowest(other, own.normals[0]);
    for ((block, (vertices, normals)), four) in numbered.zip(own.normals.as_chunks::<LANES>().0) {
        let mut heights = vertices.height_of(other.vertices[lowest], normals);
        // As the faces turn, the lowest vertex only ever moves on, so one lap finds every height.
        if normals.dot(other.normals[lowest].perp().into()).cmplt(Vec4::ZERO).any() {
            for &normal in four {
                if own.count <= WALK_FROM {
                    lowest = search_for_lowest(other, normal);
                }
                lowest = walk_to_lowest(other, lowest, normal);
                heights = heights.min(vertices.height_of(other.vertices[lowest], normals));
            }
        }
        visit(block, normals, heights);
    }
}

#[inline(never)]
fn search_for_lowest(hull: &Hull<'_>, up: Vec2) -> usize {
    hull.support(-up)
}

#[inline(always)]
fn walk_to_lowest(hull: &Hull<'_>, mut vertex: usize, up: Vec2) -> usize {
    let last = hull.previous(vertex);
    while up.perp_dot(hull.normals[vertex]) > 0.0 && vertex != last {
        vertex = hull.next(vertex);
    }
    vertex
}

/// The face of `own` that `other` is furthest in front of: the separating-axis test.
#[inline(always)]
pub(super) fn clearest_face(own: &Hull<'_>, other: &Hull<'_>) -> Best {
    let mut best = Best::NONE;
    for_each_block(
        own,
        other,
        #[inline(always)]
        |block, _, heights| best.offer(block, heights),
    );
    best
}
