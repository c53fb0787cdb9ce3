//! Where two parts are nearest.

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;
use fearless_simd::prelude::*;

use crate::closing_speed;
use crate::world::bodies::Motions;
use crate::world::lanes::{Vectors, Wide};

/// A normal and two points, in order along the surface. Where there is only one, it is in both
/// places. So a point needs no id for the next step to know it by.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub(crate) struct Manifold {
    /// From the first part to the second.
    pub(crate) normal: Vec2,
    /// The gap at each point, negative where the parts overlap.
    pub(crate) separations: Vec2,
    /// From the second body's centre of mass to each point, midway between the surfaces.
    pub(crate) anchors: [Vec2; 2],
    /// From the first body's centre of mass to the second's.
    pub(crate) offset: Vec2,
}

impl Manifold {
    #[inline]
    pub(crate) fn separation(&self) -> f32 {
        self.separations.min_element()
    }

    /// From each body's centre of mass to one point.
    #[inline]
    pub(crate) fn anchors_of(&self, point: usize) -> [Vec2; 2] {
        [self.anchors[point] + self.offset, self.anchors[point]]
    }

    /// The speed at which bodies with these velocities close along `direction`, at one point.
    #[inline]
    pub(crate) fn closing(&self, point: usize, direction: Vec2, [a, b]: [Vec4; 2]) -> f32 {
        let at = |velocity: Vec4, anchor: Vec2| velocity.xy() + anchor.perp() * velocity.z;
        let [on_a, on_b] = self.anchors_of(point);
        closing_speed(at(a, on_a), at(b, on_b), direction)
    }

    /// The anchor of the nearer point or, if they are level within `tolerance`, of their middle.
    #[inline]
    pub(crate) fn nearest_anchor(&self, tolerance: f32) -> Vec2 {
        let is_near = self.separations.cmple(Vec2::splat(self.separation() + tolerance));
        self.anchors[usize::from(!is_near.x)].midpoint(self.anchors[usize::from(is_near.y)])
    }
}

/// A [`Manifold`] for each lane.
#[derive(Clone, Copy)]
pub(crate) struct Manifolds<S: Simd> {
    pub(crate) normal: Vectors<S>,
    pub(crate) separations: [Wide<S>; 2],
    pub(crate) anchors: [Vectors<S>; 2],
    pub(crate) offset: Vectors<S>,
    /// For polygons: how far the incident edge reaches in past either end of the reference face.
    pub(super) inset: Wide<S>,
}

impl<S: Simd> Manifolds<S> {
    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, manifold: &Manifold) {
        self.normal.set(lane, manifold.normal);
        self.inset[lane] = f32::INFINITY;
        for point in 0..2 {
            self.separations[point][lane] = manifold.separations[point];
            self.anchors[point].set(lane, manifold.anchors[point]);
        }
    }

    #[inline(always)]
    pub(crate) fn separation(&self) -> Wide<S> {
        self.separations[0].min(self.separations[1])
    }

    /// The velocity of the first body against the second, at one point.
    #[inline(always)]
    pub(super) fn relative(&self, point: usize, [a, b]: &[Motions<S>; 2]) -> Vectors<S> {
        a.at(self.anchors[point] + self.offset) - b.at(self.anchors[point])
    }

    /// The closing speed at each point.
    #[inline(always)]
    pub(crate) fn closing(&self, velocities: &[Motions<S>; 2]) -> [Wide<S>; 2] {
        let (first, second) = (self.relative(0, velocities), self.relative(1, velocities));
        [first.dot(self.normal), second.dot(self.normal)]
    }
}
