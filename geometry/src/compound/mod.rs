//! Several convex shapes that act as one.

mod measure;
mod pairing;
mod proximity;
mod push;
mod race;
mod rays;
mod seams;
mod sweeps;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use glam::Vec2;

use crate::movable::turn_about_centroid;
use crate::tree::Tree;
use crate::view::{AsView, Convex, View};
use crate::{Aabb, Geometry, Movable, PolygonError, Pose, Shape, check, outline, tolerance};

pub(crate) use proximity::{closest_point, contains, distance, intersects, manifold};
pub(crate) use push::contact;
pub(crate) use sweeps::sweep;

/// Several convex shapes that act as one: the hitboxes of a sprite, a concave outline, a level.
///
/// The parts may overlap. They are kept in a tree, so a query visits only those near it, and are
/// shared between clones.
///
/// ```
/// # use carom_geometry::prelude::*;
/// let head = Circle::new([0.0, 9.0], 1.0);
/// let body = Capsule::new([0.0, 2.0], [0.0, 6.0], 2.0);
/// let enemy = Compound::new([Shape::from(head), Shape::from(body)]);
///
/// let (part, hit) = enemy.raycast_part([-5.0, 9.0], [10.0, 0.0]).unwrap();
/// assert_eq!((part, hit.t), (0, 0.4));
/// ```
#[derive(Clone)]
pub struct Compound {
    /// A copy of the tree's, so that a query that misses follows no pointer.
    pub(crate) bounds: Aabb,
    contents: Arc<Contents>,
}

struct Contents {
    parts: Vec<Shape>,
    tree: Tree,
}

impl Compound {
    /// Joins `parts`, in their order. A compound among them is replaced by its own parts.
    ///
    /// # Panics
    /// If there are no parts.
    #[track_caller]
    pub fn new(parts: impl IntoIterator<Item = impl Into<Shape>>) -> Self {
        let mut flat = Vec::new();
        for part in parts {
            flat.extend_from_slice(part.into().parts());
        }
        check::or_panic(check::try_part_count(flat.len()));
        Self::assemble(Tree::new(flat.iter().map(Shape::bounds)), flat)
    }

    /// Cuts an outline, concave or not and wound either way, into convex polygons.
    ///
    /// The outline may touch itself, at points or along edges, as that of a traced sprite does.
    /// A spike with no width is dropped.
    ///
    /// # Errors
    /// If a point is not finite, or the outline is flat or crosses itself: two edges cut through
    /// each other, or it goes round some area twice or the wrong way.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let dart = Compound::from_outline(&[[0.0, 0.0], [6.0, 2.0], [0.0, 4.0], [1.0, 2.0]]).unwrap();
    /// assert_eq!(dart.parts().len(), 2);
    /// assert!(!dart.contains([0.5, 2.0]));
    /// ```
    pub fn from_outline(points: &[impl Into<Vec2> + Copy]) -> Result<Self, PolygonError> {
        outline::convex_parts(&outline::checked_points(points)?).map(Self::new)
    }

    /// The convex parts.
    #[inline]
    pub fn parts(&self) -> &[Shape] {
        &self.contents.parts
    }

    /// The index of each part that intersects `other`, in no particular order.
    ///
    /// ```
    /// # use carom_geometry::prelude::*;
    /// let eyes = Compound::new([Circle::new([-2.0, 0.0], 1.0), Circle::new([2.0, 0.0], 1.0)]);
    /// assert!(eyes.parts_touching(&Circle::new([3.0, 0.0], 0.5)).eq([1]));
    /// ```
    pub fn parts_touching(&self, other: &impl Geometry) -> impl Iterator<Item = usize> {
        let region = other.bounds().grown(tolerance(&self.bounds(), &other.bounds()));
        let near = self.tree().touching(region).map(|(index, _)| index);
        near.filter(move |&index| self.parts()[index].intersects(other))
    }

    #[inline]
    fn tree(&self) -> &Tree {
        &self.contents.tree
    }

    /// The parts whose boxes touch `region`.
    #[inline]
    pub(crate) fn parts_near(&self, region: Aabb) -> impl Iterator<Item = Convex<'_>> {
        self.tree().touching(region).map(|(index, _)| self.part(index))
    }

    #[inline(always)]
    fn part(&self, index: usize) -> Convex<'_> {
        match self.parts()[index].view() {
            View::Convex(part) => part,
            View::Compound(_) => unreachable!("a compound flattens the compounds it is given"),
        }
    }

    fn map(&self, change: impl Fn(&Shape) -> Shape) -> Self {
        let parts: Vec<Shape> = self.parts().iter().map(change).collect();
        Self::assemble(self.tree().refitted(|index| parts[index].bounds()), parts)
    }

    fn assemble(tree: Tree, parts: Vec<Shape>) -> Self {
        Self { bounds: tree.bounds(), contents: Arc::new(Contents { parts, tree }) }
    }
}

impl Movable for Compound {
    type Turned = Self;

    #[track_caller]
    fn translated(&self, offset: impl Into<Vec2>) -> Self {
        let offset = check::vector("offset", offset);
        self.map(|part| part.translated(offset))
    }

    fn placed(&self, pose: Pose) -> Self {
        self.map(|part| part.placed(pose))
    }

    #[track_caller]
    fn rotated(&self, angle: f32) -> Self {
        let pose = turn_about_centroid(self, angle);
        self.map(|part| match part.placed(pose) {
            Shape::Polygon(polygon) => polygon.renormalized().into(),
            other => other,
        })
    }
}

impl PartialEq for Compound {
    fn eq(&self, other: &Self) -> bool {
        self.parts() == other.parts()
    }
}

impl fmt::Debug for Compound {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Compound").field(&self.parts()).finish()
    }
}
