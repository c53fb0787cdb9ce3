//! The few numbers of a body that every contact reads.

use carom_geometry::prelude::*;

use crate::Body;

/// What contacts need to know about a body.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Traits {
    pub(super) inverse_mass: f32,
    pub(super) inverse_inertia: f32,
    pub(super) friction: f32,
    pub(super) restitution: f32,
    /// For a circle, the radius.
    pub(super) thickness: f32,
    /// How far the outline can move when the body turns by one radian: 0 for a circle.
    pub(super) swing_radius: f32,
    /// How hard gravity and forces pull, in length per second².
    pub(super) acceleration: f32,
    pub(super) is_circle: bool,
}

impl Traits {
    #[inline]
    pub(super) fn of(body: &Body) -> Self {
        let is_circle = matches!(body.local_shape(), Shape::Circle(_));
        Self {
            inverse_mass: body.inverse_mass(),
            inverse_inertia: body.inverse_inertia(),
            friction: body.friction(),
            restitution: body.restitution(),
            thickness: body.extent.thickness,
            swing_radius: if is_circle { 0.0 } else { body.extent.reach },
            acceleration: 0.0,
            is_circle,
        }
    }

    /// The speed that a unit impulse gives the point it acts on, with this lever.
    #[inline]
    pub(super) fn yield_at(&self, lever: f32) -> f32 {
        self.inverse_mass + self.inverse_inertia * lever * lever
    }
}
