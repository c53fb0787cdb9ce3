//! Eight contacts at a time.

use carom_geometry::glam::Vec4;
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8};

/// The number of contacts in a batch. It is the same on every processor, so that the order of the
/// arithmetic is too: a narrower processor takes each batch in two halves.
pub(super) const LANES: usize = 8;

/// One value for each contact of a batch.
pub(super) type Lanes<T = f32> = [T; LANES];

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, lanes: &Lanes) -> f32x8<S> {
    f32x8::load_array_ref(simd, lanes)
}

/// The velocities, or the shifts, of eight bodies.
#[derive(Clone, Copy)]
pub(super) struct Motions<S: Simd> {
    pub(super) x: f32x8<S>,
    pub(super) y: f32x8<S>,
    pub(super) turn: f32x8<S>,
    /// In a shift, how far turning has moved the outline. Unused in a velocity.
    pub(super) swing: f32x8<S>,
}

impl<S: Simd> Motions<S> {
    /// Reads one row for each body, and turns the rows into columns.
    #[inline(always)]
    pub(super) fn gather(simd: S, rows: &[Vec4], bodies: &Lanes<u32>) -> Self {
        let [x, y, turn, swing] = transpose([
            two_rows(simd, rows, bodies, 0),
            two_rows(simd, rows, bodies, 1),
            two_rows(simd, rows, bodies, 2),
            two_rows(simd, rows, bodies, 3),
        ]);
        Self { x, y, turn, swing }
    }

    /// Writes velocities back. No two lanes name the same movable body, so none is overwritten.
    #[inline(always)]
    pub(super) fn scatter(self, rows: &mut [Vec4], bodies: &Lanes<u32>) {
        let nothing = f32x8::splat(self.x.simd, 0.0);
        let paired_rows = transpose([self.x, self.y, self.turn, nothing]);
        for (lane, both) in paired_rows.into_iter().enumerate() {
            let (low, high) = both.split();
            rows[bodies[lane] as usize] = Vec4::from_array(low.to_array());
            rows[bodies[lane + 4] as usize] = Vec4::from_array(high.to_array());
        }
    }
}

#[inline(always)]
fn two_rows<S: Simd>(simd: S, rows: &[Vec4], bodies: &Lanes<u32>, lane: usize) -> f32x8<S> {
    let low = f32x4::load_array(simd, rows[bodies[lane] as usize].to_array());
    let high = f32x4::load_array(simd, rows[bodies[lane + 4] as usize].to_array());
    low.combine(high)
}

/// Transposes two 4×4 matrices: one in the low halves, and one in the high halves.
#[inline(always)]
fn transpose<S: Simd>([a, b, c, d]: [f32x8<S>; 4]) -> [f32x8<S>; 4] {
    let (ac_low, ac_high) = interleave_halves(a, c);
    let (bd_low, bd_high) = interleave_halves(b, d);
    let (first, second) = interleave_halves(ac_low, bd_low);
    let (third, fourth) = interleave_halves(ac_high, bd_high);
    [first, second, third, fourth]
}

#[inline(always)]
fn interleave_halves<S: Simd>(a: f32x8<S>, b: f32x8<S>) -> (f32x8<S>, f32x8<S>) {
    let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
    let (low, high) = (a_low.interleave(b_low), a_high.interleave(b_high));
    (low.0.combine(high.0), low.1.combine(high.1))
}
