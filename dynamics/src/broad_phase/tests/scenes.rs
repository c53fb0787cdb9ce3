//! Seeded scenes that are awkward in as many ways as possible.

use carom_geometry::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(super) fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit as u32) as usize
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A point of the unit square.
    pub(super) fn point(&mut self) -> Vec2 {
        vec2(self.0.random(), self.0.random())
    }

    /// Unit boxes, a quarter of the way to filling a square.
    pub(super) fn uniform(&mut self, count: usize) -> Vec<Aabb> {
        let side = 2.0 * (count as f32).sqrt();
        (0..count).map(|_| sized(self.point() * side, Vec2::ONE)).collect()
    }

    /// A few groups, each of its own shape, place and size, at any scale, with some hostile boxes.
    pub(super) fn scene(&mut self) -> Vec<Aabb> {
        let scale = self.pick(&[1.0, 1.0, 1.0, -1.0, 0.01, 100.0, 1e-40, 1e-20, 1e28, 1e35]);
        let mut boxes = Vec::new();
        for _ in 0..=self.below(4) {
            let most = self.pick(&[4, 70, 300, 700]);
            let count = self.below(most);
            let offset = (self.point() - 0.5) * self.pick(&[0.0, 0.0, 50.0, 1e4, 1e7]);
            for Aabb { min, max } in self.group(count) {
                let (a, b) = ((min + offset) * scale, (max + offset) * scale);
                boxes.push(Aabb { min: a.min(b), max: a.max(b) });
            }
        }
        for _ in 0..self.pick(&[0, 0, 1, 8, boxes.len() / 3]).min(boxes.len()) {
            let place = self.below(boxes.len());
            boxes[place] = self.spoiled(boxes[place]);
        }
        boxes
    }

    fn group(&mut self, count: usize) -> Vec<Aabb> {
        let side = (count as f32).sqrt() * self.pick(&[0.5, 2.0, 2.0, 2.0, 20.0, 1e6]);
        let (placing, sizing, snaps) = (self.below(6), self.below(7), self.below(3) == 0);
        let mut make = |_| {
            let (place, chance) = (self.point(), self.point());
            let corner = match placing {
                0 => vec2(place.x * side * side, 0.0),
                1 => vec2(place.x * 3.0, place.y * side * side),
                2 => Vec2::splat(place.x * side * 4.0),
                _ => place * side,
            };
            let size = match sizing {
                0 => Vec2::ZERO,
                1 => vec2(20.0, 0.1),
                2 => vec2(0.1, 20.0),
                3 => 0.3 / (chance + 1e-3),
                4 => Vec2::splat(if chance.x < 0.8 { 0.1 } else { 30.0 }),
                _ => Vec2::ONE,
            };
            // Whole numbers make many boxes touch exactly.
            if snaps { sized(corner.round(), size.round()) } else { sized(corner, size) }
        };
        (0..count).map(&mut make).collect()
    }

    /// Overwrites some coordinates, which may turn the box inside out.
    pub(super) fn spoiled(&mut self, bounds: Aabb) -> Aabb {
        let mut corners = [bounds.min, bounds.max];
        for _ in 0..=self.below(4) {
            let value = self.pick(&[f32::NAN, f32::INFINITY, f32::MAX, 1e30, 1e6, 1.0, 0.0]);
            corners[self.below(2)][self.below(2)] = value * self.pick(&[1.0, -1.0]);
        }
        Aabb { min: corners[0], max: corners[1] }
    }

    /// A corner of one of the boxes, so that queries graze them at whatever scale.
    pub(super) fn corner(&mut self, boxes: &[Aabb]) -> Vec2 {
        let corner = match boxes {
            [] => Vec2::ZERO,
            _ => {
                let Aabb { min, max } = self.pick(boxes);
                self.pick(&[min, max, vec2(min.x, max.y)])
            }
        };
        if corner.abs().cmplt(Vec2::splat(1e38)).all() { corner } else { self.point() }
    }
}

pub(super) fn sized(corner: Vec2, size: Vec2) -> Aabb {
    Aabb { min: corner, max: corner + size }
}
