use std::io::{self, Write};
use std::path::Path;
use std::{fmt, fs};

use carom_geometry::prelude::*;

use super::raster::Raster;
use super::{Camera, Canvas, Color, channels};
use crate::ARENA;

/// A grid of pixels to draw on, with no window.
///
/// ```no_run
/// use carom_sandbox::prelude::*;
///
/// let mut picture = Picture::new(750, 400);
/// picture.canvas(ARENA).fill(&Circle::new([375.0, 200.0], 50.0), Color::TEAL);
/// picture.save("circle.png")?;
/// # std::io::Result::Ok(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// `0xRRGGBB`, row by row from the top.
    pub(crate) pixels: Vec<u32>,
}

impl Picture {
    /// A picture filled with [`Color::STAGE`], at least one pixel each way.
    pub fn new(width: usize, height: usize) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        Self { width, height, pixels: vec![Color::STAGE.pixel(); width * height] }
    }

    /// A canvas on which `view`, a part of the world, just fits this picture.
    pub fn canvas(&mut self, view: Aabb) -> Canvas<'_> {
        let area = self.area();
        let point = Camera::fitting(ARENA, area).scale;
        Canvas::new(Raster::new(self), Camera::fitting(view, area), point)
    }

    /// The colour in column `x` of row `y`.
    pub fn pixel(&self, x: usize, y: usize) -> Color {
        Color::hex(self.pixels[y * self.width..][..self.width][x])
    }

    /// How many pixels have exactly this colour.
    pub fn count(&self, color: Color) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == color.pixel()).count()
    }

    /// Writes the picture as a PNG file.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        self.write_png(fs::File::create(path)?)
    }

    pub(crate) fn write_png(&self, file: impl Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let bytes: Vec<u8> = self.pixels.iter().copied().flat_map(channels).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bytes)?;
        Ok(writer.finish()?)
    }

    pub(crate) fn area(&self) -> Aabb {
        Aabb::new(Vec2::ZERO, [self.width as f32, self.height as f32])
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Picture({}x{})", self.width, self.height)
    }
}
