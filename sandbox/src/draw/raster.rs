//! Antialiased filling, in pixels.
//!
//! A figure is painted row by row. The middle of a row is solid and is filled at once; the pixels
//! at its ends are blended by their coverage, eight at a time. Every range is cut to the clip
//! first, so a huge or non-finite figure costs no more than the clip.

use std::ops::Range;

use carom_geometry::prelude::*;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, i32x8, u32x8};

use super::figures::{Figure, HALF, Row, Span};
use super::{Color, Picture};

const LANES: usize = 8;
const LANE_CENTERS: [f32; LANES] = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5];
/// In a figure no more than this many pixels wide, finding the middle of each row does not pay.
const NARROW: usize = 4 * LANES;

#[derive(Debug)]
pub(super) struct Raster<'a> {
    picture: &'a mut Picture,
    /// Whole pixels, inside the picture.
    clip: Aabb,
    level: Level,
}

impl<'a> Raster<'a> {
    pub(super) fn new(picture: &'a mut Picture) -> Self {
        Self { clip: picture.area(), picture, level: Level::new() }
    }

    pub(super) fn clip(&self) -> Aabb {
        self.clip
    }

    pub(super) fn clipped(&mut self, area: Aabb) -> Raster<'_> {
        let min = area.min.round().max(self.clip.min).min(self.clip.max);
        let max = area.max.round().max(min).min(self.clip.max);
        Raster { picture: self.picture, clip: Aabb { min, max }, level: self.level }
    }

    pub(super) fn paint(&mut self, figure: &impl Figure, color: Color) {
        let Aabb { min, max } = figure.bounds();
        let columns = self.columns((min.x, max.x));
        let rows = centers_within((min.y, max.y), (self.clip.min.y, self.clip.max.y));
        if !columns.is_empty() {
            dispatch!(self.level, simd => self.paint_rows(simd, figure, rows, columns, color));
        }
    }

    #[inline(always)]
    fn paint_rows<S: Simd, F: Figure>(
        &mut self,
        simd: S,
        figure: &F,
        rows: Range<usize>,
        columns: Range<usize>,
        color: Color,
    ) {
        let (brush, width) = (Brush::new(simd, color), self.picture.width);
        for row in rows {
            let y = row as u32 as f32 + HALF;
            if columns.len() <= NARROW {
                brush.blend(&mut self.picture.pixels[row * width..], columns.clone(), y, figure);
                continue;
            }
            let Row { touched, middle } = figure.row(y);
            let [touched, mut middle] = [touched, middle].map(|span| self.columns(span));
            if middle.is_empty() {
                middle = touched.end..touched.end;
            }
            let line = &mut self.picture.pixels[row * width..];
            brush.blend(line, touched.start..middle.start, y, figure);
            brush.blend(line, middle.end..touched.end, y, figure);
            if figure.is_hollow() {
                continue;
            }
            if color.opacity() == 1.0 {
                line[middle].fill(color.pixel());
            } else {
                brush.blend(line, middle, y, figure);
            }
        }
    }

    #[inline(always)]
    fn columns(&self, span: Span) -> Range<usize> {
        centers_within(span, (self.clip.min.x, self.clip.max.x))
    }
}

/// A colour, ready to blend. Red and blue lie far enough apart to share one multiplication.
struct Brush<S: Simd> {
    simd: S,
    red_and_blue: u32x8<S>,
    green: u32x8<S>,
    /// The weight of a covered pixel, in 256ths.
    strength: f32,
}

const RED_AND_BLUE: u32 = 0xff00ff;
const GREEN: u32 = 0x00ff00;

impl<S: Simd> Brush<S> {
    #[inline(always)]
    fn new(simd: S, color: Color) -> Self {
        let pixel = u32x8::splat(simd, color.pixel());
        let strength = color.opacity() * 256.0;
        Self { simd, red_and_blue: pixel & RED_AND_BLUE, green: pixel & GREEN, strength }
    }

    /// Blends some columns of the row that `line` starts with.
    #[inline(always)]
    fn blend(&self, line: &mut [u32], columns: Range<usize>, y: f32, figure: &impl Figure) {
        let (mut column, end) = (columns.start, columns.end as u32 as f32);
        let mut x = f32x8::load_array(self.simd, LANE_CENTERS) + column as u32 as f32;
        while column < columns.end {
            // 1 in the lanes before the end, and 0 in those past it.
            let wanted = (-x + (end + HALF)).min(1.0).max(0.0);
            let coverage = figure.coverage(x, y).max(0.0).min(wanted);
            let weights = (coverage * self.strength).to_int::<i32x8<S>>().bitcast();
            let pixels = &mut line[column..];
            if let Some(lanes) = pixels.first_chunk_mut() {
                self.mix(lanes, weights);
            } else {
                // The very end of the picture.
                let mut lanes = [0; LANES];
                lanes[..pixels.len()].copy_from_slice(pixels);
                self.mix(&mut lanes, weights);
                pixels.copy_from_slice(&lanes[..pixels.len()]);
            }
            x += LANES as f32;
            column += LANES;
        }
    }

    #[inline(always)]
    fn mix(&self, lanes: &mut [u32; LANES], weights: u32x8<S>) {
        let under = u32x8::load_array_ref(self.simd, lanes);
        let rest = u32x8::splat(self.simd, 256) - weights;
        let red_and_blue = ((under & RED_AND_BLUE) * rest + self.red_and_blue * weights) >> 8;
        let green = ((under & GREEN) * rest + self.green * weights) >> 8;
        ((red_and_blue & RED_AND_BLUE) | (green & GREEN)).store_array(lanes);
    }
}

/// The pixels whose centres lie in both spans. A NaN end counts as the clip's start.
#[inline(always)]
fn centers_within((from, to): Span, (first, last): Span) -> Range<usize> {
    let index = |place: f32| {
        let place = if place > first { place } else { first };
        ((if place < last { place } else { last }) + HALF) as i32 as usize
    };
    index(from)..index(to)
}
