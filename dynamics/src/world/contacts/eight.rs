//! Eight pairs, ready to be measured at any time of the step.

use carom_geometry::glam::vec4;
use carom_geometry::prelude::*;
use fearless_simd::prelude::*;

use super::kernel::{Frame, Hulls, collide_circles, collide_hulls};
use super::manifold::Manifolds;
use super::scene::Scene;
use crate::motion::turned;
use crate::world::bodies::Motions;
use crate::world::lanes::{Lanes, Mask, Vectors, Wide, chosen, columns, each_lane, pick};
use crate::world::pairs::{Form, Pair, Proxy};
use crate::world::tolerances::*;

/// Stopping a slow bounce should lose little beside what every bounce loses. So the speed that a
/// bounce needs is scaled by this, which is 1 up to a restitution of 0.9, and 0 at 1.
#[inline(always)]
pub(crate) fn lossiness<S: Simd>(restitution: Wide<S>) -> Wide<S> {
    ((1.0 - restitution) * 10.0).min(1.0)
}

/// One side of eight pairs.
struct Side<S: Simd> {
    center: Vectors<S>,
    radius: Wide<S>,
    thickness: Wide<S>,
    real_thickness: Wide<S>,
    is_wall: Mask<S>,
    restitution: Wide<S>,
    swing_radius: Wide<S>,
    pull: Wide<S>,
    shift: Motions<S>,
    velocity: Motions<S>,
    /// The greatest of the eight.
    form: Form,
}

impl<S: Simd> Side<S> {
    #[inline(always)]
    fn gather(simd: S, scene: &Scene, proxies: Lanes<&Proxy>) -> Self {
        let [x, y, radius, thickness] = columns(
            simd,
            each_lane!(lane => {
                let it = proxies[lane];
                vec4(it.center.x, it.center.y, it.radius, it.thickness)
            }),
        );

        let [swing_radius, pull, real_thickness, restitution] = columns(
            simd,
            each_lane!(lane => {
                let it = proxies[lane];
                vec4(it.swing_radius, it.pull, it.real_thickness, it.restitution)
            }),
        );
        let bodies = each_lane!(lane => proxies[lane].solver);
        Self {
            center: Vectors { x, y },
            radius,
            thickness,
            real_thickness,
            is_wall: pull.simd_lt(0.0),
            restitution,
            swing_radius,
            pull,
            shift: Motions::gather(simd, &scene.motion.shift, &bodies),
            velocity: Motions::gather(simd, &scene.motion.velocity, &bodies),
            form: each_lane!(lane => proxies[lane].form).into_iter().fold(Form::Circle, Form::max),
        }
    }
}

/// Up to eight pairs, and the terms on which the two parts of each meet.
pub(crate) struct Eight<'a, S: Simd> {
    pub(super) simd: S,
    scene: &'a Scene<'a>,
    /// The last fills up the lanes beyond `count`.
    pub(crate) pairs: Lanes<Pair>,
    pub(crate) count: usize,
    proxies: [Lanes<&'a Proxy>; 2],
    pub(super) forms: [Form; 2],
    radii: [Wide<S>; 2],
    /// From the first body's origin to the second's.
    offset: Vectors<S>,
    shifts: [Motions<S>; 2],
    pub(crate) velocities: [Motions<S>; 2],
    /// How fast each body turns, in radians per second. A circle counts as not turning.
    pub(super) turning: [Wide<S>; 2],
    pub(super) swing_radii: [Wide<S>; 2],
    pub(super) has_wall: Mask<S>,
    pub(crate) has_sensor: Mask<S>,
    /// The length that the pair's tolerances are shares of.
    pub(crate) thickness: Wide<S>,
    /// What is taken off every gap, since two lines would be through each other at any overlap.
    pub(super) skin: Wide<S>,
    /// The gap that counts as touching.
    pub(crate) tolerance: Wide<S>,
    /// The gap within which a pair goes to the solver.
    pub(super) margin: Wide<S>,
    pub(crate) restitution: Wide<S>,
    /// The closing speed above which the pair bounces; infinite if it never does.
    pub(crate) bounce_speed: Wide<S>,
}

impl<'a, S: Simd> Eight<'a, S> {
    #[inline(always)]
    pub(crate) fn gather(simd: S, scene: &'a Scene<'a>, pairs: Lanes<Pair>, count: usize) -> Self {
        let sides = [each_lane!(lane => pairs[lane][0]), each_lane!(lane => pairs[lane][1])];
        let proxies = [pick(&scene.proxies.all, &sides[0]), pick(&scene.proxies.all, &sides[1])];
        let (a, b) = (Side::gather(simd, scene, proxies[0]), Side::gather(simd, scene, proxies[1]));

        // The thinner part counts. But a wall cannot be pushed through anything, and a point has
        // no thickness to go by.
        let thinner = (a.is_wall & !b.is_wall).select(b.thickness, a.thickness.min(b.thickness));
        let borrowed = a.thickness.max(b.thickness) * BORROWED_THICKNESS;
        let thickness = thinner.simd_gt(0.0).select(thinner, borrowed);
        let both = a.is_wall.select(thickness, a.thickness) + b.thickness.max(thickness);
        let offset = b.center - a.center;
        let largest =
            b.center.x.abs().max(b.center.y.abs()).max(offset.x.abs().max(offset.y.abs()));
        let (pull, real) = (a.pull.max(b.pull).max(0.0), a.real_thickness + b.real_thickness);
        let restitution = a.restitution.min(b.restitution);
        let share = lossiness(restitution).max(ELASTIC_BOUNCE_SHARE);
        let least_rebound = (pull * share * BOUNCE_TIME).max(thickness * SLOWEST_BOUNCE);
        let zero = Wide::splat(simd, 0.0);
        let off_wall = a.is_wall.select((thickness - b.real_thickness) * LINE_SKIN, zero);
        let skin = (thickness - real).max(off_wall);
        Self {
            simd,
            scene,
            pairs,
            count,
            proxies,
            forms: [a.form, b.form],
            radii: [a.radius, b.radius],
            offset,
            shifts: [a.shift, b.shift],
            velocities: [a.velocity, b.velocity],
            turning: [
                a.swing_radius.simd_gt(zero).select(a.velocity.angular.abs(), zero),
                b.swing_radius.simd_gt(zero).select(b.velocity.angular.abs(), zero),
            ],
            swing_radii: [a.swing_radius, b.swing_radius],
            has_wall: a.is_wall,
            has_sensor: real.simd_eq(f32::INFINITY),
            thickness,
            skin: real.simd_eq(f32::INFINITY).select(zero, skin.max(zero)),
            tolerance: thickness * TOUCHING_GAP + largest * ROUNDING,
            margin: both * (CONTACT_MARGIN / 2.0) + pull * (scene.step * scene.step),
            restitution,
            bounce_speed: least_rebound.max(f32::MIN_POSITIVE) / restitution,
        }
    }

    /// The manifolds at a time of each lane's own, however far apart the parts are.
    #[inline(always)]
    pub(crate) fn measure(&self, time: Wide<S>) -> Manifolds<S> {
        let ahead = time - self.scene.motion.now;
        let a = self.shifts[0].after(self.velocities[0], ahead);
        let b = self.shifts[1].after(self.velocities[1], ahead);
        let mut offset = self.offset + (b.linear - a.linear);
        for lane in chosen(offset.dot(offset).simd_lt(f32::MIN_POSITIVE), self.count) {
            offset.set(lane, self.way_apart(lane));
        }
        let frame = Frame { offset, radii: self.radii, tolerance: self.tolerance };
        let mut manifolds = match self.forms {
            [Form::Circle, Form::Circle] => collide_circles(frame),
            _ => self.measure_hulls(frame, [a.angular, b.angular], time),
        };
        for separation in &mut manifolds.separations {
            *separation -= self.skin;
        }
        manifolds
    }

    /// Each pair on one spot parts its own way, so that a heap spreads as a disc and not a line.
    #[cold]
    fn way_apart(&self, lane: usize) -> Vec2 {
        let [a, b] = self.proxies.map(|side| side[lane].part.0);
        let length = (ROUNDING * self.thickness[lane]).max(1e-18);
        turned(Vec2::X, (a ^ b.wrapping_mul(31)) as f32) * length
    }

    #[inline(never)] // One copy of the kernels serves every caller.
    fn measure_hulls(&self, frame: Frame<S>, angles: [Wide<S>; 2], time: Wide<S>) -> Manifolds<S> {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let mut manifolds = match self.forms {
                    [Form::UpToFour, Form::Circle] => self.collide::<4, 1>(frame, angles),
                    [_, Form::Circle] => self.collide::<8, 1>(frame, angles),
                    [a, b] if a.max(b) == Form::UpToFour => self.collide::<4, 4>(frame, angles),
                    _ => self.collide::<8, 8>(frame, angles),
                };
                if self.forms.contains(&Form::Large) {
                    for lane in 0..self.count {
                        if self.proxies.iter().any(|side| side[lane].form == Form::Large) {
                            manifolds
                                .set(lane, &self.scene.measure_one(self.pairs[lane], time[lane]));
                        }
                    }
                }
                manifolds
            },
        )
    }

    #[inline(always)]
    fn collide<const A: usize, const B: usize>(
        &self,
        frame: Frame<S>,
        [a, b]: [Wide<S>; 2],
    ) -> Manifolds<S> {
        collide_hulls(self.hulls::<A>(0, a), self.hulls::<B>(1, b), frame)
    }

    #[inline(always)]
    fn hulls<const N: usize>(&self, side: usize, angle: Wide<S>) -> Hulls<S, N> {
        // Among larger hulls, one of four corners goes round twice.
        let proxies = &self.proxies[side];
        let second =
            |proxy: &Proxy| proxy.quad as usize + usize::from(proxy.form == Form::UpToEight);
        let halves = [
            each_lane!(lane => proxies[lane].quad as usize),
            each_lane!(lane => second(proxies[lane])),
        ];
        let count = each_lane!(lane => proxies[lane].corners).into_iter().fold(4, u8::max);
        let mut hulls = Hulls::gather(self.simd, &self.scene.proxies.quads, &halves, count.into());
        hulls.turn(angle);
        hulls
    }
}
