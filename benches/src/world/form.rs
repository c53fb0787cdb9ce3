//! Shapes as plain data.

use carom_geometry::prelude::*;

/// A shape in its body's own frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A circle of this radius, around the origin.
    Circle(f32),
    /// A rectangle of this size, around the origin.
    Rectangle(Vec2),
    /// A capsule along the x axis, around the origin.
    Capsule {
        /// The distance between the centres of its ends.
        core: f32,
        /// Half of its thickness.
        radius: f32,
    },
    /// A segment from the origin to this point.
    Segment(Vec2),
    /// The convex hull of three to eight points.
    Polygon(Vec<Vec2>),
    /// Several such polygons as one body.
    Compound(Vec<Vec<Vec2>>),
    /// A closed chain of segments, wound clockwise, that keeps bodies in.
    Loop(Vec<Vec2>),
}

impl Form {
    /// A square with this side.
    pub fn square(side: f32) -> Self {
        Self::Rectangle(Vec2::splat(side))
    }

    /// A compound: a rectangle of this size, and the same one turned by a right angle.
    pub fn cross(size: Vec2) -> Self {
        Self::rectangles([size, size.perp().abs()].map(|size| Aabb::from_center(Vec2::ZERO, size)))
    }

    /// A compound of these rectangles.
    pub fn rectangles(parts: impl IntoIterator<Item = Aabb>) -> Self {
        Self::Compound(parts.into_iter().map(|part| part.corners().to_vec()).collect())
    }

    /// The shape, unturned, with its origin at `origin`.
    pub fn shape_at(&self, origin: Vec2) -> Shape {
        let polygon = |points: &Vec<Vec2>| {
            Polygon::convex_hull(points)
                .expect("a scene's polygons have an area")
                .translated(origin)
        };
        match *self {
            Self::Circle(radius) => Circle::new(origin, radius).into(),
            Self::Rectangle(size) => Polygon::from(Aabb::from_center(origin, size)).into(),
            Self::Capsule { core, radius } => {
                let half = Vec2::X * core / 2.0;
                Capsule::new(origin - half, origin + half, radius).into()
            }
            Self::Segment(end) => Segment::new(origin, origin + end).into(),
            Self::Polygon(ref points) => polygon(points).into(),
            Self::Compound(ref parts) => Compound::new(parts.iter().map(polygon)).into(),
            Self::Loop(ref points) => {
                let edges = points.iter().zip(points.iter().cycle().skip(1));
                Compound::new(edges.map(|(&a, &b)| Segment::new(origin + a, origin + b))).into()
            }
        }
    }
}
