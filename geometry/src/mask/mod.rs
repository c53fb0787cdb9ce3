//! Pixel-perfect shapes.

mod rows;

use alloc::sync::Arc;
use core::fmt;
use core::ops::Range;

use glam::Vec2;

use crate::{Aabb, check};

const WORD: usize = u64::BITS as usize;

/// The solid pixels of a sprite, one bit each, at a position in whole pixels.
///
/// Pixel (x, y) is the unit square whose least corner is `position + (x, y)`. The bits are shared,
/// so cloning and moving a mask are cheap.
///
/// ```
/// # use carom_geometry::prelude::*;
/// let ramp = Mask::from_fn(8, 8, |x, y| x <= y);
/// assert!(ramp.overlaps(&ramp.at([3, 3])));
/// assert!(!ramp.overlaps(&ramp.at([5, -3])));
/// assert!(ramp.intersects(&Circle::new([2.0, 6.0], 1.0)));
/// assert!(!ramp.contains([6.5, 1.5]));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Mask {
    position: [i32; 2],
    width: usize,
    height: usize,
    /// Row by row, the leftmost pixel in the lowest bit. Each row ends in an empty word, so that
    /// 64 pixels can be read from any column.
    words: Arc<[u64]>,
}

impl Mask {
    /// A mask at the origin whose pixel (x, y) is solid where `is_solid(x, y)`.
    ///
    /// # Panics
    /// If a side is longer than 65,536 pixels.
    #[track_caller]
    pub fn from_fn(
        width: usize,
        height: usize,
        mut is_solid: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        check::or_panic(check::try_mask_side(width.max(height)));
        let stride = Self::stride(width);
        let word = |index: usize| {
            let (y, start) = (index / stride, index % stride * WORD);
            let columns = start..width.min(start + WORD);
            columns.fold(0, |word, x| word | u64::from(is_solid(x, y)) << (x % WORD))
        };
        Self { position: [0, 0], width, height, words: (0..stride * height).map(word).collect() }
    }

    /// A mask at the origin from one alpha byte a pixel, row by row. A pixel is solid if its alpha
    /// is at least `threshold`.
    ///
    /// # Panics
    /// If there are not `width * height` bytes, or a side is longer than 65,536 pixels.
    #[track_caller]
    pub fn from_alpha(width: usize, height: usize, alpha: &[u8], threshold: u8) -> Self {
        assert!(
            width.checked_mul(height) == Some(alpha.len()),
            "a mask of {width} by {height} needs one alpha byte a pixel, but has {}",
            alpha.len()
        );
        Self::from_fn(width, height, |x, y| alpha[y * width + x] >= threshold)
    }

    /// The same pixels with their least corner at `position`.
    #[must_use]
    pub fn at(&self, position: impl Into<[i32; 2]>) -> Self {
        Self { position: position.into(), ..self.clone() }
    }

    /// The same pixels moved by `offset`.
    #[must_use]
    pub fn translated(&self, offset: impl Into<[i32; 2]>) -> Self {
        let ([x, y], [right, down]) = (self.position, offset.into());
        self.at([x.saturating_add(right), y.saturating_add(down)])
    }

    /// The least corner of pixel (0, 0).
    pub fn position(&self) -> [i32; 2] {
        self.position
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The box round all the pixels, solid or not.
    pub fn bounds(&self) -> Aabb {
        let min = Vec2::from(self.position.map(|coordinate| coordinate as f32));
        Aabb { min, max: min + Vec2::new(self.width as f32, self.height as f32) }
    }

    /// The number of solid pixels.
    pub fn area(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the mask's own pixel (x, y) is solid. Beyond the edges none is.
    #[inline]
    pub fn is_solid(&self, x: usize, y: usize) -> bool {
        x < self.width && y < self.height && self.pixels_from(x as i64, y as i64) & 1 == 1
    }

    /// Whether the pixel under `point` is solid. A point on the line between two pixels belongs to
    /// the later one.
    ///
    /// # Panics
    /// If `point` is not finite.
    #[inline]
    #[track_caller]
    pub fn contains(&self, point: impl Into<Vec2>) -> bool {
        let local = check::vector("point", point).as_dvec2() - self.origin();
        local.min_element() >= 0.0 && self.is_solid(local.x as usize, local.y as usize)
    }

    /// Whether the two masks have a solid pixel in the same place. Pixels side by side do not count.
    // ANCHOR: mask_overlap
    pub fn overlaps(&self, other: &Mask) -> bool {
        let [right, down] = other.offset_from(self);
        let columns = shared(self.width, right, other.width);
        let rows = shared(self.height, down, other.height);
        // One `&` compares 64 pixels.
        columns.step_by(WORD).any(|x| {
            rows.clone()
                .any(|y| self.pixels_from(x, y) & other.pixels_from(x - right, y - down) != 0)
        })
    }
    // ANCHOR_END: mask_overlap

    fn offset_from(&self, other: &Mask) -> [i64; 2] {
        [0, 1].map(|axis| i64::from(self.position[axis]) - i64::from(other.position[axis]))
    }

    #[inline]
    fn origin(&self) -> glam::DVec2 {
        self.position.map(f64::from).into()
    }

    #[inline]
    fn stride(width: usize) -> usize {
        width.div_ceil(WORD) + 1
    }

    /// The 64 pixels of row `y` from column `x` on.
    #[inline]
    fn pixels_from(&self, x: i64, y: i64) -> u64 {
        let bit = x as usize;
        let first = y as usize * Self::stride(self.width) + bit / WORD;
        let both = u128::from(self.words[first]) | u128::from(self.words[first + 1]) << WORD;
        (both >> (bit % WORD)) as u64
    }
}

/// The part of `0..length` that another run, starting at `start`, also covers.
fn shared(length: usize, start: i64, other_length: usize) -> Range<i64> {
    start.max(0)..(start + other_length as i64).min(length as i64)
}

impl fmt::Debug for Mask {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Mask({} by {} at {:?})", self.width, self.height, self.position)
    }
}
