//! One direction in which an impact pushes two bodies apart.

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

use crate::world::bodies::{Motion, SolverIndex};
use crate::world::pairs::Proxy;

#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    /// For each body, (direction, lever, 0): times its velocity, that is its speed along the axis.
    pub(super) jacobian: [Vec4; 2],
    /// What a unit impulse does to each body's velocity.
    effects: [Vec4; 2],
    /// What a unit impulse does to the closing speed: the total inverse mass, spin included.
    pub(super) inverse_mass: f32,
    pub(super) impulse: f32,
}

impl Axis {
    /// `inverse_masses` has (linear, linear, angular, anything) for each body.
    #[inline]
    pub(super) fn new(jacobian: [Vec4; 2], inverse_masses: [Vec4; 2]) -> Self {
        let [a, b] = [0, 1].map(|side| jacobian[side] * inverse_masses[side]);
        let inverse_mass = (a * jacobian[0] + b * jacobian[1]).element_sum();
        Self { jacobian, effects: [-a, b], inverse_mass, impulse: 0.0 }
    }

    /// At a point of contact.
    #[inline]
    pub(super) fn at(anchors: [Vec2; 2], direction: Vec2, proxies: [&Proxy; 2]) -> Self {
        let row = |anchor: Vec2| direction.extend(anchor.perp_dot(direction)).extend(0.0);
        Self::new(anchors.map(row), proxies.map(|proxy| proxy.material().xxyy()))
    }

    /// What a unit impulse along `other`, between the same bodies, does to the speed along this.
    #[inline]
    pub(super) fn coupling(&self, other: &Self) -> f32 {
        (self.jacobian[1] * other.effects[1] - self.jacobian[0] * other.effects[0]).element_sum()
    }

    #[inline]
    pub(super) fn closing(&self, [a, b]: [SolverIndex; 2], motion: &Motion) -> f32 {
        (self.jacobian[0] * motion.velocity[a] - self.jacobian[1] * motion.velocity[b])
            .element_sum()
    }

    /// Makes the impulse `total`, and returns by how much that changed the closing speed.
    #[inline]
    pub(super) fn set(
        &mut self,
        total: f32,
        bodies: [SolverIndex; 2],
        times: [f32; 2],
        motion: &mut Motion,
    ) -> f32 {
        let change = total - std::mem::replace(&mut self.impulse, total);
        for side in (0..2).filter(|&side| bodies[side] != SolverIndex::GROUND) {
            motion.redirect(bodies[side], self.effects[side] * change, times[side]);
        }
        change.abs() * self.inverse_mass
    }
}
