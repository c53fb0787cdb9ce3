//! A window, canvas, widgets and clock for small 2D simulations.
//!
//! Implement [`Demo`] and hand it to [`run`]. It gets a window with pause, single step, slow
//! motion, rewind, reset, screenshots and help, and flags that run it with no window at all.
//!
//! ```no_run
//! use carom_sandbox::prelude::*;
//!
//! #[derive(Clone)]
//! struct Ball(Circle);
//!
//! impl Demo for Ball {
//!     fn new(_: &Setup) -> Self {
//!         Self(Circle::new([50.0, 200.0], 20.0))
//!     }
//!
//!     fn step(&mut self, dt: f32) {
//!         self.0.center.x += 100.0 * dt;
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas) {
//!         canvas.fill(&self.0, Color::TEAL);
//!     }
//! }
//!
//! fn main() -> ExitCode {
//!     carom_sandbox::run::<Ball>(About::new("ball", "A rolling ball"))
//! }
//! ```

mod about;
mod any_demo;
mod app;
mod clock;
mod demo;
mod drag;
mod draw;
mod history;
mod input;
mod options;
mod output;
mod pilot;
mod player;
mod session;
mod setup;
mod stress;
mod timing;
mod ui;
mod window;
#[cfg(target_os = "linux")]
mod x11_mouse;
mod zeros;

pub use about::About;
pub use app::run;
pub use clock::TIME_STEP;
pub use demo::{ARENA, Demo, Motion};
pub use drag::Drag;
pub use draw::{Align, Camera, Canvas, Color, Drawable, Picture, TextStyle};
pub use input::{Input, Key};
pub use player::Player;
pub use setup::{Random, Setup};
pub use stress::stress;
pub use timing::Timing;
pub use ui::{Panel, Series};

/// Everything needed to write a demo, with the geometry prelude.
pub mod prelude {
    pub use crate::{
        ARENA, About, Align, Camera, Canvas, Color, Demo, Drag, Drawable, Input, Key, Motion,
        Panel, Picture, Player, Random, Series, Setup, TIME_STEP, TextStyle, Timing,
    };
    pub use carom_geometry::prelude::*;
    pub use rand::RngExt;
    pub use std::process::ExitCode;
}
