//! Where the boxes of a scene lie.

use std::f32::consts::TAU;

use carom_geometry::prelude::*;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

/// A way to lay out n boxes. Their side is 1 unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`description` says what each is")]
pub enum Layout {
    Uniform,
    Packed,
    Mixed,
    Clusters,
    Column,
    Giants,
    Wide,
    Tall,
    Sticks,
    Diagonal,
    TwoSizes,
    Swarm,
    Points,
    Ring,
    Islands,
    Halo,
    Sorted,
}

impl Layout {
    /// The six on which speed is quoted.
    pub const STANDARD: [Self; 6] =
        [Self::Uniform, Self::Packed, Self::Mixed, Self::Clusters, Self::Column, Self::Giants];

    /// Eleven more, each aimed at a weak spot of some broad phase.
    pub const AWKWARD: [Self; 11] = [
        Self::Wide,
        Self::Tall,
        Self::Sticks,
        Self::Diagonal,
        Self::TwoSizes,
        Self::Swarm,
        Self::Points,
        Self::Ring,
        Self::Islands,
        Self::Halo,
        Self::Sorted,
    ];

    /// The standard ones, and then the awkward.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::STANDARD.into_iter().chain(Self::AWKWARD)
    }

    /// The name that `compare` knows it by.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// One line that says how the boxes lie.
    pub fn description(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Uniform => ("uniform", "scattered over a square of side 2√n"),
            Self::Packed => ("packed", "side 1.04, on a hexagonal lattice of pitch 1, like a pile"),
            Self::Mixed => ("mixed", "sides from 0.5 to 50, mostly small, in a square of side 3√n"),
            Self::Clusters => ("clusters", "16 Gaussian blobs in a square of side 100√n"),
            Self::Column => ("column", "a strip 4 wide and n high"),
            Self::Giants => ("giants", "uniform, with four walls and one box a million away"),
            Self::Wide => ("wide", "uniform, but 20 wide and 0.05 high"),
            Self::Tall => ("tall", "uniform, but 0.05 wide and 20 high"),
            Self::Sticks => ("sticks", "half wide and half tall, in a square of side 10√n"),
            Self::Diagonal => ("diagonal", "along a slanting line"),
            Self::TwoSizes => ("two-sizes", "side 0.1, and one in twenty of side 10"),
            Self::Swarm => ("swarm", "uniform, but a third are 1,000 times smaller and closer"),
            Self::Points => ("points", "uniform, but of no size"),
            Self::Ring => ("ring", "round a circle of length n"),
            Self::Islands => ("islands", "three uniform squares, 100,000 apart"),
            Self::Halo => ("halo", "uniform, but a tenth are scattered 10,000 times as far"),
            Self::Sorted => ("sorted", "uniform, but listed from left to right"),
        }
    }

    /// The centre and size of box `index` of `count`. `blobs` are points of the unit square.
    pub(super) fn place(
        self,
        index: usize,
        count: usize,
        blobs: &[Vec2],
        rng: &mut Rng,
    ) -> (Vec2, Vec2) {
        let (n, root, spot) = (count as f32, (count as f32).sqrt(), point(rng));
        let (uniform, wide, tall) = (spot * 2.0 * root, vec2(20.0, 0.05), vec2(0.05, 20.0));
        let center = match self {
            Self::Packed => {
                let (row, column) = (index / root.ceil() as usize, index % root.ceil() as usize);
                let x = column as f32 + 0.5 * (row % 2) as f32;
                vec2(x, row as f32 * 0.75_f32.sqrt()) + (spot - 0.5) * 0.04
            }
            Self::Mixed => spot * 3.0 * root,
            Self::Clusters => {
                // The Box–Muller transform: a Gaussian point from two uniform numbers.
                let gaussian = Vec2::from_angle(TAU * spot.x) * (-2.0 * (1.0 - spot.y).ln()).sqrt();
                (blobs[index % blobs.len()] * 100.0 + gaussian * 0.1) * root
            }
            Self::Column => spot * vec2(4.0, n),
            Self::Sticks => spot * 10.0 * root,
            Self::Diagonal => Vec2::splat(spot.x * n) + vec2(spot.y, 0.0),
            Self::Swarm if index.is_multiple_of(3) => uniform * 1e-3,
            Self::Ring => Vec2::from_angle(TAU * spot.x) * (n / TAU + spot.y),
            Self::Islands => uniform / 3.0_f32.sqrt() + Vec2::splat((index % 3) as f32 * 1e5),
            Self::Halo if index.is_multiple_of(10) => (uniform - root) * 1e4,
            _ => uniform,
        };
        let size = match self {
            Self::Packed => Vec2::splat(1.04),
            Self::Mixed => Vec2::splat((0.5 / rng.random::<f32>().sqrt()).min(50.0)),
            Self::Sticks if index.is_multiple_of(2) => tall,
            Self::Wide | Self::Sticks => wide,
            Self::Tall => tall,
            Self::TwoSizes => Vec2::splat(if index.is_multiple_of(20) { 10.0 } else { 0.1 }),
            Self::Swarm if index.is_multiple_of(3) => Vec2::splat(1e-3),
            Self::Points => Vec2::ZERO,
            _ => Vec2::ONE,
        };
        (center, size)
    }
}

pub(super) type Rng = Xoshiro256PlusPlus;

/// A point of the unit square.
pub(super) fn point(rng: &mut Rng) -> Vec2 {
    vec2(rng.random(), rng.random())
}
