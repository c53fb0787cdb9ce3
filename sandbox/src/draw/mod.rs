//! Turning shapes and text into pixels.

mod camera;
mod canvas;
mod color;
mod drawable;
mod figures;
mod font;
mod picture;
mod raster;
mod text;

pub use camera::Camera;
pub use canvas::Canvas;
pub use color::Color;
pub(crate) use color::channels;
pub use drawable::Drawable;
pub use picture::Picture;
pub use text::{Align, TextStyle};
