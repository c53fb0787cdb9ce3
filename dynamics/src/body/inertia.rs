//! How hard a shape is to turn.

use std::f32::consts::PI;

use carom_geometry::prelude::*;

/// The mean of r² over the shape, with r measured from the origin.
///
/// Times the mass, that is the moment of inertia of a body of even density.
pub(super) fn inertia_per_mass(shape: &Shape) -> f32 {
    let parts = shape.parts();
    let area: f32 = parts.iter().map(Shape::area).sum();
    let share = |part: &Shape| {
        if area > 0.0 { part.area() / area } else { 1.0 / parts.len() as f32 }
    };
    // The parallel axis theorem: a part at distance d adds d² to its own mean.
    let about_origin = |part: &Shape| about_own_centroid(part) + part.centroid().length_squared();
    parts.iter().map(|part| share(part) * about_origin(part)).sum()
}

fn about_own_centroid(part: &Shape) -> f32 {
    match part {
        Shape::Circle(circle) => of_capsule(0.0, circle.radius),
        Shape::Aabb(aabb) => of_rectangle(aabb.size()),
        Shape::Segment(segment) => of_capsule(segment.a.distance(segment.b), 0.0),
        Shape::Capsule(capsule) => of_capsule(capsule.a.distance(capsule.b), capsule.radius),
        Shape::Polygon(polygon) => of_polygon(polygon),
        Shape::Compound(_) => unreachable!("the parts of a shape are convex"),
    }
}

fn of_rectangle(size: Vec2) -> f32 {
    size.length_squared() / 12.0
}

/// A rectangle with a half disc at each end.
fn of_capsule(length: f32, radius: f32) -> f32 {
    let middle = of_rectangle(vec2(length, 2.0 * radius));
    if radius == 0.0 {
        return middle;
    }
    // A half disc's centroid is 4r / 3π beyond its flat side.
    let beyond = 4.0 * radius / (3.0 * PI);
    let ends = radius * radius / 2.0 + length * length / 4.0 + length * beyond;
    let share_of_ends = PI * radius / (PI * radius + 2.0 * length);
    ends * share_of_ends + middle * (1.0 - share_of_ends)
}

/// A fan of triangles around the centroid, each weighted by its area.
fn of_polygon(polygon: &Polygon) -> f32 {
    let (vertices, centroid) = (polygon.vertices(), polygon.centroid());
    let twice_area = 2.0 * polygon.area();
    let edges = vertices.iter().zip(vertices.iter().cycle().skip(1));
    edges
        .map(|(&from, &to)| {
            let (a, b) = (from - centroid, to - centroid);
            a.perp_dot(b) / twice_area * (a.dot(a) + a.dot(b) + b.dot(b)) / 6.0
        })
        .sum()
}
