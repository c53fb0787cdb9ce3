//! Eight contacts that share no dynamic body, stored field by field.

use carom_geometry::glam::{Vec4, vec4};
use fearless_simd::prelude::*;

use crate::world::bodies::{Motions, SolverIndex};
use crate::world::contacts::{Contact, ContactIndex, Link, Scene, lossiness};
use crate::world::lanes::{
    LANES, Lanes, Mask, Vectors, Wide, columns, each_lane, load, padded, pick, set_lanes,
};
use crate::world::tolerances::*;
use crate::world::touches::TouchIndex;

/// One direction in which a contact can push: along the normal at a point, or along the surface.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Axis {
    /// For each body, anchor × direction: the spin that a push gives, and the speed that spin gives.
    pub(super) levers: [Lanes; 2],
    /// The effective mass: the impulse that changes the speed along this axis by 1.
    pub(super) mass: Lanes,
    /// The impulse of one sub-step. It is kept, as the best first guess for the next.
    pub(super) impulse: Lanes,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Point {
    pub(super) axis: Axis,
    /// The gap between the surfaces, negative if they overlap.
    pub(super) separation: Lanes,
    /// What that would be if neither body had shifted.
    pub(super) base_separation: Lanes,
}

/// How the two points of a contact act on each other.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Coupling {
    /// The speed that a unit impulse at either point gives the other.
    pub(super) cross: Lanes,
    /// The first row of the inverse of the two points' matrix; zeros if they are as good as one.
    pub(super) inverse: [Lanes; 2],
}

/// Every field holds one value for each contact, so that one instruction serves all eight.
///
/// An empty lane has no mass and names the ground on both sides, so solving it changes nothing.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub(super) struct Batch<const POINTS: usize> {
    pub(super) bodies: [Lanes<SolverIndex>; 2],
    pub(super) inverse_mass: [Lanes; 2],
    pub(super) inverse_inertia: [Lanes; 2],
    pub(super) normal: [Lanes; 2],
    pub(super) points: [Point; POINTS],
    /// Both points are on one line along the surface, so one axis does the friction of both.
    pub(super) tangent: Axis,
    pub(super) friction: Lanes,
    /// The length that the contact's tolerances are shares of.
    pub(super) thickness: Lanes,
    /// A deeper overlap than this is pushed out no faster.
    pub(super) pushed_overlap: Lanes,
    /// A contact that closes faster than this is left to the search for impacts.
    pub(super) impact_speed: Lanes,
    /// The impulse along the normal, summed over this step.
    pub(super) delivered: Lanes,
    pub(super) touches: Lanes<TouchIndex>,
    pub(super) contacts: Lanes<ContactIndex>,
    pub(super) coupling: Coupling,
    pub(super) restitution: Lanes,
    /// A bit for each lane that holds a contact.
    pub(super) taken: u8,
    /// A bit for each lane that is left to the search for impacts in this sub-step.
    pub(super) muted: u8,
    /// A bit for each lane whose island cannot afford that search, and which bounces here instead.
    pub(super) crowded: u8,
    pub(super) has_friction: bool,
}

/// The masses of the two bodies of each lane.
struct Masses<S: Simd> {
    linear: Wide<S>,
    angular: [Wide<S>; 2],
    is_taken: Mask<S>,
}

impl<S: Simd> Masses<S> {
    /// The speed that a unit impulse with the first levers gives to a point with the second.
    #[inline(always)]
    fn response(&self, first: [Wide<S>; 2], second: [Wide<S>; 2]) -> Wide<S> {
        self.linear
            + self.angular[0] * first[0] * second[0]
            + self.angular[1] * first[1] * second[1]
    }

    #[inline(always)]
    fn axis(&self, levers: [Wide<S>; 2], impulse: Wide<S>) -> Axis {
        let zero = Wide::splat(impulse.simd, 0.0);
        Axis {
            levers: [levers[0].to_array(), levers[1].to_array()],
            mass: self.is_taken.select(1.0 / self.response(levers, levers), zero).to_array(),
            impulse: self.is_taken.select(impulse, zero).to_array(),
        }
    }

    #[inline(always)]
    fn coupling(&self, first: [Wide<S>; 2], second: [Wide<S>; 2]) -> Coupling {
        // All are taken as shares of the first, so that no product of two can overflow.
        let (own, cross) = (1.0 / self.response(first, first), self.response(first, second));
        let (other, share) = (self.response(second, second) * own, cross * own);
        let determinant = other - share * share;
        let is_regular = self.is_taken & determinant.simd_gt(other * SAME_POINT);
        let scale = is_regular.select(own / determinant, Wide::splat(own.simd, 0.0));
        Coupling {
            cross: cross.to_array(),
            inverse: [(other * scale).to_array(), (-share * scale).to_array()],
        }
    }
}

impl<const POINTS: usize> Batch<POINTS> {
    /// Prepares one to eight contacts, chosen by `places`, for sub-steps of this length.
    #[inline(always)]
    pub(super) fn new<S: Simd>(
        simd: S,
        scene: &Scene,
        (contacts, links): (&[Contact], &[Link]),
        places: &[ContactIndex],
        sub_step: f32,
    ) -> Self {
        let (count, places) = (places.len(), padded(places));
        let (contacts, links) = (pick(contacts, &places), pick(&links[..contacts.len()], &places));
        let [normal, gaps] = Vectors::two(
            simd,
            each_lane!(lane => {
                Vec4::from((contacts[lane].manifold.normal, contacts[lane].manifold.separations))
            }),
        );
        let anchors = Vectors::two(
            simd,
            each_lane!(lane => {
                Vec4::from((contacts[lane].manifold.anchors[0], contacts[lane].manifold.anchors[1]))
            }),
        );
        let [x, y, thickness, time] = columns(
            simd,
            each_lane!(lane => {
                let it = contacts[lane];
                vec4(it.manifold.offset.x, it.manifold.offset.y, it.thickness, it.time)
            }),
        );
        let [first_load, second_load, friction_load, bounce_speed] = columns(
            simd,
            each_lane!(lane => {
                let load = &links[lane].load;
                vec4(load.normal[0], load.normal[1], load.friction, contacts[lane].bounce_speed)
            }),
        );
        let (a, b) = (materials(simd, scene, &contacts, 0), materials(simd, scene, &contacts, 1));
        let body = |lane: usize, side: usize| {
            if lane < count { links[lane].bodies[side] } else { SolverIndex::GROUND }
        };
        let bodies = [each_lane!(lane => body(lane, 0)), each_lane!(lane => body(lane, 1))];

        let is_taken = Mask::from_bitmask(simd, (1 << count) - 1);
        let masses = Masses { linear: a[0] + b[0], angular: [a[1], b[1]], is_taken };
        let offset = Vectors { x, y };
        let mut levers =
            [levers_at(anchors[0], offset, normal), levers_at(anchors[1], offset, normal)];
        let nearest = anchors[1].when(gaps.y.simd_lt(gaps.x), anchors[0]);
        let friction = (a[2] * b[2]).sqrt();
        let loads =
            if POINTS == 1 { [first_load + second_load; 2] } else { [first_load, second_load] };

        let mut points = [Point::default(); POINTS];
        let velocities = Motions::gather_both(simd, &scene.motion.velocity, &bodies);
        if POINTS == 2 {
            // A wall that turns also curves towards what it carries, which a fixed normal would let
            // sink in. A wall's lever does nothing but give the speed of its surface, so it can
            // make up for that, to second order in the angle.
            let [wall, body] = velocities;
            let sliding = (body.linear - wall.linear).dot(normal.perp());
            let curve = sliding - wall.angular * 0.5 * (nearest + offset).dot(normal);
            let extra = a[0].simd_eq(0.0).select(curve * (scene.step - time), a[0] * 0.0);
            (levers[0][0], levers[1][0]) = (levers[0][0] - extra, levers[1][0] - extra);
        }
        let shifts = Motions::gather_both(simd, &scene.motion.shift, &bodies);
        for (index, point) in points.iter_mut().enumerate() {
            point.axis = masses.axis(levers[index], loads[index] * sub_step);
            let separation =
                [gaps.x, gaps.y][index] + point.axis.closing(normal, &velocities) * time;
            point.separation = separation.to_array();
            point.base_separation = (separation + point.axis.closing(normal, &shifts)).to_array();
        }
        // Bodies that are far inside each other are being pushed out, which must not make a bounce.
        let restitution = each_lane!(lane => contacts[lane].restitution);
        let lossiness = lossiness(load(simd, &restitution));
        let is_deep = gaps.x.min(gaps.y).simd_lt(thickness * -DEEP_OVERLAP);
        let bounce_speed =
            is_deep.select(bounce_speed.max(thickness * DEEP_BOUNCE * lossiness), bounce_speed);
        // A push gets mixed up with the bounces around it, which costs an elastic crowd its energy.
        let push_share = load(simd, &each_lane!(lane => links[lane].push_share))
            .min(lossiness.max(ELASTIC_PUSH_SHARE));
        let tunnel_speed = thickness * (TUNNEL_TRAVEL / sub_step);
        let has_friction = friction.simd_gt(0.0);
        let friction_impulse = has_friction.select(friction_load * sub_step, friction);
        Self {
            bodies,
            inverse_mass: [a[0].to_array(), b[0].to_array()],
            inverse_inertia: [a[1].to_array(), b[1].to_array()],
            normal: [normal.x.to_array(), normal.y.to_array()],
            points,
            tangent: masses.axis(levers_at(nearest, offset, normal.perp()), friction_impulse),
            friction: friction.to_array(),
            thickness: thickness.to_array(),
            pushed_overlap: (thickness * push_share * PUSHED_OVERLAP).to_array(),
            impact_speed: tunnel_speed.min(bounce_speed).to_array(),
            delivered: [0.0; _],
            touches: each_lane!(lane => if lane < count { links[lane].touch } else { TouchIndex::NONE }),
            contacts: places,
            taken: u8::MAX >> (LANES - count),
            muted: 0,
            crowded: 0,
            restitution,
            has_friction: has_friction.any_true(),
            coupling: if POINTS == 1 {
                Coupling::default()
            } else {
                masses.coupling(levers[0], levers[1])
            },
        }
    }
}

impl<const POINTS: usize> Batch<POINTS> {
    /// The lanes that hold a contact.
    #[inline]
    pub(super) fn lanes(&self) -> impl Iterator<Item = usize> + use<POINTS> {
        set_lanes(self.taken)
    }

    /// Empties a lane.
    #[inline]
    pub(super) fn vacate(&mut self, lane: usize) {
        for bits in [&mut self.taken, &mut self.muted, &mut self.crowded] {
            *bits &= !(1 << lane);
        }
        for side in 0..2 {
            (self.bodies[side][lane], self.coupling.inverse[side][lane]) =
                (SolverIndex::GROUND, 0.0);
        }
        for axis in self.points.iter_mut().map(|point| &mut point.axis).chain([&mut self.tangent]) {
            (axis.mass[lane], axis.impulse[lane]) = (0.0, 0.0);
        }
        self.touches[lane] = TouchIndex::NONE;
    }
}

/// Inverse mass, inverse inertia and friction.
#[inline(always)]
fn materials<S: Simd>(
    simd: S,
    scene: &Scene,
    contacts: &Lanes<&Contact>,
    side: usize,
) -> [Wide<S>; 4] {
    let proxies = pick(&scene.proxies.all, &each_lane!(lane => contacts[lane].pair[side]));
    columns(simd, each_lane!(lane => proxies[lane].material()))
}

#[inline(always)]
fn levers_at<S: Simd>(
    anchor: Vectors<S>,
    offset: Vectors<S>,
    direction: Vectors<S>,
) -> [Wide<S>; 2] {
    [(anchor + offset).perp_dot(direction), anchor.perp_dot(direction)]
}
