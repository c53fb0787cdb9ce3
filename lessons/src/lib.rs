//! What the lessons share: the list of lessons, the scenes that recur, and how bodies are drawn.

mod course;
mod crowd;
mod drawing;
mod dropper;
pub mod exercises;
mod flash;
mod gauges;
mod gravity;
mod numbers;
pub mod platformer;
mod six;
mod trace;
mod wake;
mod walled;

#[cfg(test)]
mod chapters;

pub use course::{COURSE, Lesson, run};

/// The one import that a lesson needs: the libraries' preludes, and what the lessons share.
pub mod prelude {
    pub use carom_dynamics::prelude::*;
    pub use carom_sandbox::prelude::*;

    pub use crate::crowd::*;
    pub use crate::drawing::*;
    pub use crate::dropper::*;
    pub use crate::flash::*;
    pub use crate::gauges::*;
    pub use crate::gravity::*;
    pub use crate::numbers::*;
    pub use crate::six::*;
    pub use crate::trace::*;
    pub use crate::wake::*;
    pub use crate::walled::*;
}
