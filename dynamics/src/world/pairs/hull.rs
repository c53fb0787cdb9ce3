//! Every convex shape as one kind of thing: a polygon with a radius round it.
//!
//! ```text
//!   polygon      capsule: two corners,        circle: one corner,
//!   ┌─────┐      each counted twice           counted four times
//!   │     │       ╭──────────╮                   ╭─╮
//!   └─────┘       │ •──────• │                   │•│
//!                 ╰──────────╯                   ╰─╯
//! ```

use carom_geometry::glam::{Vec4, Vec4Swizzles, vec4};
use carom_geometry::prelude::*;

/// The normals of a box's sides, in the order of its corners.
const AXES: [Vec2; 4] = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];

/// A convex shape in its body's own frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hull<'a> {
    pub(crate) vertices: &'a [Vec2],
    /// That of the edge from each vertex to the next, which may have no length.
    pub(crate) normals: &'a [Vec2],
    pub(crate) radius: f32,
}

impl Hull<'_> {
    /// Lends `visit` the hull of a convex shape.
    #[inline(always)]
    pub(crate) fn with<T>(shape: &Shape, visit: impl FnOnce(Hull) -> T) -> T {
        let rounded = |a: Vec2, b: Vec2, radius: f32| {
            let along = (b - a).normalize_or(Vec2::X);
            ([a, b, b, a], [-along.perp(), along, along.perp(), -along], radius)
        };
        let four;
        visit(if let Shape::Polygon(polygon) = shape {
            Hull { vertices: polygon.vertices(), normals: polygon.normals(), radius: 0.0 }
        } else {
            four = match *shape {
                Shape::Circle(Circle { center, radius }) => ([center; 4], AXES, radius),
                Shape::Aabb(aabb) => (aabb.corners(), AXES, 0.0),
                Shape::Segment(Segment { a, b }) => rounded(a, b, 0.0),
                Shape::Capsule(Capsule { a, b, radius }) => rounded(a, b, radius),
                _ => unreachable!("the parts of a shape are convex"),
            };
            Hull { vertices: &four.0, normals: &four.1, radius: four.2 }
        })
    }

    /// The ends of an edge.
    pub(crate) fn edge(&self, index: usize) -> [Vec2; 2] {
        [self.vertices[index], self.vertices[(index + 1) % self.vertices.len()]]
    }

    /// Four corners from `first` on, turned by `rotation`. The first fills up for any that lack.
    #[inline(always)]
    pub(super) fn quad(&self, first: usize, rotation: Vec2) -> Quad {
        let sine = vec4(-rotation.y, rotation.y, -rotation.y, rotation.y);
        let two = |list: &[Vec2], at: usize| {
            let get = |index: usize| *list.get(index).unwrap_or(&list[0]);
            let both = Vec4::from((get(at), get(at + 1)));
            both * rotation.x + both.yxwz() * sine
        };
        Quad {
            vertices: [two(self.vertices, first), two(self.vertices, first + 2)],
            normals: [two(self.normals, first), two(self.normals, first + 2)],
        }
    }
}

/// Four corners of a hull, two to a row, as seen from the centre of mass along the world's axes.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))] // One line of the cache.
pub(crate) struct Quad {
    pub(crate) vertices: [Vec4; 2],
    pub(crate) normals: [Vec4; 2],
}

impl Quad {
    /// That of every circle around its centre of mass.
    pub(super) const POINT: Self = Self {
        vertices: [Vec4::ZERO; 2],
        normals: [vec4(0.0, -1.0, 1.0, 0.0), vec4(0.0, 1.0, -1.0, 0.0)],
    };

    #[inline]
    pub(super) fn bounds(&self) -> Aabb {
        let [first, second] = self.vertices;
        let (min, max) = (first.min(second), first.max(second));
        Aabb { min: min.min(min.zwzw()).xy(), max: max.max(max.zwzw()).xy() }
    }
}

/// How much work a hull takes. Pairs are sorted by this, so that no lane waits for a slower one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Form {
    /// A circle around the centre of mass.
    #[default]
    Circle,
    UpToFour,
    UpToEight,
    /// Measured one at a time, by geometry.
    Large,
}

impl Form {
    pub(super) const COUNT: usize = 4;

    #[inline]
    pub(super) fn of(corners: usize) -> Self {
        match corners {
            ..=1 => Self::Circle,
            2..=4 => Self::UpToFour,
            5..=8 => Self::UpToEight,
            _ => Self::Large,
        }
    }
}
