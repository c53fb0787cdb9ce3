//! Glyphs: outlines from the built-in fonts, filled once for each size and kept.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use carom_geometry::prelude::*;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{FillRule, Path, PathBuilder, Stroke, Transform};

use super::Color;
use super::figures::Stencil;
use super::raster::Raster;

/// Outlines are kept at this many units to the em.
const EM: f32 = 1000.0;
/// Glyphs are placed and sized to this fraction of a pixel, which keeps their spacing even.
const SUBPIXELS: f32 = 4.0;
/// Larger text is not drawn: it would not fit any screen.
const LARGEST_SIZE: f32 = 1000.0;
/// Resizing the window asks for ever new sizes, so the cache starts again at this many bytes.
const CACHE_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Face {
    Regular,
    Bold,
    Mono,
}

impl Face {
    /// Font files to try in order, each with how much to thicken its strokes, in em units.
    fn sources(self) -> [(&'static [u8], f32); 2] {
        use epaint_default_fonts::{HACK_REGULAR, UBUNTU_LIGHT};
        let mono = (HACK_REGULAR, 6.0);
        match self {
            Self::Regular => [(UBUNTU_LIGHT, 24.0), mono],
            Self::Bold => [(UBUNTU_LIGHT, 54.0), mono],
            Self::Mono => [mono, (UBUNTU_LIGHT, 24.0)],
        }
    }
}

struct Outline {
    /// The glyph and the rim that thickens it; none for a space.
    paths: Vec<Path>,
    /// In ems.
    advance: f32,
}

/// An outline filled at one size, and the way from the pen to its top left corner.
struct Glyph {
    mask: tiny_skia::Mask,
    corner: Vec2,
}

#[derive(Default)]
struct Cache {
    outlines: HashMap<(Face, char), Rc<Outline>>,
    /// By face, character, size and offset, the last two in subpixels.
    glyphs: HashMap<(Face, char, u16, u8), Option<Glyph>>,
    bytes: usize,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

/// The width of a line of text, in ems.
pub(super) fn width(face: Face, text: &str) -> f32 {
    CACHE.with_borrow_mut(|cache| {
        text.chars().map(|letter| cache.outline(face, letter).advance).sum()
    })
}

/// Draws one line from the left end of its baseline. `size` is pixels to the em.
pub(super) fn draw(
    raster: &mut Raster,
    face: Face,
    text: &str,
    start: Vec2,
    size: f32,
    color: Color,
) {
    let reach = raster.clip().grown(if size <= LARGEST_SIZE { 2.0 * size.abs() } else { return });
    let mut pen = vec2(start.x, start.y.round());
    CACHE.with_borrow_mut(|cache| {
        for letter in text.chars() {
            let outline = cache.outline(face, letter);
            if reach.intersects(&Aabb { min: pen, max: pen }) {
                let whole = pen.floor();
                let offset = ((pen.x - whole.x) * SUBPIXELS) as u8;
                let key = (face, letter, (size * SUBPIXELS).round() as u16, offset);
                if let Some(Glyph { mask, corner }) = cache.glyph(key, &outline) {
                    let (corner, width) = (whole + *corner, mask.width() as usize);
                    raster.paint(&Stencil { corner, width, bytes: mask.data() }, color);
                }
            }
            pen.x += outline.advance * size;
        }
    });
}

impl Cache {
    fn outline(&mut self, face: Face, letter: char) -> Rc<Outline> {
        let load = || {
            let outline = Outline::load(face, letter).or_else(|| Outline::load(face, '?'));
            Rc::new(outline.expect("the built-in fonts have a question mark"))
        };
        self.outlines.entry((face, letter)).or_insert_with(load).clone()
    }

    fn glyph(&mut self, key: (Face, char, u16, u8), outline: &Outline) -> Option<&Glyph> {
        if self.bytes > CACHE_BYTES {
            self.glyphs.clear();
            self.bytes = 0;
        }
        let fill = || {
            let glyph = outline.fill(f32::from(key.2) / SUBPIXELS, f32::from(key.3) / SUBPIXELS);
            self.bytes += size_of_val(&glyph);
            self.bytes += glyph.as_ref().map_or(0, |glyph| glyph.mask.data().len());
            glyph
        };
        self.glyphs.entry(key).or_insert_with(fill).as_ref()
    }
}

impl Outline {
    fn load(face: Face, letter: char) -> Option<Self> {
        face.sources().into_iter().find_map(|(file, thickening)| {
            let font = FontRef::new(file).ok()?;
            let id = font.charmap().map(letter)?;
            let (size, location) = (Size::new(EM), LocationRef::default());
            let mut pen = Pen(PathBuilder::new());
            font.outline_glyphs().get(id)?.draw((size, location), &mut pen).ok()?;
            let glyph = pen.0.finish();
            let stroke = Stroke { width: thickening, ..Stroke::default() };
            let rim = glyph.as_ref().and_then(|glyph| glyph.stroke(&stroke, 1.0));
            let advance = font.glyph_metrics(size, location).advance_width(id)? / EM;
            Some(Self { paths: glyph.into_iter().chain(rim).collect(), advance })
        })
    }

    fn fill(&self, size: f32, offset: f32) -> Option<Glyph> {
        // Fonts have y up.
        let placement = Transform::from_row(size / EM, 0.0, 0.0, -size / EM, offset, 0.0);
        let bounds = self.paths.last()?.bounds().transform(placement)?;
        let corner = vec2(bounds.left(), bounds.top()).floor();
        let extent = (vec2(bounds.right(), bounds.bottom()) - corner).ceil();
        let mut mask = tiny_skia::Mask::new(extent.x as u32, extent.y as u32)?;
        for path in &self.paths {
            let placement = placement.post_translate(-corner.x, -corner.y);
            mask.fill_path(path, FillRule::Winding, true, placement);
        }
        Some(Glyph { mask, corner })
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.cubic_to(cx0, cy0, cx1, cy1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_has_the_symbols_of_formulas() {
        for face in [Face::Regular, Face::Bold, Face::Mono] {
            for symbol in "×·−√²°≤≥≠≈→←↑↓±½πθωΔ…–µ".chars() {
                assert!(Outline::load(face, symbol).is_some(), "{face:?} lacks {symbol}");
            }
        }
    }
}
