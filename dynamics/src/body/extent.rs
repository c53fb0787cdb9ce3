//! The two lengths that a body's tolerances are measured against.

use carom_geometry::prelude::*;

/// A body with no width still needs tolerances, so it counts as this share of its reach thick.
const LEAST_THICKNESS: f32 = 0.02;

/// How thick a body is and how far it reaches. Both are the radius for a circle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Extent {
    /// Half the width of the thinnest part: sink deeper, and a body may come out the other side.
    pub(crate) thickness: f32,
    /// The part of the thickness that the shape really has.
    pub(crate) core: f32,
    /// The distance from the centre of mass to the furthest point.
    pub(crate) reach: f32,
}

impl Extent {
    /// `shape` has its centre of mass at the origin.
    pub(super) fn of(shape: &Shape) -> Self {
        let parts = shape.parts().iter().map(core_and_reach);
        let reach = parts.clone().map(|(_, reach)| reach).fold(0.0, f32::max);
        let core = parts.map(|(core, _)| core).fold(reach, f32::min);
        Self { thickness: core.max(LEAST_THICKNESS * reach), core, reach }
    }
}

fn core_and_reach(part: &Shape) -> (f32, f32) {
    let rounded = |a: Vec2, b: Vec2, radius: f32| (radius, a.length().max(b.length()) + radius);
    match part {
        Shape::Circle(circle) => rounded(circle.center, circle.center, circle.radius),
        Shape::Segment(segment) => rounded(segment.a, segment.b, 0.0),
        Shape::Capsule(capsule) => rounded(capsule.a, capsule.b, capsule.radius),
        Shape::Aabb(aabb) => {
            (aabb.size().min_element() / 2.0, aabb.min.abs().max(aabb.max.abs()).length())
        }
        Shape::Polygon(polygon) => {
            let (vertices, centroid) = (polygon.vertices(), polygon.centroid());
            let faces = vertices.iter().zip(polygon.normals());
            let to_faces = faces.map(|(&vertex, normal)| normal.dot(vertex - centroid));
            let to_corners = vertices.iter().map(|vertex| vertex.length());
            (to_faces.fold(f32::INFINITY, f32::min), to_corners.fold(0.0, f32::max))
        }
        Shape::Compound(_) => unreachable!("the parts of a shape are convex"),
    }
}
