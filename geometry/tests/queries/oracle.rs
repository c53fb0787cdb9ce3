//! The slow and obvious answer, in `f64`. It shares no code with the library.

use carom_geometry::glam::DVec2;
use carom_geometry::prelude::*;

fn core_and_radius(shape: &Shape) -> (Vec<DVec2>, f64) {
    let (points, radius) = match shape {
        Shape::Circle(circle) => (vec![circle.center], circle.radius),
        Shape::Aabb(aabb) => (aabb.corners().to_vec(), 0.0),
        Shape::Segment(segment) => (vec![segment.a, segment.b], 0.0),
        Shape::Capsule(capsule) => (vec![capsule.a, capsule.b], capsule.radius),
        Shape::Polygon(polygon) => (polygon.vertices().to_vec(), 0.0),
        Shape::Compound(_) => panic!("not convex"),
    };
    (points.into_iter().map(DVec2::from).collect(), radius.into())
}

fn edges(points: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    points.iter().copied().zip(points.iter().copied().cycle().skip(1))
}

fn convex_separation(a: &Shape, shift: DVec2, b: &Shape) -> f64 {
    let ((mut a, radius_a), (b, radius_b)) = (core_and_radius(a), core_and_radius(b));
    a.iter_mut().for_each(|point| *point += shift);

    // The best direction is normal to an edge, or runs from a vertex to a vertex.
    let normals = edges(&a).chain(edges(&b)).map(|(start, end)| (end - start).perp());
    let joins = a.iter().flat_map(|&from| b.iter().map(move |&to| to - from));
    let directions = normals.chain(joins).chain([DVec2::X]).filter_map(DVec2::try_normalize);
    let reach = |points: &[DVec2], axis: DVec2| {
        points.iter().map(|point| point.dot(axis)).fold(f64::MIN, f64::max)
    };
    let gaps =
        directions.flat_map(|axis| [axis, -axis]).map(|axis| -reach(&b, -axis) - reach(&a, axis));
    gaps.fold(f64::MIN, f64::max) - radius_a - radius_b
}

/// The gap between `b` and `a` moved by `shift`. Negative for overlap: that of the deepest parts.
pub(crate) fn separation(a: &Shape, shift: impl Into<DVec2>, b: &Shape) -> f32 {
    let shift = shift.into();
    let pairs = a.parts().iter().flat_map(|a| b.parts().iter().map(move |b| (a, b)));
    pairs.map(|(a, b)| convex_separation(a, shift, b)).fold(f64::MAX, f64::min) as f32
}

/// The least separation while `a` moves from the start of `motion` to the share `until` of it.
pub(crate) fn closest_approach(a: &Shape, motion: Vec2, until: f32, b: &Shape) -> f32 {
    let pairs = a.parts().iter().flat_map(|a| b.parts().iter().map(move |b| (a, b)));
    let approaches = pairs.map(|(a, b)| {
        // Between convex shapes the separation is a convex function of time.
        let at = |t: f64| convex_separation(a, motion.as_dvec2() * t, b);
        let (mut early, mut late) = (0.0, f64::from(until));
        for _ in 0..52 {
            let (middle, step) = ((early + late) / 2.0, (late - early) / 100.0);
            if at(middle - step) < at(middle + step) {
                late = middle + step;
            } else {
                early = middle - step;
            }
        }
        at(early)
    });
    approaches.fold(f64::MAX, f64::min) as f32
}

/// A point as a shape.
pub(crate) fn dot(point: Vec2) -> Shape {
    Circle::new(point, 0.0).into()
}
