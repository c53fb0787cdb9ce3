//! Scenes for physics engines, and one way to run and judge Carom's `World` and its peers on them.

#[cfg(feature = "peers")]
mod box2d;
mod carom;
mod clock;
mod engine;
mod form;
mod games;
mod idle;
mod joint_error;
mod joints;
mod outcome;
mod penetration;
mod quality;
mod ragdoll;
#[cfg(feature = "peers")]
mod rapier;
mod scene;
pub mod stalls;
mod standard;
mod suite;
mod trial;

#[cfg(feature = "peers")]
pub use box2d::box2d_has_assertions;
pub use carom::Carom;
pub use clock::{StepTimes, cpu_seconds};
pub use engine::{Contender, Engine, State};
pub use form::Form;
pub use games::{GAMES, TOO_FAST};
pub use idle::Surroundings;
pub use joint_error::JointError;
pub use joints::{JOINTS, chains};
pub use outcome::Outcome;
pub use penetration::Penetration;
pub use quality::{Overlap, Quality};
pub use scene::{Piece, Pin, Role, Scene};
pub use standard::{Standard, cell, within};
pub use suite::SUITE;
pub use trial::{Script, Trial};

/// The time step of every run, in seconds.
pub const STEP: f32 = 1.0 / 60.0;

/// The length of a run: long enough for a pile to fall and come to rest.
pub const STEPS: usize = 600;
