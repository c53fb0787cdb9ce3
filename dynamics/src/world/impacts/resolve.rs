//! Solving the impacts of one moment together.

use std::mem::take;

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

use super::Impact;
use crate::bounce_impulse;
use crate::world::World;
use crate::world::awake::Awake;
use crate::world::contacts::TouchPoint;
use crate::world::tolerances::{IMPACT_PRECISION, MOST_IMPACT_PASSES};

/// One direction in which one point of contact pushes.
#[derive(Clone, Copy, Debug)]
struct Push {
    direction: Vec2,
    /// What a unit impulse does to each body's velocity.
    effects: [Vec4; 2],
    /// What a unit impulse does to the closing speed: the total inverse mass, spin included.
    total_yield: f32,
    impulse: f32,
}

/// One point of contact of one impact.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    /// The impact's index in its round.
    impact: usize,
    ends: [u32; 2],
    /// When each body changes course.
    times: [f32; 2],
    point: TouchPoint,
    friction: f32,
    normal: Push,
    tangent: Push,
    closing_before: f32,
    /// The impulse that this point would need if it were the only one.
    lone_impulse: f32,
}

impl Push {
    #[inline]
    fn new(direction: Vec2, point: &TouchPoint, ends: [u32; 2], awake: &Awake) -> Self {
        let side = |side: usize| {
            let (traits, lever) =
                (&awake.traits[ends[side] as usize], point.arms[side].perp_dot(direction));
            let effect = (direction * traits.inverse_mass).extend(lever * traits.inverse_inertia);
            (effect.extend(0.0), traits.yield_at(lever))
        };
        let (a, b) = (side(0), side(1));
        Self { direction, effects: [-a.0, b.0], total_yield: a.1 + b.1, impulse: 0.0 }
    }

    /// Makes the impulse `total`, and returns by how much that changed the closing speed.
    #[inline]
    fn set(&mut self, total: f32, ends: [u32; 2], times: [f32; 2], awake: &mut Awake) -> f32 {
        let change = total - std::mem::replace(&mut self.impulse, total);
        awake.redirect(ends[0], self.effects[0] * change, times[0]);
        awake.redirect(ends[1], self.effects[1] * change, times[1]);
        change.abs() * self.total_yield
    }
}

impl Row {
    #[inline]
    fn closing(&self, push: &Push, awake: &Awake) -> f32 {
        let [a, b] = self.ends;
        self.point
            .closing_along(push.direction, [awake.velocity[a as usize], awake.velocity[b as usize]])
    }

    /// Supplies whatever part of this point's bounce the other points have not.
    #[inline]
    fn bounce(&mut self, awake: &mut Awake) -> f32 {
        let supplied =
            (self.closing_before - self.closing(&self.normal, awake)) / self.normal.total_yield;
        let total = (self.normal.impulse + (self.lone_impulse - supplied)).max(0.0);
        self.normal.set(total, self.ends, self.times, awake)
    }

    #[inline]
    fn rub(&mut self, awake: &mut Awake) -> f32 {
        let most = self.friction * self.normal.impulse;
        if most == 0.0 {
            return 0.0;
        }
        let to_stop = self.closing(&self.tangent, awake) / self.tangent.total_yield;
        let total = (self.tangent.impulse + to_stop).min(most).max(-most);
        self.tangent.set(total, self.ends, self.times, awake)
    }
}

/// Rows that share bodies take turns until they agree. Friction comes after the bounce is settled,
/// because then neither can add energy.
fn solve_together(rows: &mut [Row], awake: &mut Awake) {
    let fastest = rows.iter().map(|row| row.closing_before).fold(0.0, f32::max);
    for solve in [Row::bounce, Row::rub] {
        for _ in 0..MOST_IMPACT_PASSES {
            let largest_change = rows.iter_mut().map(|row| solve(row, awake)).fold(0.0, f32::max);
            if largest_change <= IMPACT_PRECISION * fastest {
                break;
            }
        }
    }
}

impl World {
    pub(super) fn resolve(&mut self, round: &[Impact]) {
        let mut rows = take(&mut self.impacts.rows);
        for impact in round {
            if !self.pairs[impact.pair].role.has_sensor && self.is_hopeless(impact) {
                for end in impact.ends {
                    self.halt(end, impact.sighting.time);
                }
            }
        }
        for (index, impact) in round.iter().enumerate() {
            if self.pairs[impact.pair].role.has_sensor {
                self.report(impact, 0.0);
            } else if !self.is_hopeless(impact) {
                self.add_rows(index, impact, &mut rows);
            }
        }

        // Most rows share no body with another, and are exact after one go.
        let mut shared = 0;
        for index in 0..rows.len() {
            if rows[index].ends.iter().any(|&end| self.impacts.history(end).rows > 1) {
                // A squeezed body takes huge impulses that cancel. Even an instant apart, they
                // would make it jump.
                rows[index].times =
                    rows[index].ends.map(|end| self.impacts.history(end).first_row_time);
                rows.swap(shared, index);
                shared += 1;
            } else {
                rows[index].bounce(&mut self.awake);
                rows[index].rub(&mut self.awake);
            }
        }
        solve_together(&mut rows[..shared], &mut self.awake);

        for rows in rows.chunk_by(|a, b| a.impact == b.impact) {
            let impact = &round[rows[0].impact];
            self.report(impact, rows.iter().map(|row| row.normal.impulse).sum());
            for end in impact.ends {
                let history = self.impacts.history(end);
                if take(&mut history.rows) > 0 {
                    let time = history.first_row_time;
                    self.involve(end, time);
                }
            }
        }
        rows.clear();
        self.impacts.rows = rows;
    }

    #[inline]
    fn report(&mut self, Impact { pair, terms, sighting, .. }: &Impact, impulse: f32) {
        let touch = &sighting.touch;
        self.begin_touch(*pair, touch.point(terms.thickness), touch.normal, impulse);
    }

    /// Adds a row for each point of the impact that touches and is closing.
    #[inline]
    fn add_rows(&mut self, index: usize, impact: &Impact, rows: &mut Vec<Row>) {
        let Impact { ends, terms, sighting, .. } = *impact;
        let (touch, time, awake) = (sighting.touch, sighting.time, &self.awake);
        let (a, b) = (ends[0] as usize, ends[1] as usize);
        let velocities = [awake.velocity[a], awake.velocity[b]];
        // A body moves at its mean velocity for the sub-step. Bouncing the velocity that it really
        // has at this moment is what keeps a ball's height from creeping.
        let pull = (awake.drive[a].acceleration - awake.drive[b].acceleration).xy();
        let gained = pull.dot(touch.normal) * (time + 0.5 * self.clock.sub_step);

        let first = rows.len();
        for point in touch.points() {
            let closing = point.closing_along(touch.normal, velocities);
            if closing > 0.0 && point.gap <= 2.0 * touch.touching_gap(terms.thickness) {
                let normal = Push::new(touch.normal, point, ends, awake);
                let lone_impulse = if closing > terms.bounce_speed {
                    bounce_impulse(closing + gained, terms.restitution, normal.total_yield)
                } else {
                    bounce_impulse(closing, 0.0, normal.total_yield)
                };
                rows.push(Row {
                    impact: index,
                    ends,
                    times: [time; 2],
                    point: *point,
                    friction: terms.friction,
                    normal,
                    tangent: Push::new(touch.normal.perp(), point, ends, awake),
                    closing_before: closing,
                    lone_impulse,
                });
            }
        }
        for end in ends {
            if self.awake.traits[end as usize].inverse_mass > 0.0 {
                let history = self.impacts.history(end);
                if history.rows == 0 || time < history.first_row_time && rows.len() > first {
                    history.first_row_time = time;
                }
                history.rows += (rows.len() - first) as u32;
            }
        }
    }
}
