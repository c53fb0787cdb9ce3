//! Two ways to find the pairs of parts that matter, one part from each of two shapes.

use glam::Vec2;

use crate::convex::boxes_overlap;
use crate::view::{Convex, View};
use crate::{Aabb, tolerance};

/// Two shapes, of which at least one is a compound. A convex shape is its own part 0.
pub(super) struct Pairing<'a> {
    pub(super) a: View<'a>,
    pub(super) b: View<'a>,
    pub(super) bounds_a: Aabb,
    pub(super) bounds_b: Aabb,
    /// The tolerance of the whole shapes.
    pub(super) skin: f32,
}

/// A part of each shape.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub(super) a: Convex<'a>,
    pub(super) b: Convex<'a>,
    /// Which part of `a`, and which of `b`.
    pub(super) indices: [u32; 2],
    /// The tolerance of the two parts.
    pub(super) skin: f32,
}

/// Asks for the pairs that may be within `margin` once `b` has moved by `shift`. A negative margin
/// asks for those that may overlap by that much.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) shift: Vec2,
    pub(super) margin: f32,
}

impl Reach {
    /// Asks for no more pairs.
    pub(super) const NOTHING: Self = Self { shift: Vec2::ZERO, margin: f32::NEG_INFINITY };
}

#[derive(Clone, Copy)]
struct Part<'a> {
    shape: Convex<'a>,
    index: usize,
    bounds: Aabb,
}

impl<'a> Pairing<'a> {
    #[inline(always)]
    pub(super) fn new(a: View<'a>, b: View<'a>) -> Self {
        let (bounds_a, bounds_b) = (a.bounds(), b.bounds());
        Self { a, b, bounds_a, bounds_b, skin: tolerance(&bounds_a, &bounds_b) }
    }

    /// Visits the pairs within `reach`, and perhaps a few more, in the trees' own order. `visit`
    /// returns the reach for the rest of the scan.
    #[inline(always)]
    pub(super) fn scan(&self, mut reach: Reach, mut visit: impl FnMut(Pair<'a>) -> Reach) {
        let region = |bounds: Aabb, way: f32, reach: Reach| {
            bounds.shifted(reach.shift * way).grown(reach.margin + self.skin)
        };
        let round_b = region(self.bounds_b, 1.0, reach);
        if !boxes_overlap(&self.bounds_a, &round_b) {
            return;
        }
        scan_parts(
            self.a,
            self.bounds_a,
            round_b,
            #[inline(always)]
            |a| {
                scan_parts(
                    self.b,
                    self.bounds_b,
                    region(a.bounds, -1.0, reach),
                    #[inline(always)]
                    |b| {
                        reach = visit(Pair::new(a, b));
                        region(a.bounds, -1.0, reach)
                    },
                );
                region(self.bounds_b, 1.0, reach)
            },
        );
    }

    /// [`Tree::search`](crate::tree::Tree::search) over pairs: the most promising first.
    #[inline(always)]
    pub(super) fn search(
        &self,
        mut limit: f32,
        promise: impl Fn(&Aabb, &Aabb) -> f32,
        mut visit: impl FnMut(Pair<'a>) -> f32,
    ) {
        let promise_of_a = |bounds: &Aabb| promise(bounds, &self.bounds_b);
        search_parts(self.a, self.bounds_a, limit, promise_of_a, |a| {
            let promise_of_b = |bounds: &Aabb| promise(&a.bounds, bounds);
            search_parts(self.b, self.bounds_b, limit, promise_of_b, |b| {
                limit = visit(Pair::new(a, b));
                limit
            });
            limit
        });
    }
}

impl<'a> Pair<'a> {
    #[inline(always)]
    fn new(a: Part<'a>, b: Part<'a>) -> Self {
        let indices = [a.index as u32, b.index as u32];
        Self { a: a.shape, b: b.shape, indices, skin: tolerance(&a.bounds, &b.bounds) }
    }
}

#[inline(always)]
fn scan_parts<'a>(
    whole: View<'a>,
    bounds: Aabb,
    region: Aabb,
    mut visit: impl FnMut(Part<'a>) -> Aabb,
) {
    match whole {
        View::Convex(shape) => _ = visit(Part { shape, index: 0, bounds }),
        View::Compound(compound) => {
            let mut scan = compound.tree().touching(region);
            while let Some((index, bounds)) = scan.next() {
                scan.region = visit(Part { shape: compound.part(index), index, bounds });
            }
        }
    }
}

#[inline(always)]
fn search_parts<'a>(
    whole: View<'a>,
    bounds: Aabb,
    limit: f32,
    promise: impl Fn(&Aabb) -> f32,
    mut visit: impl FnMut(Part<'a>) -> f32,
) {
    match whole {
        View::Convex(shape) => _ = visit(Part { shape, index: 0, bounds }),
        View::Compound(compound) => compound.tree().search(limit, promise, |index, bounds| {
            visit(Part { shape: compound.part(index), index, bounds })
        }),
    }
}
