//! The gap between two capsules or segments.

use glam::{Vec2, Vec4, Vec4Swizzles};

use super::Gap;
use crate::{Capsule, math};

/// The gap, unless the spines or the surfaces are within `skin` or so of touching, or the spines
/// cross. Then the general routine must decide.
///
/// Spines that do not cross are nearest at one of their four ends, and each end gets a lane.
#[inline(always)]
pub(super) fn clear_gap(a: &Capsule, b: &Capsule, skin: f32) -> Option<Gap> {
    let (x, y) = (Vec4::new(a.a.x, a.b.x, b.a.x, b.b.x), Vec4::new(a.a.y, a.b.y, b.a.y, b.b.y));
    let (spine_x, spine_y) = (x.wwyy() - x.zzxx(), y.wwyy() - y.zzxx());
    let (to_x, to_y) = (x - x.zzxx(), y - y.zzxx());
    let squared_lengths =
        (spine_x * spine_x + spine_y * spine_y).max(Vec4::splat(f32::MIN_POSITIVE));
    let shares = (to_x * spine_x + to_y * spine_y) / squared_lengths;
    let (is_before, is_after) = (shares.cmple(Vec4::ZERO), shares.cmpge(Vec4::ONE));

    // From the other spine to each end: square to that spine, or from its nearer end.
    let asides = (spine_x * to_y - spine_y * to_x) / squared_lengths;
    let choose = |square: Vec4, from_start: Vec4, from_end: Vec4| {
        Vec4::select(is_before, from_start, Vec4::select(is_after, from_end, square))
    };
    let gap_x = choose(-spine_y * asides, to_x, x - x.wwyy());
    let gap_y = choose(spine_x * asides, to_y, y - y.wwyy());
    let squares = gap_x * gap_x + gap_y * gap_y;
    let least = squares.min_element();
    let lane = squares.cmpeq(Vec4::splat(least)).bitmask().trailing_zeros() as usize % 4;
    let distance = math::sqrt(least);
    let towards_b = Vec2::new(gap_x[lane], gap_y[lane]) * [-1.0, -1.0, 1.0, 1.0][lane];
    let gap = Gap { normal: towards_b / distance, width: distance - (a.radius + b.radius) };

    let is_left = asides.cmpgt(Vec4::ZERO).bitmask();
    let may_cross = (is_left ^ is_left >> 1) & 0b101 == 0b101;
    (!may_cross & !asides.is_nan() & (math::min(distance, gap.width.abs()) > 2.0 * skin))
        .then_some(gap)
}
