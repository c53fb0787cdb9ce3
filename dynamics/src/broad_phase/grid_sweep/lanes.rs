//! Eight boxes at once. It is eight on every processor, so that the order of pairs is too.

use carom_geometry::prelude::*;
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8, mask32x8, u32x8};

use crate::broad_phase::NOTHING;

pub(super) const LANES: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Boxes<S: Simd> {
    pub(super) min_x: f32x8<S>,
    pub(super) min_y: f32x8<S>,
    pub(super) max_x: f32x8<S>,
    pub(super) max_y: f32x8<S>,
}

impl<S: Simd> Boxes<S> {
    /// The same box in every lane.
    #[inline(always)]
    pub(super) fn splat(simd: S, bounds: &Aabb) -> Self {
        Self {
            min_x: f32x8::splat(simd, bounds.min.x),
            min_y: f32x8::splat(simd, bounds.min.y),
            max_x: f32x8::splat(simd, bounds.max.x),
            max_y: f32x8::splat(simd, bounds.max.y),
        }
    }

    /// Loads each box whole and then shuffles, which beats loading 32 numbers one by one.
    #[inline(always)]
    pub(super) fn gather<'a>(simd: S, get: impl Fn(usize) -> &'a Aabb) -> Self {
        let (x_low, y_low) = two(simd, get(0), get(1)).deinterleave(two(simd, get(2), get(3)));
        let (x_high, y_high) = two(simd, get(4), get(5)).deinterleave(two(simd, get(6), get(7)));
        let ((min_x, max_x), (min_y, max_y)) =
            (x_low.deinterleave(x_high), y_low.deinterleave(y_high));
        Self { min_x, min_y, max_x, max_y }
    }

    /// The first eight boxes, or as many as there are.
    #[inline(always)]
    pub(super) fn load(simd: S, boxes: &[Aabb]) -> Self {
        match boxes.first_chunk::<LANES>() {
            Some(eight) => Self::gather(simd, |lane| &eight[lane]),
            None => Self::gather(simd, |lane| boxes.get(lane).unwrap_or(&NOTHING)),
        }
    }

    #[inline(always)]
    pub(super) fn intersects(&self, other: &Self) -> mask32x8<S> {
        self.min_x.simd_le(other.max_x)
            & other.min_x.simd_le(self.max_x)
            & self.min_y.simd_le(other.max_y)
            & other.min_y.simd_le(self.max_y)
    }
}

#[inline(always)]
fn two<S: Simd>(simd: S, a: &Aabb, b: &Aabb) -> f32x8<S> {
    let a = f32x4::load_array(simd, [a.min.x, a.min.y, a.max.x, a.max.y]);
    a.combine(f32x4::load_array(simd, [b.min.x, b.min.y, b.max.x, b.max.y]))
}

#[inline(always)]
pub(super) fn count<S: Simd>(mask: mask32x8<S>) -> usize {
    mask.to_bitmask().count_ones() as usize
}

#[inline(always)]
pub(super) fn counting_from<S: Simd>(simd: S, first: usize) -> u32x8<S> {
    u32x8::from_fn(simd, |lane| lane as u32) + first as u32
}

/// Makes a buffer at least `length` long. It grows with a little room to spare, so that a scene
/// that changes slightly does not allocate again, but without the waste of doubling.
#[inline(always)]
pub(super) fn make_room<T: Clone + Default>(buffer: &mut Vec<T>, length: usize) {
    if buffer.len() < length {
        let roomy = length + length / 16;
        buffer.reserve_exact(roomy - buffer.len());
        buffer.resize(roomy, T::default());
    }
}
