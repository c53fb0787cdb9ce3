//! Rays and sweeps against several things at once.

use glam::Vec2;

use crate::answers::Impact;
use crate::convex::boxes::strip_times;
use crate::view::{AsView, Convex, View};
use crate::{Aabb, Circle, Compound, Geometry, Hit, check, convex, math, tolerance};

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
        let rank = |impact: Impact| (!impact.hit.started_inside, impact.on_corner);
        let is_better = self.found.is_none_or(|(_, best)| {
            let lead = (best.hit.t - impact.hit.t) * self.speed;
            let is_tie = lead.abs() <= skin && rank(impact) != rank(best);
            if is_tie { rank(impact) < rank(best) } else { lead > 0.0 }
        });
        if is_better {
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

/// The time at which `mover` comes within `skin` of `obstacle`: infinite if it never does.
#[inline]
fn arrival(mover: &Aabb, motion: Vec2, obstacle: &Aabb, skin: f32) -> f32 {
    let grown = Aabb { min: obstacle.min - mover.max, max: obstacle.max - mover.min };
    let (enter, leave) = strip_times(Vec2::ZERO, motion, &grown.grown(2.0 * skin));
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
    let (index, impact) = first.found?;
    // The way out of one part may lead into the next.
    let inside = impact.hit.started_inside.then(|| super::contact(mover, obstacle)).flatten();
    Some((index, inside.map_or(impact, |contact| Impact::plain(Hit::inside(contact)))))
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

    fn first_on_ray(&self, origin: Vec2, motion: Vec2) -> Option<(usize, Hit)> {
        let start = Aabb::at(origin);
        let skin = tolerance(&start, &self.bounds());
        let mut first = First::new(motion);
        self.tree().search(
            1.0,
            |bounds| arrival(&start, motion, bounds, skin),
            |index| {
                let part = self.part(index);
                if let Some(hit) = convex::raycast(part, origin, motion) {
                    // A face with another part against it is a seam, which a ray meets only at its end.
                    let skin = tolerance(&start, &part.bounds());
                    let is_tie = first.found.is_some_and(|(_, best)| {
                        ((best.hit.t - hit.t) * first.speed).abs() <= skin
                    });
                    let is_seam = |hit: Hit| self.contains(hit.point + hit.normal * (4.0 * skin));
                    if is_tie && let Some((_, best)) = &mut first.found {
                        best.on_corner = is_seam(best.hit);
                    }
                    first.offer(index, Impact { hit, on_corner: is_tie && is_seam(hit) }, skin);
                }
                first.limit()
            },
        );
        let (index, Impact { mut hit, .. }) = first.found?;
        let point = Circle::point(origin);
        if hit.started_inside
            && let Some(contact) = super::contact(View::Convex(Convex::Circle(&point)), self.view())
        {
            hit.normal = -contact.normal;
        }
        Some((index, hit))
    }
}
