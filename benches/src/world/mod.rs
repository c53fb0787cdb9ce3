//! Scenes for physics engines, and one way to run and judge Carom's `World` and its peers on them.

#[cfg(feature = "peers")]
mod box2d;
mod carom;
mod engine;
mod idle;
mod quality;
#[cfg(feature = "peers")]
mod rapier;
mod scene;
mod standard;

pub use carom::Carom;
pub use engine::{Contender, Engine, State};
pub use idle::Surroundings;
pub use quality::{Overlap, Quality};
pub use scene::{Form, Piece, Role, Scene};
pub use standard::{Standard, cell, within};

/// The time step of every run, in seconds.
pub const STEP: f32 = 1.0 / 60.0;

/// The length of a run: long enough for a pile to fall and come to rest.
pub const STEPS: usize = 600;
