//! Four crowds, laid out differently, to try the broad phases on.

use std::f32::consts::{PI, TAU};

use carom_lessons::prelude::*;

const DEFAULT_COUNT: usize = 2000;
const CLUMPS: [Vec2; 4] =
    [vec2(130.0, 115.0), vec2(305.0, 290.0), vec2(480.0, 105.0), vec2(640.0, 280.0)];
const CLUMP_RADIUS: f32 = 60.0;
/// The acceleration towards the middle of a clump, for each pixel away from it.
const CLUMP_PULL: f32 = 0.3;
/// How many of the mixed balls are giants, and the radius of the largest.
const GIANTS: usize = 16;
const GIANT_RADIUS: f32 = 70.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scene {
    Even,
    Clumps,
    Mixed,
    Corridor,
}

impl Scene {
    pub(crate) const ALL: [(&str, Self); 4] = [
        ("Even", Self::Even),
        ("Clumps", Self::Clumps),
        ("Mixed", Self::Mixed),
        ("Corridor", Self::Corridor),
    ];

    pub(crate) fn arena(self) -> Aabb {
        match self {
            Self::Corridor => Aabb::from_center(ARENA.center(), vec2(ARENA.size().x, 30.0)),
            _ => ARENA,
        }
    }

    /// The gravity that a ball feels. It keeps the clumps together.
    pub(crate) fn pull(self, index: usize, position: Vec2) -> Vec2 {
        match self {
            Self::Clumps => (CLUMPS[index % CLUMPS.len()] - position) * CLUMP_PULL,
            _ => Vec2::ZERO,
        }
    }

    /// The more balls there are, the smaller, so that they cover the same area.
    pub(crate) fn balls(self, setup: &Setup) -> Vec<Body> {
        let (count, arena) = (setup.bodies.unwrap_or(DEFAULT_COUNT), self.arena());
        let covered_area = match self {
            Self::Even => 36_000.0,
            Self::Mixed => 16_000.0,
            Self::Clumps => 10_000.0,
            Self::Corridor => 5000.0,
        };
        let radius = (covered_area / PI / count.max(100) as f32).sqrt();
        let mut random = setup.random();
        let ball = |index: usize| {
            let (u, v): (f32, f32) = random.random();
            let center = match self {
                Self::Clumps => {
                    CLUMPS[index % CLUMPS.len()]
                        + Vec2::from_angle(u * TAU) * v.sqrt() * CLUMP_RADIUS
                }
                _ => arena.min + arena.size() * vec2(u, v),
            };
            let is_giant = self == Self::Mixed && index < GIANTS;
            let radius = if is_giant { GIANT_RADIUS / (1.0 + index as f32).sqrt() } else { radius };
            let velocity = vec2(random.random_range(-25.0..25.0), random.random_range(-25.0..25.0));
            Body::dynamic(Circle::new(center, radius))
                .with_velocity(velocity)
                .with_mass(radius * radius)
                .with_restitution(1.0)
        };
        (0..count).map(ball).collect()
    }
}
