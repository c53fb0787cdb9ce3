//! The narrow phase: where two parts are nearest, at any moment of a step.

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

use super::surfaces::face_near;
use super::terms::{Terms, pair_thickness};
use crate::motion::turned;
use crate::world::World;
use crate::world::awake::GROUND;
use crate::world::pairs::Pair;
use crate::world::tolerances::{ROUNDING, SAG_SINE, TOUCHING_GAP};
use crate::world::traits::Traits;

/// A margin that every gap is within, and whose square is still finite.
const ANY_GAP: f32 = 1e18;

/// One point at which two parts are nearest.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::world) struct TouchPoint {
    /// From each body's centre of mass to the point.
    pub(in crate::world) arms: [Vec2; 2],
    /// Negative if the parts overlap.
    pub(in crate::world) gap: f32,
    pub(in crate::world) feature: u32,
}

impl TouchPoint {
    /// For velocities, the closing speed at this point. For shifts, the distance closed.
    #[inline]
    pub(in crate::world) fn closing_along(&self, direction: Vec2, [a, b]: [Vec4; 2]) -> f32 {
        let at_point = |motion: Vec4, arm: Vec2| motion.xy() + arm.perp() * motion.z;
        crate::closing_speed(at_point(a, self.arms[0]), at_point(b, self.arms[1]), direction)
    }
}

/// A manifold, seen from the two bodies.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::world) struct Touch {
    pub(in crate::world) normal: Vec2,
    /// A lone point is in both places.
    points: [TouchPoint; 2],
    has_two_points: bool,
    /// The second body's centre of mass.
    origin: Vec2,
}

impl Touch {
    /// The touch of bodies whose numbers have overflowed, which then meet nothing.
    const NEVER: Self = Self {
        normal: Vec2::X,
        points: [TouchPoint { arms: [Vec2::ZERO; 2], gap: ANY_GAP, feature: 0 }; 2],
        has_two_points: false,
        origin: Vec2::ZERO,
    };

    /// `manifold` was found in `frame`, which is placed around the second body's centre.
    #[inline]
    fn new(manifold: &Manifold, frame: Option<Pose>, first_center: Vec2, origin: Vec2) -> Self {
        let found = manifold.points();
        let point = |found: &ManifoldPoint| {
            let arm = frame.map_or(found.point, |frame| frame.apply(found.point));
            TouchPoint { arms: [arm - first_center, arm], gap: found.separation, feature: found.id }
        };
        Self {
            normal: frame.map_or(manifold.normal, |frame| frame.rotation.rotate(manifold.normal)),
            points: [point(&found[0]), point(&found[found.len() - 1])],
            has_two_points: found.len() > 1,
            origin,
        }
    }

    #[inline]
    pub(in crate::world) fn points(&self) -> &[TouchPoint] {
        &self.points[..1 + usize::from(self.has_two_points)]
    }

    #[inline]
    pub(in crate::world) fn gap(&self) -> f32 {
        self.points[0].gap.min(self.points[1].gap)
    }

    /// The gap that counts as touching, for a pair of this thickness at this spot.
    #[inline]
    pub(in crate::world) fn touching_gap(&self, thickness: f32) -> f32 {
        let largest = self.origin.abs().max(self.points[0].arms[0].abs()).max_element();
        TOUCHING_GAP * thickness + ROUNDING * largest
    }

    /// The nearest point in world space; for two sides that lie flat, the middle.
    pub(in crate::world) fn point(&self, thickness: f32) -> Vec2 {
        let level = self.gap() + self.touching_gap(thickness);
        let [first, second] = self.points;
        let nearest =
            |one: TouchPoint, other: TouchPoint| if one.gap <= level { one } else { other };
        self.origin + nearest(first, second).arms[1].midpoint(nearest(second, first).arms[1])
    }
}

/// Placing a polygon with more vertices than this copies it to the heap.
const FEW_VERTICES: usize = 8;

fn vertices(part: &Shape) -> usize {
    if let Shape::Polygon(polygon) = part { polygon.vertices().len() } else { 0 }
}

impl World {
    #[inline]
    pub(in crate::world) fn terms_of(&self, pair: &Pair) -> Terms {
        let [a, b] = pair.ends;
        if a != GROUND && b != GROUND {
            return Terms::of(
                [&self.awake.traits[a as usize], &self.awake.traits[b as usize]],
                &self.clock,
            );
        }
        let traits = |side: usize| match pair.ends[side] {
            GROUND => Traits::of(self.body_of(pair.proxies[side])),
            end => self.awake.traits[end as usize],
        };
        Terms::of([&traits(0), &traits(1)], &self.clock)
    }

    #[inline]
    pub(in crate::world) fn velocities_of(&self, pair: &Pair) -> [Vec4; 2] {
        [self.awake.velocity[pair.ends[0] as usize], self.awake.velocity[pair.ends[1] as usize]]
    }

    #[inline]
    pub(in crate::world) fn outlooks_of(&self, pair: &Pair, time: f32) -> [Vec4; 2] {
        [self.awake.at(pair.ends[0], time), self.awake.at(pair.ends[1], time)]
    }

    /// A proxy's part in its body's own frame, and the pose of that body at `time`.
    #[inline]
    pub(in crate::world) fn part_at(&self, proxy: u32, time: f32) -> (&Shape, Pose) {
        self.part_with(proxy, self.awake.at(self.index.proxies[proxy].end, time))
    }

    #[inline]
    fn part_with(&self, proxy: u32, outlook: Vec4) -> (&Shape, Pose) {
        let (body, proxy) = (self.body_of(proxy), &self.index.proxies[proxy]);
        let mut pose = body.pose;
        if proxy.end != GROUND {
            pose = Pose { position: outlook.xy(), rotation: turned(pose.rotation, outlook.z) };
        }
        (&body.local_shape().parts()[proxy.part as usize], pose)
    }

    /// Measures a pair as it is at `time`, however far apart.
    #[inline]
    pub(in crate::world) fn measure(&self, pair: &Pair, time: f32) -> Touch {
        self.measure_at(pair, self.outlooks_of(pair, time))
    }

    /// The work is done around the second body's centre, where the numbers are small and so exact.
    #[inline(always)]
    pub(super) fn measure_at(&self, pair: &Pair, [first, second]: [Vec4; 2]) -> Touch {
        let (a, b) =
            (&self.awake.traits[pair.ends[0] as usize], &self.awake.traits[pair.ends[1] as usize]);
        if !(a.is_circle && b.is_circle) {
            return self.measure_any_shapes(pair, [first, second]);
        }
        // Two awake circles are all in the awake arrays, which saves reading their bodies.
        let mut circle_a = Circle { center: (first - second).xy(), radius: a.thickness };
        if circle_a.center == Vec2::ZERO {
            // Each pair on one spot parts its own way, so that a heap spreads as a disc, not a line.
            let angle = (pair.proxies[0] ^ pair.proxies[1].wrapping_mul(31)) as f32;
            circle_a.center = turned(Vec2::X, angle) * (ROUNDING * a.thickness);
        }
        let circle_b = Circle { center: Vec2::ZERO, radius: b.thickness };
        let manifold = circle_a.manifold(&circle_b, ANY_GAP);
        manifold
            .map_or(Touch::NEVER, |found| Touch::new(&found, None, circle_a.center, second.xy()))
    }

    fn measure_any_shapes(&self, pair: &Pair, outlooks: [Vec4; 2]) -> Touch {
        let (a, mut pose_a) = self.part_with(pair.proxies[0], outlooks[0]);
        let (b, mut pose_b) = self.part_with(pair.proxies[1], outlooks[1]);
        let origin = std::mem::take(&mut pose_b.position);
        pose_a.position -= origin;

        // A large polygon stays where it is, and the other part comes to it.
        let (manifold, frame) = if vertices(a).max(vertices(b)) <= FEW_VERTICES {
            (a.placed(pose_a).manifold(&b.placed(pose_b), ANY_GAP), None)
        } else if vertices(a) > vertices(b) {
            (a.manifold(&b.placed(pose_a.inverse() * pose_b), ANY_GAP), Some(pose_a))
        } else {
            (a.placed(pose_b.inverse() * pose_a).manifold(b, ANY_GAP), Some(pose_b))
        };
        let mut touch = manifold
            .map_or(Touch::NEVER, |found| Touch::new(&found, frame, pose_a.position, origin));

        if pair.role.has_wall && touch.has_two_points {
            // A box sags unevenly as it crosses a joint. That tilt must not slow it down.
            touch.normal = face_near(a, pose_a, touch.normal, SAG_SINE);
        }

        // Two segments would be through each other at the least overlap, so they get a skin.
        let (a, b) = (self.body_of(pair.proxies[0]).extent, self.body_of(pair.proxies[1]).extent);
        let skin = pair_thickness([a.thickness, b.thickness], pair.role.has_wall) - a.core - b.core;
        if skin > 0.0 && !pair.role.has_sensor {
            touch.points.iter_mut().for_each(|point| point.gap -= skin);
        }
        touch
    }
}
