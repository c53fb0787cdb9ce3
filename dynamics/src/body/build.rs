//! Making a body.

use carom_geometry::prelude::*;

use super::inertia::inertia_per_mass;
use super::{Body, BodyKind, Extent};
use crate::check;
use crate::layers::{Layers, Membership};

impl Body {
    /// A body that gravity, forces and collisions move, where `shape` now is.
    ///
    /// Its mass is the shape's area (1 if it has none), its restitution 0 and its friction 0.6.
    /// A body made from an [`Aabb`] never spins; `Polygon::from(aabb)` gives a crate that tumbles.
    #[track_caller]
    pub fn dynamic(shape: impl Into<Shape>) -> Self {
        Self::new(BodyKind::Dynamic, shape.into())
    }

    /// A body that moves at the velocity it is given and pushes dynamic ones out of its way.
    ///
    /// Its restitution is 1, so that the body that hits it decides the bounce.
    #[track_caller]
    pub fn kinematic(shape: impl Into<Shape>) -> Self {
        Self::new(BodyKind::Kinematic, shape.into())
    }

    /// A body that stays where it is put.
    ///
    /// Its restitution is 1, so that the body that hits it decides the bounce.
    #[track_caller]
    pub fn fixed(shape: impl Into<Shape>) -> Self {
        Self::new(BodyKind::Fixed, shape.into())
    }

    #[track_caller]
    fn new(kind: BodyKind, shape: Shape) -> Self {
        check::shape(&shape);
        let position = shape.centroid();
        let local_shape = shape.translated(-position);
        let area = check::finite("area", shape.area());
        Self {
            pose: Pose { position, rotation: Vec2::X },
            velocity: Vec2::ZERO,
            spin: 0.0,
            force: Vec2::ZERO,
            torque: 0.0,
            mass: if area >= f32::MIN_POSITIVE { area } else { 1.0 },
            inertia_per_mass: inertia_per_mass(&local_shape),
            restitution: None,
            friction: 0.6,
            gravity_scale: 1.0,
            damping: 0.0,
            spin_damping: 0.0,
            extent: Extent::of(&local_shape),
            membership: Membership { on: Layers::DEFAULT, meets: Layers::ALL },
            solid_side: Vec2::ZERO,
            kind,
            can_turn: !matches!(shape, Shape::Aabb(_)),
            is_sensor: false,
            tag: 0,
            local_shape,
        }
    }

    /// See [`Self::set_position`].
    #[must_use]
    #[track_caller]
    pub fn with_position(mut self, position: impl Into<Vec2>) -> Self {
        self.set_position(position);
        self
    }

    /// See [`Self::set_velocity`].
    #[must_use]
    #[track_caller]
    pub fn with_velocity(mut self, velocity: impl Into<Vec2>) -> Self {
        self.set_velocity(velocity);
        self
    }

    /// See [`Self::set_angle`].
    #[must_use]
    #[track_caller]
    pub fn with_angle(mut self, angle: f32) -> Self {
        self.set_angle(angle);
        self
    }

    /// See [`Self::set_spin`].
    #[must_use]
    #[track_caller]
    pub fn with_spin(mut self, spin: f32) -> Self {
        self.set_spin(spin);
        self
    }

    /// See [`Self::set_mass`].
    #[must_use]
    #[track_caller]
    pub fn with_mass(mut self, mass: f32) -> Self {
        self.set_mass(mass);
        self
    }

    /// See [`Self::set_restitution`].
    #[must_use]
    #[track_caller]
    pub fn with_restitution(mut self, restitution: f32) -> Self {
        self.set_restitution(restitution);
        self
    }

    /// See [`Self::set_friction`].
    #[must_use]
    #[track_caller]
    pub fn with_friction(mut self, friction: f32) -> Self {
        self.set_friction(friction);
        self
    }

    /// See [`Self::set_gravity_scale`].
    #[must_use]
    #[track_caller]
    pub fn with_gravity_scale(mut self, gravity_scale: f32) -> Self {
        self.set_gravity_scale(gravity_scale);
        self
    }

    /// See [`Self::set_damping`].
    #[must_use]
    #[track_caller]
    pub fn with_damping(mut self, damping: f32) -> Self {
        self.set_damping(damping);
        self
    }

    /// See [`Self::set_spin_damping`].
    #[must_use]
    #[track_caller]
    pub fn with_spin_damping(mut self, spin_damping: f32) -> Self {
        self.set_spin_damping(spin_damping);
        self
    }

    /// See [`Self::set_tag`].
    #[must_use]
    #[track_caller]
    pub fn with_tag(mut self, tag: u64) -> Self {
        self.set_tag(tag);
        self
    }

    /// Keeps the body from ever spinning, as suits a character.
    #[must_use]
    pub fn without_spin(mut self) -> Self {
        (self.can_turn, self.spin) = (false, 0.0);
        self
    }

    /// See [`Self::set_layers`].
    #[must_use]
    pub fn on_layers(mut self, layers: Layers) -> Self {
        self.set_layers(layers);
        self
    }

    /// See [`Self::set_meeting`].
    #[must_use]
    pub fn meeting(mut self, layers: Layers) -> Self {
        self.set_meeting(layers);
        self
    }

    /// Makes the body a sensor: see [`Self::set_sensor`].
    #[must_use]
    pub fn into_sensor(mut self) -> Self {
        self.set_sensor(true);
        self
    }

    /// Makes the body solid only to what comes from the side that `solid_side` points to, as a
    /// platform is solid from above. The side turns with the body.
    #[must_use]
    #[track_caller]
    pub fn with_one_way(mut self, solid_side: impl Into<Vec2>) -> Self {
        let side = check::direction("the solid side", solid_side);
        self.solid_side = self.pose.inverse().rotation.rotate(side);
        self
    }
}
