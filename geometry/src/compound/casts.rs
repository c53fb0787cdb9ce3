//! Rays and sweeps against several things at once.

use glam::Vec2;

use crate::answers::Impact;
use crate::convex::boxes::{grown_by, strip_times};
use crate::path::Path;
use crate::tolerance::same_direction;
use crate::view::{AsView, Convex, View};
use crate::{Aabb, Compound, Geometry, Hit, check, convex, math, tolerance};

/// The first of `obstacles` that `mover` would hit on its way along `motion`, and its index.
///
/// Prefer this to the least `t` of separate [sweeps](Geometry::sweep). A box that runs along a tile
/// floor under gravity hits the top of one tile and the corner of the next at the same moment, and
/// here the face wins.
///
/// # Panics
/// If `motion` is not finite.
///
/// ```
/// # use carom_geometry::{prelude::*, sweep_first};
/// let tiles = [16.0, 0.0].map(|x| Aabb::from_corner([x, 16.0], [16.0, 16.0]));
/// let player = Aabb::from_corner([0.0, 0.0], [16.0, 16.0]);
/// let (tile, hit) = sweep_first(&player, [1.0, 5.0], &tiles).unwrap();
/// assert_eq!((tile, hit.normal), (1, -Vec2::Y));
/// ```
#[track_caller]
pub fn sweep_first(
    mover: &impl Geometry,
    motion: impl Into<Vec2>,
    obstacles: impl IntoIterator<Item = impl Geometry>,
) -> Option<(usize, Hit)> {
    let motion = check::vector("motion", motion);
    let (bounds, mut first) = (mover.bounds(), First::new(motion));
    for (index, obstacle) in obstacles.into_iter().enumerate() {
        if let Some(impact) = sweep_any(mover.view(), motion, obstacle.view()) {
            first.offer(index, impact, tolerance(&bounds, &obstacle.bounds()));
        }
    }
    first.found.map(|(index, impact)| (index, impact.hit))
}

/// The earliest impact so far.
struct First {
    found: Option<(usize, Impact)>,
    speed: f32,
}

impl First {
    fn new(motion: Vec2) -> Self {
        Self { found: None, speed: math::max(motion.length(), f32::MIN_POSITIVE) }
    }

    /// Among impacts within `skin` of each other, an overlap beats a face and a face a corner.
    fn offer(&mut self, index: usize, impact: Impact, skin: f32) {
        let rank = |impact: &Impact| (!impact.hit.started_inside, impact.other_normal.is_some());
        let Some((_, best)) = &mut self.found else { return self.found = Some((index, impact)) };
        let lead = (best.hit.t - impact.hit.t) * self.speed;
        let is_tie = lead.abs() <= skin;
        let is_better = if is_tie && rank(&impact) != rank(best) {
            rank(&impact) < rank(best)
        } else {
            lead > 0.0
        };
        if is_tie && let Some(normal) = shared_normal(best, &impact) {
            *best = Impact::plain(Hit { normal, t: best.hit.t.min(impact.hit.t), ..best.hit });
        } else if is_better {
            self.found = Some((index, impact));
        }
    }

    /// The latest time that is still worth a look.
    fn limit(&self) -> f32 {
        match self.found {
            Some((_, impact)) if impact.hit.started_inside => -1.0,
            Some((_, impact)) => impact.hit.t,
            None => 1.0,
        }
    }
}

/// Two corners side by side make a face, and its normal is the one that both could have.
fn shared_normal(a: &Impact, b: &Impact) -> Option<Vec2> {
    let [of_a, of_b] = [[a.hit.normal, a.other_normal?], [b.hit.normal, b.other_normal?]];
    of_a.into_iter().find(|&normal| of_b.iter().any(|&other| same_direction(normal, other)))
}

/// The time at which `mover` comes within `skin` of `obstacle`: infinite if it never does.
#[inline]
fn arrival(mover: &Aabb, motion: Vec2, obstacle: &Aabb, skin: f32) -> f32 {
    let (enter, leave) =
        strip_times(Vec2::ZERO, motion, &grown_by(obstacle, mover).grown(2.0 * skin));
    let t = math::max(enter.max_element(), 0.0);
    if t <= leave.min_element() { t } else { f32::INFINITY }
}

#[inline(always)]
pub(crate) fn sweep_any(mover: View<'_>, motion: Vec2, obstacle: View<'_>) -> Option<Impact> {
    match (mover, obstacle) {
        (View::Convex(a), View::Convex(b)) => convex::sweep(a, motion, b),
        _ => sweep_parts(mover, motion, obstacle).map(|(_, impact)| impact),
    }
}

/// The first impact, and the part of the obstacle that takes it.
fn sweep_parts(mover: View<'_>, motion: Vec2, obstacle: View<'_>) -> Option<(usize, Impact)> {
    let whole = obstacle.bounds();
    let skin = tolerance(&mover.bounds(), &whole);
    let mut first = First::new(motion);
    mover.search(
        1.0,
        |bounds| arrival(bounds, motion, &whole, skin),
        |_, moving| {
            let start = moving.bounds();
            obstacle.search(
                first.limit(),
                |bounds| arrival(&start, motion, bounds, skin),
                |index, part| {
                    if let Some(impact) = convex::sweep(moving, motion, part) {
                        first.offer(index, impact, tolerance(&start, &part.bounds()));
                    }
                    first.limit()
                },
            )
        },
    );
    if let (View::Convex(mover), View::Compound(level)) = (mover, obstacle) {
        // The rays run beside the mover, so a part's own answer for the same place is more exact.
        if let Some((index, hit)) = level.seam_ahead(mover, motion, skin)
            && first
                .found
                .is_none_or(|(_, best)| (best.hit.t - hit.t) * -motion.dot(hit.normal) > 4.0 * skin)
        {
            first.found = Some((index, Impact::plain(hit)));
        }
        if let Some((_, Impact { hit, other_normal: Some(other) })) = &mut first.found
            && level.is_seam(hit, skin)
        {
            hit.normal = *other;
        }
    }
    first.found
}

impl Compound {
    /// As `mover.sweep(motion, self)`, with the index of the part that is hit.
    ///
    /// # Panics
    /// If `motion` is not finite.
    #[track_caller]
    pub fn sweep_part(
        &self,
        mover: &impl Geometry,
        motion: impl Into<Vec2>,
    ) -> Option<(usize, Hit)> {
        let motion = check::vector("motion", motion);
        sweep_parts(mover.view(), motion, self.view()).map(|(index, impact)| (index, impact.hit))
    }

    /// As [`raycast`](Geometry::raycast), with the index of the part that is hit.
    ///
    /// # Panics
    /// If `origin` or `motion` is not finite.
    #[track_caller]
    pub fn raycast_part(
        &self,
        origin: impl Into<Vec2>,
        motion: impl Into<Vec2>,
    ) -> Option<(usize, Hit)> {
        self.first_on_ray(check::vector("origin", origin), check::vector("motion", motion))
    }

    /// Whether another part lies against the face that was hit.
    fn is_seam(&self, hit: &Hit, skin: f32) -> bool {
        super::contains(self, hit.point + hit.normal * (2.0 * skin))
    }

    /// A point, or a segment moving along itself, only grazes the parts on both sides of a seam.
    /// Rays on both sides of it find where it would go in.
    fn seam_ahead(&self, mover: Convex<'_>, motion: Vec2, skin: f32) -> Option<(usize, Hit)> {
        if !mover.is_thin() {
            return None;
        }
        let Path { direction, length, .. } = Path::new(Vec2::ZERO, motion);
        let mut room = None;
        let hull = mover.hull(&mut room);
        let tip = hull.vertices[hull.support(direction)];
        if length == 0.0 || hull.shadow(tip, direction.perp()).width() > skin {
            return None;
        }
        let origins = [2.0, -2.0].map(|side| tip + direction.perp() * (side * skin));
        let [left, right] = origins.map(|origin| self.first_on_ray(origin, motion));
        let (index, hit) = core::cmp::max_by(left?, right?, |a, b| a.1.t.total_cmp(&b.1.t));
        let point = tip + motion * hit.t;
        let just_in = motion * hit.t + direction * (2.0 * skin);
        let is_closed = origins.iter().all(|&origin| super::contains(self, origin + just_in))
            && self.closest_point(point).distance(point) <= skin
            && hit.normal.dot(direction) < 0.0;
        is_closed.then_some((index, Hit::outside(hit.t, point, hit.normal)))
    }

    fn first_on_ray(&self, origin: Vec2, motion: Vec2) -> Option<(usize, Hit)> {
        let start = Aabb::at(origin);
        let skin = tolerance(&start, &self.bounds());
        let mut first = First::new(motion);
        let visit = |index| {
            let part = self.part(index);
            if let Some(hit) = convex::raycast(part, origin, motion) {
                // A ray that meets two parts at once may be at the end of a seam.
                let skin = tolerance(&start, &part.bounds());
                let is_tie = |best: &Hit| (best.t - hit.t).abs() * first.speed <= skin;
                match first.found.filter(|(_, best)| is_tie(&best.hit) && !hit.started_inside) {
                    Some((_, best)) if self.is_seam(&best.hit, skin) => {
                        first.found = Some((index, Impact::plain(hit)));
                    }
                    Some(_) if self.is_seam(&hit, skin) => {}
                    _ => first.offer(index, Impact::plain(hit), skin),
                }
            }
            first.limit()
        };
        self.tree().search(1.0, |bounds| arrival(&start, motion, bounds, skin), visit);
        first.found.map(|(index, impact)| (index, impact.hit))
    }
}
