//! What the joint solver keeps for each body, within a sub-step.

use carom_geometry::glam::Vec4;

/// An entry for each awake body. Those of bodies that joints cannot move are zeros, but for `pushes`.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// (linear, linear, angular, 0), for this sub-step.
    pub(super) inverse_mass: Vec<Vec4>,
    /// What tension adds to the inertia in this sub-step.
    pub(super) extra_inertia: Vec<f32>,
    /// The impulses that have yet to be added to the velocity.
    pub(super) pushes: Vec<Vec4>,
    // On the way into a tree: the inverse mass as a matrix, and the change of velocity so far.
    pub(super) diagonal: Vec<Vec4>,
    pub(super) coupling: Vec<Vec4>,
    pub(super) changes: Vec<Vec4>,
}

impl Scratch {
    pub(super) fn clear(&mut self) {
        self.cover(0);
    }

    pub(super) fn cover(&mut self, bodies: usize) {
        let Self { inverse_mass, extra_inertia, pushes, diagonal, coupling, changes } = self;
        extra_inertia.resize(bodies, 0.0);
        for array in [inverse_mass, pushes, diagonal, coupling, changes] {
            array.resize(bodies, Vec4::ZERO);
        }
    }
}
