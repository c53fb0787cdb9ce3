//! What measuring reads.

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;
use fearless_simd::Level;

use super::manifold::Manifold;
use crate::motion::turned;
use crate::world::bodies::{Bodies, Motion, ProxyIndex, SolverIndex};
use crate::world::clock::Clock;
use crate::world::pairs::{Neighbours, Pair, Proxies};
use crate::world::state::State;
use crate::world::tolerances::ANY_GAP;

/// A step's own copy of the awake bodies and of the parts near them.
#[derive(Clone, Debug)]
pub(crate) struct Workspace {
    pub(crate) clock: Clock,
    pub(crate) motion: Motion,
    pub(crate) proxies: Proxies,
    pub(crate) simd: Level,
}

impl Default for Workspace {
    fn default() -> Self {
        let (clock, motion, proxies) = Default::default();
        Self { clock, motion, proxies, simd: Level::new() }
    }
}

impl Workspace {
    pub(crate) fn set_step(&mut self, step: f32) {
        if self.clock.step != step {
            self.clock.set_step(step);
            self.motion.set_leashes(step);
        }
    }

    #[inline]
    pub(crate) fn scene<'a>(&'a self, bodies: &'a Bodies) -> Scene<'a> {
        let Self { clock, motion, proxies, simd } = self;
        Scene { bodies, motion, proxies, step: clock.step, simd: *simd }
    }

    #[inline]
    pub(crate) fn neighbours<'a>(&'a mut self, state: &'a mut State) -> Neighbours<'a> {
        let (Self { motion, proxies, .. }, State { index, bodies, .. }) = (self, state);
        Neighbours { index, proxies, bodies, motion }
    }
}

/// The parts and their motion, borrowed together.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) bodies: &'a Bodies,
    pub(crate) motion: &'a Motion,
    pub(crate) proxies: &'a Proxies,
    /// In seconds.
    pub(crate) step: f32,
    pub(crate) simd: Level,
}

/// A part's shape in its body's own frame, and where that body is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placed<'a> {
    pub(super) shape: &'a Shape,
    pub(super) pose: Pose,
}

impl<'a> Scene<'a> {
    /// A part at `time`, as seen from the centre of mass of `viewer`'s body.
    #[inline]
    pub(super) fn placed(&self, proxy: ProxyIndex, viewer: ProxyIndex, time: f32) -> Placed<'a> {
        let (proxy, viewer) = (&self.proxies.all[proxy], &self.proxies.all[viewer]);
        let (entry, shape) = self.bodies.owner_and_shape(proxy.part);
        let shift = self.motion.shift_at(proxy.solver, time);
        let moved = (shift - self.motion.shift_at(viewer.solver, time)).xy();
        let rotation = match proxy.solver {
            SolverIndex::GROUND => entry.body.pose.rotation,
            solver => turned(self.motion.origin[solver].rotation, shift.z),
        };
        Placed { shape, pose: Pose { position: (proxy.center - viewer.center) + moved, rotation } }
    }

    /// Where the anchors of a pair's manifold start from at `time`.
    #[inline]
    pub(crate) fn origin(&self, [_, b]: Pair, time: f32) -> Vec2 {
        self.proxies.all[b].center + self.motion.shift_at(self.proxies.all[b].solver, time).xy()
    }

    #[inline]
    pub(crate) fn velocities(&self, pair: Pair) -> [Vec4; 2] {
        self.proxies.solver_indices(pair).map(|body| self.motion.velocity[body])
    }

    /// Geometry's manifold, for shapes with too many corners for the lanes.
    #[inline(never)]
    pub(super) fn measure_one(&self, [first, second]: Pair, time: f32) -> Manifold {
        let (a, b) = (self.placed(first, second, time), self.placed(second, second, time));
        // Placing a large polygon would copy it. So the larger stays put, and the other comes to it.
        let corners = |part: Placed| match part.shape {
            Shape::Polygon(polygon) => polygon.vertices().len(),
            _ => 0,
        };
        let (found, frame) = if corners(a) > corners(b) {
            (a.shape.manifold(&b.shape.placed(a.pose.inverse() * b.pose), ANY_GAP), a.pose)
        } else {
            (a.shape.placed(b.pose.inverse() * a.pose).manifold(b.shape, ANY_GAP), b.pose)
        };
        let Some(found) = found else {
            // Their numbers have overflowed.
            return Manifold {
                normal: Vec2::X,
                separations: Vec2::splat(ANY_GAP),
                ..Manifold::default()
            };
        };
        let mut points = [found.points()[0], found.points()[found.points().len() - 1]];
        if found.normal.perp_dot(points[1].point - points[0].point) < 0.0 {
            points.reverse();
        }
        Manifold {
            normal: frame.rotation.rotate(found.normal),
            separations: points.map(|it| it.separation).into(),
            anchors: points.map(|it| frame.apply(it.point)),
            ..Manifold::default()
        }
    }
}
