//! Eight directions race each other out of a compound, through part after part.
//!
//! A runner is a direction in which to push `b`, and how far it is known to have to go. Only the
//! hindmost runner looks for parts in its way, so the first to find none has the shortest push.
//! What it finds moves every runner that is inside the same pair, because the eight run both ways
//! along four lines and one [`Crossing`] serves them all.

use core::hint::select_unpredictable;

use glam::{Vec2, Vec4};

use super::pairing::{Pair, Pairing, Reach};
use crate::convex::box_times;
use crate::hull::{Crossing, LANES, Lanes};
use crate::view::View;
use crate::{Aabb, convex};

const RUNNERS: usize = 2 * LANES;

/// Two shapes that both have more parts than this can be tangled together. Runners then advance by
/// tiny steps, up to one for each pair of parts.
const TANGLES_FROM: usize = 8;

/// Such shapes get this many steps, and one more for each [`PARTS_PER_STEP`] parts. After that, one
/// runner goes straight to the far side.
const TANGLED_STEPS: usize = 64;
const PARTS_PER_STEP: usize = 4;

const NO_PAIR: [u32; 2] = [u32::MAX; 2];

/// Where the winner ended.
pub(super) struct Finish<'a> {
    pub(super) direction: Vec2,
    pub(super) distance: f32,
    /// The parts that it came out of last, if that is known.
    pub(super) last_pair: Option<Pair<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
struct Runner {
    index: usize,
    distance: f32,
}

pub(super) struct Race<'a, 'p> {
    pairing: &'p Pairing<'a>,
    /// Unit vectors. The first four runners go along them, and the others against them.
    lines: [Vec2; LANES],
    distances: [Vec4; 2],
    /// The pair that each runner came out of last.
    last_indices: [[u32; 2]; RUNNERS],
    /// Added to the thickness of every pair.
    padding: f32,
}

impl<'a, 'p> Race<'a, 'p> {
    /// No push shorter than `head_start` may part the shapes.
    pub(super) fn new(
        pairing: &'p Pairing<'a>,
        lines: [Vec2; LANES],
        head_start: f32,
        padding: f32,
    ) -> Self {
        let distances = [Vec4::splat(head_start); 2];
        Self { pairing, lines, distances, last_indices: [NO_PAIR; RUNNERS], padding }
    }

    /// The winner, if it has less far to go than `limit`. The `known` pairs are in the way of some.
    pub(super) fn run(mut self, known: [&Pair<'a>; 2], limit: f32) -> Option<Finish<'a>> {
        known.into_iter().for_each(|pair| self.cross(pair));
        let (mut runner, mut steps_left) = (self.hindmost(), self.steps_allowed());
        while runner.distance < limit {
            if steps_left == 0 {
                return Some(self.far_side()).filter(|finish| finish.distance < limit);
            }
            let (start, mut last_pair) = (runner, None);
            // The scan follows whichever runner is hindmost, so only a scan in which none moves or
            // takes over has seen all that is in its way.
            self.pairing.scan(self.reach(runner), |pair| {
                if self.last_indices[runner.index] == pair.indices {
                    last_pair = Some(pair);
                } else {
                    self.cross(&pair);
                    let hindmost = self.hindmost();
                    steps_left = steps_left.saturating_sub(usize::from(hindmost != runner));
                    runner = hindmost;
                }
                let is_over = runner.distance >= limit || steps_left == 0;
                if is_over { Reach::NOTHING } else { self.reach(runner) }
            });
            if runner == start {
                let direction = self.direction(runner.index);
                return Some(Finish { direction, distance: runner.distance, last_pair });
            }
        }
        None
    }

    fn steps_allowed(&self) -> usize {
        let [a, b] = [self.pairing.a, self.pairing.b].map(|shape| match shape {
            View::Convex(_) => 1,
            View::Compound(shape) => shape.parts().len(),
        });
        if a.min(b) > TANGLES_FROM { TANGLED_STEPS + (a + b) / PARTS_PER_STEP } else { usize::MAX }
    }

    /// Takes every runner that is inside `pair` to its far side.
    #[inline(always)]
    fn cross(&mut self, pair: &Pair<'a>) {
        let lines = Lanes::from(&self.lines);
        let forwards = convex::crossing(pair.a, pair.b, lines, self.padding, pair.skin);
        for (way, Crossing { enter, leave }) in [forwards, forwards.reversed()].iter().enumerate() {
            let distances = self.distances[way];
            let skin = (distances * f32::EPSILON).max(Vec4::splat(pair.skin));
            let is_inside = enter.cmplt(distances - skin) & leave.cmpgt(distances + skin);
            self.distances[way] = Vec4::select(is_inside, *leave, distances);
            for lane in 0..LANES {
                let last = &mut self.last_indices[way * LANES + lane];
                *last = select_unpredictable(is_inside.test(lane), pair.indices, *last);
            }
        }
    }

    #[inline(always)]
    fn direction(&self, index: usize) -> Vec2 {
        self.lines[index % LANES] * [1.0, -1.0][index / LANES]
    }

    #[inline(always)]
    fn reach(&self, runner: Runner) -> Reach {
        Reach { shift: self.direction(runner.index) * runner.distance, margin: self.padding }
    }

    /// The runner that has come least far: the first of them, if they tie.
    #[inline(always)]
    fn hindmost(&self) -> Runner {
        let distance = self.distances[0].min(self.distances[1]).min_element();
        let [forwards, backwards] =
            self.distances.map(|lanes| lanes.cmpeq(Vec4::splat(distance)).bitmask());
        let index = (forwards | backwards << LANES).trailing_zeros() as usize % RUNNERS;
        Runner { index, distance }
    }

    /// The runner that leaves the shapes' boxes soonest, beyond the last pair on its line.
    #[cold]
    fn far_side(&self) -> Finish<'a> {
        let Pairing { bounds_a, bounds_b, skin, .. } = self.pairing;
        let way_out = |&index: &usize| box_times(bounds_b, self.direction(index), bounds_a, 0.0).1;
        let index = (0..RUNNERS).min_by(|a, b| way_out(a).total_cmp(&way_out(b))).unwrap_or(0);
        let direction = self.direction(index);
        let mut distance = self.distances[index / LANES][index % LANES];

        // Parts come apart no later than their boxes. The search seeks the least, hence the minus.
        let promise = |a: &Aabb, b: &Aabb| {
            let (enter, leave) = box_times(b, direction, a, *skin);
            if enter <= leave { -leave } else { f32::INFINITY }
        };
        self.pairing.search(-distance, promise, |pair| {
            let crossing = convex::crossing(pair.a, pair.b, direction.into(), 0.0, pair.skin);
            distance = distance.max(crossing.leave.x);
            -distance
        });
        Finish { direction, distance, last_pair: None }
    }
}
