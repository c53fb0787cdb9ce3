//! What can be asked of one convex shape alone.

use core::f32::consts::PI;

use glam::Vec2;

use crate::hull::{Hull, Quad};
use crate::tolerance::same_direction;
use crate::view::Convex;
use crate::{Aabb, Capsule, Shadow};

impl<'a> Convex<'a> {
    /// The shape as a polygon and a radius. `room` holds the polygon of a shape that stores none.
    #[inline(always)]
    pub(crate) fn hull(self, room: &'a mut Option<Quad>) -> Hull<'a> {
        let quad = match self {
            Self::Polygon(polygon) => return polygon.hull(),
            Self::Circle(circle) => Quad::from(circle),
            Self::Aabb(aabb) => Quad::from(aabb),
            Self::Segment(segment) => Quad::from(&segment.as_capsule()),
            Self::Capsule(capsule) => Quad::from(capsule),
        };
        room.insert(quad).hull()
    }

    #[inline(always)]
    pub(crate) fn bounds(self) -> Aabb {
        let between = |a: Vec2, b: Vec2| Aabb { min: a.min(b), max: b.max(a) };
        match self {
            Self::Circle(circle) => Aabb::at(circle.center).grown(circle.radius),
            Self::Aabb(aabb) => *aabb,
            Self::Segment(segment) => between(segment.a, segment.b),
            Self::Capsule(capsule) => between(capsule.a, capsule.b).grown(capsule.radius),
            Self::Polygon(polygon) => polygon.hull().bounds(),
        }
    }

    #[inline(always)]
    pub(crate) fn as_capsule(self) -> Option<Capsule> {
        match self {
            Self::Segment(segment) => Some(segment.as_capsule()),
            Self::Capsule(capsule) => Some(*capsule),
            _ => None,
        }
    }

    pub(crate) fn shadow(self, axis: Vec2) -> Shadow {
        let mut room = None;
        let hull = self.hull(&mut room);
        Shadow::of_corners(hull.vertices, axis).grown(hull.radius * axis.length())
    }

    pub(crate) fn area(self) -> f32 {
        match self {
            Self::Circle(circle) => PI * circle.radius * circle.radius,
            Self::Aabb(aabb) => aabb.size().element_product(),
            Self::Segment(_) => 0.0,
            Self::Capsule(&Capsule { a, b, radius }) => {
                (PI * radius + 2.0 * a.distance(b)) * radius
            }
            Self::Polygon(polygon) => polygon.area_and_centroid().0,
        }
    }

    /// Whether a straight side has this outward `normal`.
    #[inline]
    pub(crate) fn has_face(self, normal: Vec2) -> bool {
        if let Self::Circle(_) = self {
            return false;
        }
        let mut room = None;
        let hull = self.hull(&mut room);
        same_direction(hull.normals[hull.facing(normal)], normal)
    }

    /// Whether the shape is a point or a line.
    #[inline]
    pub(crate) fn is_thin(self) -> bool {
        match self {
            // An area takes time to sum. With this many vertices, only a point has none.
            Self::Polygon(polygon) if polygon.vertices().len() > 4 => {
                let vertices = polygon.vertices();
                vertices[0] == vertices[vertices.len() / 2]
            }
            _ => self.area() == 0.0,
        }
    }

    pub(crate) fn centroid(self) -> Vec2 {
        match self {
            Self::Circle(circle) => circle.center,
            Self::Aabb(aabb) => aabb.center(),
            Self::Segment(segment) => segment.a.midpoint(segment.b),
            Self::Capsule(capsule) => capsule.a.midpoint(capsule.b),
            Self::Polygon(polygon) => polygon.area_and_centroid().1,
        }
    }
}
