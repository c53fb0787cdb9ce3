//! Keeping track of what the user has been told, and making the events.

use std::mem::take;

use carom_geometry::prelude::*;

use super::pairs::{Place, Report};
use super::prefetch::{AHEAD, FAR_AHEAD, prefetch};
use super::threads::Findings;
use super::{BodyPart, Collision, Event, World};

/// Collisions are worked out this many at a time, ...
const PAIRS_AT_A_TIME: usize = 8192;
/// ... in jobs of this many.
const PAIRS_PER_JOB: usize = 256;
/// Each is about as much work as a pass over this many bodies.
const BODIES_PER_PAIR: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Touches {
    /// Pairs that have parted. They are reported last, so that a body which crosses from one part
    /// of a compound to the next never seems to have let go.
    parted: Vec<u32>,
    measured: Findings<(u32, Collision)>,
}

impl World {
    /// Reports the touches that the solver has noticed.
    pub(super) fn begin_noticed_touches(&mut self) {
        let mut pairs = take(&mut self.solver.noticed.touches);
        self.report_each(&mut pairs, |report| report != Report::Touching, Self::report_beginning);
        self.solver.noticed.touches = pairs;
    }

    pub(super) fn end_parted_touches(&mut self) {
        let mut pairs = take(&mut self.touches.parted);
        self.report_each(&mut pairs, |report| report == Report::Parted, Self::report_end);
        self.touches.parted = pairs;
    }

    /// Empties `pairs`, and calls `report` with the collision of each that is news.
    fn report_each(
        &mut self,
        pairs: &mut Vec<u32>,
        is_news: fn(Report) -> bool,
        report: fn(&mut Self, u32, &Collision),
    ) {
        let mut measured = take(&mut self.touches.measured);
        for pairs in pairs.chunks(PAIRS_AT_A_TIME) {
            let jobs = (0..pairs.len()).step_by(PAIRS_PER_JOB);
            measured.gather(pairs.len() * BODIES_PER_PAIR, jobs, |first, measured| {
                for (index, &pair) in pairs.iter().enumerate().skip(first).take(PAIRS_PER_JOB) {
                    self.prefetch_for_measuring(&pairs[index..]);
                    pairs.get(index + AHEAD).inspect(|&&soon| self.prefetch_proxies(soon));
                    if is_news(self.pairs[pair].report) {
                        measured.push((pair, self.collision_with_impulse(pair)));
                    }
                }
            });
            for list in measured.lists() {
                for (index, (pair, collision)) in list.iter().enumerate() {
                    list.get(index + FAR_AHEAD).inspect(|later| prefetch(&self.pairs[later.0], 1));
                    if is_news(self.pairs[*pair].report) {
                        report(self, *pair, collision);
                    }
                }
            }
        }
        pairs.clear();
        self.touches.measured = measured;
    }

    #[inline]
    pub(super) fn begin_touch(&mut self, index: u32, point: Vec2, normal: Vec2, impulse: f32) {
        if self.pairs[index].report != Report::Touching {
            self.report_beginning(index, &self.collision(index, point, normal, impulse));
        }
    }

    #[inline]
    pub(super) fn end_touch(&mut self, index: u32) {
        if self.pairs[index].report != Report::Apart {
            self.report_end(index, &self.collision_now(index));
        }
    }

    #[inline]
    pub(super) fn note_parting(&mut self, index: u32) {
        self.pairs[index].report = Report::Parted;
        self.touches.parted.push(index);
    }

    #[inline]
    fn report_beginning(&mut self, index: u32, collision: &Collision) {
        self.end_touch(index); // It may have parted, and be back within the step.
        if !self.touch_elsewhere(index) {
            self.events.pending.push(Event::Began(*collision));
        }
        self.pairs[index].report = Report::Touching;
    }

    fn report_end(&mut self, index: u32, collision: &Collision) {
        self.pairs[index].report = Report::Apart;
        if !self.touch_elsewhere(index) {
            self.events.pending.push(Event::Ended(Collision { impulse: 0.0, ..*collision }));
        }
    }

    /// Whether the user already knows of the pair's two bodies touching, through other parts.
    #[inline]
    fn touch_elsewhere(&self, index: u32) -> bool {
        let pair = &self.pairs[index];
        pair.role.has_compound && {
            let [a, b] = pair.proxies.map(|proxy| self.index.proxies[proxy].body);
            let parts = self.index.parts(self.bodies[b].first_proxy);
            parts.flat_map(|proxy| self.pairs.around(proxy)).any(|(other, side)| {
                let other = &self.pairs[other];
                other.report != Report::Apart
                    && self.index.proxies[other.proxies[1 - side]].body == a
            })
        }
    }

    /// A pair as it is now, with no impulse.
    fn collision_now(&self, index: u32) -> Collision {
        let pair = &self.pairs[index];
        let (touch, terms) = (self.measure(pair, 0.0), self.terms_of(pair));
        self.collision(index, touch.point(terms.thickness), touch.normal, 0.0)
    }

    /// A pair as it is now, with the impulse of the last step.
    pub(super) fn collision_with_impulse(&self, index: u32) -> Collision {
        let impulse = match self.pairs[index].place {
            Place::Seated(seat) => self.solver.seats.delivered(seat),
            _ => 0.0,
        };
        Collision { impulse, ..self.collision_now(index) }
    }

    #[inline]
    fn collision(&self, index: u32, point: Vec2, normal: Vec2, impulse: f32) -> Collision {
        let [a, b] = self.pairs[index].proxies;
        Collision { a: self.body_part(a), b: self.body_part(b), point, normal, impulse }
    }

    #[inline]
    pub(super) fn body_part(&self, proxy: u32) -> BodyPart {
        let proxy = &self.index.proxies[proxy];
        let layers = proxy.kinship.membership.on;
        BodyPart { id: proxy.id, part: proxy.part as usize, tag: proxy.tag, layers }
    }
}
