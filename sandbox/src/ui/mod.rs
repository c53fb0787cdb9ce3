//! Everything in the window but the stage.
//!
//! It is laid out once, on a page of fixed size, which is scaled to fit the window and drawn at the
//! window's own resolution. So nothing can overlap at one size and not at another.

mod chrome;
mod controls;
pub(crate) mod layout;
mod panel;
mod plot;
mod rows;
mod slider;
mod widgets;

pub(crate) use chrome::{Status, draw_frame, draw_help, draw_pointer};
pub(crate) use controls::{Command, Control, Target, controls};
pub use panel::Panel;
pub(crate) use panel::{Change, Setting};
pub use plot::Series;
pub(crate) use rows::draw_panel;
