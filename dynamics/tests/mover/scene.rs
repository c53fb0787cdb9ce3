//! A level and a mover, described with y up and run in another frame of reference.

use carom_dynamics::prelude::*;

/// Every move takes one second, so that a velocity is also a motion.
pub(crate) const DT: f32 = 1.0;

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) world: World,
    pub(crate) mover: Mover,
    scale: Vec2,
    origin: Vec2,
    by_axis: bool,
}

/// Runs a test both ways round, both ways up, in three units and far from the origin, and with
/// both kinds of move.
pub(crate) fn in_every_frame(test: impl Fn(&mut Scene)) {
    for flip in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        for (unit, shift) in [(1.0, 0.0), (100.0, 0.0), (0.01, 0.0), (0.37, 1000.0)] {
            for by_axis in [false, true] {
                println!("flip {flip}, unit {unit}, shift {shift}, by axis {by_axis}");
                let (scale, origin) = (flip * unit, Vec2::splat(shift * unit));
                let mover = Mover::top_down(Circle::new(origin, unit));
                test(&mut Scene { world: World::new(Vec2::ZERO), mover, scale, origin, by_axis });
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Build {
    Box,
    Capsule,
    Polygon,
}

pub(crate) const BUILDS: [Build; 3] = [Build::Box, Build::Capsule, Build::Polygon];

impl Scene {
    pub(crate) fn point(&self, point: impl Into<Vec2>) -> Vec2 {
        self.origin + self.vector(point)
    }

    pub(crate) fn vector(&self, vector: impl Into<Vec2>) -> Vec2 {
        vector.into() * self.scale
    }

    pub(crate) fn unit(&self) -> f32 {
        self.scale.x.abs()
    }

    pub(crate) fn aabb(&self, min: impl Into<Vec2>, max: impl Into<Vec2>) -> Aabb {
        Aabb::new(self.point(min), self.point(max))
    }

    pub(crate) fn block(&mut self, min: [f32; 2], max: [f32; 2]) -> BodyId {
        self.world.add(Body::fixed(self.aabb(min, max)))
    }

    pub(crate) fn tiles(&mut self, xs: std::ops::Range<i16>, ys: std::ops::Range<i16>) {
        for (x, y) in xs.flat_map(|x| ys.clone().map(move |y| (f32::from(x), f32::from(y)))) {
            self.block([x, y], [x + 1.0, y + 1.0]);
        }
    }

    pub(crate) fn polygon(&mut self, corners: &[[f32; 2]]) -> BodyId {
        let corners: Vec<Vec2> = corners.iter().map(|&corner| self.point(corner)).collect();
        self.world.add(Body::fixed(Polygon::new(&corners).unwrap()))
    }

    /// Puts a mover of one unit by one with the middle of its base at `feet`.
    pub(crate) fn spawn(&mut self, feet: [f32; 2]) {
        self.spawn_as(Build::Box, feet, [1.0, 1.0]);
    }

    pub(crate) fn spawn_as(&mut self, build: Build, [x, y]: [f32; 2], [width, height]: [f32; 2]) {
        let radius = width / 2.0;
        let aabb = self.aabb([x - radius, y], [x + radius, y + height]);
        let ends = [y + radius, y + height - radius].map(|y| self.point([x, y]));
        let shape: Shape = match build {
            Build::Box => aabb.into(),
            Build::Polygon => Polygon::from(aabb).into(),
            Build::Capsule => Capsule::new(ends[0], ends[1], radius * self.unit()).into(),
        };
        self.mover = Mover::new(shape, self.vector(Vec2::Y));
    }

    pub(crate) fn configure(&mut self, change: impl FnOnce(Mover) -> Mover) {
        self.mover = change(self.mover.clone());
    }

    /// Steps the world, and then moves by `motion`.
    pub(crate) fn go(&mut self, motion: impl Into<Vec2>) {
        if self.world.awake_count() > 0 {
            self.world.step(DT);
        }
        self.mover.set_velocity(self.vector(motion));
        if self.by_axis {
            self.mover.move_by_axis(&self.world, DT);
        } else {
            self.mover.move_and_slide(&self.world, DT);
        }
    }

    /// Walks under gravity, as a game would.
    pub(crate) fn walk(&mut self, speed: f32) {
        self.go([speed, self.velocity().y - 0.02]);
    }

    pub(crate) fn velocity(&self) -> Vec2 {
        self.mover.velocity() / self.scale
    }

    pub(crate) fn feet(&self) -> Vec2 {
        let bounds = self.mover.bounds();
        let [a, b] = [bounds.min, bounds.max].map(|corner| (corner - self.origin) / self.scale);
        vec2(a.x.midpoint(b.x), a.y.min(b.y))
    }

    pub(crate) fn touching(&self) -> Touching {
        let it = self.mover.touching();
        if self.scale.x < 0.0 { Touching { left: it.right, right: it.left, ..it } } else { it }
    }

    pub(crate) fn is_by_axis(&self) -> bool {
        self.by_axis
    }

    /// What rounding may add up to in a few moves.
    pub(crate) fn slack(&self) -> f32 {
        if self.origin == Vec2::ZERO { 1e-4 } else { 3e-3 }
    }

    #[track_caller]
    pub(crate) fn assert_feet(&self, expected: impl Into<Vec2>) {
        let (feet, expected) = (self.feet(), expected.into());
        assert!(feet.abs_diff_eq(expected, self.slack()), "feet at {feet}, not {expected}");
    }
}

pub(crate) const NOTHING: Touching =
    Touching { floor: false, ceiling: false, left: false, right: false };
pub(crate) const FLOOR: Touching = Touching { floor: true, ..NOTHING };

pub(crate) fn ids(touches: &[Touch]) -> Vec<BodyId> {
    touches.iter().map(|touch| touch.part.id).collect()
}
