use alloc::sync::Arc;
use core::f64::consts::TAU;
use core::{array, fmt};

use glam::{DVec2, Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};

use crate::hull::{Hull, LANES, pack};
use crate::movable::turn_about_centroid;
use crate::{Aabb, Movable, PolygonError, Pose, check, math, outline};

/// Polygons with up to this many vertices need no allocation.
const INLINE: usize = 8;

/// A convex polygon. For a concave one, see [`Compound::from_outline`](crate::Compound).
#[derive(Clone)]
pub struct Polygon(Storage);

/// Both lists are padded with their first entry, so that queries can read whole blocks of lanes.
#[derive(Clone)]
enum Storage {
    Inline { vertices: [Vec2; INLINE], normals: [Vec2; INLINE], count: u32 },
    Shared { vertices_then_normals: Arc<[Vec2]>, count: usize },
}

impl Polygon {
    /// The polygon with this outline, wound either way.
    ///
    /// Drops points that are repeated, collinear, or dented by no more than rounding.
    ///
    /// # Errors
    /// If a point is not finite, or the outline is flat, concave or crosses itself.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let triangle = Polygon::new(&[[0.0, 0.0], [2.0, 0.0], [4.0, 0.0], [0.0, 3.0]]).unwrap();
    /// assert_eq!(triangle.vertices().len(), 3);
    ///
    /// let dart = Polygon::new(&[[0.0, 0.0], [6.0, 2.0], [0.0, 4.0], [1.0, 2.0]]);
    /// assert_eq!(dart, Err(PolygonError::NotConvex { index: 3 }));
    /// ```
    pub fn new(points: &[impl Into<Vec2> + Copy]) -> Result<Self, PolygonError> {
        outline::convex_outline(&outline::checked_points(points)?)
            .map(|corners| Self::from_corners(&corners))
    }

    /// The smallest convex polygon around `points`, which may come in any order.
    ///
    /// # Errors
    /// If a point is not finite, or all lie on one line.
    pub fn convex_hull(points: &[impl Into<Vec2> + Copy]) -> Result<Self, PolygonError> {
        outline::convex_hull(&outline::checked_points(points)?)
            .map(|corners| Self::from_corners(&corners))
    }

    /// A rectangle of full width and height `size`, turned about its centre by `angle` radians.
    ///
    /// # Panics
    /// If a number is not finite, or the size is negative.
    #[track_caller]
    pub fn rectangle(center: impl Into<Vec2>, size: impl Into<Vec2>, angle: f32) -> Self {
        let pose = Pose::new(check::vector("center", center), angle);
        Self::from(Aabb::from_center(Vec2::ZERO, size)).placed(pose)
    }

    /// A polygon with equal sides and its vertices `radius` from `center`, the first along x.
    ///
    /// # Panics
    /// If a number is not finite, the radius is negative, or `sides` is not in `3..=1_000_000`.
    #[track_caller]
    pub fn regular(center: impl Into<Vec2>, radius: f32, sides: usize) -> Self {
        let center = check::vector("center", center).as_dvec2();
        let radius = f64::from(check::length("radius", radius));
        let sides = check::sides(sides);
        let spoke = |steps: f64| math::unit_vector(TAU * steps / sides as f64);
        Self::from_fn(
            sides,
            |index| (center + radius * spoke(index as f64)).as_vec2(),
            |index| spoke(index as f64 + 0.5).as_vec2(),
        )
    }

    /// The corners, in the order that turns from x towards y: the signed area is positive.
    #[inline]
    pub fn vertices(&self) -> &[Vec2] {
        let hull = self.hull();
        &hull.vertices[..hull.count]
    }

    /// The outward unit normal of the edge from each vertex to the next.
    #[inline]
    pub fn normals(&self) -> &[Vec2] {
        let hull = self.hull();
        &hull.normals[..hull.count]
    }

    /// Trusts that `corners` are distinct, convex and in order.
    pub(crate) fn from_corners(corners: &[Vec2]) -> Self {
        let edge = |index: usize| {
            let (start, end) = (corners[index], corners[(index + 1) % corners.len()]);
            // Half of an edge always fits in an `f32`, and points the same way.
            if (end - start).is_finite() { end - start } else { end / 2.0 - start / 2.0 }
        };
        let normal = |index| -math::direction_and_length(edge(index)).0.perp();
        Self::from_fn(corners.len(), |index| corners[index], normal)
    }

    #[inline]
    pub(crate) fn from_fn(
        count: usize,
        vertex: impl Fn(usize) -> Vec2,
        normal: impl Fn(usize) -> Vec2,
    ) -> Self {
        let padded = |index| if index < count { index } else { 0 };
        Self(if count <= INLINE {
            Storage::Inline {
                vertices: array::from_fn(|index| vertex(padded(index))),
                normals: array::from_fn(|index| normal(padded(index))),
                count: count as u32,
            }
        } else {
            let indices = (0..count.next_multiple_of(LANES)).map(padded);
            let both = indices.clone().map(vertex).chain(indices.map(normal));
            Storage::Shared { vertices_then_normals: both.collect(), count }
        })
    }

    #[inline(always)]
    pub(crate) fn hull(&self) -> Hull<'_> {
        let (vertices, normals, count) = match &self.0 {
            Storage::Inline { vertices, normals, count } => {
                let padded = if *count as usize <= LANES { LANES } else { INLINE };
                (&vertices[..padded], &normals[..padded], *count as usize)
            }
            Storage::Shared { vertices_then_normals: both, count } => {
                let (vertices, normals) = both.split_at(both.len() / 2);
                (vertices, normals, *count)
            }
        };
        Hull { vertices, normals, count, radius: 0.0 }
    }

    /// The area and the centroid, summed over a fan of triangles from the first vertex.
    pub(crate) fn area_and_centroid(&self) -> (f32, Vec2) {
        let vertices = self.vertices();
        let apex = vertices[0].as_dvec2();
        let (mut twice_area, mut moment) = (0.0, DVec2::ZERO);
        for edge in vertices[1..].windows(2) {
            let (start, end) = (edge[0].as_dvec2() - apex, edge[1].as_dvec2() - apex);
            twice_area += start.perp_dot(end);
            moment += start.perp_dot(end) * (start + end);
        }
        if twice_area > 0.0 {
            ((twice_area / 2.0) as f32, (apex + moment / (3.0 * twice_area)).as_vec2())
        } else {
            (0.0, self.hull().bounds().center())
        }
    }

    /// A rotation's length is 1 only to within rounding, and turn after turn that would add up.
    pub(crate) fn renormalized(&self) -> Self {
        let lengths = |pair: Vec4| (pair * pair + pair.yxwz() * pair.yxwz()).sqrt();
        self.map(|vertices| vertices, |normals| normals / lengths(normals))
    }

    /// Changes the vertices and the normals two at a time, packed as (x, y, x, y).
    #[inline(always)]
    fn map(&self, vertex: impl Fn(Vec4) -> Vec4, normal: impl Fn(Vec4) -> Vec4) -> Self {
        #[inline(always)]
        fn apply(points: &mut [Vec2], change: impl Fn(Vec4) -> Vec4) {
            for pair in points.as_chunks_mut().0 {
                let changed = change(pack(pair));
                *pair = [changed.xy(), changed.zw()];
            }
        }
        Self(match self.0 {
            Storage::Inline { mut vertices, mut normals, count } => {
                apply(&mut vertices, vertex);
                apply(&mut normals, normal);
                Storage::Inline { vertices, normals, count }
            }
            Storage::Shared { ref vertices_then_normals, count } => {
                let mut both = Arc::<[Vec2]>::from(&vertices_then_normals[..]);
                let (vertices, normals) =
                    Arc::make_mut(&mut both).split_at_mut(vertices_then_normals.len() / 2);
                apply(vertices, vertex);
                apply(normals, normal);
                Storage::Shared { vertices_then_normals: both, count }
            }
        })
    }
}

impl From<Aabb> for Polygon {
    #[inline]
    fn from(aabb: Aabb) -> Self {
        let corners = aabb.corners();
        Self::from_fn(corners.len(), |index| corners[index], |index| Aabb::NORMALS[index])
    }
}

impl Movable for Polygon {
    type Turned = Self;

    #[inline]
    #[track_caller]
    fn translated(&self, offset: impl Into<Vec2>) -> Self {
        let offset = check::vector("offset", offset).xyxy();
        self.map(|vertices| vertices + offset, |normals| normals)
    }

    #[inline(always)]
    fn placed(&self, pose: Pose) -> Self {
        let [cos, sin] = pose.rotation.to_array();
        let turn = |pair: Vec4| pair * cos + pair.yxwz() * Vec4::new(-sin, sin, -sin, sin);
        self.map(|vertices| turn(vertices) + pose.position.xyxy(), turn)
    }

    #[track_caller]
    fn rotated(&self, angle: f32) -> Self {
        self.placed(turn_about_centroid(self, angle)).renormalized()
    }
}

impl PartialEq for Polygon {
    fn eq(&self, other: &Self) -> bool {
        self.vertices() == other.vertices()
    }
}

impl fmt::Debug for Polygon {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Polygon").field(&self.vertices()).finish()
    }
}
