//! Taking the hits of a round in order of time.
//!
//! Hits of one moment are solved together, as in Smith et al., "Reflections on Simultaneous Impact"
//! (2012). A hit that comes after another of one of its bodies is dropped, as the next round will
//! see what that body really hits.
//!
//! An island that has spent its budget gives up this exactness, but not its energy. The solver
//! does its bounces, and its bodies look out only for walls.

use carom_geometry::glam::Vec4Swizzles;
use carom_geometry::prelude::*;

use super::resolve::{Row, solve_together};
use super::{Context, Hit, Impacts};
use crate::world::bodies::{BodyIndex, SolverIndex};
use crate::world::contacts::{Contact, Passage, Review, Workspace, smooth};
use crate::world::tolerances::{MOST_IMPACTS, SAME_MOMENT};
use crate::world::touches::{Status, TouchIndex};

impl Impacts {
    pub(super) fn replay(&mut self, context: &mut Context) {
        // Times are not negative, so they are in the order of their bits.
        let key = |(index, hit): (usize, &Hit)| {
            u64::from(hit.contact.time.abs().to_bits()) << 32 | index as u64
        };
        self.order.extend(self.hits.iter().enumerate().map(key));
        self.order.sort_unstable();

        let mut moment_ends = f32::NEG_INFINITY;
        for place in 0..self.order.len() {
            let index = self.order[place] as u32 as usize;
            let time = self.hits[index].contact.time;
            if time > moment_ends {
                self.resolve(context);
                moment_ends = time + SAME_MOMENT * context.work.clock.tick();
            }
            self.admit(index, context);
        }
        self.resolve(context);
        self.order.clear();
        self.hits.clear();
    }

    /// Adds the rows of a hit to those of its moment, if it really happens.
    fn admit(&mut self, index: usize, context: &mut Context) {
        let Hit { contact, is_unsure } = &mut self.hits[index];
        if self.has_woken {
            contact.pair = context.work.proxies.renewed(contact.pair, &context.state.bodies);
        }
        let (pair, tracks) = (contact.pair, &self.tracks.all);
        let [a, b] = context.work.proxies.solver_indices(pair);
        if tracks[a].is_changed || tracks[b].is_changed {
            return;
        }
        if context.work.proxies.has_sensor(pair) {
            return report(contact, 0.0, context);
        }
        if !is_solid(contact, context) {
            return;
        }
        // What is left of a hit once a ghost has been smoothed, or friction has acted, may be nothing.
        let (manifold, velocities) = (&contact.manifold, context.scene().velocities(pair));
        let least = contact.bounce_speed.min(contact.tolerance / context.work.clock.tick());
        let is_felt = |point: usize| {
            manifold.separations[point] <= 2.0 * contact.tolerance
                && manifold.closing(point, manifold.normal, velocities) > least
        };
        if !(*is_unsure || is_felt(0) || is_felt(1)) {
            return;
        }
        if let Some(side) = pair.iter().position(|&proxy| context.work.proxies.is_sleeper(proxy)) {
            wake(context.work.proxies.labels[pair[side]].body, [b, a][side], context);
            self.tracks.cover(context.work.motion.len());
            (contact.pair, self.has_woken) =
                (context.work.proxies.renewed(pair, &context.state.bodies), true);
        }

        let (bodies, time) = (context.work.proxies.solver_indices(contact.pair), contact.time);
        let movable = &bodies[usize::from(context.work.proxies.has_wall(pair))..];
        let is_spent = |&body: &SolverIndex| {
            self.tracks.all[body].is_halted || self.tracks.all[body].impacts >= MOST_IMPACTS
        };
        if *is_unsure || movable.iter().any(is_spent) {
            return movable.iter().for_each(|&body| self.halt(body, time, context));
        }
        if movable.len() == 2 {
            context.islands.spend(bodies[1]);
        }
        self.add_rows(index, context);
    }

    #[inline]
    fn add_rows(&mut self, index: usize, context: &Context) {
        let (Workspace { motion, proxies, clock, .. }, islands) =
            (&*context.work, &context.islands);
        let contact = &self.hits[index].contact;
        let proxies = contact.pair.map(|proxy| &proxies.all[proxy]);
        // A body moves at its mean velocity for the sub-step. Bouncing the velocity that it really
        // has at this moment is what keeps a ball's height from creeping.
        let [a, b] = proxies.map(|proxy| {
            let sub_step = clock.sub_step(islands.of(proxy.solver).level);
            let done = ((motion.now - 0.5 * clock.tick()) / sub_step) as u32;
            motion.drive[proxy.solver].acceleration
                * (contact.time - (done as f32 + 0.5) * sub_step)
        });
        let gained = (a - b).xy().dot(contact.manifold.normal);
        for point in 0..2 {
            self.rows.extend(Row::new((index, contact), point, proxies, motion, gained));
        }
    }

    /// Solves the rows of one moment.
    fn resolve(&mut self, context: &mut Context) {
        let rows = &mut self.rows[..];
        if rows.is_empty() {
            return;
        }
        for row in rows.iter_mut() {
            let (pair, proxies) = (self.hits[row.hit].contact.pair, &context.work.proxies);
            let is_barrier = pair.map(|it| context.state.index.is_barrier(&proxies.all[it]));
            for side in usize::from(proxies.has_wall(pair))..2 {
                if is_barrier[side]
                    && !is_barrier[1 - side]
                    && context.islands.is_crowded(row.bodies[side])
                {
                    continue; // Like a wall, it takes all the hits of a round.
                }
                // A body turns at one instant in a round. A squeezed one takes huge impulses that
                // cancel, and even an instant apart they would make it jump.
                let track = self.tracks.deflect(row.bodies[side], row.times[side]);
                track.is_crowded = context.islands.is_crowded(row.bodies[side]);
                row.times[side] = track.since;
            }
        }
        if !context.joints.is_empty() {
            for row in rows.iter() {
                self.joint_rows.add_around(row.bodies, row.times[1], &mut self.tracks, context);
            }
        }
        solve_together(rows, &mut self.joint_rows, &mut context.work.motion);
        self.joint_rows.report(&mut context.state.joints);
        for rows in rows.chunk_by(|a, b| a.hit == b.hit) {
            report(&self.hits[rows[0].hit].contact, rows.iter().map(Row::impulse).sum(), context);
        }
        self.rows.clear();
    }

    /// Stops a body where it is at `time`, until the tick is over.
    fn halt(&mut self, body: SolverIndex, time: f32, context: &mut Context) {
        if !std::mem::replace(&mut self.tracks.all[body].is_halted, true) {
            let velocity = context.work.motion.velocity[body];
            self.halted.push((body, velocity));
            context.work.motion.redirect(body, -velocity, self.tracks.deflect(body, time).since);
        }
    }
}

/// Wakes the island of a sleeper that has been hit.
fn wake(sleeper: BodyIndex, waker: SolverIndex, context: &mut Context) {
    let Context { state, work, islands, joints, reviews } = context;
    let Workspace { motion, proxies, clock, .. } = &mut **work;
    let first = motion.len();
    state.wake(sleeper);
    // They have no contacts until the next step, and so no gravity either. Their touches last.
    proxies.add_awake(&mut state.bodies, motion, Vec2::ZERO, clock.step);
    for awake in &state.bodies.awake[first..] {
        for (touch, _) in Vec::from_iter(state.touches.of(awake.body)) {
            state.touches.keep(touch);
            if state.touches[touch].status == Status::Touching {
                let [a, b] = state.touches[touch].parts.map(|it| proxies.of(it, &state.bodies));
                reviews.push(Review::of(proxies.ordered(a, b)));
            }
        }
    }
    islands.adopt(waker, motion);
    joints.take_in_woken(state, work, islands);
}

/// Whether a hit is neither a ghost nor on the open side of a one-way surface.
#[inline]
fn is_solid(contact: &mut Contact, context: &mut Context) -> bool {
    if context.work.proxies.has_wall(contact.pair) {
        let point = contact.meeting(&context.scene()).point;
        let reach = contact.manifold.separation().abs() + 4.0 * contact.tolerance;
        let walls = context
            .neighbours()
            .walls_near(contact.pair, Aabb { min: point, max: point }.grown(reach));
        if !smooth(contact, &context.scene(), walls.iter().copied()) {
            return false;
        }
    }
    let passage = Passage::of(contact, &context.scene(), &context.state.touches);
    if passage != Passage::Solid {
        context.state.touches.pass(context.work.proxies.parts(contact.pair), &context.state.bodies);
    }
    passage == Passage::Solid
}

#[inline]
fn report(contact: &Contact, impulse: f32, context: &mut Context) {
    if context.state.touches.find_touching(context.work.proxies.parts(contact.pair))
        == TouchIndex::NONE
    {
        context.state.touches.begin(
            contact.meeting(&context.scene()),
            impulse,
            &context.state.bodies,
        );
    }
    context.reviews.push(Review {
        impulse,
        normal: contact.manifold.normal,
        ..Review::of(contact.pair)
    });
}
