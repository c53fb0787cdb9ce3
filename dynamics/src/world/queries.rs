//! Asking what is where. The answers are always current: no step is needed after a change.

use carom_geometry::prelude::*;
use carom_geometry::{sweep_first, tolerance};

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
        let (first, _) =
            self.first_hits(start, motion, 0.0, filter.into(), |part| part.raycast(origin, motion));
        first.map(|(proxy, hit)| (self.body_part(proxy), hit))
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
        let (mut proxy, mut hit) = first?;
        if !tied.is_empty() {
            // At a seam, the face of one tile must win over the corner of the next.
            tied.push(proxy);
            let (winner, its_hit) =
                sweep_first(&shape, motion, tied.iter().map(|&proxy| self.placed_part(proxy)))?;
            (proxy, hit) = (tied[winner], its_hit);
        }
        Some((self.body_part(proxy), hit))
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

    /// The first hit, and the other proxies that are hit within `slack` of the same share of the motion.
    fn first_hits(
        &self,
        start: Aabb,
        motion: Vec2,
        slack: f32,
        filter: Filter,
        cast: impl Fn(&Shape) -> Option<Hit>,
    ) -> (Option<(u32, Hit)>, Vec<u32>) {
        let (mut first, mut runners_up) = (None::<(u32, Hit)>, Vec::new());
        self.index.cast(start, motion, |proxy| {
            if self.is_visible(proxy, filter)
                && let Some(hit) = cast(&self.placed_part(proxy))
            {
                let (old_proxy, old) = *first.get_or_insert((proxy, hit));
                let is_earlier = hit.t < old.t;
                if is_earlier {
                    first = Some((proxy, hit));
                }
                if old_proxy != proxy && (hit.t - old.t).abs() < slack {
                    runners_up.push(if is_earlier { old_proxy } else { proxy });
                }
            }
            first.map_or(1.0, |(_, hit)| hit.t + slack)
        });
        (first, runners_up)
    }
}
