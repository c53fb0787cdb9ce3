//! Changing a joint.

use carom_geometry::prelude::*;

use super::JointKind::{self, *};
use super::{Aim, Elasticity, Joint, Motor};
use crate::check;

impl Joint {
    /// Keeps a [`Hinge`](super::Hinge)'s angle, a slider's or a wheel's travel, or a spring's
    /// length between two values.
    #[track_caller]
    pub fn set_limits(&mut self, lower: f32, upper: f32) {
        self.require("limits", &[Hinge, Slider, Wheel, Spring]);
        let limits =
            [check::finite("the lower limit", lower), check::finite("the upper limit", upper)];
        assert!(lower <= upper, "the limits are reversed: {lower} is more than {upper}");
        self.limits = Some(limits);
    }

    /// Undoes [`Self::set_limits`].
    pub fn clear_limits(&mut self) {
        self.limits = None;
    }

    /// Turns a hinge or a wheel, or pushes a slider, at `speed`, with a torque or a force of `most`
    /// at most. It replaces a servo.
    #[track_caller]
    pub fn set_motor(&mut self, speed: f32, most: f32) {
        self.drive(Aim::Speed(check::finite("a motor's speed", speed)), most);
    }

    /// A motor that goes to an angle, or for a slider a travel, and holds it there.
    #[track_caller]
    pub fn set_servo(&mut self, target: f32, most: f32) {
        self.drive(Aim::Position(check::finite("a servo's target", target)), most);
    }

    /// Takes away the motor or the servo.
    pub fn clear_motor(&mut self) {
        self.motor = None;
    }

    #[track_caller]
    fn drive(&mut self, aim: Aim, most: f32) {
        self.require("motor", &[Hinge, Slider, Wheel]);
        self.motor = Some(Motor { aim, most: check::not_negative("a motor's strength", most) });
    }

    /// Pulls the angle of a hinge or a weld, the travel of a slider or a wheel, or the length of a
    /// spring towards its [rest](Self::set_rest). On their own, the two bodies would swing `hertz`
    /// times a second. A `damping_ratio` of 0 swings for ever, and 1 just does not overshoot.
    ///
    /// At 0 hertz there is no spring, which leaves a weld rigid.
    #[track_caller]
    pub fn set_spring(&mut self, hertz: f32, damping_ratio: f32) {
        self.require("spring", &[Hinge, Slider, Wheel, Weld, Spring]);
        let hertz = check::not_negative("a spring's frequency", hertz);
        let damping_ratio = check::not_negative("a spring's damping ratio", damping_ratio);
        self.spring = (hertz > 0.0).then_some(Elasticity { hertz, damping_ratio });
    }

    /// Sets the angle or travel that a joint's spring pulls towards, in place of 0.
    #[track_caller]
    pub fn set_rest(&mut self, rest: f32) {
        self.require("rest angle or travel", &[Hinge, Slider, Wheel, Weld]);
        self.rest = check::finite("a joint's rest", rest);
    }

    /// Sets the length of a rod, the most of a rope, or that of a spring at rest.
    #[track_caller]
    pub fn set_length(&mut self, length: f32) {
        self.require("length to set", &[Rod, Rope, Spring]);
        self.rest = match self.kind() {
            Spring => check::not_negative("a spring's length", length),
            _ => check::positive("the length of a rod or a rope", length),
        };
    }

    /// Sets the torque that resists the turning of a hinge, a wheel or a grabbed body, or the force
    /// that resists a slider.
    #[track_caller]
    pub fn set_friction(&mut self, most: f32) {
        self.require("friction", &[Hinge, Slider, Wheel, Grab]);
        self.friction = check::not_negative("a joint's friction", most);
    }

    /// Moves the point that a grab pulls towards.
    #[track_caller]
    pub fn set_target(&mut self, target: impl Into<Vec2>) {
        self.require("target point", &[Grab]);
        self.target = check::finite_vector("a grab's target", target);
    }

    /// Sets the greatest force of a grab.
    #[track_caller]
    pub fn set_strength(&mut self, most_force: f32) {
        self.require("strength", &[Grab]);
        self.strength = Some(check::not_negative("a grab's strength", most_force));
    }

    /// Has the joint break after a step in which its [force](Self::force) is greater than this.
    /// [`World::broken_joints`](crate::World::broken_joints) then has it.
    #[track_caller]
    pub fn set_breaking_force(&mut self, force: f32) {
        self.breaking_force = Some(check::not_negative("a breaking force", force));
    }

    /// The same for its [torque](Self::torque).
    #[track_caller]
    pub fn set_breaking_torque(&mut self, torque: f32) {
        self.breaking_torque = Some(check::not_negative("a breaking torque", torque));
    }

    /// Lets the two bodies collide with each other. By default they do not.
    pub fn set_collision(&mut self, collides: bool) {
        self.collides = collides;
    }

    #[track_caller]
    fn require(&self, setting: &str, kinds: &[JointKind]) {
        assert!(kinds.contains(&self.kind()), "a {:?} has no {setting}", self.kind());
    }
}
