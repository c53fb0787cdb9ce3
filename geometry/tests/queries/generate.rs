//! Seeded shapes. Half of the scenes lie on a coarse lattice, where ties and degenerate shapes are
//! the rule.

use carom_geometry::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(crate) const CONVEX_KINDS: usize = 5;
pub(crate) const ALL_KINDS: usize = 6;

pub(crate) struct Scene {
    pub(crate) random: Xoshiro256PlusPlus,
    pub(crate) is_on_lattice: bool,
    scale: f32,
    center: Vec2,
}

impl Scene {
    pub(crate) fn new(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let scale = [1.0, 1.0, 1.0, 1e-3, 0.3, 1e4][random.random_range(0..6)];
        let center = vec2(1.0, -0.75) * scale * [0.0, 0.0, 40.0, 1000.0][random.random_range(0..4)];
        Self { is_on_lattice: random.random(), random, scale, center }
    }

    fn number(&mut self, least: i32, most: i32) -> f32 {
        if self.is_on_lattice {
            self.random.random_range(least..=most) as f32
        } else {
            self.random.random_range(least as f32..most as f32)
        }
    }

    pub(crate) fn vector(&mut self, reach: i32) -> Vec2 {
        vec2(self.number(-reach, reach), self.number(-reach, reach)) * self.scale
    }

    pub(crate) fn point(&mut self, reach: i32) -> Vec2 {
        self.center + self.vector(reach)
    }

    pub(crate) fn length(&mut self) -> f32 {
        self.number(0, 3) * self.scale / 2.0
    }

    pub(crate) fn shape(&mut self, kind: usize) -> Shape {
        let anchor = self.point(2);
        let (other, radius) = (anchor + self.vector(2), self.length());
        match kind {
            0 => Circle::new(anchor, radius).into(),
            1 => Aabb::new(anchor, other).into(),
            2 => Segment::new(anchor, other).into(),
            3 => Capsule::new(anchor, other, radius).into(),
            4 if self.random.random_ratio(1, 8) => {
                Polygon::regular(anchor, radius, self.random.random_range(3..12)).into()
            }
            4 => {
                let count = self.random.random_range(3..9);
                let points: Vec<Vec2> = (0..count).map(|_| anchor + self.vector(2)).collect();
                Polygon::convex_hull(&points).map_or_else(|_| self.shape(kind), Shape::from)
            }
            _ => {
                let kinds = [(); 3].map(|()| self.random.random_range(0..CONVEX_KINDS));
                Compound::new(kinds.map(|kind| self.shape(kind))).into()
            }
        }
    }
}

/// Runs `check` on `rounds` scenes for each ordered pair of the first `kinds` kinds.
/// `CAROM_ROUNDS=100` tries a hundred times as many.
pub(crate) fn for_each_pair(
    kinds: usize,
    rounds: usize,
    check: impl Fn(&Shape, &Shape, &mut Scene),
) {
    let factor = std::env::var("CAROM_ROUNDS").map_or(1, |factor| factor.parse().unwrap());
    for seed in 0..kinds * kinds * rounds * factor {
        let mut scene = Scene::new(seed as u64);
        let (a, b) = (scene.shape(seed % kinds), scene.shape(seed / kinds % kinds));
        let _report = ReportOnPanic(seed, &a, &b);
        check(&a, &b, &mut scene);
    }
}

struct ReportOnPanic<'a>(usize, &'a Shape, &'a Shape);

impl Drop for ReportOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("seed {}\na = {:?}\nb = {:?}", self.0, self.1, self.2);
        }
    }
}

/// The shape with `change` applied to its points and `scale` to its radii.
pub(crate) fn mapped(shape: &Shape, scale: f32, change: &dyn Fn(Vec2) -> Vec2) -> Option<Shape> {
    Some(match shape {
        Shape::Circle(circle) => Circle::new(change(circle.center), circle.radius * scale).into(),
        Shape::Aabb(aabb) => Aabb::new(change(aabb.min), change(aabb.max)).into(),
        Shape::Segment(segment) => Segment::new(change(segment.b), change(segment.a)).into(),
        Shape::Capsule(Capsule { a, b, radius }) => {
            Capsule::new(change(*b), change(*a), radius * scale).into()
        }
        Shape::Polygon(polygon) => {
            let reversed: Vec<Vec2> =
                polygon.vertices().iter().rev().copied().map(change).collect();
            Polygon::new(&reversed).ok()?.into()
        }
        Shape::Compound(compound) => {
            let parts = compound.parts().iter().map(|part| mapped(part, scale, change));
            Compound::new(parts.collect::<Option<Vec<_>>>()?).into()
        }
    })
}
