//! Finding the moment at which two parts meet.

use carom_geometry::glam::{Vec4, Vec4Swizzles};

use crate::closing_speed;
use crate::world::World;
use crate::world::contacts::{Terms, Touch};
use crate::world::pairs::{Pair, Place, Report};
use crate::world::tolerances::*;

/// Which hits a search is after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Need {
    /// The solver has left this pair alone, so nothing else will stop it.
    Any,
    /// A slow hit can wait for the solver.
    Fast,
    /// The solver does not have this pair, and its bodies have not changed course.
    Watched,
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
    /// A first look, from the pair's plane alone, which rules out most. Also makes the pair due if
    /// the solver will need a fresh view of it.
    #[inline(always)]
    pub(super) fn may_hit(&mut self, index: u32, need: Need) -> bool {
        let (pair, awake) = (&self.pairs[index], &self.awake);
        let [a, b] = pair.ends;
        if pair.role.has_sensor && pair.report == Report::Touching {
            return false;
        }
        if need == Need::Any || !pair.plane.is_known() {
            self.pairs.set_due(index);
            return true;
        }
        let closing = pair.plane.closing([awake.rate(a), awake.rate(b)]);
        let is_seated = matches!(pair.place, Place::Seated(_));
        if closing <= 0.0 || is_seated && !pair.role.has_wall && closing <= pair.impact_speed {
            return is_seated && (awake.is_whirling(a) || awake.is_whirling(b));
        }
        let clearance = pair.plane.clearance([awake.now(a), awake.now(b)]);
        if need == Need::Fast && !is_seated && clearance < closing * self.clock.ahead {
            self.pairs.set_due(index);
        }
        clearance < 0.0
    }

    /// The first hit of a pair between `from` and the end of the move.
    #[inline]
    pub(super) fn search(
        &mut self,
        index: u32,
        from: f32,
        need: Need,
    ) -> Option<(Terms, Sighting)> {
        let (pair, awake) = (&self.pairs[index], &self.awake);
        let Pair { ends: [a, b], plane, role, .. } = *pair;

        let (terms, rates) = (self.terms_of(pair), [awake.rate(a), awake.rate(b)]);
        let pressed_speed = match pair.place {
            Place::Seated(seat) => self.solver.pressed_speed(seat, &self.clock),
            _ => 0.0,
        };

        let mut least_speed = 0.0;
        if need == Need::Fast && plane.is_known() && !role.has_sensor {
            let gap = plane.clearance(self.outlooks_of(pair, from)) + terms.margin;
            least_speed = terms.impact_speed(gap, rates, &self.clock)
                + if role.has_wall { 0.0 } else { pressed_speed };
        }
        let is_fast = !plane.is_known() || need == Need::Any || plane.closing(rates) > least_speed;
        // A contact that carries a load keeps its measurement, as long as that is good enough.
        if is_fast && pressed_speed == 0.0 && need != Need::Watched
            || awake.is_whirling(a)
            || awake.is_whirling(b)
        {
            self.pairs.set_due(index);
        }
        if !is_fast {
            return None;
        }
        let Some(sighting) = self.close_in(index, from, least_speed, &terms, Turning::of(rates))
        else {
            // Once two bodies have passed each other, their plane no longer says which way is closing.
            let gap = plane.clearance(self.outlooks_of(&self.pairs[index], 0.0)) + terms.margin;
            if gap < -DEEP_OVERLAP * terms.thickness && pressed_speed == 0.0 {
                self.forget_plane(index);
            }
            return None;
        };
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
            if time.is_nan() || time > self.clock.same_moment() {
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
    #[inline]
    fn of([a, b]: [Vec4; 2]) -> Self {
        let spin = |rate: Vec4| if rate.w > 0.0 { rate.z.abs() } else { 0.0 };
        Self { radians_per_second: spin(a).max(spin(b)), outline_speed: a.w + b.w }
    }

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
