//! What every option needs in order to take any box, however large, far or malformed.

use carom_geometry::prelude::*;

use super::MAX_BOXES;

/// A box that remembers its place in the caller's slice while it is sorted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub(super) bounds: Aabb,
    pub(super) index: u32,
}

/// The boxes that can meet anything: those without a NaN.
pub(super) fn items(boxes: &[Aabb]) -> impl Iterator<Item = Item> {
    let numbered = (0..).zip(boxes).map(|(index, &bounds)| Item { bounds, index });
    numbered.filter(|item| !has_nan(&item.bounds))
}

#[track_caller]
pub(super) fn check_count(boxes: &[Aabb]) {
    let count = boxes.len();
    assert!(count <= MAX_BOXES, "a broad phase takes at most {MAX_BOXES} boxes, not {count}");
}

pub(super) fn ordered(i: u32, j: u32) -> (u32, u32) {
    (i.min(j), i.max(j))
}

pub(super) fn is_finite(bounds: &Aabb) -> bool {
    bounds.min.is_finite() && bounds.max.is_finite()
}

/// Fills spare places in a vector, since it meets nothing.
pub(super) const NOTHING: Aabb = Aabb { min: Vec2::NAN, max: Vec2::NAN };

/// Meets every box without a NaN.
pub(super) const EVERYWHERE: Aabb = Aabb { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };

#[inline(always)]
pub(super) fn has_nan(bounds: &Aabb) -> bool {
    bounds.min.is_nan() || bounds.max.is_nan()
}

/// Coordinates up to this size can be added and subtracted without overflow.
pub(super) const FAR: f32 = 1e37;

/// The centre of a box, or a finite stand-in where it has none.
pub(super) fn finite_center(bounds: &Aabb) -> Vec2 {
    let tame =
        |corner: Vec2| Vec2::select(corner.abs().cmple(Vec2::splat(FAR)), corner, Vec2::ZERO);
    (tame(bounds.min) + tame(bounds.max)) * 0.5
}

/// An integer that sorts as the number does, and faster.
pub(super) fn sort_key(number: f32) -> i32 {
    let bits = number.to_bits().cast_signed();
    if bits < 0 { bits ^ i32::MAX } else { bits }
}
