//! Which of the parts around a mover would stop it first.

use carom_geometry::prelude::*;
use carom_geometry::{sweep_first, tolerance};

use super::obstacles::{Obstacle, Stop};
use super::tolerances::{MOST_STRETCHES, STRETCH, TIE};
use super::trip::Trip;

/// The solid parts that a sweep takes notice of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Against {
    Everything,
    /// For a mover that is being carried or shoved, and so may be inside what moves it.
    StillParts,
}

impl Trip<'_> {
    /// The first thing that would stop the mover on its way from `from` to `from + motion`.
    pub(super) fn first_stop(
        &mut self,
        from: Vec2,
        motion: Vec2,
        against: Against,
    ) -> Option<Stop> {
        let shape = self.mover.local_shape.translated(from);
        self.stretches(from, motion).find_map(|(area, end)| {
            self.look_around(area);
            let near = self.mover.surroundings.solid.iter().filter(|obstacle| {
                obstacle.bounds.intersects(&area)
                    && (against == Against::Everything || !obstacle.is_moving)
            });
            let stops = near.filter_map(|it| Some((it, it.stop(&shape, motion, self.feeler)?)));
            let (_, stop) = stops.reduce(|a, b| self.first_of(&shape, motion, [a, b]))?;
            (stop.hit.t <= end).then_some(stop)
        })
    }

    /// At a seam, the face of one tile must win over the corner of the next. The face is the one
    /// that would still be in the way after a slide along the other.
    fn first_of<'a>(
        &self,
        shape: &Shape,
        motion: Vec2,
        both: [(&'a Obstacle, Stop); 2],
    ) -> (&'a Obstacle, Stop) {
        let [(a, Stop { hit: on_a, .. }), (b, Stop { hit: on_b, .. })] = both;
        let lead = (on_a.t - on_b.t).abs() * motion.length();
        if on_a.normal == on_b.normal || lead > TIE * tolerance(&a.bounds, &b.bounds) {
            return both[usize::from(on_b.t < on_a.t)];
        }
        let outlasts = |obstacle: &Obstacle, other: Hit| {
            let slide = motion.reject_from_normalized(other.normal);
            obstacle.stop(&shape.translated(motion * other.t), slide, self.feeler).is_some()
        };
        match (outlasts(a, on_b), outlasts(b, on_a)) {
            (true, false) => both[0],
            (false, true) => both[1],
            // Two faces, or two corners, which may make a face together.
            _ => sweep_first(shape, motion, [&a.shape, &b.shape])
                .map_or(both[0], |(index, hit)| (both[index].0, Stop { hit, ..both[index].1 })),
        }
    }

    /// Cuts a path into stretches, and gives the box around each and the `t` at which it ends.
    pub(super) fn stretches(
        &self,
        from: Vec2,
        motion: Vec2,
    ) -> impl Iterator<Item = (Aabb, f32)> + use<> {
        let (start, feeler) = (self.mover.bounds_at(from), self.feeler);
        let longest = STRETCH * start.size().max_element();
        let length = motion.abs().max_element();
        let count = if length <= longest { 1.0 } else { (length / longest).min(MOST_STRETCHES) };
        let count = count as u16;
        let at = move |t: f32| Aabb { min: start.min + motion * t, max: start.max + motion * t };
        (0..count).map(move |index| {
            let [begin, end] = [index, index + 1].map(|it| f32::from(it) / f32::from(count));
            (at(begin).union(&at(end)).grown(feeler), end)
        })
    }
}
