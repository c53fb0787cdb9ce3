//! The narrow phase: measuring pairs, and deciding who looks after each.
//!
//! The solver takes a contact for a flat plane that stays as it is throughout the step. That is
//! right for a pair that is near or slow. Any other that may touch is *watched* for impacts.
//!
//! | The pair is                                      | Contact | Watched |
//! |--------------------------------------------------|---------|---------|
//! | near                                             | yes     | if bent |
//! | apart, and comes near slowly                     | yes     |         |
//! | apart, and may come near fast, bouncy or bent    |         | yes     |

use carom_geometry::glam::Vec4Swizzles;
use fearless_simd::prelude::*;

use super::eight::Eight;
use super::manifold::{Manifold, Manifolds};
use super::scene::Scene;
use super::search::Search;
use crate::simd::dispatch;
use crate::world::lanes::{LANES, Mask, Wide, chosen, each_lane, load, padded, rows};
use crate::world::pairs::{Form, Pair};
use crate::world::tolerances::*;

/// A pair for the solver.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub(crate) struct Contact {
    pub(crate) manifold: Manifold,
    /// The length that its tolerances are shares of.
    pub(crate) thickness: f32,
    /// The time of the step for which it was measured.
    pub(crate) time: f32,
    pub(crate) bounce_speed: f32,
    pub(crate) restitution: f32,
    pub(crate) tolerance: f32,
    /// What has been taken off its separations.
    pub(super) skin: f32,
    pub(crate) pair: Pair,
}

impl Contact {
    /// Whether it overlaps by more than this share of its thickness.
    #[inline]
    pub(super) fn is_deeper_than(&self, share: f32) -> bool {
        self.manifold.separation() < -share * self.thickness
    }
}

/// A pair whose true path is searched for impacts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Watch {
    pub(crate) pair: Pair,
    /// Whether the solver has it too, and stops it if it closes slowly.
    pub(crate) is_contact: bool,
    /// Whether turning takes it too far off the solver's straight lines.
    pub(super) is_bent: bool,
}

impl Watch {
    /// For a pair that the solver does not have.
    pub(super) fn of(pair: Pair) -> Self {
        Self { pair, is_contact: false, is_bent: false }
    }
}

/// What measuring some pairs has turned up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    pub(crate) contacts: Vec<Contact>,
    pub(crate) watched: Vec<Watch>,
    /// Pairs that need a second look, with the time at which they seem to meet.
    pub(super) doubtful: Vec<(Pair, f32)>,
}

impl Findings {
    pub(super) fn clear(&mut self) {
        self.contacts.clear();
        self.watched.clear();
    }

    pub(super) fn measure(&mut self, scene: &Scene, pairs: &[Pair]) {
        self.look_once(scene, pairs);
        self.look_again(scene);
    }

    pub(super) fn look_once(&mut self, scene: &Scene, pairs: &[Pair]) {
        if pairs.is_empty() {
            return;
        }
        dispatch!(scene.simd, simd => {
            for pairs in pairs.chunks(LANES) {
                self.sort(&Eight::gather(simd, scene, padded(pairs), pairs.len()), scene.step);
            }
        });
    }

    pub(super) fn look_again(&mut self, scene: &Scene) {
        if self.doubtful.is_empty() {
            return;
        }
        dispatch!(scene.simd, simd => {
            for doubtful in self.doubtful.chunks(LANES) {
                let (count, doubtful) = (doubtful.len(), padded(doubtful));
                let eight = Eight::gather(simd, scene, each_lane!(lane => doubtful[lane].0), count);
                let times = each_lane!(lane => doubtful[lane].1);
                look_again(&eight, load(simd, &times), scene.step, &mut self.contacts);
            }
        });
        self.doubtful.clear();
    }

    #[inline(always)]
    fn sort<S: Simd>(&mut self, eight: &Eight<S>, step: f32) {
        let Eight { simd, thickness, margin, count, velocities, turning, swing_radii, .. } = *eight;
        let zero = Wide::splat(simd, 0.0);
        let manifolds = eight.measure(zero);
        let (gap, closing) = (manifolds.separation(), manifolds.closing(&velocities));
        let end_gap = gap_after(&manifolds, closing, Wide::splat(simd, step));

        // How far the parts go against each other, and how far turning bends that off a line.
        let (sliding, linear) =
            (manifolds.relative(0, &velocities), velocities[0].linear - velocities[1].linear);
        let speed = linear.dot(linear).sqrt();
        let travel = sliding.dot(sliding).sqrt() * step;
        let bend = (turning[0] * (turning[0] * swing_radii[0] * 0.5 + speed)
            + turning[1] * (turning[1] * swing_radii[1] * 0.5 + speed))
            * (step * step);
        let most_bend = (eight.has_wall | eight.restitution.simd_eq(1.0))
            .select(thickness * WALL_BEND, thickness * BODY_BEND);

        let sideways = manifolds.inset + sliding.perp_dot(manifolds.normal).abs() * step + bend;
        // Whether a wall is only grazed depends on the walls beside it: see `smooth`.
        let is_real =
            eight.has_wall | sideways.simd_gt(thickness * GRAZE) | eight.skin.simd_gt(0.0);
        let is_near = is_real & gap.simd_lt(margin);
        let may_touch = is_real & (end_gap - bend).simd_lt(margin);
        let is_bent = bend.simd_gt(most_bend);
        let is_impact = is_bent
            | travel.simd_gt(thickness * FAST_TRAVEL)
            | closing[0].max(closing[1]).simd_gt(eight.bounce_speed);
        let is_contact = is_near | (is_real & end_gap.simd_lt(margin) & !is_impact);
        let is_watched = (is_near & is_bent) | (!is_near & may_touch & is_impact);
        for lane in chosen(is_watched, count) {
            let (is_contact, is_bent) = (is_near.test(lane), is_bent.test(lane));
            self.watched.push(Watch { pair: eight.pairs[lane], is_contact, is_bent });
        }

        // A plane from here might stop a part that is really going to pass by.
        let (passing, most_passing) = match eight.forms {
            [Form::Circle, Form::Circle] => (speed * step, CIRCLE_PLANE_TRAVEL),
            _ => (travel, PLANE_TRAVEL),
        };
        let last_gap = gap_after(&manifolds, closing, Wide::splat(simd, horizon(step)));
        let is_doubtful = is_contact
            & gap.simd_gt(thickness * APART_GAP)
            & last_gap.simd_lt(zero)
            & passing.simd_gt(thickness * most_passing);
        let meeting = gap / (gap - last_gap) * horizon(step);
        for lane in chosen(is_doubtful, count) {
            self.doubtful.push((eight.pairs[lane], meeting[lane]));
        }
        add_contacts(eight, &manifolds, zero, is_contact & !is_doubtful, &mut self.contacts);
    }
}

/// How far ahead a plane has to be right. The solver brakes for the sub-step after the last, too.
fn horizon(step: f32) -> f32 {
    step + LONGEST_SUB_STEP.min(step)
}

/// Measures pairs again where they meet, if they do, for the plane that is right there.
#[inline(always)]
fn look_again<S: Simd>(eight: &Eight<S>, from: Wide<S>, step: f32, contacts: &mut Vec<Contact>) {
    let found = Search {
        from,
        until: Wide::splat(eight.simd, horizon(step)),
        tolerance: eight.thickness * APART_GAP + eight.tolerance,
        least_speed: Wide::splat(eight.simd, 0.0),
        sinking_time: step,
        most_looks: SECOND_LOOKS,
    }
    .run(eight);
    let (manifolds, time) = (&found.manifolds, found.time);
    let closing = manifolds.closing(&eight.velocities);
    let was_apart = gap_after(manifolds, closing, -time).simd_gt(0.0);
    let may_touch = gap_after(manifolds, closing, step - time).simd_lt(eight.margin);
    add_contacts(eight, manifolds, time, was_apart & may_touch, contacts);
}

#[inline(always)]
fn gap_after<S: Simd>(manifolds: &Manifolds<S>, closing: [Wide<S>; 2], time: Wide<S>) -> Wide<S> {
    let [first, second] = manifolds.separations;
    (first - closing[0] * time).min(second - closing[1] * time)
}

#[inline(always)]
fn add_contacts<S: Simd>(
    eight: &Eight<S>,
    manifolds: &Manifolds<S>,
    time: Wide<S>,
    is_chosen: Mask<S>,
    contacts: &mut Vec<Contact>,
) {
    eight.for_each_contact(manifolds, time, is_chosen, |_, contact| contacts.push(contact));
}

impl<S: Simd> Eight<'_, S> {
    /// Calls `visit` with each chosen lane, as a contact on its own.
    #[inline(always)]
    pub(crate) fn for_each_contact(
        &self,
        &Manifolds { normal, separations, anchors, offset, .. }: &Manifolds<S>,
        time: Wide<S>,
        is_chosen: Mask<S>,
        mut visit: impl FnMut(usize, Contact),
    ) {
        let plane = rows([normal.x, normal.y, separations[0], separations[1]]);
        let anchors = rows([anchors[0].x, anchors[0].y, anchors[1].x, anchors[1].y]);
        let rest = rows([offset.x, offset.y, self.thickness, time]);
        for lane in chosen(is_chosen, self.count) {
            let (plane, anchors, rest) = (plane[lane], anchors[lane], rest[lane]);
            let manifold = Manifold {
                normal: plane.xy(),
                separations: plane.zw(),
                anchors: [anchors.xy(), anchors.zw()],
                offset: rest.xy(),
            };
            let (bounce_speed, tolerance) = (self.bounce_speed[lane], self.tolerance[lane]);
            let (thickness, time, pair) = (rest.z, rest.w, self.pairs[lane]);
            visit(
                lane,
                Contact {
                    manifold,
                    thickness,
                    time,
                    bounce_speed,
                    tolerance,
                    skin: self.skin[lane],
                    restitution: self.restitution[lane],
                    pair,
                },
            );
        }
    }
}
