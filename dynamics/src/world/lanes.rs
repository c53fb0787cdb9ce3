//! Eight of everything at a time.
//!
//! All code that handles lanes is `#[inline(always)]`: that is how it is compiled once for each
//! SIMD level.

use std::f32::consts::TAU;
use std::ops::{Add, Mul, Neg, Sub};

use carom_geometry::glam::Vec4;
use carom_geometry::prelude::*;
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8, mask32x8};

use crate::simd::set_bits;

/// The same on every processor, so that the order of the arithmetic is too. A narrower one takes
/// the lanes in two halves.
pub(super) const LANES: usize = 8;

/// One value for each lane, in memory.
pub(super) type Lanes<T = f32> = [T; LANES];
/// One number for each lane, in a register.
pub(super) type Wide<S> = f32x8<S>;
/// A yes or a no for each lane.
pub(super) type Mask<S> = mask32x8<S>;

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, lanes: &Lanes) -> Wide<S> {
    Wide::load_array_ref(simd, lanes)
}

/// The lanes that say yes, among the first `count`.
#[inline(always)]
pub(super) fn chosen<S: Simd>(mask: Mask<S>, count: usize) -> impl Iterator<Item = usize> {
    set_lanes(mask.to_bitmask() as u8 & u8::MAX >> (LANES - count))
}

/// The lanes whose bits are set.
#[inline(always)]
pub(super) fn set_lanes(bits: u8) -> impl Iterator<Item = usize> {
    set_bits(bits.into()).map(|lane| lane % LANES)
}

/// `value` for each lane. Unlike `array::from_fn`, it is sure to be inlined.
macro_rules! each_lane {
    ($lane:ident => $value:expr) => {
        $crate::world::lanes::each_lane!($lane => $value; 0 1 2 3 4 5 6 7)
    };
    ($lane:ident => $value:expr; $($number:literal)*) => {
        [$({
            let $lane: usize = $number;
            $value
        }),*]
    };
}
pub(super) use each_lane;

/// An index for each lane, which is within a list of this length.
///
/// They all are anyway. Clamping tells the compiler so, and saves it a branch for each.
#[inline(always)]
pub(super) fn within(length: usize, indices: &Lanes<impl Into<usize> + Copy>) -> Lanes<usize> {
    assert!(length > 0);
    debug_assert!(indices.iter().all(|&index| index.into() < length));
    each_lane!(lane => indices[lane].into().min(length - 1))
}

/// The item of `list` that each lane names.
#[inline(always)]
pub(super) fn pick<'a, T>(list: &'a [T], indices: &Lanes<impl Into<usize> + Copy>) -> Lanes<&'a T> {
    let indices = within(list.len(), indices);
    each_lane!(lane => &list[indices[lane]])
}

/// One to eight items, of which the last fills up the lanes.
#[inline(always)]
pub(super) fn padded<T: Copy>(items: &[T]) -> Lanes<T> {
    match items.first_chunk() {
        Some(eight) => *eight,
        None => each_lane!(lane => items[lane.min(items.len() - 1)]),
    }
}

/// Turns a row of four numbers for each lane into four columns.
#[inline(always)]
pub(super) fn columns<S: Simd>(simd: S, rows: Lanes<Vec4>) -> [Wide<S>; 4] {
    let rows = each_lane!(lane => f32x4::load_array(simd, rows[lane].to_array()));
    transpose([
        rows[0].combine(rows[4]),
        rows[1].combine(rows[5]),
        rows[2].combine(rows[6]),
        rows[3].combine(rows[7]),
    ])
}

/// Undoes [`columns`].
#[inline(always)]
pub(super) fn rows<S: Simd>(columns: [Wide<S>; 4]) -> Lanes<Vec4> {
    let paired = transpose(columns);
    each_lane!(lane => {
        let (low, high) = paired[lane % 4].split();
        Vec4::from_array(if lane < 4 { low } else { high }.to_array())
    })
}

/// Transposes two 4×4 matrices: one in the low halves, and one in the high halves.
#[inline(always)]
fn transpose<S: Simd>([a, b, c, d]: [Wide<S>; 4]) -> [Wide<S>; 4] {
    let (ac_low, ac_high) = interleave_halves(a, c);
    let (bd_low, bd_high) = interleave_halves(b, d);
    let (first, second) = interleave_halves(ac_low, bd_low);
    let (third, fourth) = interleave_halves(ac_high, bd_high);
    [first, second, third, fourth]
}

#[inline(always)]
fn interleave_halves<S: Simd>(a: Wide<S>, b: Wide<S>) -> (Wide<S>, Wide<S>) {
    // AVX2 has instructions for just this, but the compiler does not find them.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        let [low, high] = unpack(avx2, a.to_array(), b.to_array());
        return (load(a.simd, &low), load(a.simd, &high));
    }
    let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
    let (low, high) = (a_low.interleave(b_low), a_high.interleave(b_high));
    (low.0.combine(high.0), low.1.combine(high.1))
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn unpack(avx2: Avx2, a: Lanes, b: Lanes) -> [Lanes; 2] {
        use std::arch::x86_64::{_mm256_unpackhi_ps, _mm256_unpacklo_ps};
        let (a, b) = (load(avx2, &a).into(), load(avx2, &b).into());
        let (low, high) = (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
        [Wide::simd_from(avx2, low).to_array(), Wide::simd_from(avx2, high).to_array()]
    }
);

/// A `Vec2` for each lane.
#[derive(Clone, Copy)]
pub(super) struct Vectors<S: Simd> {
    pub(super) x: Wide<S>,
    pub(super) y: Wide<S>,
}

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    pub(super) fn splat(simd: S, vector: Vec2) -> Self {
        Self { x: Wide::splat(simd, vector.x), y: Wide::splat(simd, vector.y) }
    }

    #[inline(always)]
    pub(super) fn load(simd: S, [x, y]: &[Lanes; 2]) -> Self {
        Self { x: load(simd, x), y: load(simd, y) }
    }

    #[inline(always)]
    pub(super) fn to_arrays(self) -> [Lanes; 2] {
        [self.x.to_array(), self.y.to_array()]
    }

    /// The two vectors that each row holds.
    #[inline(always)]
    pub(super) fn two(simd: S, rows: Lanes<Vec4>) -> [Self; 2] {
        let [x, y, z, w] = columns(simd, rows);
        [Self { x, y }, Self { x: z, y: w }]
    }

    /// (cos, sin) of any angle: the series for a quarter of it, doubled twice.
    #[inline(always)]
    pub(super) fn from_angle(angle: Wide<S>) -> Self {
        let quarter = (angle - (angle * (1.0 / TAU)).round_ties_even() * TAU) * 0.25;
        let square = quarter * quarter;
        let cos = 1.0 / 24.0 - square * (1.0 / 720.0 - square * (1.0 / 40320.0));
        let sin = 1.0 / 6.0 - square * (1.0 / 120.0 - square * (1.0 / 5040.0));
        let turn =
            Self { x: 1.0 - square * (0.5 - square * cos), y: quarter * (1.0 - square * sin) };
        let half = turn.rotate(turn);
        half.rotate(half)
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, vector: Vec2) {
        (self.x[lane], self.y[lane]) = vector.into();
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> Wide<S> {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub(super) fn perp_dot(self, other: Self) -> Wide<S> {
        self.x * other.y - self.y * other.x
    }

    #[inline(always)]
    pub(super) fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    #[inline(always)]
    pub(super) fn rotate(self, other: Self) -> Self {
        Self { x: self.x * other.x - self.y * other.y, y: self.y * other.x + self.x * other.y }
    }

    /// `self` in the lanes that say yes, and `other` in the rest.
    #[inline(always)]
    pub(super) fn when(self, mask: Mask<S>, other: Self) -> Self {
        Self { x: mask.select(self.x, other.x), y: mask.select(self.y, other.y) }
    }
}

impl<S: Simd> Add for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<S: Simd> Sub for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<S: Simd> Neg for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

impl<S: Simd> Mul<Wide<S>> for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: Wide<S>) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
