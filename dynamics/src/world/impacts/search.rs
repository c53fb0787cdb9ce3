//! Finding the moment at which two parts meet.

use carom_geometry::glam::Vec4Swizzles;

use crate::closing_speed;
use crate::world::World;
use crate::world::contacts::{Terms, Touch};
use crate::world::pairs::{Place, Report};
use crate::world::tolerances::*;

/// Which hits a search is after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Need {
    /// The solver has left this pair alone, so nothing else will stop it.
    AnyHit,
    /// A slow hit can wait for the solver.
    FastHit,
}

/// Two parts at the moment that they meet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub(super) time: f32,
    pub(super) touch: Touch,
    /// If not, the search gave up, and `time` is only as far as it is safe to go.
    pub(super) is_certain: bool,
}

impl World {
    /// The first hit of a pair between `from` and the end of the move. Also makes the pair due if
    /// the solver will need a fresh view of it.
    #[inline]
    pub(super) fn search(
        &mut self,
        index: u32,
        from: f32,
        need: Need,
    ) -> Option<(Terms, Sighting)> {
        let pair = &self.pairs[index];
        let (plane, role, place) = (pair.plane, pair.role, pair.place);
        let clearance_at = |time: f32| plane.clearance(self.outlooks_of(pair, time));
        let (at_first, at_end) = (clearance_at(from), clearance_at(0.0));
        let is_due = match place {
            Place::Seated(_) => need == Need::AnyHit,
            _ => need == Need::AnyHit || at_end.min(clearance_at(self.clock.ahead)) < 0.0,
        };
        let is_known = at_first > f32::NEG_INFINITY;
        let velocities = self.velocities_of(pair);
        let is_closing = closing_speed(velocities[0].xy(), velocities[1].xy(), plane.normal) > 0.0;
        let is_told = role.has_sensor && pair.report == Report::Touching;
        if is_due {
            self.pairs.set_due(index);
        }
        if is_told || at_end > 0.0 || is_known && !is_closing && at_end >= at_first {
            return None;
        }

        let pair = &self.pairs[index];
        let [a, b] = self.traits_of(pair);
        let terms = Terms::of([&a, &b], &self.clock);
        let spin =
            |side: usize, radius: f32| if radius > 0.0 { velocities[side].z.abs() } else { 0.0 };
        let spins = [spin(0, a.swing_radius), spin(1, b.swing_radius)];
        let turning = Turning {
            radians_per_second: spins[0].max(spins[1]),
            outline_speed: spins[0] * a.swing_radius + spins[1] * b.swing_radius,
        };
        let is_whirling =
            a.is_whirling(spins[0], &self.clock) || b.is_whirling(spins[1], &self.clock);
        let mut least_speed = 0.0;
        if need == Need::FastHit && is_known && !role.has_sensor {
            let gap = at_first + terms.margin;
            least_speed = terms.impact_speed(gap, velocities, &self.clock);
            let fastest = closing_speed(velocities[0].xy(), velocities[1].xy(), plane.normal)
                + turning.outline_speed;
            let stays_apart = at_end + terms.margin > PARTING_GAP * terms.thickness;
            if stays_apart || fastest <= least_speed {
                return None;
            }
        }

        let sighting = self.close_in(index, from, least_speed, &terms, turning);
        if is_whirling || !matches!(place, Place::Seated(seat) if self.solver.is_loaded(seat)) {
            self.pairs.set_due(index);
        }
        let sighting = sighting?;
        let counts =
            role.has_sensor || self.is_solid(index, &sighting.touch, &terms, sighting.time);
        counts.then_some((terms, sighting))
    }

    /// Newton's method on the gap: measure it, skip to when it would close, and measure again.
    ///
    /// Between convex shapes that do not turn, the gap closes ever more slowly, so no skip can
    /// overshoot. Once the gap stops closing, the shapes have missed.
    fn close_in(
        &self,
        index: u32,
        mut time: f32,
        least_speed: f32,
        terms: &Terms,
        turning: Turning,
    ) -> Option<Sighting> {
        let pair = &self.pairs[index];
        let velocities = self.velocities_of(pair);
        for look in 1.. {
            let touch = self.measure(pair, time);
            let touching_gap = touch.touching_gap(terms.thickness);
            let mut skip = f32::INFINITY;
            let mut is_hit = pair.role.has_sensor && touch.gap() <= touching_gap;
            for point in touch.points() {
                let closing = point.closing_along(touch.normal, velocities);
                if point.gap <= touching_gap {
                    is_hit |= closing > least_speed.max(SLOWEST_BOUNCE * terms.thickness);
                } else if closing > 0.0 {
                    // Aim just short, so that rounding cannot carry a point through a segment.
                    skip = skip.min((point.gap - 0.25 * touching_gap) / closing);
                }
            }
            if is_hit || look == MOST_LOOKS {
                return Some(Sighting { time, touch, is_certain: is_hit });
            }
            let closing = closing_speed(velocities[0].xy(), velocities[1].xy(), touch.normal);
            time += skip.min(turning.longest_skip(touch.gap(), closing, terms));
            if time.is_nan() || time > SAME_MOMENT * self.clock.sub_step {
                break;
            }
        }
        None
    }
}

/// How fast the parts of a pair turn. Circles count as not turning.
#[derive(Clone, Copy, Debug)]
struct Turning {
    radians_per_second: f32,
    outline_speed: f32,
}

impl Turning {
    /// Turning can bring a corner round that the last measurement did not see. This is how long
    /// that takes to matter, for parts whose centres close at `closing`.
    #[inline]
    fn longest_skip(&self, gap: f32, closing: f32, terms: &Terms) -> f32 {
        if self.outline_speed == 0.0 {
            return f32::INFINITY;
        }
        let room = gap.max(0.0) + DEEP_OVERLAP * terms.thickness;
        let until_any_corner = room / (closing + self.outline_speed).max(0.0);
        let until_centers = room / closing.max(0.0);
        until_any_corner.max(SEARCH_TURN / self.radians_per_second).min(until_centers)
    }
}
