//! Any shape, borrowed. A query matches on views, and for a concrete type the match compiles away.

use crate::{Aabb, Capsule, Circle, Compound, Polygon, Segment, Shape};

#[derive(Clone, Copy, Debug)]
pub enum View<'a> {
    Convex(Convex<'a>),
    Compound(&'a Compound),
}

#[derive(Clone, Copy, Debug)]
pub enum Convex<'a> {
    Circle(&'a Circle),
    Aabb(&'a Aabb),
    Segment(&'a Segment),
    Capsule(&'a Capsule),
    Polygon(&'a Polygon),
}

impl View<'_> {
    #[inline(always)]
    pub(crate) fn bounds(self) -> Aabb {
        match self {
            Self::Convex(shape) => shape.bounds(),
            Self::Compound(shape) => shape.bounds,
        }
    }
}

/// Other crates cannot name this trait, which keeps the set of shapes closed.
pub trait AsView {
    fn view(&self) -> View<'_>;
}

macro_rules! convex_views {
    ($($kind:ident),*) => {$(
        impl AsView for $kind {
            #[inline(always)]
            fn view(&self) -> View<'_> {
                View::Convex(Convex::$kind(self))
            }
        }
    )*};
}
convex_views!(Circle, Aabb, Segment, Capsule, Polygon);

impl AsView for Compound {
    #[inline(always)]
    fn view(&self) -> View<'_> {
        View::Compound(self)
    }
}

impl AsView for Shape {
    #[inline(always)]
    fn view(&self) -> View<'_> {
        crate::shapes::each_kind!(self, shape => shape.view())
    }
}

impl<T: AsView> AsView for &T {
    #[inline(always)]
    fn view(&self) -> View<'_> {
        T::view(self)
    }
}
