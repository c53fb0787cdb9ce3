//! The few things that can be painted, in pixels. Each takes a pixel's coverage from its distance
//! to the outline.

use carom_geometry::prelude::*;
use fearless_simd::f32x8;
use fearless_simd::prelude::*;

/// How far a pixel reaches from its centre.
pub(super) const HALF: f32 = 0.5;

/// From where to where, along one row.
pub(super) type Span = (f32, f32);
const NO_SPAN: Span = (0.0, 0.0);

/// What a figure has in one row.
pub(super) struct Row {
    pub(super) touched: Span,
    /// The part of that which is wholly covered or, in a hollow figure, not covered at all.
    pub(super) middle: Span,
}

pub(super) trait Figure {
    /// Holds the centre of every pixel that is touched.
    fn bounds(&self) -> Aabb;

    fn row(&self, y: f32) -> Row;

    /// How much is covered of the pixels with these centres. The caller clamps it to 0..=1.
    fn coverage<S: Simd>(&self, x: f32x8<S>, y: f32) -> f32x8<S>;

    fn is_hollow(&self) -> bool {
        false
    }
}

/// The pixels whose centres lie in a box, so that neighbours meet with no seam.
pub(super) struct Block(pub(super) Aabb);

impl Figure for Block {
    fn bounds(&self) -> Aabb {
        self.0
    }

    fn row(&self, _: f32) -> Row {
        let span = (self.0.min.x, self.0.max.x);
        Row { touched: span, middle: span }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: f32x8<S>, _: f32) -> f32x8<S> {
        f32x8::splat(x.simd, 1.0)
    }
}

/// Everything within `radius` of a box: a rounded box or, around a point, a disc.
pub(super) struct Rounded {
    pub(super) core: Aabb,
    pub(super) radius: f32,
}

impl Rounded {
    #[inline(always)]
    fn height_outside(&self, y: f32) -> f32 {
        greater(greater(self.core.min.y - y, y - self.core.max.y), 0.0)
    }
}

impl Figure for Rounded {
    #[inline]
    fn bounds(&self) -> Aabb {
        self.core.grown(self.radius + HALF)
    }

    #[inline]
    fn row(&self, y: f32) -> Row {
        let span =
            |radius| chord((self.core.min.x, self.core.max.x), radius, self.height_outside(y));
        Row { touched: span(self.radius + HALF), middle: span(self.radius - HALF) }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: f32x8<S>, y: f32) -> f32x8<S> {
        let width_outside = (-x + self.core.min.x).max(x - self.core.max.x).max(0.0);
        -length(width_outside, self.height_outside(y)) + (self.radius + HALF)
    }
}

/// The band along a circle. Its ink reaches `reach` to either side.
pub(super) struct Ring {
    pub(super) center: Vec2,
    pub(super) radius: f32,
    pub(super) reach: f32,
}

impl Figure for Ring {
    fn bounds(&self) -> Aabb {
        Aabb { min: self.center, max: self.center }.grown(self.radius + self.reach)
    }

    #[inline]
    fn row(&self, y: f32) -> Row {
        let span =
            |radius| chord((self.center.x, self.center.x), radius, (y - self.center.y).abs());
        Row { touched: span(self.radius + self.reach), middle: span(self.radius - self.reach) }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: f32x8<S>, y: f32) -> f32x8<S> {
        -(length(x - self.center.x, y - self.center.y) - self.radius).abs() + self.reach
    }

    fn is_hollow(&self) -> bool {
        true
    }
}

/// A line with round ends.
pub(super) struct Line {
    bounds: Aabb,
    /// Faces forward, through the start.
    ahead: Side,
    /// Both lie along the line, and face opposite ways.
    flanks: [Side; 2],
    length: f32,
    reach: f32,
}

impl Line {
    pub(super) fn new(a: Vec2, b: Vec2, reach: f32) -> Self {
        let (along, length) = (b - a).normalize_and_length();
        let flanks = [Side::new(along.perp(), a), Side::new(-along.perp(), a)];
        let bounds = Aabb { min: a.min(b), max: a.max(b) }.grown(reach);
        Self { bounds, ahead: Side::new(along, a), flanks, length, reach }
    }
}

impl Figure for Line {
    fn bounds(&self) -> Aabb {
        self.bounds
    }

    #[inline]
    fn row(&self, y: f32) -> Row {
        Row { touched: within(&self.flanks, self.reach, y, self.bounds), middle: NO_SPAN }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: f32x8<S>, y: f32) -> f32x8<S> {
        let (ahead, aside) = (self.ahead.distance(x, y), self.flanks[0].distance(x, y));
        let past_end = (-ahead).max(ahead - self.length).max(0.0);
        -(past_end * past_end + aside * aside).sqrt() + self.reach
    }
}

/// A convex polygon, or the band along its outline.
pub(super) struct Convex {
    bounds: Aabb,
    sides: Vec<Side>,
    /// How far the ink reaches outside the outline.
    reach: f32,
    hollow: bool,
}

impl Convex {
    /// `place` maps the corners, of either winding, to pixels. Gives nothing if there is no area.
    pub(super) fn new(corners: &[Vec2], place: impl Fn(Vec2) -> Vec2) -> Option<Self> {
        let last = place(*corners.last()?);
        let (mut bounds, mut from, mut area) = (Aabb { min: last, max: last }, last, 0.0);
        let mut sides = Vec::with_capacity(corners.len());
        for to in corners.iter().map(|&corner| place(corner)) {
            bounds = Aabb { min: bounds.min.min(to), max: bounds.max.max(to) };
            area += (from - last).perp_dot(to - last);
            sides.extend((from - to).try_normalize().map(|back| Side::new(back.perp(), to)));
            from = to;
        }
        if area < 0.0 {
            sides
                .iter_mut()
                .for_each(|side| (side.outward, side.offset) = (-side.outward, -side.offset));
        }
        area.is_normal().then_some(Self { bounds, sides, reach: HALF, hollow: false })
    }

    pub(super) fn into_rim(self, reach: f32) -> Self {
        Self { reach, hollow: true, ..self }
    }
}

impl Figure for Convex {
    fn bounds(&self) -> Aabb {
        self.bounds.grown(self.reach)
    }

    #[inline]
    fn row(&self, y: f32) -> Row {
        let span = |margin| within(&self.sides, margin, y, self.bounds());
        Row { touched: span(self.reach), middle: span(-self.reach) }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: f32x8<S>, y: f32) -> f32x8<S> {
        let mut outside = f32x8::splat(x.simd, f32::MIN);
        let mut covered = f32x8::splat(x.simd, 1.0);
        for side in &self.sides {
            let distance = side.distance(x, y);
            outside = outside.max(distance);
            // Each side takes its share away, so that a sliver is fainter than an edge.
            covered *= (-distance + HALF).max(0.0).min(1.0);
        }
        if self.hollow { -outside.abs() + self.reach } else { covered }
    }

    fn is_hollow(&self) -> bool {
        self.hollow
    }
}

/// Coverages worked out before, a byte to a pixel and `width` to a row, from a whole pixel.
pub(super) struct Stencil<'a> {
    pub(super) corner: Vec2,
    pub(super) width: usize,
    pub(super) bytes: &'a [u8],
}

impl Figure for Stencil<'_> {
    fn bounds(&self) -> Aabb {
        let size = vec2(self.width as f32, (self.bytes.len() / self.width) as f32);
        Aabb { min: self.corner, max: self.corner + size }
    }

    fn row(&self, _: f32) -> Row {
        Row { touched: (self.corner.x, self.corner.x + self.width as f32), middle: NO_SPAN }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: f32x8<S>, y: f32) -> f32x8<S> {
        let first = (y - self.corner.y) as usize * self.width + (x[0] - self.corner.x) as usize;
        let mut lanes = [0.0; 8];
        for (lane, &byte) in lanes.iter_mut().zip(&self.bytes[first..]) {
            *lane = f32::from(byte);
        }
        f32x8::load_array(x.simd, lanes) / 255.0
    }
}

/// A straight edge, and which way is out.
struct Side {
    outward: Vec2,
    offset: f32,
}

impl Side {
    fn new(outward: Vec2, through: Vec2) -> Self {
        Self { outward, offset: outward.dot(through) }
    }

    #[inline(always)]
    fn distance<S: Simd>(&self, x: f32x8<S>, y: f32) -> f32x8<S> {
        x * self.outward.x + (y * self.outward.y - self.offset)
    }
}

/// The part of a row within `bounds` that is no more than `margin` outside any of the sides.
#[inline]
fn within(sides: &[Side], margin: f32, y: f32, bounds: Aabb) -> Span {
    let (mut left, mut right) = (bounds.min.x, bounds.max.x);
    for Side { outward, offset } in sides {
        let room = margin + offset - y * outward.y;
        if outward.x > 0.0 {
            right = right.min(room / outward.x);
        } else if outward.x < 0.0 {
            left = left.max(room / outward.x);
        } else if room < 0.0 {
            return NO_SPAN;
        }
    }
    (left, right)
}

/// The part of a row that is within `radius` of a span that lies `height` above or below it.
#[inline]
fn chord((left, right): Span, radius: f32, height: f32) -> Span {
    if height > radius {
        return NO_SPAN;
    }
    let half = ((radius - height) * (radius + height)).sqrt();
    (left - half, right + half)
}

#[inline(always)]
fn length<S: Simd>(x: f32x8<S>, y: f32) -> f32x8<S> {
    (x * x + y * y).sqrt()
}

/// `f32::max` without its care for NaN, which makes it one instruction.
#[inline(always)]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
