//! Finding what the bodies that have changed course will hit next.

use fearless_simd::prelude::*;

use super::{Context, Hit, Impacts};
use crate::simd::dispatch;
use crate::world::bodies::SolverIndex;
use crate::world::contacts::{Eight, Search, lossiness};
use crate::world::lanes::{LANES, each_lane, load};
use crate::world::pairs::{Pair, stride};
use crate::world::tolerances::*;
use crate::world::touches::TouchIndex;

impl Impacts {
    /// Finds new candidates for the bodies that have changed.
    pub(super) fn follow(&mut self, context: &mut Context) {
        let step = context.work.clock.step;
        self.followed.extend(&self.tracks.changed);
        // First all move in the index, so that they can find each other.
        for &body in &self.tracks.changed {
            let track = &mut self.tracks.all[body];
            context.work.motion.forecast[body] = context.work.motion.shift_at(body, step);
            track.stride = track.stride.max(stride(&context.work.motion, body, step));
            let was_bullet = track.horizon < step;
            track.horizon = if track.since + track.stride < step {
                track.since + track.stride
            } else {
                f32::INFINITY
            };
            if track.horizon < step && !was_bullet {
                self.bullets.push(body);
            }
            // The crowd has found its pairs with a barrier, and the barrier would not find them again.
            let size = context.work.motion.size[body];
            let is_barrier = context.state.index.is_large(size.swing_radius.max(size.bulk));
            track.version += u32::from(!(track.is_crowded && is_barrier));
            if !track.is_crowded {
                context.neighbours().refit(body, [track.since, track.horizon.min(step)]);
            }
        }

        for place in 0..self.tracks.changed.len() {
            let body = self.tracks.changed[place];
            let track = self.tracks.all[body];
            let times = [track.since, track.horizon.min(step)];
            context.neighbours().find(body, times, track.is_crowded, &mut self.found);
            while let Some(pair) = self.found.pop() {
                self.add_candidate(pair, body, context);
            }
        }
        for body in self.tracks.changed.drain(..) {
            self.tracks.all[body].is_changed = false;
        }
    }

    #[inline]
    fn add_candidate(&mut self, pair: Pair, finder: SolverIndex, context: &Context) {
        let [a, b] = context.work.proxies.solver_indices(pair);
        let (own, other) = (&self.tracks.all[finder], if a == finder { b } else { a });
        let its = &self.tracks.all[other];
        // If both have changed, the one that looks further finds the pair for both.
        if its.is_changed && !its.is_crowded && (its.horizon, other) > (own.horizon, finder) {
            return;
        }
        // In a crowd the solver does the bounces, and only sinking in is left to stop.
        let is_solid = !context.work.proxies.has_sensor(pair);
        let absorbed =
            if own.is_crowded && is_solid { Some(f32::MAX) } else { absorbed(pair, context) };
        if absorbed.is_none() || is_solid {
            let candidate = self.candidate(pair, absorbed, &context.work.proxies);
            self.candidates.push(candidate);
            self.watched.push(candidate);
        }
    }

    /// Has the bullets that have come to the end of what they could see look further.
    pub(super) fn extend_horizons(&mut self, now: f32) {
        self.bullets.retain(|&body| {
            let track = self.tracks.all[body];
            if track.horizon < now && !track.is_changed {
                self.tracks.change(body, track.horizon).stride *= 2.0;
            }
            track.horizon.is_finite()
        });
    }

    /// Turns the candidates into hits.
    pub(super) fn search(&mut self, tick_start: f32, context: &Context) {
        if self.candidates.is_empty() {
            return;
        }
        let (scene, tracks) = (&context.scene(), &self.tracks.all);
        let end = scene.motion.now + SAME_MOMENT * context.work.clock.tick();
        dispatch!(scene.simd, simd => for candidates in self.candidates.chunks(LANES) {
            let count = candidates.len();
            let candidates = each_lane!(lane => &candidates[lane.min(count - 1)]);
            let eight = Eight::gather(simd, scene, each_lane!(lane => candidates[lane].pair), count);
            let tracks = each_lane!(lane => {
                let [a, b] = candidates[lane].bodies;
                [&tracks[a], &tracks[b]]
            });
            let later = |[a, b]: [f32; 2]| if a > b { a } else { b };
            let sooner = |[a, b]: [f32; 2]| if a < b { a } else { b };
            let since = each_lane!(lane => later([tracks[lane][0].since, tracks[lane][1].since]));
            let horizon = each_lane!(lane => sooner([tracks[lane][0].horizon, tracks[lane][1].horizon]));
            let absorbed = load(simd, &each_lane!(lane => candidates[lane].absorbed.unwrap_or(-1.0)));
            let found = Search {
                from: load(simd, &since).max(tick_start),
                until: load(simd, &horizon).min(end),
                tolerance: eight.tolerance,
                least_speed: absorbed.simd_lt(0.0).select(absorbed, eight.bounce_speed + absorbed * lossiness(eight.restitution)),
                sinking_time: context.work.clock.tick(),
                most_looks: MOST_LOOKS,
            }
            .run(&eight);
            let is_chosen = found.is_hit | found.is_unsure;
            let unsure = found.is_unsure.to_bitmask();
            eight.for_each_contact(&found.manifolds, found.time, is_chosen, |lane, contact| {
                self.hits.push(Hit { contact, is_unsure: unsure >> lane & 1 == 1 });
            });
        });
        self.candidates.clear();
    }
}

/// If a pair touches already: the closing speed that its load takes away within [`BOUNCE_TIME`].
#[inline]
fn absorbed(pair: Pair, context: &Context) -> Option<f32> {
    let touch = context.state.touches.find_touching(context.work.proxies.parts(pair));
    let [a, b] = pair.map(|proxy| context.work.proxies.all[proxy].inverse_mass);
    let [first, second] = context.state.touches[touch].load.normal;
    let absorbed = if a > 0.0 { (first + second) * (a + b) * BOUNCE_TIME } else { 0.0 };
    (touch != TouchIndex::NONE).then_some(absorbed)
}
