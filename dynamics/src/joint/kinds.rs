//! Making a joint. Each kind has a type of its own, with just the settings that apply to it.

use carom_geometry::prelude::*;

use super::{Joint, JointKind};
use crate::{BodyId, check};

/// Declares a kind of joint, with a `with_…` for each setter of [`Joint`] that is listed.
macro_rules! kind {
    ($(#[$doc:meta])* $name:ident: $($setting:ident),*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[must_use = "a joint does nothing until it is added to a world"]
        pub struct $name(Joint);

        impl From<$name> for Joint {
            fn from(joint: $name) -> Self {
                joint.0
            }
        }

        impl $name {
            $(setting!($setting);)*
            setting!(with_breaking_force, set_breaking_force, force: f32);
            setting!(with_breaking_torque, set_breaking_torque, torque: f32);
        }
    };
}

macro_rules! setting {
    (limits) => { setting!(with_limits, set_limits, lower: f32, upper: f32); };
    (motor) => {
        setting!(with_motor, set_motor, speed: f32, most: f32);
        setting!(with_servo, set_servo, target: f32, most: f32);
    };
    (spring) => {
        setting!(with_spring, set_spring, hertz: f32, damping_ratio: f32);
        setting!(with_rest, set_rest, rest: f32);
    };
    (friction) => { setting!(with_friction, set_friction, most: f32); };
    (length) => { setting!(with_length, set_length, length: f32); };
    (strength) => { setting!(with_strength, set_strength, most_force: f32); };
    (collision) => {
        /// Lets the two bodies collide with each other.
        pub fn with_collision(mut self) -> Self {
            self.0.set_collision(true);
            self
        }
    };
    ($with:ident, $set:ident, $($value:ident: $type:ty),*) => {
        #[doc = concat!("See [`Joint::", stringify!($set), "`].")]
        #[track_caller]
        pub fn $with(mut self, $($value: $type),*) -> Self {
            self.0.$set($($value),*);
            self
        }
    };
}

kind! {
    /// A pin that both bodies turn about: a door, an elbow, a link of a chain.
    #[doc(alias("revolute", "pivot", "pin"))]
    Hinge: limits, motor, spring, friction, collision
}

kind! {
    /// A rail on *a* that *b* slides along without turning: a piston, a lift.
    #[doc(alias("prismatic", "piston"))]
    Slider: limits, motor, spring, friction, collision
}

kind! {
    /// A rail on *a* that *b* slides along and spins on. Its spring and limits are the suspension,
    /// along the rail. Its motor and friction act on the spin.
    #[doc(alias("line", "suspension"))]
    Wheel: limits, motor, spring, friction, collision
}

kind! {
    /// Holds two bodies as one. With a spring, it bends.
    #[doc(alias = "fixed")]
    Weld: spring, collision
}

kind! {
    /// Keeps a point on each body a set distance apart.
    #[doc(alias = "distance")]
    Rod: length, collision
}

kind! {
    /// Keeps a point on each body within a set distance. It has no mass, and touches nothing.
    #[doc(alias = "distance")]
    Rope: collision
}

kind! {
    /// Pulls and pushes a point on each body towards a set distance.
    #[doc(alias = "distance")]
    Spring: limits, length, collision
}

kind! {
    /// Pulls a point of one body towards a [target](Joint::set_target), as a hand would. The body
    /// still collides on the way, and flies on when the joint is removed. Its spin is damped.
    #[doc(alias("mouse", "target"))]
    Grab: strength, friction
}

impl Hinge {
    /// Pins `a` and `b` together at `point`.
    #[track_caller]
    pub fn new(a: BodyId, b: BodyId, point: impl Into<Vec2>) -> Self {
        Self(Joint::new(JointKind::Hinge, [a, b], [point.into(); 2], Vec2::X))
    }
}

impl Slider {
    /// The rail goes through `point`, along `axis`.
    #[track_caller]
    pub fn new(a: BodyId, b: BodyId, point: impl Into<Vec2>, axis: impl Into<Vec2>) -> Self {
        let axis = check::direction("a slider's axis", axis);
        Self(Joint::new(JointKind::Slider, [a, b], [point.into(); 2], axis))
    }
}

impl Wheel {
    /// `b` is the wheel, and `point` its hub. The suspension goes along `axis`, and starts with a
    /// spring of 5 hertz and a damping ratio of 0.7.
    #[track_caller]
    pub fn new(a: BodyId, b: BodyId, point: impl Into<Vec2>, axis: impl Into<Vec2>) -> Self {
        let axis = check::direction("a wheel's axis", axis);
        Self(Joint::new(JointKind::Wheel, [a, b], [point.into(); 2], axis)).with_spring(5.0, 0.7)
    }
}

impl Weld {
    /// Its torque is measured about `point`, and that is where it bends.
    #[track_caller]
    pub fn new(a: BodyId, b: BodyId, point: impl Into<Vec2>) -> Self {
        Self(Joint::new(JointKind::Weld, [a, b], [point.into(); 2], Vec2::X))
    }
}

impl Rod {
    /// It is as long as the two points are apart, which must be more than 0.
    #[track_caller]
    pub fn new(a: BodyId, b: BodyId, on_a: impl Into<Vec2>, on_b: impl Into<Vec2>) -> Self {
        let points = [on_a.into(), on_b.into()];
        Self(Joint::new(JointKind::Rod, [a, b], points, Vec2::X))
            .with_length(points[0].distance(points[1]))
    }
}

impl Rope {
    /// If the points are further apart than `length`, it draws them in gently.
    #[track_caller]
    pub fn new(
        a: BodyId,
        b: BodyId,
        on_a: impl Into<Vec2>,
        on_b: impl Into<Vec2>,
        length: f32,
    ) -> Self {
        let mut joint = Joint::new(JointKind::Rope, [a, b], [on_a.into(), on_b.into()], Vec2::X);
        joint.set_length(length);
        Self(joint)
    }
}

impl Spring {
    /// It is at rest as the two points now are. See [`Joint::set_spring`] for the last two.
    #[track_caller]
    pub fn new(
        a: BodyId,
        b: BodyId,
        on_a: impl Into<Vec2>,
        on_b: impl Into<Vec2>,
        hertz: f32,
        damping_ratio: f32,
    ) -> Self {
        let points = [on_a.into(), on_b.into()];
        let mut joint = Joint::new(JointKind::Spring, [a, b], points, Vec2::X);
        joint.set_spring(hertz, damping_ratio);
        Self(joint).with_length(points[0].distance(points[1]))
    }
}

impl Grab {
    /// Takes hold of `body` at `point`, which is also the first target. Unless it is given a
    /// strength, it can lift fifty such bodies, and throw this one briskly.
    #[track_caller]
    pub fn new(body: BodyId, point: impl Into<Vec2>) -> Self {
        Self(Joint::new(JointKind::Grab, [body; 2], [point.into(); 2], Vec2::X))
    }
}
