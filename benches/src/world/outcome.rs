//! What a run of a trial shows, and the limits that it is held to.

use super::{JointError, Penetration, StepTimes};

/// One engine's run of a [`Trial`](super::Trial).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// Every step.
    pub times: StepTimes,
    /// Over all the samples.
    pub penetration: Penetration,
    /// Over all the turns.
    pub joint_error: JointError,
    /// How many dynamic bodies end outside the bin, or nowhere.
    pub outside: usize,
}

impl Outcome {
    /// The limits that this run breaks, given Box2D's. A lead counts only if there are none.
    pub fn faults(&self, box2d: &Self) -> Vec<&'static str> {
        let limits = [
            ("overlap", self.penetration.mean() <= 1.1 * box2d.penetration.mean()),
            ("outside", self.outside <= box2d.outside),
            ("longest", self.times.longest() <= 2.0 * box2d.times.longest()),
            ("joint error", self.joint_error.mean() <= box2d.joint_error.mean()),
        ];
        limits.into_iter().filter(|(_, is_met)| !is_met).map(|(name, _)| name).collect()
    }
}
