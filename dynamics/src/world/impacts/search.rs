//! Finding the moment at which two parts meet.

use carom_geometry::glam::{Vec4, Vec4Swizzles};

use super::Impact;
use super::foresight::Lead;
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
    /// Adds to `leads` the pair's next hit in the move just made, and whether it needs measuring.
    #[inline(always)]
    pub(super) fn look_at(&self, index: u32, need: Need, leads: &mut Vec<Lead>) {
        let pair = &self.pairs[index];
        let mut is_stale = false;
        if self.may_hit(pair, need, &mut is_stale) {
            self.search(index, need, &mut is_stale, leads);
        }
        if is_stale && !pair.is_due {
            leads.push(Lead::Stale(index));
        }
    }

    /// A first look, from the pair's plane alone, which rules out most.
    #[inline(always)]
    fn may_hit(&self, pair: &Pair, need: Need, is_stale: &mut bool) -> bool {
        let (awake, [a, b]) = (&self.awake, pair.ends);
        if pair.role.has_sensor && pair.report == Report::Touching {
            return false;
        }
        if need == Need::Any || !pair.plane.is_known() {
            *is_stale = true;
            return true;
        }
        let closing = pair.plane.closing([awake.rate(a), awake.rate(b)]);
        let is_seated = matches!(pair.place, Place::Seated(_));
        if closing <= 0.0 || is_seated && !pair.role.has_wall && closing <= pair.impact_speed {
            return is_seated && (awake.is_whirling(a) || awake.is_whirling(b));
        }
        let clearance = pair.plane.clearance([awake.now(a), awake.now(b)]);
        *is_stale = need == Need::Fast && !is_seated && clearance < closing * self.clock.ahead;
        clearance < 0.0
    }

    /// Looks for a hit from when the paths of both bodies are known to the end of the move.
    fn search(&self, index: u32, need: Need, is_stale: &mut bool, leads: &mut Vec<Lead>) {
        let (pair, awake) = (&self.pairs[index], &self.awake);
        let Pair { ends: ends @ [a, b], plane, role, .. } = *pair;
        let histories = ends.map(|end| self.impacts.histories[end as usize]);
        let from = histories[0].since.max(histories[1].since).max(-self.clock.sub_step);
        let (terms, rates) = (self.terms_of(pair), [awake.rate(a), awake.rate(b)]);
        let pressed_speed = match pair.place {
            Place::Seated(seat) => self.solver.seats.pressed_speed(seat, &self.clock),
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
        *is_stale |= is_fast && pressed_speed == 0.0 && need != Need::Watched
            || awake.is_whirling(a)
            || awake.is_whirling(b);
        if !is_fast {
            return;
        }
        if let Some(sighting) = self.close_in(pair, from, least_speed, &terms, Turning::of(rates)) {
            if !role.has_sensor {
                let passage = self.passage(index, &sighting.touch, &terms, sighting.time);
                if passage.is_passing != pair.is_passing {
                    leads.push(Lead::OneWay { pair: index, is_passing: passage.is_passing });
                }
                if !passage.is_solid {
                    return;
                }
            }
            let counts = histories.map(|history| history.count);
            let patience = self.patience(rates, &terms);
            leads.push(Lead::Hit(Impact { pair: index, ends, counts, terms, sighting, patience }));
        } else {
            let gap = plane.clearance(self.outlooks_of(pair, 0.0)) + terms.margin;
            if gap < -DEEP_OVERLAP * terms.thickness && pressed_speed == 0.0 {
                leads.push(Lead::Passed(index));
            }
        }
    }

    /// Newton's method on the gap: measure it, skip to when it would close, and measure again.
    ///
    /// Between convex shapes that do not turn, the gap closes ever more slowly, so no skip can
    /// overshoot. Once the gap stops closing, the shapes have missed.
    fn close_in(
        &self,
        pair: &Pair,
        mut time: f32,
        least_speed: f32,
        terms: &Terms,
        turning: Turning,
    ) -> Option<Sighting> {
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
