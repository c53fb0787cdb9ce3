//! Seeded inputs that are easy to work out by hand.

use carom_sandbox::prelude::*;

const CASES_PER_SIZE: usize = 25;
const LARGEST_SIZE: i16 = 13;
/// From this size on, numbers come in quarters. An `f32` holds those exactly, so a tie stays a tie.
const FIRST_FRACTIONAL_SIZE: i16 = 8;

/// Rolls numbers no larger than its size.
pub(super) struct Dice {
    random: Random,
    size: i16,
}

impl Dice {
    /// The same cases every time, those with the smallest numbers first.
    pub(super) fn cases<T>(roll: fn(&mut Self) -> T) -> Vec<T> {
        let mut dice = Self { random: Setup::default().random(), size: 0 };
        let sizes = (2..=LARGEST_SIZE).flat_map(|size| [size; CASES_PER_SIZE]);
        let case = |size| {
            dice.size = size;
            roll(&mut dice)
        };
        sizes.map(case).collect()
    }

    /// Rolls again until the case is one that can fairly be asked.
    pub(super) fn retry<T>(&mut self, roll: impl Fn(&mut Self) -> Option<T>) -> T {
        loop {
            if let Some(case) = roll(self) {
                return case;
            }
        }
    }

    pub(super) fn number(&mut self) -> f32 {
        self.starting_at(-self.size)
    }

    pub(super) fn positive(&mut self) -> f32 {
        self.starting_at(1)
    }

    pub(super) fn vector(&mut self) -> Vec2 {
        vec2(self.number(), self.number())
    }

    /// A unit vector with short decimals.
    pub(super) fn direction(&mut self) -> Vec2 {
        let within_quarter = self.one_of([Vec2::X, vec2(0.6, 0.8), vec2(0.8, 0.6)]);
        self.one_of([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]).rotate(within_quarter)
    }

    pub(super) fn time_step(&mut self) -> f32 {
        self.one_of([0.25, 0.5, 1.0, 2.0])
    }

    pub(super) fn restitution(&mut self) -> f32 {
        self.one_of([0.0, 0.3, 0.6, 0.9, 1.0])
    }

    pub(super) fn circle(&mut self) -> Circle {
        Circle::new(self.vector(), (self.positive() / 2.0).ceil())
    }

    pub(super) fn aabb(&mut self) -> Aabb {
        Aabb::from_corner(self.vector(), [self.positive(), self.positive()])
    }

    pub(super) fn polygon(&mut self) -> Polygon {
        self.retry(|dice| {
            let center = dice.vector();
            Polygon::convex_hull(&[(); 4].map(|()| center + dice.vector())).ok()
        })
    }

    fn starting_at(&mut self, least: i16) -> f32 {
        let parts = if self.size < FIRST_FRACTIONAL_SIZE { 1 } else { 4 };
        f32::from(self.random.random_range(least * parts..=self.size * parts)) / f32::from(parts)
    }

    pub(super) fn one_of<T: Copy, const COUNT: usize>(&mut self, options: [T; COUNT]) -> T {
        options[self.random.random_range(0..COUNT)]
    }
}
