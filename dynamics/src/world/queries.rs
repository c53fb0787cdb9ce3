//! Asking what is where. The answers are always current: no step is needed after a change.

use carom_geometry::prelude::*;
use carom_geometry::{sweep_first, tolerance};

use super::bodies::PartIndex;
use super::{BodyPart, World};
use crate::{Body, BodyId, Layers, check};

/// Which bodies a query sees. A set of [`Layers`] converts into one.
///
/// ```
/// # use carom_dynamics::prelude::*;
/// # let mut world = World::new(Vec2::ZERO);
/// # let player = world.add(Body::dynamic(Circle::new([0.0, 0.0], 1.0)));
/// let others = Filter::ALL.with_sensors().except(player);
/// assert!(world.raycast([0.0, 0.0], [100.0, 0.0], others).is_none());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    layers: Layers,
    sees_sensors: bool,
    /// Those that are there come first.
    except: [Option<BodyId>; Self::MOST_EXCEPTIONS],
}

impl Filter {
    /// The most bodies that [`Self::except`] can leave out. For more, give them a layer.
    pub const MOST_EXCEPTIONS: usize = 8;

    /// Every body that is not a sensor.
    pub const ALL: Self = Self::on(Layers::ALL);

    /// The bodies, other than sensors, that are on one of these layers.
    pub const fn on(layers: Layers) -> Self {
        Self { layers, sees_sensors: false, except: [None; _] }
    }

    /// Sees sensors too.
    #[must_use]
    pub const fn with_sensors(self) -> Self {
        Self { sees_sensors: true, ..self }
    }

    /// Does not see this body, such as the one that is looking, nor those that it was told of before.
    ///
    /// # Panics
    /// If that makes more than [`Self::MOST_EXCEPTIONS`].
    #[must_use]
    #[track_caller]
    pub const fn except(mut self, id: BodyId) -> Self {
        let mut place = 0;
        while self.except[place].is_some() {
            place += 1;
            assert!(place < Self::MOST_EXCEPTIONS, "a filter can leave out at most 8 bodies");
        }
        self.except[place] = Some(id);
        self
    }
}

impl From<Layers> for Filter {
    fn from(layers: Layers) -> Self {
        Self::on(layers)
    }
}

impl World {
    /// The parts that hold `point`.
    ///
    /// # Panics
    /// If `point` is not finite.
    #[track_caller]
    pub fn at_point(&self, point: impl Into<Vec2>, filter: impl Into<Filter>) -> Vec<BodyPart> {
        let point = check::finite_vector("point", point);
        self.parts_where(Aabb { min: point, max: point }, filter.into(), |part| {
            part.contains(point)
        })
    }

    /// The parts that intersect `shape`.
    #[track_caller]
    pub fn overlapping(&self, shape: impl Into<Shape>, filter: impl Into<Filter>) -> Vec<BodyPart> {
        let shape = shape.into();
        self.parts_where(shape.bounds(), filter.into(), |part| part.intersects(&shape))
    }

    /// The first part on the way from `origin` to `origin + motion`. One-way surfaces stop a ray
    /// from any side.
    ///
    /// ```
    /// # use carom_dynamics::prelude::*;
    /// let mut world = World::new(Vec2::ZERO);
    /// let wall = world.add(Body::fixed(Aabb::new([5.0, -1.0], [6.0, 1.0])));
    /// let (part, hit) = world.raycast([0.0, 0.0], [10.0, 0.0], Filter::ALL).unwrap();
    /// assert_eq!((part.id, hit.t), (wall, 0.5));
    /// ```
    ///
    /// # Panics
    /// If `origin` or `motion` is not finite.
    #[track_caller]
    pub fn raycast(
        &self,
        origin: impl Into<Vec2>,
        motion: impl Into<Vec2>,
        filter: impl Into<Filter>,
    ) -> Option<(BodyPart, Hit)> {
        let origin = check::finite_vector("origin", origin);
        let motion = check::finite_vector("motion", motion);
        let start = Aabb { min: origin, max: origin };
        let (first, _) =
            self.first_hits(start, motion, 0.0, filter.into(), |part| part.raycast(origin, motion));
        first.map(|(index, hit)| (self.state.bodies.describe(index), hit))
    }

    /// The first part that `shape` would hit if it moved by `motion` while the world stood still.
    /// One-way surfaces stop it from any side.
    ///
    /// # Panics
    /// If `motion` is not finite.
    #[track_caller]
    pub fn sweep(
        &self,
        shape: impl Into<Shape>,
        motion: impl Into<Vec2>,
        filter: impl Into<Filter>,
    ) -> Option<(BodyPart, Hit)> {
        let (shape, motion) = (shape.into(), check::finite_vector("motion", motion));
        let start = shape.bounds();
        let slack = 4.0 * tolerance(&start, &start.translated(motion)) / motion.length();
        let (first, mut tied) =
            self.first_hits(start, motion, slack, filter.into(), |part| shape.sweep(motion, part));
        let (mut index, mut hit) = first?;
        if !tied.is_empty() {
            // At a seam, the face of one tile must win over the corner of the next.
            tied.push(index);
            let (winner, its_hit) = sweep_first(
                &shape,
                motion,
                tied.iter().map(|&index| self.state.bodies.placed(index)),
            )?;
            (index, hit) = (tied[winner], its_hit);
        }
        Some((self.state.bodies.describe(index), hit))
    }

    /// Calls `visit` with each part that may intersect `area`, its body, and its shape where it
    /// now is. This is the query to build others from: it allocates nothing for simple shapes.
    #[inline]
    pub fn visit_near(
        &self,
        area: Aabb,
        filter: impl Into<Filter>,
        mut visit: impl FnMut(BodyPart, &Body, Shape),
    ) {
        let filter = filter.into();
        self.state.index.query(&area, |index| {
            if self.is_visible(index, &filter) {
                visit(
                    self.state.bodies.describe(index),
                    &self.state.bodies.owner_and_shape(index).0.body,
                    self.state.bodies.placed(index),
                );
            }
        });
    }

    #[inline]
    fn is_visible(&self, index: PartIndex, filter: &Filter) -> bool {
        let (entry, _) = self.state.bodies.owner_and_shape(index);
        filter.layers.overlaps(entry.body.layers())
            && (filter.sees_sensors || !entry.body.is_sensor())
            && !filter.except.iter().map_while(|&id| id).any(|id| id == entry.id)
    }

    fn parts_where(
        &self,
        area: Aabb,
        filter: Filter,
        test: impl Fn(&Shape) -> bool,
    ) -> Vec<BodyPart> {
        let mut found = Vec::new();
        self.state.index.query(&area, |index| {
            if self.is_visible(index, &filter) && test(&self.state.bodies.placed(index)) {
                found.push(self.state.bodies.describe(index));
            }
        });
        found
    }

    /// The first hit, and the other parts that are hit within `slack` of the same share of the motion.
    fn first_hits(
        &self,
        start: Aabb,
        motion: Vec2,
        slack: f32,
        filter: Filter,
        cast: impl Fn(&Shape) -> Option<Hit>,
    ) -> (Option<(PartIndex, Hit)>, Vec<PartIndex>) {
        let (mut first, mut runners_up) = (None::<(PartIndex, Hit)>, Vec::new());
        self.state.index.cast(start, motion, |index| {
            if self.is_visible(index, &filter)
                && let Some(hit) = cast(&self.state.bodies.placed(index))
            {
                let (old_index, old) = *first.get_or_insert((index, hit));
                let is_earlier = hit.t < old.t;
                if is_earlier {
                    first = Some((index, hit));
                }
                if old_index != index && (hit.t - old.t).abs() < slack {
                    runners_up.push(if is_earlier { old_index } else { index });
                }
            }
            first.map_or(1.0, |(_, hit)| hit.t + slack)
        });
        (first, runners_up)
    }
}
