//! Joints as plain values: what a user builds, reads and changes.

mod change;
mod kinds;

use carom_geometry::prelude::*;

pub use self::kinds::{Grab, Hinge, Rod, Rope, Slider, Spring, Weld, Wheel};
use crate::{BodyId, check};

/// What a joint leaves free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JointKind {
    /// See [`Hinge`].
    Hinge,
    /// See [`Slider`].
    Slider,
    /// See [`Wheel`].
    Wheel,
    /// See [`Weld`].
    Weld,
    /// See [`Rod`].
    Rod,
    /// See [`Rope`].
    Rope,
    /// See [`Spring`].
    Spring,
    /// See [`Grab`].
    Grab,
}

/// Any joint between two bodies, *a* and *b*. Each kind, such as [`Hinge`], converts into one.
///
/// Points and axes are given in the world, as the bodies stand when the joint is added, and angles
/// and travel count from that pose.
///
/// ```
/// use carom_dynamics::prelude::*;
///
/// let mut world = World::new([0.0, -10.0]);
/// let ceiling = world.add(Body::fixed(Aabb::new([-1.0, 0.0], [1.0, 1.0])));
/// let lamp = world.add(Body::dynamic(Circle::new([0.0, -2.0], 0.3)).with_mass(4.0));
/// let cord = world.add_joint(Rope::new(ceiling, lamp, [0.0, 0.0], [0.0, -1.7], 1.7));
/// world.step(1.0 / 60.0);
/// assert!((world.joint(cord).unwrap().force().y - 40.0).abs() < 0.1);
/// ```
///
/// # Bad input
/// Every method panics, naming the cause and changing nothing, when given a number that is not
/// finite or is outside its range, or a setting that this kind of joint does not have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    pub(crate) frame: Frame,
    pub(crate) limits: Option<[f32; 2]>,
    pub(crate) motor: Option<Motor>,
    pub(crate) spring: Option<Elasticity>,
    /// The angle, travel or length that it keeps to.
    pub(crate) rest: f32,
    pub(crate) friction: f32,
    /// Where a grab pulls to, ...
    pub(crate) target: Vec2,
    /// ... and how hard it can, unless that is left to the world.
    pub(crate) strength: Option<f32>,
    pub(crate) breaking_force: Option<f32>,
    pub(crate) breaking_torque: Option<f32>,
    pub(crate) collides: bool,
    pub(crate) reading: Reading,
}

/// What is joined to what, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub(crate) kind: JointKind,
    /// A grab has its body in both places.
    pub(crate) bodies: [BodyId; 2],
    pub(crate) points: [Vec2; 2],
    pub(crate) axis: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Motor {
    pub(crate) aim: Aim,
    /// Its greatest force or torque.
    pub(crate) most: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aim {
    Speed(f32),
    /// That of a servo.
    Position(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Elasticity {
    pub(crate) hertz: f32,
    pub(crate) damping_ratio: f32,
}

/// What the world has measured.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Reading {
    pub(crate) angle: f32,
    pub(crate) length: f32,
    pub(crate) force: Vec2,
    pub(crate) torque: f32,
}

impl Joint {
    #[track_caller]
    fn new(kind: JointKind, bodies: [BodyId; 2], points: [Vec2; 2], axis: Vec2) -> Self {
        let is_pair = bodies[0] != bodies[1] || kind == JointKind::Grab;
        assert!(is_pair, "a {kind:?} cannot join {:?} to itself", bodies[0]);
        for point in points {
            check::finite_vector("a joint's point", point);
        }
        Self {
            frame: Frame { kind, bodies, points, axis },
            limits: None,
            motor: None,
            spring: None,
            rest: 0.0,
            friction: 0.0,
            target: points[0],
            strength: None,
            breaking_force: None,
            breaking_torque: None,
            collides: false,
            reading: Reading::default(),
        }
    }

    /// Which kind of joint it is.
    pub fn kind(&self) -> JointKind {
        self.frame.kind
    }

    /// The bodies *a* and *b*. A [`Grab`] gives its one body twice.
    pub fn bodies(&self) -> [BodyId; 2] {
        self.frame.bodies
    }

    /// How far *b* has turned against *a*, in radians from +x towards +y. Whole turns count too.
    pub fn angle(&self) -> f32 {
        self.reading.angle
    }

    /// The distance between the two anchors. For a [`Slider`] or a [`Wheel`] it is *b*'s travel
    /// along the axis, which may be negative.
    pub fn length(&self) -> f32 {
        self.reading.length
    }

    /// The mean force on *b* in the last step in which it was awake. That on *a* is the opposite.
    pub fn force(&self) -> Vec2 {
        self.reading.force
    }

    /// The same for the torque, about *b*'s anchor.
    pub fn torque(&self) -> f32 {
        self.reading.torque
    }

    /// The least and the greatest angle, travel or length, if they have been set.
    pub fn limits(&self) -> Option<[f32; 2]> {
        self.limits
    }

    /// Whether its load is more than it can bear.
    pub(crate) fn is_overloaded(&self) -> bool {
        self.breaking_force.is_some_and(|most| self.force().length() > most)
            || self.breaking_torque.is_some_and(|most| self.torque().abs() > most)
    }

    /// Whether a motor is trying to keep it moving.
    pub(crate) fn is_driven(&self) -> bool {
        matches!(self.motor, Some(Motor { aim: Aim::Speed(speed), most }) if speed * most != 0.0)
    }
}
