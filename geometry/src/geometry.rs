use glam::Vec2;

use crate::first::Impact;
use crate::view::{AsView, View};
use crate::{Aabb, Contact, Hit, Manifold, Shadow, check, compound, convex};

/// The questions that every shape answers, about itself and about any other shape.
///
/// Shapes include their outlines, so shapes that touch intersect. No query allocates. A point,
/// motion, axis or margin that is not finite panics.
pub trait Geometry: AsView {
    /// Whether the shapes overlap or touch.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let wall = Aabb::new([0.0, 0.0], [4.0, 4.0]);
    /// assert!(Circle::new([5.0, 2.0], 1.0).intersects(&wall));
    /// assert!(!Circle::new([5.0, 5.0], 1.0).intersects(&wall));
    /// ```
    #[inline]
    fn intersects(&self, other: &impl Geometry) -> bool {
        match (self.view(), other.view()) {
            (View::Convex(a), View::Convex(b)) => convex::intersects(a, b),
            (a, b) => compound::intersects(a, b),
        }
    }

    /// The push that would move `other` clear, or `None` if the shapes do not intersect.
    ///
    /// Between convex shapes it is the shortest push. With a [`Compound`](crate::Compound) it is a
    /// short one that clears every part.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let wall = Aabb::new([0.0, 0.0], [4.0, 4.0]);
    /// let ball = Circle::new([4.75, 2.0], 1.0);
    /// let contact = wall.contact(&ball).unwrap();
    /// assert_eq!((contact.normal, contact.depth), (Vec2::X, 0.25));
    /// ```
    #[inline]
    fn contact(&self, other: &impl Geometry) -> Option<Contact> {
        match (self.view(), other.view()) {
            (View::Convex(a), View::Convex(b)) => convex::contact(a, b),
            (a, b) => compound::contact(a, b),
        }
    }

    /// The width of the gap between the shapes: 0 exactly when they intersect.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let wall = Aabb::new([0.0, 0.0], [4.0, 4.0]);
    /// assert_eq!(wall.distance(&Circle::new([7.0, 8.0], 1.0)), 4.0);
    /// ```
    #[inline]
    fn distance(&self, other: &impl Geometry) -> f32 {
        match (self.view(), other.view()) {
            (View::Convex(a), View::Convex(b)) => convex::distance(a, b),
            (a, b) => compound::distance(a, b),
        }
    }

    /// Up to two points of contact for a solver, or `None` if the gap is wider than `margin`.
    ///
    /// A solver wants a manifold for each pair of [`parts`](crate::Shape::parts). Given a whole
    /// compound, this returns the one with the least separation.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let floor = Aabb::new([-9.0, -1.0], [9.0, 0.0]);
    /// let log = Capsule::new([0.0, 1.25], [4.0, 1.25], 1.0);
    /// let manifold = floor.manifold(&log, 0.5).unwrap();
    /// assert_eq!(manifold.normal, Vec2::Y);
    /// assert_eq!(manifold.points().len(), 2);
    /// assert_eq!(manifold.points()[0].separation, 0.25);
    /// ```
    #[inline]
    #[track_caller]
    fn manifold(&self, other: &impl Geometry, margin: f32) -> Option<Manifold> {
        let margin = check::length("margin", margin);
        match (self.view(), other.view()) {
            (View::Convex(a), View::Convex(b)) => convex::manifold(a, b, margin),
            (a, b) => compound::manifold(a, b, margin),
        }
    }

    /// Where this shape, moving by `motion`, would begin to penetrate `obstacle`.
    ///
    /// Sliding along a surface or leaving it is no hit, and overlap within the
    /// [`tolerance`](crate::tolerance()) counts as touching. If both shapes move, pass the
    /// difference of their motions.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let floor = Aabb::new([-9.0, -1.0], [9.0, 0.0]);
    /// let ball = Circle::new([0.0, 3.0], 1.0);
    /// let hit = ball.sweep([0.0, -8.0], &floor).unwrap();
    /// assert_eq!((hit.t, hit.normal), (0.25, Vec2::Y));
    ///
    /// let landed = ball.translated([0.0, -2.0]);
    /// assert_eq!(landed.sweep([5.0, 0.0], &floor), None);
    /// ```
    #[inline]
    #[track_caller]
    fn sweep(&self, motion: impl Into<Vec2>, obstacle: &impl Geometry) -> Option<Hit> {
        let motion = check::vector("motion", motion);
        sweep_any(self.view(), motion, obstacle.view()).map(|impact| impact.hit)
    }

    /// The first point of this shape on the way from `origin` to `origin + motion`.
    ///
    /// Grazing counts. A ray from a point that the shape [`contains`](Self::contains) hits at once.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let hit = Circle::new([6.0, 0.0], 1.0).raycast([0.0, 0.0], [10.0, 0.0]).unwrap();
    /// assert_eq!((hit.t, hit.point, hit.normal), (0.5, vec2(5.0, 0.0), -Vec2::X));
    /// ```
    #[inline]
    #[track_caller]
    fn raycast(&self, origin: impl Into<Vec2>, motion: impl Into<Vec2>) -> Option<Hit> {
        let (origin, motion) = (check::vector("origin", origin), check::vector("motion", motion));
        match self.view() {
            View::Convex(shape) => convex::raycast(shape, origin, motion),
            View::Compound(shape) => shape.raycast_part(origin, motion).map(|(_, hit)| hit),
        }
    }

    /// Whether `point` is inside the shape or on its outline.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// assert!(Circle::new([0.0, 0.0], 5.0).contains([3.0, 4.0]));
    /// ```
    #[inline]
    #[track_caller]
    fn contains(&self, point: impl Into<Vec2>) -> bool {
        let point = check::vector("point", point);
        match self.view() {
            View::Convex(shape) => convex::contains(shape, point),
            View::Compound(shape) => compound::contains(shape, point),
        }
    }

    /// The point of the shape nearest to `point`, which is `point` itself if the shape holds it.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let wall = Aabb::new([0.0, 0.0], [4.0, 4.0]);
    /// assert_eq!(wall.closest_point([9.0, 1.0]), vec2(4.0, 1.0));
    /// ```
    #[inline]
    #[track_caller]
    fn closest_point(&self, point: impl Into<Vec2>) -> Vec2 {
        let point = check::vector("point", point);
        match self.view() {
            View::Convex(shape) => convex::closest_point(shape, point),
            View::Compound(shape) => compound::closest_point(shape, point),
        }
    }

    /// The range of `point.dot(axis)` over the shape.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// assert_eq!(Circle::new([5.0, 9.0], 2.0).shadow(Vec2::X), Shadow { min: 3.0, max: 7.0 });
    /// ```
    #[inline]
    #[track_caller]
    fn shadow(&self, axis: impl Into<Vec2>) -> Shadow {
        let axis = check::vector("axis", axis);
        match self.view() {
            View::Convex(shape) => shape.shadow(axis),
            View::Compound(shape) => shape.shadow_of_parts(axis),
        }
    }

    /// The smallest axis-aligned box around the shape.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// assert_eq!(Circle::new([5.0, 9.0], 2.0).bounds(), Aabb::new([3.0, 7.0], [7.0, 11.0]));
    /// ```
    #[inline]
    fn bounds(&self) -> Aabb {
        self.view().bounds()
    }

    /// The area. A compound's is the sum of its parts', overlapping or not.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// assert_eq!(Aabb::new([0.0, 0.0], [4.0, 2.0]).area(), 8.0);
    /// ```
    #[inline]
    fn area(&self) -> f32 {
        match self.view() {
            View::Convex(shape) => shape.area(),
            View::Compound(shape) => shape.area_of_parts(),
        }
    }

    /// The point on which the shape would balance.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let triangle = Polygon::new(&[[0.0, 0.0], [6.0, 0.0], [0.0, 3.0]]).unwrap();
    /// assert_eq!(triangle.centroid(), vec2(2.0, 1.0));
    /// ```
    #[inline]
    fn centroid(&self) -> Vec2 {
        match self.view() {
            View::Convex(shape) => shape.centroid(),
            View::Compound(shape) => shape.centroid_of_parts(),
        }
    }
}

/// [`Geometry::sweep`], with what is needed to settle a tie between obstacles.
#[inline(always)]
pub(crate) fn sweep_any(mover: View<'_>, motion: Vec2, obstacle: View<'_>) -> Option<Impact> {
    match (mover, obstacle) {
        (View::Convex(a), View::Convex(b)) => convex::sweep(a, motion, b),
        (a, b) => compound::sweep(a, motion, b).map(|(_, impact)| impact),
    }
}

impl Geometry for crate::Circle {}
impl Geometry for crate::Aabb {}
impl Geometry for crate::Segment {}
impl Geometry for crate::Capsule {}
impl Geometry for crate::Polygon {}
impl Geometry for crate::Compound {}
impl Geometry for crate::Shape {}
impl<T: Geometry> Geometry for &T {}
