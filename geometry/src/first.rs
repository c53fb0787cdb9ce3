//! Which of several hits comes first, and which wins a tie.

use glam::Vec2;

use crate::geometry::sweep_any;
use crate::tolerance::same_direction;
use crate::{Geometry, Hit, check, math, tolerance};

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

/// A sweep's hit, with what is needed to settle a tie between obstacles.
#[derive(Clone, Copy)]
pub(crate) struct Impact {
    pub(crate) hit: Hit,
    /// If a corner met a corner, the normal that would have done as well.
    pub(crate) other_normal: Option<Vec2>,
}

impl Impact {
    #[inline]
    pub(crate) fn plain(hit: Hit) -> Self {
        Self { hit, other_normal: None }
    }
}

/// The earliest impact so far.
pub(crate) struct First {
    /// With the index of its obstacle.
    pub(crate) found: Option<(usize, Impact)>,
    /// The length of the motion, which turns a difference of times into a distance.
    pub(crate) speed: f32,
}

impl First {
    #[inline]
    pub(crate) fn new(motion: Vec2) -> Self {
        Self { found: None, speed: math::max(motion.length(), f32::MIN_POSITIVE) }
    }

    /// Among impacts within `skin` of each other, an overlap beats a face and a face a corner.
    pub(crate) fn offer(&mut self, index: usize, impact: Impact, skin: f32) {
        let rank = |impact: &Impact| (!impact.hit.started_inside, impact.other_normal.is_some());
        let Some((best_index, best)) = self.found else {
            return self.found = Some((index, impact));
        };
        let lead = (best.hit.t - impact.hit.t) * self.speed;
        let is_tie = lead.abs() <= skin;
        let is_better = if is_tie && rank(&impact) != rank(&best) {
            rank(&impact) < rank(&best)
        } else {
            lead > 0.0
        };
        if is_tie && let Some(normal) = shared_normal(&best, &impact) {
            let (index, hit) =
                if lead > 0.0 { (index, impact.hit) } else { (best_index, best.hit) };
            self.found = Some((index, Impact::plain(Hit { normal, ..hit })));
        } else if is_better {
            self.found = Some((index, impact));
        }
    }

    /// The latest time that is still worth a look.
    #[inline]
    pub(crate) fn limit(&self) -> f32 {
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
