//! Cheap tests that rule out most of a scene before [`Aabb::raycast`] has the last word.

use std::hint::select_unpredictable;

use carom_geometry::glam::Vec4;
use carom_geometry::prelude::*;

use crate::check;
use crate::four_boxes::FourBoxes;
use crate::simd::set_bits;

/// How far rounding can move a point of a ray, as a share of the ray's largest coordinate.
const ROUNDING: f32 = 16.0 * f32::EPSILON;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ray {
    origin: Vec2,
    motion: Vec2,
    /// At right angles to the ray; its larger component is ±1.
    normal: Vec2,
    /// The margin by which every quick test errs towards a hit.
    slack: f32,
    /// Holds the whole ray, with slack.
    pub(super) bounds: Aabb,
}

impl Ray {
    #[track_caller]
    #[inline]
    pub(super) fn new(origin: Vec2, motion: Vec2) -> Self {
        check::finite_vector("a ray's origin", origin);
        check::finite_vector("a ray's motion", motion);
        let length = motion.abs().max_element().max(f32::MIN_POSITIVE);
        let slack = origin.abs().max_element().max(length) * ROUNDING;
        let bounds = padded_bounds(origin, origin + motion, slack);
        Self { origin, motion, normal: motion.perp() / length, slack, bounds }
    }

    /// The exact answer. A box that is inside out has no point to hit.
    #[inline]
    pub(super) fn hits(&self, bounds: &Aabb) -> bool {
        self.bounds.intersects(bounds)
            && bounds.min.cmple(bounds.max).all()
            && bounds.raycast(self.origin, self.motion).is_some()
    }

    /// True for every box that the ray hits, and for few others.
    #[inline]
    pub(super) fn may_hit(&self, bounds: &Aabb) -> bool {
        self.may_hit_four(&FourBoxes::new([*bounds; 4])) != 0
    }

    /// A bit for each box that the ray hits, and for few others.
    #[inline(always)]
    pub(super) fn may_hit_four(&self, boxes: &FourBoxes) -> u32 {
        // An infinite box can make a NaN here, which counts as not missing.
        let (least, most) = self.offsets(boxes);
        let line_misses =
            least.cmpgt(Vec4::splat(self.slack)) | most.cmplt(Vec4::splat(-self.slack));
        boxes.intersecting(&self.bounds) & !line_misses.bitmask()
    }

    /// A bit for each box that the ray hits. Only one that it grazes needs the slow, exact test.
    #[inline(always)]
    pub(super) fn hits_four(&self, boxes: &FourBoxes) -> u32 {
        let (least, most) = self.offsets(boxes);
        let line_cuts = least.cmplt(Vec4::splat(-self.slack)) & most.cmpgt(Vec4::splat(self.slack));
        let is_right_way_out = boxes.min[0].cmple(boxes.max[0]) & boxes.min[1].cmple(boxes.max[1]);
        let well_within = self.bounds.grown(-2.0 * self.slack);
        let mut hits = boxes.intersecting(&well_within) & (line_cuts & is_right_way_out).bitmask();
        for place in set_bits(self.may_hit_four(boxes) & !hits) {
            hits |= u32::from(self.hits(&boxes.get(place))) << place;
        }
        hits
    }

    /// The least and the most that each box reaches from the ray's line, along the normal.
    #[inline(always)]
    fn offsets(&self, boxes: &FourBoxes) -> (Vec4, Vec4) {
        let [(least_x, most_x), (least_y, most_y)] = [0, 1].map(|axis| {
            let along_normal = |edge: Vec4| (edge - self.origin[axis]) * self.normal[axis];
            let (min, max) = (&boxes.min[axis], &boxes.max[axis]);
            let is_reversed = self.normal[axis] < 0.0;
            let least = select_unpredictable(is_reversed, max, min);
            let most = select_unpredictable(is_reversed, min, max);
            (along_normal(*least), along_normal(*most))
        });
        (least_x + least_y, most_x + most_y)
    }

    /// Covers the ray with boxes, halving each for as long as `is_too_big` says so. This is how
    /// a grid follows a slanting ray without searching all of its bounds.
    pub(super) fn cover(&self, is_too_big: &impl Fn(&Aabb) -> bool, visit: &mut impl FnMut(&Aabb)) {
        self.cover_part(0.0, 1.0, is_too_big, visit);
    }

    fn cover_part(
        &self,
        from: f32,
        to: f32,
        is_too_big: &impl Fn(&Aabb) -> bool,
        visit: &mut impl FnMut(&Aabb),
    ) {
        let [start, end] = [from, to].map(|t| self.origin + self.motion * t);
        let piece = padded_bounds(start, end, self.slack);
        // Halving gains nothing once a piece is as thin as its slack.
        let is_slanting = (self.motion * (to - from)).abs().min_element() > 4.0 * self.slack;
        if is_slanting && is_too_big(&piece) {
            let middle = from.midpoint(to);
            self.cover_part(from, middle, is_too_big, visit);
            self.cover_part(middle, to, is_too_big, visit);
        } else {
            visit(&piece);
        }
    }
}

#[inline]
fn padded_bounds(a: Vec2, b: Vec2, slack: f32) -> Aabb {
    // An end that has overflowed is still beyond every finite box.
    let (least, most) = (a.min(b).min(Vec2::MAX), a.max(b).max(Vec2::MIN));
    Aabb { min: least - slack, max: most + slack }
}
