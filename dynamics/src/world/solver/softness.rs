//! How firmly a contact pushes back.

use crate::world::tolerances::DAMPING_RATIO;

/// A stiff, heavily damped spring, boiled down to two numbers for one length of sub-step.
///
/// This is the soft constraint of Catto's "Solver2D" (2024). Stepping a spring of angular
/// frequency ω and damping ratio ζ implicitly over a time h gives the rigid formula for an impulse,
/// changed in two places. It cannot blow up, however stiff it is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Softness {
    /// The speed at which overlap is pushed out, for each unit of overlap. Per second.
    pub(super) bias_rate: f32,
    /// The share of the rigid impulse that is applied. The rest is what lets a contact sag.
    pub(super) mass_scale: f32,
}

impl Softness {
    // ANCHOR: softness
    pub(super) fn new(angular_frequency: f32, sub_step: f32) -> Self {
        let radians = angular_frequency * sub_step;
        let resistance = 2.0 * DAMPING_RATIO + radians;
        Self {
            bias_rate: angular_frequency / resistance,
            mass_scale: radians * resistance / (1.0 + radians * resistance),
        }
    }
    // ANCHOR_END: softness
}
