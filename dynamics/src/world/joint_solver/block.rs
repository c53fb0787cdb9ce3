//! Every kind of joint as one kind of thing: three rows between two bodies.
//!
//! | Form | Kinds             | Row 0           | Row 1                | The axle       |
//! |------|-------------------|-----------------|----------------------|----------------|
//! | Pin  | Hinge, Weld       | x               | y                    | angle          |
//! | Hand | Grab              | x               | y                    | angle          |
//! | Spin | a wheel's motor   |                 |                      | angle          |
//! | Rail | Slider, Wheel     | across the rail | angle, for a slider  | along the rail |
//! | Link | Rod, Rope, Spring | see `rows.rs`   |                      | length         |
//!
//! The first two rows hold still. The *axle* is the one that has limits, a motor and a spring.

use std::f32::consts::TAU;

use carom_geometry::glam::Vec3;
use carom_geometry::prelude::*;

use crate::joint::{Aim, Elasticity, Motor};
use crate::world::bodies::SolverIndex;
use crate::world::state::State;
use crate::world::tolerances::*;
use crate::{JointId, JointKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    #[default]
    Pin,
    Hand,
    Spin,
    Rail,
    Link,
}

/// The default fills an empty lane: it has no mass, so solving it changes nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    pub(super) joint: JointId,
    pub(super) form: Form,
    pub(super) bodies: [SolverIndex; 2],
    pub(super) inverse_mass: [f32; 2],
    pub(super) inverse_inertia: [f32; 2],
    /// The anchors in their bodies' frames. A body that is not awake counts as the ground, ...
    pub(super) anchors: [Vec2; 2],
    /// ... and then its anchor is in this instead.
    pub(super) ground_offset: Vec2,
    pub(super) axis: Vec2,
    pub(super) reference: Vec2,
    pub(super) angle: f32,
    pub(super) loads: Vec3,
    pub(super) lent: f32,
    /// For each of the first two rows, the inverse mass that its compliance is a share of; 0 if it
    /// is not in use.
    pub(super) yields: [f32; 2],
    /// That of its bodies, which an error is measured against.
    pub(super) size: f32,
    /// The greatest force of a hand.
    pub(super) strength: f32,
    pub(super) axle: Axle,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Axle<T = f32> {
    pub(super) lower: T,
    pub(super) upper: T,
    pub(super) stiffness: T,
    pub(super) damping: T,
    pub(super) rest: T,
    pub(super) motor_speed: T,
    pub(super) motor_force: T,
    pub(super) servo_target: T,
    /// What a servo can give the bodies; 0 if there is none.
    pub(super) servo_acceleration: T,
    pub(super) friction: T,
}

impl Block {
    /// A wheel has two axles, and so takes a second block if its spin is not free.
    pub(super) fn all_of(id: JointId, state: &State) -> impl Iterator<Item = Self> {
        let joint = &state.joints[id].joint;
        let form = match joint.kind() {
            JointKind::Hinge | JointKind::Weld => Form::Pin,
            JointKind::Slider | JointKind::Wheel => Form::Rail,
            JointKind::Rod | JointKind::Rope | JointKind::Spring => Form::Link,
            JointKind::Grab => Form::Hand,
        };
        let has_spin =
            joint.kind() == JointKind::Wheel && (joint.motor.is_some() || joint.friction > 0.0);
        [form, Form::Spin]
            .into_iter()
            .take(1 + usize::from(has_spin))
            .map(move |form| Self::new(id, form, state))
    }

    fn new(id: JointId, form: Form, State { joints, bodies, gravity, .. }: &State) -> Self {
        let (entry, joint) = (&joints[id], &joints[id].joint);
        let mut block = Self {
            joint: id,
            form,
            axis: entry.axis,
            reference: entry.reference,
            angle: joint.angle(),
            loads: entry.loads[usize::from(form == Form::Spin)],
            lent: if form == Form::Spin { 0.0 } else { entry.lent },
            ..Self::default()
        };
        let mut size = if form == Form::Link { joint.rest / 2.0 } else { 0.0 };
        for (side, sign) in [-1.0, 1.0].into_iter().enumerate() {
            let (body, anchor) = (&bodies[entry.bodies[side]], entry.anchors[side]);
            if body.is_awake() && (side == 1 || form != Form::Hand) {
                (block.bodies[side], block.anchors[side]) = (body.solver, anchor);
                block.inverse_mass[side] = body.body.inverse_mass();
                block.inverse_inertia[side] = body.body.inverse_inertia();
                if body.body.is_dynamic() {
                    size = size.max(body.body.extent.reach + anchor.abs().max_element());
                }
            } else {
                let pose = entry.poses(bodies)[side];
                block.ground_offset += pose.apply(anchor) * sign;
                block.reference = (pose.rotation * vec2(1.0, -sign)).rotate(block.reference);
                block.axis = if side == 0 { pose.rotation.rotate(block.axis) } else { block.axis };
            }
        }

        let [linear, angular] = [block.inverse_mass, block.inverse_inertia].map(|[a, b]| a + b);
        block.size = if size > 0.0 { size } else { 1.0 }; // A point that is held by its centre.
        block.yields = match joint.kind() {
            _ if form == Form::Spin => [0.0; 2],
            JointKind::Hinge | JointKind::Weld | JointKind::Grab => [linear; 2],
            JointKind::Slider => [linear, angular],
            _ => [linear, 0.0],
        };
        if form == Form::Hand {
            let reach = bodies[entry.bodies[1]].body.extent.reach;
            let acceleration = (GRAB_WEIGHTS * gravity.length()).max(GRAB_ACCELERATION * reach);
            block.strength = joint.strength.unwrap_or(acceleration / linear);
        }
        block.axle = block.axle_of(joint);
        block
    }

    fn axle_of(&self, joint: &crate::Joint) -> Axle {
        let rest = joint.rest;
        let [lower, upper] = match joint.kind() {
            JointKind::Rod => [rest; 2],
            JointKind::Weld if joint.spring.is_none() => [rest; 2],
            JointKind::Rope => [f32::NEG_INFINITY, rest],
            _ => joint
                .limits
                .filter(|_| self.is_main())
                .unwrap_or([f32::NEG_INFINITY, f32::INFINITY]),
        };
        let mut axle = Axle { lower, upper, rest, ..Axle::default() };
        if let Some(Elasticity { hertz, damping_ratio }) = joint.spring.filter(|_| self.is_main())
            && let mass @ ..f32::INFINITY = 1.0 / self.inverse_axle_mass()
        {
            let frequency = TAU * hertz.min(HIGHEST_HERTZ);
            axle.stiffness = mass * frequency * frequency;
            axle.damping = 2.0 * damping_ratio * mass * frequency;
        }
        if self.form == Form::Hand && self.inverse_axle_mass() > 0.0 {
            axle.damping = GRAB_DAMPING / self.inverse_axle_mass();
        }
        if joint.kind() != JointKind::Wheel || self.form == Form::Spin {
            axle.friction = joint.friction;
            if let Some(Motor { aim, most }) = joint.motor {
                axle.motor_force = most;
                match aim {
                    Aim::Speed(speed) => axle.motor_speed = speed,
                    Aim::Position(target) => {
                        axle.servo_target = target;
                        axle.servo_acceleration = (most * self.inverse_axle_mass()).min(f32::MAX);
                    }
                }
            }
        }
        axle
    }

    /// That of the two bodies on their own. Each turns about the joint, and not about its centre.
    fn inverse_axle_mass(&self) -> f32 {
        let of_side = |side: usize| {
            let (linear, angular) = (self.inverse_mass[side], self.inverse_inertia[side]);
            match self.form {
                Form::Rail | Form::Link => linear,
                _ if angular == 0.0 => 0.0,
                _ => 1.0 / (1.0 / angular + self.anchors[side].length_squared() / linear),
            }
        };
        of_side(0) + of_side(1)
    }

    pub(super) fn is_main(&self) -> bool {
        self.form != Form::Spin
    }

    /// Whether it can be part of a tree. A bound on a hand's force would spoil the exact solution.
    pub(super) fn is_branch(&self) -> bool {
        !matches!(self.form, Form::Hand | Form::Spin)
    }

    /// The sides whose body it can move.
    pub(super) fn dynamic_sides(&self) -> impl Iterator<Item = usize> + Clone {
        (0..2).filter(|&side| self.inverse_mass[side] > 0.0)
    }

    /// The inertia that holds out against the pull on one side's arm: half of the body's own, as
    /// it may have two joints, and that of the mass which has to move when it turns.
    pub(super) fn steadying_inertia(&self, side: usize) -> f32 {
        let [own, other] = [side, 1 - side];
        let give = self.inverse_mass[own]
            + self.inverse_mass[other]
            + self.inverse_inertia[other] * self.anchors[other].length_squared();
        let moved =
            if self.form == Form::Pin { self.anchors[own].length_squared() / give } else { 0.0 };
        0.5 / self.inverse_inertia[own] + moved
    }
}
