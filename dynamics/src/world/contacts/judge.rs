//! Measuring the due pairs of one region, and seating those that may touch.

use carom_geometry::prelude::*;

use super::Forces;
use super::surfaces::Passage;
use crate::world::World;
use crate::world::awake::GROUND;
use crate::world::pairs::{Place, Report};
use crate::world::plane::Plane;
use crate::world::prefetch::JUST_AHEAD;
use crate::world::solver::{NewContact, Seat, Usher};
use crate::world::tolerances::PARTING_GAP;

/// What measuring a pair has shown.
#[derive(Clone, Copy, Debug)]
pub(in crate::world) struct Verdict {
    pub(super) pair: u32,
    pub(super) plane: Plane,
    pub(super) impact_speed: f32,
    pub(super) is_passing: bool,
    pub(super) ruling: Ruling,
    pub(super) news: News,
}

/// What becomes of a pair.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ruling {
    /// It may touch before the step ends.
    Sit(Seat),
    /// It may too, but is not solid.
    Watch,
    /// It cannot, unless a body changes course.
    Wait,
    /// It disturbs a sleeper.
    Wake,
    /// Neither body is awake.
    Rest,
}

/// What the user has yet to be told of a pair.
#[derive(Clone, Copy, Debug)]
pub(super) enum News {
    Touches { point: Vec2 },
    HasParted,
    None,
}

impl World {
    pub(super) fn judge_region(
        &self,
        mut usher: Usher,
        forces: Forces,
        verdicts: &mut Vec<Verdict>,
    ) {
        let due = self.pairs.due_in(usher.region());
        for (index, &pair) in due.iter().enumerate() {
            self.prefetch_for_measuring(&due[index..]);
            if self.awake.is_large()
                && let Some(&soon) = due.get(index + JUST_AHEAD)
                && let Place::Seated(seat) = self.pairs[soon].place
            {
                usher.prefetch(seat);
            }
            if self.pairs[pair].is_due && self.pairs[pair].region() == usher.region() {
                verdicts.push(self.judge(pair, &mut usher, forces));
            }
        }
    }

    #[inline]
    fn judge(&self, index: u32, usher: &mut Usher, forces: Forces) -> Verdict {
        let (pair, awake) = (&self.pairs[index], &self.awake);
        let (role, ends, [a, b]) = (pair.role, pair.ends, pair.ends.map(|end| end as usize));
        let now = ends.map(|end| awake.now(end));
        let (touch, terms) = (self.measure_at(pair, now), self.terms_of(pair));
        let impact_speed = terms.impact_speed(touch.gap(), self.velocities_of(pair), &self.clock);

        let clearance = touch.gap() - terms.margin;
        let plane = Plane::new(touch.normal, clearance, now);
        let seat = if let Place::Seated(seat) = pair.place { Some(seat) } else { None };
        // Giving up a seat takes twice the margin, so that a pair on the edge does not come and go.
        let enough = if seat.is_some() { terms.margin } else { 0.0 };
        let may_touch =
            clearance < enough || plane.clearance([awake.forecast[a], awake.forecast[b]]) < enough;

        // A sleeper is woken by what arrives, not by what might: a wall may be in the way.
        let has_sleeper = ends[usize::from(role.has_wall)..].contains(&GROUND);
        let is_near = if has_sleeper { clearance < 0.0 } else { may_touch };
        let Passage { is_solid, is_passing } = if is_near && !role.has_sensor {
            self.passage(index, &touch, &terms, 0.0)
        } else {
            Passage { is_solid: false, is_passing: pair.is_passing && may_touch }
        };

        let (counts, was_touching) = (is_solid || role.has_sensor, pair.report == Report::Touching);
        let reach = if was_touching { PARTING_GAP * terms.thickness } else { 0.0 };
        let is_touching = counts && touch.gap() <= reach;
        let news = match (was_touching, is_touching) {
            (false, true) => News::Touches { point: touch.point(terms.thickness) },
            (true, false) => News::HasParted,
            _ => News::None,
        };

        let ruling = if is_solid && has_sleeper {
            Ruling::Wake
        } else if is_solid {
            let contact = NewContact {
                pair: index,
                ends,
                traits: [&awake.traits[a], &awake.traits[b]],
                shifts: [awake.shift[a], awake.shift[b]],
                terms: &terms,
                touch: &touch,
                impact_speed,
                is_reported: is_touching,
            };
            Ruling::Sit(match seat {
                Some(seat) => usher.update(seat, &contact),
                None => usher.seat(&contact, forces(self, index)),
            })
        } else {
            if let Some(seat) = seat {
                usher.unseat(seat, ends);
            }
            match ends {
                [GROUND, GROUND] => Ruling::Rest,
                _ if may_touch => Ruling::Watch,
                _ => Ruling::Wait,
            }
        };
        Verdict { pair: index, plane, impact_speed, is_passing, ruling, news }
    }
}
