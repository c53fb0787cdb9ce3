//! Changing and pushing a body.

use carom_geometry::prelude::*;

use super::{Body, BodyKind};
use crate::motion::turned;
use crate::{Layers, check};

impl Body {
    /// Puts the centre of mass at `position`.
    #[track_caller]
    #[inline]
    pub fn set_position(&mut self, position: impl Into<Vec2>) {
        self.pose.position = check::finite_vector("position", position);
    }

    /// Sets the velocity, in length per second. A fixed body keeps still.
    #[track_caller]
    #[inline]
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>) {
        let velocity = check::finite_vector("velocity", velocity);
        if self.kind != BodyKind::Fixed {
            self.velocity = velocity;
        }
    }

    /// Turns the body to `angle` radians from the shape it was made of. A body made from an
    /// [`Aabb`] gets a [`Polygon`] for its shape, and still never spins.
    #[track_caller]
    #[inline]
    pub fn set_angle(&mut self, angle: f32) {
        check::finite("angle", angle);
        if let Shape::Aabb(aabb) = self.local_shape
            && angle != 0.0
        {
            self.local_shape = Polygon::from(aabb).into();
        }
        self.pose.rotation = turned(Vec2::X, angle);
    }

    /// Sets the spin, in radians per second. A body that is fixed or cannot turn keeps still.
    #[track_caller]
    #[inline]
    pub fn set_spin(&mut self, spin: f32) {
        check::finite("spin", spin);
        if self.can_turn && self.kind != BodyKind::Fixed {
            self.spin = spin;
        }
    }

    /// Sets the mass, which must be greater than 0. The inertia follows it.
    #[track_caller]
    #[inline]
    pub fn set_mass(&mut self, mass: f32) {
        self.mass = check::positive("mass", mass);
    }

    /// Sets how bouncy the body is, from 0 (a sandbag) to 1. A pair uses the lower of its two.
    #[track_caller]
    #[inline]
    pub fn set_restitution(&mut self, restitution: f32) {
        self.restitution = Some(check::fraction("restitution", restitution));
    }

    /// Sets the coefficient of friction, from 0 (ice) up. A pair uses √(a·b).
    #[track_caller]
    #[inline]
    pub fn set_friction(&mut self, friction: f32) {
        self.friction = check::not_negative("friction", friction);
    }

    /// Multiplies gravity for this body: 0 floats, and less than 0 rises.
    #[track_caller]
    #[inline]
    pub fn set_gravity_scale(&mut self, gravity_scale: f32) {
        self.gravity_scale = check::finite("gravity scale", gravity_scale);
    }

    /// Makes velocity fade at a rate of 0 or more: a second leaves e^−damping of it.
    #[track_caller]
    #[inline]
    pub fn set_damping(&mut self, damping: f32) {
        self.damping = check::not_negative("damping", damping);
    }

    /// Makes spin fade at a rate of 0 or more: a second leaves e^−spin_damping of it.
    #[track_caller]
    #[inline]
    pub fn set_spin_damping(&mut self, spin_damping: f32) {
        self.spin_damping = check::not_negative("spin damping", spin_damping);
    }

    /// Keeps a number of your own with the body, such as the index of its entity.
    #[track_caller]
    #[inline]
    pub fn set_tag(&mut self, tag: u64) {
        self.tag = tag;
    }

    /// Changes what moves the body. A body that becomes fixed stops. Unless its restitution has been
    /// set, it gets that of its new kind.
    pub fn set_kind(&mut self, kind: BodyKind) {
        self.kind = kind;
        if kind == BodyKind::Fixed {
            (self.velocity, self.spin) = (Vec2::ZERO, 0.0);
        }
    }

    /// Sets the layers that the body is on.
    pub fn set_layers(&mut self, layers: Layers) {
        self.membership.on = layers;
    }

    /// Sets the layers that the body collides with.
    pub fn set_meeting(&mut self, layers: Layers) {
        self.membership.meets = layers;
    }

    /// Makes the body a sensor, which reports what it overlaps and stops nothing, or solid again.
    pub fn set_sensor(&mut self, is_sensor: bool) {
        self.is_sensor = is_sensor;
    }

    /// Pushes on the centre of mass throughout the next step.
    #[track_caller]
    pub fn apply_force(&mut self, force: impl Into<Vec2>) {
        self.force += check::finite_vector("force", force);
    }

    /// Pushes on the part of the body that is at `point` throughout the next step.
    #[track_caller]
    pub fn apply_force_at(&mut self, force: impl Into<Vec2>, point: impl Into<Vec2>) {
        let force = check::finite_vector("force", force);
        let arm = check::finite_vector("point", point) - self.position();
        self.force += force;
        self.torque += arm.perp_dot(force);
    }

    /// Twists the body throughout the next step, from +x towards +y.
    #[track_caller]
    pub fn apply_torque(&mut self, torque: f32) {
        self.torque += check::finite("torque", torque);
    }

    /// Kicks the centre of mass: the momentum changes by `impulse` at once.
    #[track_caller]
    #[inline]
    pub fn apply_impulse(&mut self, impulse: impl Into<Vec2>) {
        self.velocity += check::finite_vector("impulse", impulse) * self.inverse_mass();
    }

    // ANCHOR: apply_impulse_at
    /// Kicks the part of the body that is at `point`. Off centre, that also sets it spinning.
    #[track_caller]
    pub fn apply_impulse_at(&mut self, impulse: impl Into<Vec2>, point: impl Into<Vec2>) {
        let impulse = check::finite_vector("impulse", impulse);
        let arm = check::finite_vector("point", point) - self.position();
        self.velocity += impulse * self.inverse_mass();
        self.spin += arm.perp_dot(impulse) * self.inverse_inertia();
    }
    // ANCHOR_END: apply_impulse_at
}
