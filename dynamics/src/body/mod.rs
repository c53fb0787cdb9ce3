//! The one body type that serves both hand-written loops and `World`.

mod build;
mod change;
mod extent;
mod inertia;

use carom_geometry::prelude::*;

pub(crate) use self::extent::{Extent, Thickness};
use crate::layers::{Layers, Membership};

/// What moves a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BodyKind {
    /// Gravity, forces and collisions do: a ball, a crate.
    Dynamic,
    /// Only its own velocity does, and it pushes whatever is in the way: a paddle, a lift.
    Kinematic,
    /// Nothing does: a wall, the ground.
    Fixed,
}

/// A rigid shape with a place, a velocity and a mass.
///
/// The shape is stored once, around the centre of mass, and placed whenever it is needed. A shape
/// that was itself moved step after step would drift in size through rounding.
///
/// ```
/// use carom_dynamics::prelude::*;
///
/// let ball = Body::dynamic(Circle::new([100.0, 50.0], 10.0))
///     .with_velocity([30.0, 40.0])
///     .with_mass(2.0)
///     .with_restitution(0.9);
/// assert_eq!(ball.position(), vec2(100.0, 50.0));
/// assert_eq!(ball.kinetic_energy(), 2500.0);
/// ```
///
/// # Bad input
/// Every method panics, naming the value and changing nothing, when given a number that is not
/// finite or is outside the range that it states.
#[derive(Clone, Debug, PartialEq)]
#[repr(C)] // Keeps what every step writes, the first three fields, close together in memory.
pub struct Body {
    pub(crate) pose: Pose,
    pub(crate) velocity: Vec2,
    pub(crate) spin: f32,
    pub(crate) force: Vec2,
    pub(crate) torque: f32,
    mass: f32,
    /// The moment of inertia for each unit of mass, in length².
    inertia_per_mass: f32,
    /// `None` while it is the default of the body's kind.
    restitution: Option<f32>,
    friction: f32,
    gravity_scale: f32,
    damping: f32,
    spin_damping: f32,
    pub(crate) extent: Extent,
    pub(crate) membership: Membership,
    /// The side that is solid, in the body's own frame; zero if every side is.
    solid_side: Vec2,
    kind: BodyKind,
    can_turn: bool,
    is_sensor: bool,
    tag: u64,
    local_shape: Shape,
}

impl Body {
    /// What moves this body.
    #[inline]
    pub fn kind(&self) -> BodyKind {
        self.kind
    }

    /// Whether gravity, forces and collisions move this body.
    #[inline]
    pub fn is_dynamic(&self) -> bool {
        self.kind == BodyKind::Dynamic
    }

    /// The centre of mass.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.pose.position
    }

    /// How far the body has turned from the shape it was made of, in radians from +x towards +y,
    /// in −π..=π.
    pub fn angle(&self) -> f32 {
        crate::heading(self.pose.rotation)
    }

    /// The position and the rotation together: what takes [`Self::local_shape`] to the world.
    #[inline]
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// The velocity of the centre of mass, in length per second.
    #[inline]
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// The velocity of the part of the body that is at `point`, spin included.
    pub fn velocity_at(&self, point: impl Into<Vec2>) -> Vec2 {
        self.velocity + (point.into() - self.position()).perp() * self.spin
    }

    /// The angular velocity, in radians per second from +x towards +y.
    #[inline]
    pub fn spin(&self) -> f32 {
        self.spin
    }

    /// The direction of travel: see [`heading`](crate::heading).
    pub fn heading(&self) -> f32 {
        crate::heading(self.velocity)
    }

    /// The mass. It has no effect unless the body is dynamic.
    #[inline]
    pub fn mass(&self) -> f32 {
        self.mass
    }

    /// 1 / mass, or 0 for a body that collisions cannot move.
    #[inline]
    pub fn inverse_mass(&self) -> f32 {
        if self.is_dynamic() { 1.0 / self.mass } else { 0.0 }
    }

    /// The moment of inertia about the centre of mass: what mass is to velocity, this is to spin.
    #[inline]
    pub fn inertia(&self) -> f32 {
        self.mass * self.inertia_per_mass
    }

    /// 1 / inertia, or 0 for a body that collisions cannot turn.
    #[inline]
    pub fn inverse_inertia(&self) -> f32 {
        let turns = self.is_dynamic() && self.can_turn && self.inertia() >= f32::MIN_POSITIVE;
        if turns { 1.0 / self.inertia() } else { 0.0 }
    }

    /// The share of the closing speed that a bounce gives back.
    #[inline]
    pub fn restitution(&self) -> f32 {
        self.restitution.unwrap_or(if self.is_dynamic() { 0.0 } else { 1.0 })
    }

    /// The coefficient of friction.
    #[inline]
    pub fn friction(&self) -> f32 {
        self.friction
    }

    /// What gravity is multiplied by for this body.
    #[inline]
    pub fn gravity_scale(&self) -> f32 {
        self.gravity_scale
    }

    /// The rate at which velocity fades, per second.
    #[inline]
    pub fn damping(&self) -> f32 {
        self.damping
    }

    /// The rate at which spin fades, per second.
    #[inline]
    pub fn spin_damping(&self) -> f32 {
        self.spin_damping
    }

    /// The layers that the body is on.
    #[inline]
    pub fn layers(&self) -> Layers {
        self.membership.on
    }

    /// Whether the layers of the two bodies let them collide.
    pub fn meets(&self, other: &Self) -> bool {
        self.membership.meets(other.membership)
    }

    /// Whether the body only reports what it overlaps.
    #[inline]
    pub fn is_sensor(&self) -> bool {
        self.is_sensor
    }

    /// For a one-way body, the outward direction of its solid side, in world space.
    #[inline]
    pub fn one_way(&self) -> Option<Vec2> {
        (self.solid_side != Vec2::ZERO).then(|| self.pose.rotation.rotate(self.solid_side))
    }

    /// The number that was given to [`Self::with_tag`], or 0.
    #[inline]
    pub fn tag(&self) -> u64 {
        self.tag
    }

    /// The shape with its centre of mass at the origin, before any rotation.
    #[inline]
    pub fn local_shape(&self) -> &Shape {
        &self.local_shape
    }

    /// The shape where it now is.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.local_shape.placed(self.pose)
    }

    /// The smallest box around the body.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        self.shape().bounds()
    }

    /// Whether the bodies overlap or touch.
    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        self.shape().intersects(&other.shape())
    }

    /// How the bodies overlap, with the normal from `self` to `other`.
    #[inline]
    pub fn contact(&self, other: &Self) -> Option<Contact> {
        self.shape().contact(&other.shape())
    }

    /// Whether two bodies of one shape would have the same neighbours, and hold them up alike.
    #[inline]
    pub(crate) fn stands_like(&self, other: &Self) -> bool {
        let what_counts = |it: &Self| {
            let surface = (it.friction, it.solid_side, it.is_sensor);
            (it.pose, it.kind, it.membership, surface)
        };
        what_counts(self) == what_counts(other)
    }

    /// Whether two bodies of one shape would answer a push alike.
    #[inline]
    pub(crate) fn responds_like(&self, other: &Self) -> bool {
        let what_counts =
            |it: &Self| (it.mass, it.can_turn, it.restitution, it.damping, it.spin_damping);
        what_counts(self) == what_counts(other)
    }

    // ANCHOR: momentum_and_energy
    /// Mass times velocity.
    pub fn momentum(&self) -> Vec2 {
        self.mass * self.velocity
    }

    /// The energy of travel, ½·m·v², plus the energy of spin, ½·I·ω².
    pub fn kinetic_energy(&self) -> f32 {
        let of_travel = 0.5 * self.mass * self.velocity.length_squared();
        let of_spin = 0.5 * self.inertia() * self.spin * self.spin;
        of_travel + of_spin
    }
    // ANCHOR_END: momentum_and_energy
}
