//! Seeded shapes, and the trials that pair them up.

use std::f32::consts::TAU;
use std::fmt;

use carom_geometry::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A family of random shapes, each about 1 across and placed within ±1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A circle.
    Circle,
    /// An axis-aligned box.
    Box,
    /// A segment at any angle.
    Segment,
    /// A capsule at any angle.
    Capsule,
    /// A regular polygon with this many sides, at any angle.
    Polygon(usize),
    /// This many circles, boxes and hexagons, scattered to cover about a third of a unit square.
    Compound(usize),
}

impl Kind {
    /// The shapes that games use most.
    pub const SMALL: [Self; 5] =
        [Self::Circle, Self::Box, Self::Segment, Self::Capsule, Self::Polygon(6)];
    /// Those whose cost depends on their size.
    pub const LARGE: [Self; 6] = [
        Self::Polygon(16),
        Self::Polygon(100),
        Self::Polygon(10_000),
        Self::Compound(4),
        Self::Compound(100),
        Self::Compound(10_000),
    ];

    /// Each pair of small kinds once, and then the squares that a physics world is full of.
    pub fn small_pairs() -> impl Iterator<Item = [Self; 2]> {
        let with_later = |first| Self::SMALL[first..].iter().map(move |&b| [Self::SMALL[first], b]);
        let squares = [Self::Circle, Self::Polygon(4)].map(|other| [other, Self::Polygon(4)]);
        (0..Self::SMALL.len()).flat_map(with_later).chain(squares)
    }

    /// Roughly what one costs, next to a small shape.
    pub(super) fn weight(self) -> usize {
        match self {
            Self::Polygon(sides) => sides.div_ceil(8),
            Self::Compound(parts) => parts,
            _ => 1,
        }
    }

    pub(super) fn sample(self, random: &mut Xoshiro256PlusPlus) -> Shape {
        let center = within(random, 1.0);
        self.sample_at(random, center, 1.0)
    }

    fn sample_at(self, random: &mut Xoshiro256PlusPlus, center: Vec2, size: f32) -> Shape {
        let pose = Pose::new(center, random.random_range(0.0..TAU));
        let [long, short] = [(); 2].map(|()| size * random.random_range(0.4..0.6));
        match self {
            Self::Circle => Circle::new(center, long).into(),
            Self::Box => Aabb::from_center(center, 2.0 * vec2(long, short)).into(),
            Self::Segment => Segment::new([-long, 0.0], [long, 0.0]).placed(pose).into(),
            Self::Capsule => {
                Capsule::new([-long, 0.0], [long, 0.0], short / 2.0).placed(pose).into()
            }
            Self::Polygon(sides) => Polygon::regular(Vec2::ZERO, long, sides).placed(pose).into(),
            Self::Compound(parts) => {
                let kinds = [Self::Circle, Self::Box, Self::Polygon(6)].into_iter().cycle();
                let parts = kinds.take(parts).map(|kind| {
                    let center = center + within(random, size / 2.0);
                    kind.sample_at(random, center, 0.7 * size / (parts as f32).sqrt())
                });
                Compound::new(parts).into()
            }
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Polygon(4) => write!(formatter, "square"),
            Self::Polygon(6) => write!(formatter, "hexagon"),
            Self::Polygon(sides) => write!(formatter, "{sides}-gon"),
            Self::Compound(parts) => write!(formatter, "{parts} parts"),
            plain => write!(formatter, "{}", format!("{plain:?}").to_lowercase()),
        }
    }
}

pub(super) fn seeded() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(3)
}

pub(super) fn within(random: &mut Xoshiro256PlusPlus, reach: f32) -> Vec2 {
    vec2(random.random_range(-reach..reach), random.random_range(-reach..reach))
}

/// The input of one call.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    /// Which shape of each kind.
    pub shapes: [u16; 2],
    /// A point or a ray's origin, within ±2.
    pub point: Vec2,
    /// Of a ray or a sweep, within ±3.
    pub motion: Vec2,
}

/// Up to 200,000 different trials, too many for a branch predictor to learn, on up to 512 shapes
/// of each kind, few enough to stay in the cache.
#[derive(Debug)]
pub struct Workload {
    /// The shapes of each kind.
    pub shapes: [Vec<Shape>; 2],
    /// The calls to make.
    pub trials: Vec<Trial>,
}

impl Workload {
    /// The same for the same kinds, every time.
    pub fn new(kinds: [Kind; 2]) -> Self {
        let mut random = seeded();
        let shapes = kinds.map(|kind| {
            let count = (16_384 / kind.weight()).clamp(4, 512);
            (0..count).map(|_| kind.sample(&mut random)).collect::<Vec<_>>()
        });
        let trial = |_| Trial {
            shapes: [0, 1].map(|side| random.random_range(0..shapes[side].len() as u16)),
            point: within(&mut random, 2.0),
            motion: within(&mut random, 3.0),
        };
        let [a, b] = kinds.map(Kind::weight);
        let trials = (0..200_000 / (a * b).isqrt()).map(trial).collect();
        Self { shapes, trials }
    }

    /// The mean of `ask` over the trials, on these shapes or another library's copies of them.
    #[inline(never)]
    pub fn mean<S>(&self, shapes: &[Vec<S>; 2], mut ask: impl FnMut(&S, &S, &Trial) -> f32) -> f64 {
        let mut total = 0.0;
        for trial in &self.trials {
            let [a, b] = trial.shapes.map(usize::from);
            total += f64::from(ask(&shapes[0][a], &shapes[1][b], trial));
        }
        total / self.trials.len() as f64
    }
}
