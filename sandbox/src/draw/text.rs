use carom_geometry::prelude::*;

use super::font::{self, Face};
use super::{Canvas, Color};
use crate::zeros::unsigned_zeros;

/// Half the height of a capital letter, in ems: text is centred on it.
const HALF_CAPITAL: f32 = 0.35;

/// Which part of a line of text lies at the position given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Center,
    /// Its end.
    Right,
}

/// How text looks. A [`Color`] converts into the default style: 14 points, centred.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    color: Color,
    size: f32,
    align: Align,
    face: Face,
}

impl From<Color> for TextStyle {
    fn from(color: Color) -> Self {
        Self::new(14.0, color)
    }
}

impl TextStyle {
    /// Centred text, `size` points high.
    pub const fn new(size: f32, color: Color) -> Self {
        Self { color, size, align: Align::Center, face: Face::Regular }
    }

    /// The same with another alignment.
    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The same with heavier strokes.
    pub const fn bold(self) -> Self {
        Self { face: Face::Bold, ..self }
    }

    /// The same with letters of one width, for code and changing numbers.
    pub const fn mono(self) -> Self {
        Self { face: Face::Mono, ..self }
    }

    pub(crate) const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The width of one line, in points.
    pub(crate) fn width(&self, text: &str) -> f32 {
        font::width(self.face, text) * self.size
    }

    /// The same, made smaller if that is what it takes to fit `text` into `room` points.
    pub(crate) fn fitted(self, text: &str, room: f32) -> Self {
        let width = self.width(text);
        if width > room { Self { size: self.size * (room / width).max(0.0), ..self } } else { self }
    }

    /// Breaks text at spaces and line ends into lines no wider than `room` points.
    pub(crate) fn wrap<'a>(&self, text: &'a str, room: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut start, mut end, mut width) = (0, 0, 0.0);
            for word in paragraph.split_inclusive(' ') {
                if end > start && width + self.width(word.trim_end()) > room {
                    lines.push(paragraph[start..end].trim_end());
                    (start, width) = (end, 0.0);
                }
                end += word.len();
                width += self.width(word);
            }
            lines.push(&paragraph[start..]);
        }
        lines
    }

    /// How far the start of the line lies before its position, in points.
    fn lead(&self, text: &str) -> f32 {
        match self.align {
            Align::Left => 0.0,
            Align::Center => self.width(text) / 2.0,
            Align::Right => self.width(text),
        }
    }
}

impl Canvas<'_> {
    /// Draws one line of text, with its middle height at `position`. A zero loses its minus sign.
    pub fn text(
        &mut self,
        position: impl Into<Vec2>,
        text: impl AsRef<str>,
        style: impl Into<TextStyle>,
    ) {
        self.write(position.into(), &unsigned_zeros(text.as_ref()), style.into());
    }

    /// Draws text on a dark tag, readable over anything, and moved if need be to stay in view.
    pub fn label(
        &mut self,
        position: impl Into<Vec2>,
        text: impl AsRef<str>,
        style: impl Into<TextStyle>,
    ) {
        self.tag(position.into(), &unsigned_zeros(text.as_ref()), style.into());
    }

    fn write(&mut self, position: Vec2, text: &str, style: TextStyle) {
        let shift = vec2(-style.lead(text), HALF_CAPITAL * style.size) * self.point;
        let start = self.camera.to_window(position) + shift;
        font::draw(&mut self.raster, style.face, text, start, style.size * self.point, style.color);
    }

    fn tag(&mut self, position: Vec2, text: &str, style: TextStyle) {
        let (point, width) = (self.point_size(), style.width(text));
        let half = vec2(width / 2.0 + 0.45 * style.size, 0.75 * style.size) * point;
        let (view, margin) = (self.view(), half + 2.0 * point);
        let center = position + Vec2::X * (width / 2.0 - style.lead(text)) * point;
        let center = center.min(view.max - margin).max(view.min + margin);
        let tag = Aabb { min: center - half, max: center + half };
        self.rounded(&tag, 5.0 * point, Color::BACKDROP);
        self.write(center, text, style.align(Align::Center));
    }
}
