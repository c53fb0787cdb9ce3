//! The lengths that a body's tolerances are measured against.

use carom_geometry::prelude::*;

/// A line still needs tolerances, so it counts as this share of half its length thick.
const LINE_THICKNESS: f32 = 0.02;
/// So does a sliver, with this share.
const SLIVER_THICKNESS: f32 = 0.002;

/// How thick a body is and how far it reaches. All three are the radius for a circle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Extent {
    /// The [`Thickness::nominal`] of the thinnest part, ...
    pub(crate) thickness: f32,
    /// ... and of the thickest.
    pub(crate) bulk: f32,
    /// The distance from the centre of mass to the furthest point.
    pub(crate) reach: f32,
}

impl Extent {
    /// `shape` has its centre of mass at the origin.
    pub(super) fn of(shape: &Shape) -> Self {
        let nothing = Self { thickness: f32::INFINITY, bulk: 0.0, reach: 0.0 };
        shape.parts().iter().fold(nothing, |extent, part| {
            let thickness = Thickness::of(part).nominal;
            Self {
                thickness: extent.thickness.min(thickness),
                bulk: extent.bulk.max(thickness),
                reach: extent.reach.max(reach(part)),
            }
        })
    }
}

/// Half the width of a convex part: sink deeper, and it may come out on the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Thickness {
    /// What the shape really has.
    pub(crate) real: f32,
    /// The same, but more for a line or a sliver.
    pub(crate) nominal: f32,
}

impl Thickness {
    pub(crate) fn of(part: &Shape) -> Self {
        let real = match part {
            Shape::Circle(Circle { radius, .. }) | Shape::Capsule(Capsule { radius, .. }) => {
                *radius
            }
            Shape::Segment(_) => 0.0,
            Shape::Aabb(aabb) => aabb.size().min_element() / 2.0,
            Shape::Polygon(polygon) => {
                let (centroid, faces) =
                    (polygon.centroid(), polygon.vertices().iter().zip(polygon.normals()));
                let to_faces = faces.map(|(&vertex, normal)| normal.dot(vertex - centroid));
                to_faces.fold(f32::INFINITY, f32::min)
            }
            Shape::Compound(_) => unreachable!("the parts of a shape are convex"),
        };
        let least = if real > 0.0 { SLIVER_THICKNESS } else { LINE_THICKNESS };
        Self { real, nominal: real.max(least * part.bounds().size().length() / 2.0) }
    }
}

fn reach(part: &Shape) -> f32 {
    let rounded = |a: Vec2, b: Vec2, radius: f32| a.length().max(b.length()) + radius;
    match part {
        Shape::Circle(circle) => circle.center.length() + circle.radius,
        Shape::Segment(segment) => rounded(segment.a, segment.b, 0.0),
        Shape::Capsule(capsule) => rounded(capsule.a, capsule.b, capsule.radius),
        Shape::Aabb(aabb) => aabb.min.abs().max(aabb.max.abs()).length(),
        Shape::Polygon(polygon) => {
            polygon.vertices().iter().map(|vertex| vertex.length()).fold(0.0, f32::max)
        }
        Shape::Compound(_) => unreachable!("the parts of a shape are convex"),
    }
}
