//! How far one hull stands in front of each face of another, four faces at a time.

use core::hint::select_unpredictable;

use glam::{Vec2, Vec4};

use super::{Hull, LANES};

/// Past this many vertices on both sides, walking round the two together beats trying every pair.
const MANY: usize = 24;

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

/// The greatest value seen so far, and the first face to have it.
#[derive(Clone, Copy)]
pub(super) struct Best {
    pub(super) value: f32,
    pub(super) index: usize,
}

impl Best {
    pub(super) const NONE: Self = Self { value: f32::NEG_INFINITY, index: 0 };

    #[inline(always)]
    pub(super) fn offer(&mut self, block: usize, values: Vec4) {
        let value = values.max_element();
        let lane = values.cmpeq(Vec4::splat(value)).bitmask().trailing_zeros() as usize % LANES;
        self.index = select_unpredictable(value > self.value, block * LANES + lane, self.index);
        self.value = crate::math::max(value, self.value);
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
    let are_large = own.count > MANY && other.count > MANY;
    let mut lowest = if are_large { other.support(-own.normals[0]) } else { 0 };
    for (block, (vertices, normals)) in blocks(own.vertices).zip(blocks(own.normals)).enumerate() {
        let heights = if are_large {
            heights_by_walking(own, block, other, &mut lowest)
        } else {
            let mut heights = Vec4::INFINITY;
            for four in other.vertices.as_chunks::<LANES>().0 {
                let [a, b, c, d] = four.map(|vertex| vertices.height_of(vertex, normals));
                heights = heights.min(a.min(b).min(c.min(d)));
            }
            heights
        };
        visit(block, normals, heights);
    }
}

/// As the faces of `own` turn, the lowest vertex of `other` only ever moves on. So one lap of each
/// hull finds every height.
#[inline(never)]
fn heights_by_walking(own: &Hull<'_>, block: usize, other: &Hull<'_>, lowest: &mut usize) -> Vec4 {
    Vec4::from_array(core::array::from_fn(|lane| {
        let face = block * LANES + lane;
        let normal = own.normals[face];
        for _ in 0..other.count {
            if normal.perp_dot(other.normals[*lowest]) <= 0.0 {
                break;
            }
            *lowest = other.next(*lowest);
        }
        (other.vertices[*lowest] - own.vertices[face]).dot(normal)
    }))
}

/// The face of `own` that `other` is furthest in front of: the separating-axis test.
#[inline(always)]
pub(super) fn clearest_face(own: &Hull<'_>, other: &Hull<'_>) -> Best {
    let mut best = Best::NONE;
    for_each_block(own, other, |block, _, heights| best.offer(block, heights));
    best
}
