//! Asking what is where. The answers are always current: no step is needed after a change.

use carom_geometry::prelude::*;

use super::{BodyId, BodyPart, World};
use crate::{Body, Layers, check};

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
    except: Option<BodyId>,
}

impl Filter {
    /// Every body that is not a sensor.
    pub const ALL: Self = Self::on(Layers::ALL);

    /// The bodies, other than sensors, that are on one of these layers.
    pub const fn on(layers: Layers) -> Self {
        Self { layers, sees_sensors: false, except: None }
    }

    /// Sees sensors too.
    #[must_use]
    pub const fn with_sensors(self) -> Self {
        Self { sees_sensors: true, ..self }
    }

    /// Does not see this body, such as the one that is looking.
    #[must_use]
    pub const fn except(self, id: BodyId) -> Self {
        Self { except: Some(id), ..self }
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
        self.first_part_hit(start, motion, filter.into(), |part| part.raycast(origin, motion))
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
        self.first_part_hit(shape.bounds(), motion, filter.into(), |part| shape.sweep(motion, part))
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
        self.index.query(&area, |proxy| {
            if self.is_visible(proxy, filter) {
                visit(self.body_part(proxy), self.body_of(proxy), self.placed_part(proxy));
            }
        });
    }

    #[inline]
    fn is_visible(&self, proxy: u32, filter: Filter) -> bool {
        let proxy = &self.index.proxies[proxy];
        filter.layers.overlaps(proxy.kinship.membership.on)
            && (filter.sees_sensors || !proxy.kinship.is_sensor)
            && filter.except != Some(proxy.id)
    }

    #[inline(always)]
    fn placed_part(&self, proxy: u32) -> Shape {
        let body = self.body_of(proxy);
        body.local_shape().parts()[self.index.proxies[proxy].part as usize].placed(body.pose)
    }

    fn parts_where(
        &self,
        area: Aabb,
        filter: Filter,
        test: impl Fn(&Shape) -> bool,
    ) -> Vec<BodyPart> {
        let mut found = Vec::new();
        self.index.query(&area, |proxy| {
            if self.is_visible(proxy, filter) && test(&self.placed_part(proxy)) {
                found.push(self.body_part(proxy));
            }
        });
        found
    }

    fn first_part_hit(
        &self,
        start: Aabb,
        motion: Vec2,
        filter: Filter,
        cast: impl Fn(&Shape) -> Option<Hit>,
    ) -> Option<(BodyPart, Hit)> {
        let mut first: Option<(u32, Hit)> = None;
        self.index.cast(start, motion, |proxy| {
            let hit =
                if self.is_visible(proxy, filter) { cast(&self.placed_part(proxy)) } else { None };
            if let Some(hit) = hit.filter(|hit| first.is_none_or(|(_, first)| hit.t < first.t)) {
                first = Some((proxy, hit));
            }
            first.map_or(1.0, |(_, hit)| hit.t)
        });
        first.map(|(proxy, hit)| (self.body_part(proxy), hit))
    }
}
