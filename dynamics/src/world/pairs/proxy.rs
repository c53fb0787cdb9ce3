//! The parts that a step deals with, each placed once.

use carom_geometry::glam::{Vec4, Vec4Swizzles, vec4};
use carom_geometry::prelude::*;
use rustc_hash::FxHashMap;

use super::hull::{Form, Hull, Quad};
use super::sweep::Sweep;
use crate::layers::Membership;
use crate::world::bodies::{
    Bodies, BodyIndex, Entry, Motion, Part, PartIndex, ProxyIndex, Size, SolverIndex,
};
use crate::world::tolerances::{CONTACT_MARGIN, FEWEST_STRIDES, ROUNDING, STRIDE};
use crate::{Body, BodyKind};

/// Two proxies. A body that is not dynamic comes first, or else the one with more corners.
pub(crate) type Pair = [ProxyIndex; 2];

/// All that measuring a pair reads of one part. Each four fields are a row, to be loaded as one.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(crate) struct Proxy {
    /// The body's centre of mass, at its origin.
    pub(crate) center: Vec2,
    pub(crate) radius: f32,
    pub(crate) thickness: f32,

    pub(crate) inverse_mass: f32,
    pub(crate) inverse_inertia: f32,
    pub(crate) friction: f32,
    /// Where its corners begin in [`Proxies::quads`].
    pub(crate) quad: u32,

    pub(crate) swing_radius: f32,
    /// Negative for a wall, which nothing pulls.
    pub(crate) pull: f32,
    /// Infinite for a sensor, which needs no skin.
    pub(crate) real_thickness: f32,
    pub(crate) restitution: f32,

    pub(crate) solver: SolverIndex,
    pub(crate) part: PartIndex,
    pub(crate) form: Form,
    /// How many of its corners the lanes have to try.
    pub(crate) corners: u8,
}

impl Proxy {
    /// The second row.
    #[inline(always)]
    pub(crate) fn material(&self) -> Vec4 {
        vec4(self.inverse_mass, self.inverse_inertia, self.friction, f32::from_bits(self.quad))
    }
}

/// What decides whether two parts take notice of each other, and how.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Label {
    pub(super) membership: Membership,
    pub(crate) body: BodyIndex,
    pub(crate) kind: BodyKind,
    /// Made of its kind, form and body. The greater comes first in a [`Pair`]. It does not change
    /// from step to step, so neither does the order of a contact's points.
    pub(super) rank: u32,
    pub(crate) is_sensor: bool,
    /// Awake, dynamic, and solid all round.
    pub(super) is_plain: bool,
}

impl Label {
    #[inline]
    fn of(index: BodyIndex, entry: &Entry, form: Form) -> Self {
        let body = &entry.body;
        let is_solid = !body.is_sensor() && body.one_way().is_none();
        Self {
            membership: body.membership,
            body: index,
            kind: body.kind(),
            rank: u32::from(!body.is_dynamic()) << 31 | (form as u32) << 29 | (!index.0 << 3 >> 3),
            is_sensor: body.is_sensor(),
            is_plain: entry.is_awake() && body.is_dynamic() && is_solid,
        }
    }

    /// A solid pair needs a body that can give way. A sensor notices anything that can move.
    #[inline]
    pub(super) fn meets(&self, other: &Self) -> bool {
        let kinds = [self.kind, other.kind];
        let matters = kinds.contains(&BodyKind::Dynamic)
            || (self.is_sensor || other.is_sensor) && kinds.contains(&BodyKind::Kinematic);
        matters && self.body != other.body && self.membership.meets(other.membership)
    }

    /// The same for two that are plain, with no branch.
    #[inline]
    pub(super) fn meets_plain(&self, other: &Self) -> bool {
        (self.body != other.body) & self.membership.meets(other.membership)
    }

    /// Its [`Form`] as a number, if it is dynamic.
    #[inline]
    pub(super) fn form(rank: u32) -> usize {
        (rank >> 29) as usize % Form::COUNT
    }
}

/// The parts of the awake bodies, in their order, and then any others that have come near them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Proxies {
    pub(crate) all: Vec<Proxy>,
    pub(crate) labels: Vec<Label>,
    pub(crate) quads: Vec<Quad>,
    /// The box around each part, from its body's centre of mass.
    tight: Vec<Aabb>,
    /// Those of the parts that are not awake.
    resting: FxHashMap<PartIndex, ProxyIndex>,
}

impl Proxies {
    pub(crate) fn clear(&mut self) {
        self.all.clear();
        self.labels.clear();
        self.tight.clear();
        self.resting.clear();
        self.quads.clear();
        self.quads.push(Quad::POINT);
    }

    /// Gives the awake bodies that `motion` does not have yet their places in it, and proxies.
    pub(crate) fn add_awake(
        &mut self,
        bodies: &mut Bodies,
        motion: &mut Motion,
        gravity: Vec2,
        step: f32,
    ) {
        motion.pad(motion.len());
        for solver in motion.len()..bodies.awake.len() {
            bodies.awake[solver].first_proxy = self.all.len().into();
            let awake = &bodies.awake[solver];
            let entry = &bodies[awake.body];
            motion.push(entry, gravity, step);
            let shapes = entry.body.local_shape().parts();
            for (shape, part) in shapes.iter().zip(bodies.parts_of(awake.body)) {
                self.add(part, &bodies.parts[part], entry, shape, &motion.size[solver]);
            }
        }
        motion.pad(motion.len().next_power_of_two());
        motion.set_leashes(step);
    }

    /// The proxy of any part. One that is fixed or asleep gets it when it is first asked for.
    #[inline]
    pub(crate) fn of(&mut self, part: PartIndex, bodies: &Bodies) -> ProxyIndex {
        let Part { body, number, .. } = bodies.parts[part];
        match bodies[body].solver {
            SolverIndex::GROUND => {
                self.resting.get(&part).copied().unwrap_or_else(|| self.add_resting(part, bodies))
            }
            solver => ProxyIndex(bodies.awake[solver].first_proxy.0 + number),
        }
    }

    #[inline(never)]
    fn add_resting(&mut self, part: PartIndex, bodies: &Bodies) -> ProxyIndex {
        let ((entry, shape), proxy) = (bodies.owner_and_shape(part), self.all.len().into());
        self.add(part, &bodies.parts[part], entry, shape, &Size::of(&entry.body, 0.0));
        self.resting.insert(part, proxy);
        proxy
    }

    /// The same pair, without the proxy of a sleeper that has woken since.
    pub(crate) fn renewed(&mut self, pair: Pair, bodies: &Bodies) -> Pair {
        pair.map(|proxy| {
            let has_woken = bodies[self.labels[proxy].body].solver != self.all[proxy].solver;
            if has_woken { self.of(self.all[proxy].part, bodies) } else { proxy }
        })
    }

    #[inline(always)]
    fn add(&mut self, index: PartIndex, part: &Part, entry: &Entry, shape: &Shape, size: &Size) {
        let body = &entry.body;
        let (count, quad, radius, corners) = match shape {
            Shape::Circle(circle) if size.swing_radius == 0.0 => {
                (1, 0, circle.radius, Aabb { min: Vec2::ZERO, max: Vec2::ZERO })
            }
            _ => self.add_corners(shape, body),
        };
        let form = Form::of(count);
        self.tight.push(Aabb { min: corners.min - radius, max: corners.max + radius });
        self.labels.push(Label::of(part.body, entry, form));
        self.all.push(Proxy {
            center: body.position(),
            radius,
            thickness: part.thickness.nominal,
            inverse_mass: body.inverse_mass(),
            inverse_inertia: body.inverse_inertia(),
            friction: body.friction(),
            restitution: body.restitution(),
            swing_radius: size.swing_radius,
            pull: if body.is_dynamic() { size.pull } else { -1.0 },
            real_thickness: if body.is_sensor() { f32::INFINITY } else { part.thickness.real },
            quad,
            solver: entry.solver,
            part: index,
            form,
            corners: if form == Form::Large { 4 } else { count as u8 },
        });
    }

    /// Returns the number of corners, the first quad, the radius, and the box around the corners.
    #[inline(always)]
    fn add_corners(&mut self, shape: &Shape, body: &Body) -> (usize, u32, f32, Aabb) {
        let (first, rotation) = (self.quads.len() as u32, body.pose.rotation);
        Hull::with(
            shape,
            #[inline(always)]
            |hull| {
                let quad = hull.quad(0, rotation);
                self.quads.push(quad);
                let bounds = match hull.vertices.len() {
                    ..=4 => quad.bounds(),
                    5..=8 => {
                        let second = hull.quad(4, rotation);
                        self.quads.push(second);
                        quad.bounds().union(&second.bounds())
                    }
                    _ => {
                        let [x, y] = [vec2(rotation.x, -rotation.y), vec2(rotation.y, rotation.x)]
                            .map(|axis| shape.shadow(axis));
                        Aabb { min: vec2(x.min, y.min), max: vec2(x.max, y.max) }
                    }
                };
                (hull.vertices.len().max(2), first, hull.radius, bounds)
            },
        )
    }

    /// The two proxies in the order that a [`Pair`] has them.
    #[inline]
    pub(crate) fn ordered(&self, a: ProxyIndex, b: ProxyIndex) -> Pair {
        let is_in_order = self.labels[a].rank > self.labels[b].rank;
        std::hint::select_unpredictable(is_in_order, [a, b], [b, a])
    }

    #[inline]
    pub(crate) fn solver_indices(&self, [a, b]: Pair) -> [SolverIndex; 2] {
        [self.all[a].solver, self.all[b].solver]
    }

    #[inline]
    pub(crate) fn parts(&self, [a, b]: Pair) -> [PartIndex; 2] {
        [self.all[a].part, self.all[b].part]
    }

    /// Whether a joint keeps the two from meeting.
    #[inline]
    pub(super) fn is_excluded(&self, pair: Pair, bodies: &Bodies) -> bool {
        bodies.exclusions.contains(pair.map(|proxy| self.labels[proxy].body))
    }

    #[inline]
    pub(crate) fn has_sensor(&self, [a, b]: Pair) -> bool {
        self.labels[a].is_sensor | self.labels[b].is_sensor
    }

    #[inline]
    pub(crate) fn is_plain(&self, [a, b]: Pair) -> bool {
        self.labels[a].is_plain & self.labels[b].is_plain
    }

    #[inline]
    pub(crate) fn has_wall(&self, [a, _]: Pair) -> bool {
        self.labels[a].kind != BodyKind::Dynamic
    }

    /// Whether a proxy is that of a dynamic body which was asleep.
    #[inline]
    pub(crate) fn is_sleeper(&self, proxy: ProxyIndex) -> bool {
        self.all[proxy].solver == SolverIndex::GROUND && self.all[proxy].inverse_mass > 0.0
    }

    /// Where a part goes between two times of the step, with room for its contacts.
    #[inline]
    pub(crate) fn sweep(&self, index: ProxyIndex, motion: &Motion, [from, to]: [f32; 2]) -> Sweep {
        let proxy = &self.all[index];
        let rounding = ROUNDING * (proxy.center.x.abs() + proxy.center.y.abs());
        let skin = (proxy.thickness - proxy.real_thickness).max(0.0);
        let margin = CONTACT_MARGIN * proxy.thickness
            + skin
            + motion.size[proxy.solver].pull * ((to - from) * (to - from))
            + rounding;
        let (start, end) = (motion.shift_at(proxy.solver, from), motion.shift_at(proxy.solver, to));
        let swing = start.abs().max(end.abs()).z * proxy.swing_radius;
        let reach = proxy.swing_radius + proxy.radius;
        Sweep::new(
            &self.tight[index],
            swing,
            reach,
            margin,
            Vec4::from((proxy.center, proxy.center)) + start,
        )
        .by(end - start)
    }
}

/// For how many seconds a body looks ahead for neighbours. The box around all of a bullet's path
/// would hold much of the level, and the bullet may never get there.
#[inline]
pub(crate) fn stride(motion: &Motion, body: SolverIndex, step: f32) -> f32 {
    let (size, speed) = (&motion.size[body], motion.velocity[body].xy().abs().max_element());
    let distance = STRIDE * (size.bulk + size.swing_radius);
    if speed * step <= distance { step } else { (distance / speed).max(step / FEWEST_STRIDES) }
}
