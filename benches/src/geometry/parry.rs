//! The same shapes and questions in parry2d.

use std::rc::Rc;

use carom_geometry::prelude::*;
use parry2d::math::{Pose as ParryPose, Vector};
use parry2d::query::{
    self, ContactManifold, DefaultQueryDispatcher, PersistentQueryDispatcher, Ray, ShapeCastOptions,
};
use parry2d::shape::{self, ConvexPolygon, SharedShape};

use super::{Batch, MARGIN, Query, Workload, count, found};

const SUPPORTED: &str = "parry2d has this query for this pair";

/// A shape as parry2d keeps it: centred on the origin, with a pose.
#[derive(Debug)]
pub struct Twin {
    pose: ParryPose,
    shape: SharedShape,
}

fn vector(point: Vec2) -> Vector {
    point.to_array().into()
}

impl From<&Shape> for Twin {
    fn from(shape: &Shape) -> Self {
        let center = shape.centroid();
        let local = |point: Vec2| vector(point - center);
        let shape = match shape {
            Shape::Circle(circle) => SharedShape::ball(circle.radius),
            Shape::Aabb(aabb) => SharedShape::cuboid(aabb.size().x / 2.0, aabb.size().y / 2.0),
            Shape::Segment(segment) => SharedShape::segment(local(segment.a), local(segment.b)),
            Shape::Capsule(Capsule { a, b, radius }) => {
                SharedShape::capsule(local(*a), local(*b), *radius)
            }
            Shape::Polygon(polygon) => {
                let vertices = polygon.vertices().iter().copied().map(local).collect();
                let polygon = ConvexPolygon::from_convex_polyline_unmodified(vertices);
                SharedShape::new(polygon.expect("the vertices are distinct"))
            }
            Shape::Compound(compound) => {
                let parts =
                    compound.parts().iter().map(|part| Self::from(&part.translated(-center)));
                SharedShape::compound(parts.map(|part| (part.pose, part.shape)).collect())
            }
        };
        Self { pose: ParryPose::from_translation(vector(center)), shape }
    }
}

impl Twin {
    /// parry2d's `intersection_test`.
    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        let answer = query::intersection_test(&self.pose, &*self.shape, &other.pose, &*other.shape);
        answer.expect(SUPPORTED).intersecting
    }

    /// parry2d's `contact`.
    #[inline]
    pub fn contact(&self, other: &Self) -> Option<query::Contact> {
        query::contact(&self.pose, &*self.shape, &other.pose, &*other.shape, 0.0).expect(SUPPORTED)
    }

    /// parry2d's `distance`.
    #[inline]
    pub fn distance(&self, other: &Self) -> f32 {
        let answer = query::distance(&self.pose, &*self.shape, &other.pose, &*other.shape);
        answer.expect(SUPPORTED).distance
    }

    /// parry2d's `cast_shapes`.
    #[inline]
    pub fn sweep(&self, motion: Vec2, other: &Self) -> Option<query::ShapeCastHit> {
        let (a, b, options) =
            (&*self.shape, &*other.shape, ShapeCastOptions::with_max_time_of_impact(1.0));
        query::cast_shapes(&self.pose, vector(motion), a, &other.pose, Vector::ZERO, b, options)
            .expect(SUPPORTED)
    }

    /// parry2d's `cast_ray_and_get_normal`.
    #[inline]
    pub fn raycast(&self, origin: Vec2, motion: Vec2) -> Option<query::RayIntersection> {
        let ray = Ray::new(vector(origin), vector(motion));
        self.shape.cast_ray_and_get_normal(&self.pose, &ray, 1.0, true)
    }

    /// Reuses the memory of `manifold`, as a solver would.
    #[inline]
    fn has_manifold(&self, other: &Self, manifold: &mut ContactManifold<(), ()>) -> bool {
        let (pose, a, b) = (self.pose.inv_mul(&other.pose), &*self.shape, &*other.shape);
        manifold.clear();
        DefaultQueryDispatcher
            .contact_manifold_convex_convex(&pose, a, b, None, None, MARGIN, manifold)
            .expect(SUPPORTED);
        manifold.points.iter().any(|point| point.dist <= MARGIN)
    }
}

/// Asks parry2d in every trial.
pub(super) fn batch(query: Query, workload: Rc<Workload>) -> Batch {
    let shapes = workload.shapes.each_ref().map(|side| side.iter().map(Twin::from).collect());
    let mut manifold = ContactManifold::new();
    Box::new(move || match query {
        Query::Intersects => workload.mean(&shapes, |a, b, _| count(a.intersects(b))),
        Query::Contact => workload.mean(&shapes, |a, b, _| found(a.contact(b))),
        Query::Distance => workload.mean(&shapes, |a, b, _| a.distance(b)),
        Query::Sweep => workload.mean(&shapes, |a, b, trial| found(a.sweep(trial.motion, b))),
        Query::Manifold => {
            workload.mean(&shapes, |a, b, _| count(a.has_manifold(b, &mut manifold)))
        }
        Query::Raycast => {
            workload.mean(&shapes, |_, b, trial| found(b.raycast(trial.point, trial.motion)))
        }
        Query::Contains => workload.mean(&shapes, |_, b, trial| {
            count(b.shape.contains_point(&b.pose, vector(trial.point)))
        }),
        Query::ClosestPoint => workload.mean(&shapes, |_, b, trial| {
            let point = vector(trial.point);
            b.shape.project_point(&b.pose, point, true).point.distance_squared(point)
        }),
    })
}

/// The area of the convex hull of `points`.
pub(super) fn hull_area(points: &[Vec2]) -> f32 {
    let points: Vec<Vector> = points.iter().copied().map(vector).collect();
    area(
        &ConvexPolygon::from_convex_polyline_unmodified(parry2d::transformation::convex_hull(
            &points,
        ))
        .expect("the points are not in line"),
    )
}

/// The area of an outline, once it is cut into convex parts.
pub(super) fn outline_area(points: &[Vec2]) -> f32 {
    let mesh = shape::TriMesh::from_polygon(points.iter().copied().map(vector).collect());
    let parts = shape::Compound::decompose_trimesh(&mesh.expect("the outline is simple"));
    area(&parts.expect("the triangles are sound"))
}

fn area(shape: &dyn shape::Shape) -> f32 {
    shape.mass_properties(1.0).mass()
}
