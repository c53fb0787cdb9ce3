//! Cheap tests that rule out most of a scene before [`Aabb::raycast`] has the last word.

use carom_geometry::glam::{BVec4A, Vec4};
use carom_geometry::prelude::*;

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
        assert!(origin.is_finite(), "a ray's origin must be finite, not {origin}");
        assert!(motion.is_finite(), "a ray's motion must be finite, not {motion}");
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
        let [min, max] = [bounds.min, bounds.max].map(|corner| corner.to_array().map(Vec4::splat));
        self.bounds.intersects(bounds) && !self.line_misses(min, max).any()
    }

    /// Which of four boxes, given as `[x, y]` lanes, lie wholly to one side of the ray's line.
    /// An infinite box can make a NaN here, which counts as not missing.
    #[inline]
    pub(super) fn line_misses(&self, min: [Vec4; 2], max: [Vec4; 2]) -> BVec4A {
        let [(least_x, most_x), (least_y, most_y)] = [0, 1].map(|axis| {
            let along_normal = |edge: Vec4| (edge - self.origin[axis]) * self.normal[axis];
            let (low, high) = (along_normal(min[axis]), along_normal(max[axis]));
            if self.normal[axis] < 0.0 { (high, low) } else { (low, high) }
        });
        let slack = Vec4::splat(self.slack);
        (least_x + least_y).cmpgt(slack) | (most_x + most_y).cmplt(-slack)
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
