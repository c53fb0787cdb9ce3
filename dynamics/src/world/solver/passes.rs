//! The four passes that a step makes over the contacts.

use carom_geometry::glam::Vec4;
use fearless_simd::prelude::*;
use fearless_simd::{Level, f32x8, mask32x8};

use super::batch::Batch;
use super::kernel::{Bodies, Direction};
use super::lanes::load;
use super::spring::Spring;
use crate::world::awake::Drive;
use crate::world::clock::Clock;
use crate::world::prefetch::prefetch;
use crate::world::tolerances::*;

/// The bodies that a pass works on.
pub(super) struct Workspace<'a> {
    pub(super) level: Level,
    pub(super) velocity: &'a mut [Vec4],
    pub(super) free_velocity: &'a mut [Vec4],
    pub(super) shift: &'a [Vec4],
    pub(super) drive: &'a [Drive],
}

impl Workspace<'_> {
    /// Contacts read their bodies in no order, so they are fetched in order first.
    pub(super) fn prefetch(&self) {
        prefetch(self.velocity, size_of_val(self.velocity));
        prefetch(self.shift, size_of_val(self.shift));
    }

    /// Applies gravity, forces and damping, and repeats what the contacts did in the last sub-step.
    pub(super) fn accelerate(&mut self, clock: &Clock) {
        let velocities = self.velocity.iter_mut().zip(self.free_velocity.iter_mut());
        let sub_step = clock.sub_step;
        // ANCHOR: accelerate
        for ((velocity, free), drive) in velocities.zip(self.drive) {
            let from_contacts = *velocity - *free;
            *free = (*velocity + drive.acceleration * sub_step) * drive.kept;
            *velocity = *free + from_contacts;
        }
        // ANCHOR_END: accelerate
    }
}

/// Pairs that need attention one at a time.
#[derive(Clone, Debug, Default)]
pub(in crate::world) struct Noticed {
    /// They would close too fast for the solver in the next sub-step.
    pub(in crate::world) impacts: Vec<u32>,
    /// They have begun to touch.
    pub(in crate::world) touches: Vec<u32>,
    /// They have moved enough to be measured again.
    pub(in crate::world) drifted: Vec<u32>,
    /// Whether any contact pushed in the last step.
    pub(in crate::world) is_pressing: bool,
}

impl Noticed {
    #[inline]
    pub(super) fn append(&mut self, other: &mut Self) {
        self.impacts.append(&mut other.impacts);
        self.touches.append(&mut other.touches);
        self.drifted.append(&mut other.drifted);
        self.is_pressing |= std::mem::take(&mut other.is_pressing);
    }
}

/// Something that is done to every batch.
pub(super) trait Pass: Sync {
    fn run<S: Simd, const POINTS: usize, const WALLS: bool>(
        &self,
        simd: S,
        batch: &mut Batch<POINTS>,
        workspace: &mut Workspace,
        noticed: &mut Noticed,
    );
}

/// Hands contacts that are about to close too fast over to the search for impacts, and returns
/// which they are.
#[inline(always)]
fn mute_impacts<S: Simd, const POINTS: usize, const WALLS: bool>(
    simd: S,
    batch: &mut Batch<POINTS>,
    bodies: &Bodies<S>,
    clock: &Clock,
    noticed: &mut Noticed,
) -> mask32x8<S> {
    let normal = Direction::load(simd, &batch.normal);
    let mut is_impact = mask32x8::splat(simd, false);
    for point in &batch.points {
        let closing = bodies.closing(normal, &point.normal);
        let reach = (closing + clock.gravity_kick) * (IMPACT_LOOKAHEAD * clock.sub_step);
        // Under a load it takes more: see `Seats::pressed_speed`.
        let excess = (closing - load(simd, &batch.impact_speed)) * load(simd, &point.normal.mass);
        let pressed =
            load(simd, &point.normal.impulse) * if WALLS { 0.0 } else { clock.bounce_sub_steps() };
        let is_fast = excess.simd_gt(pressed);
        is_impact |= is_fast & reach.simd_ge(load(simd, &point.gap));
    }
    batch.muted = is_impact.to_bitmask() as u8;
    if batch.muted != 0 {
        noticed.impacts.extend(batch.pairs_in(batch.muted));
    }
    is_impact
}

/// Warm starting: assume that each contact will push as it did in the last sub-step.
///
/// This pass only adds up what those pushes do to each body. From then on, each body repeats the
/// change that its contacts last made, which takes no pass over the contacts at all.
pub(super) struct WarmStart<'a> {
    pub(super) clock: &'a Clock,
    /// The new sub-step over the old one: a longer sub-step needs a larger impulse.
    pub(super) rescale: f32,
    pub(super) is_new_step: bool,
}

impl Pass for WarmStart<'_> {
    #[inline(always)]
    fn run<S: Simd, const POINTS: usize, const WALLS: bool>(
        &self,
        simd: S,
        batch: &mut Batch<POINTS>,
        workspace: &mut Workspace,
        noticed: &mut Noticed,
    ) {
        if self.is_new_step {
            batch.delivered = [0.0; _];
            let bodies = Bodies::gather(simd, workspace.velocity, batch);
            mute_impacts::<S, POINTS, WALLS>(simd, batch, &bodies, self.clock, noticed);
        }

        // What a body would be doing without its contacts is its velocity less their pushes.
        let mut free = Bodies::gather(simd, workspace.free_velocity, batch);
        let normal = Direction::load(simd, &batch.normal);
        for index in 0..POINTS {
            let point = &batch.points[index];
            let pressing = load(simd, &point.normal.impulse) * self.rescale;
            let rubbing = load(simd, &point.tangent.impulse) * self.rescale;
            free.push(-pressing, normal, &point.normal, batch);
            free.push(-rubbing, normal.perp(), &point.tangent, batch);
            pressing.store_array(&mut batch.points[index].normal.impulse);
            rubbing.store_array(&mut batch.points[index].tangent.impulse);
        }
        free.scatter(workspace.free_velocity, batch);
    }
}

/// Stops bodies from closing, and pushes overlap out as a spring would.
pub(super) struct Press<'a> {
    clock: &'a Clock,
    between_bodies: Spring,
    against_walls: Spring,
}

impl<'a> Press<'a> {
    pub(super) fn new(clock: &'a Clock) -> Self {
        let spring =
            |stiffness: f32| Spring::new(stiffness * clock.spring_frequency, clock.sub_step);
        Self { clock, between_bodies: spring(1.0), against_walls: spring(WALL_STIFFNESS) }
    }
}

impl Pass for Press<'_> {
    #[inline(always)]
    fn run<S: Simd, const POINTS: usize, const WALLS: bool>(
        &self,
        simd: S,
        batch: &mut Batch<POINTS>,
        workspace: &mut Workspace,
        _: &mut Noticed,
    ) {
        let spring = if WALLS { self.against_walls } else { self.between_bodies };
        let zero = f32x8::splat(simd, 0.0);
        let is_muted = mask32x8::from_bitmask(simd, batch.muted.into());
        let normal = Direction::load(simd, &batch.normal);
        let (thickness, per_second) =
            (load(simd, &batch.thickness), self.clock.sub_steps_per_second);
        // ANCHOR: press
        let mut bodies = Bodies::gather(simd, workspace.velocity, batch);
        for index in 0..POINTS {
            let point = &batch.points[index];
            let (gap, mass) = (load(simd, &point.gap), load(simd, &point.normal.mass));
            // The impulse, in all, that would just stop the bodies closing.
            let to_stop =
                load(simd, &point.normal.impulse) + bodies.closing(normal, &point.normal) * mass;

            // Bodies that are apart may close their gap, and no more. Overlapping ones must part.
            let overlap = (-gap - thickness * IGNORED_OVERLAP).max(zero);
            let parting = overlap.min(thickness * PUSHED_OVERLAP) * spring.push_rate;
            let if_apart = to_stop - gap * per_second * mass;
            let if_touching = (to_stop + parting * mass) * spring.firmness;
            let total = gap.simd_gt(zero).select(if_apart, if_touching);
            // A contact can push, but never pull.
            bodies.press(is_muted.select(zero, total.max(zero)), batch, index);
        }
        if WALLS {
            hold_out_of_walls(simd, batch, &mut bodies, self.clock);
        }
        bodies.scatter(workspace.velocity, batch);
        // ANCHOR_END: press
    }
}

/// A wall gives [`DEEP_OVERLAP`] and no more. Walls come last, so nothing is crushed through one.
///
/// Holding up one end of a plank tips the other end in, so the two points take turns.
#[inline(always)]
fn hold_out_of_walls<S: Simd, const POINTS: usize>(
    simd: S,
    batch: &mut Batch<POINTS>,
    bodies: &mut Bodies<S>,
    clock: &Clock,
) {
    let zero = f32x8::splat(simd, 0.0);
    let is_muted = mask32x8::from_bitmask(simd, batch.muted.into());
    let (normal, thickness) = (Direction::load(simd, &batch.normal), load(simd, &batch.thickness));
    for _ in 0..MOST_WALL_ROUNDS {
        let mut is_held = true;
        for index in 0..POINTS {
            let point = &batch.points[index];
            let give = (load(simd, &point.gap) + thickness * DEEP_OVERLAP).max(zero);
            let allowed = (give + thickness * IGNORED_OVERLAP) * clock.sub_steps_per_second;
            let too_fast = bodies.closing(normal, &point.normal) - allowed;
            let more = is_muted.select(zero, too_fast.max(zero) * load(simd, &point.normal.mass));
            if more.simd_gt(zero).any_true() {
                bodies.press(load(simd, &point.normal.impulse) + more, batch, index);
                is_held = false;
            }
        }
        if is_held {
            break;
        }
    }
}

/// After the bodies have moved: takes back the speed that pushing out added, so that it does not
/// become a bounce, and applies friction.
pub(super) struct Relax<'a> {
    pub(super) clock: &'a Clock,
}

impl Pass for Relax<'_> {
    #[inline(always)]
    fn run<S: Simd, const POINTS: usize, const WALLS: bool>(
        &self,
        simd: S,
        batch: &mut Batch<POINTS>,
        workspace: &mut Workspace,
        noticed: &mut Noticed,
    ) {
        let zero = f32x8::splat(simd, 0.0);
        let normal = Direction::load(simd, &batch.normal);
        let shifts = Bodies::gather(simd, workspace.shift, batch);
        for point in &mut batch.points {
            let gap = load(simd, &point.start_gap) - shifts.closing(normal, &point.normal);
            gap.store_array(&mut point.gap);
        }

        let mut bodies = Bodies::gather(simd, workspace.velocity, batch);
        let is_impact = mute_impacts::<S, POINTS, WALLS>(simd, batch, &bodies, self.clock, noticed);
        let mut delivered = load(simd, &batch.delivered);
        for index in 0..POINTS {
            let point = &batch.points[index];
            let allowed = load(simd, &point.gap).max(zero) * self.clock.sub_steps_per_second;
            let too_fast = bodies.closing(normal, &point.normal) - allowed;
            let old = load(simd, &point.normal.impulse);
            let total = (old + too_fast * load(simd, &point.normal.mass)).max(zero);
            // Relaxing a contact that is about to bounce would eat the speed to bounce with.
            let total = is_impact.select(old, total);
            bodies.press(total, batch, index);
            delivered += total;
        }
        delivered.store_array(&mut batch.delivered);
        if load(simd, &batch.friction).simd_gt(zero).any_true() {
            bodies.rub(batch);
        }
        bodies.scatter(workspace.velocity, batch);
    }
}

/// At the end of a step: notices new touches, and contacts that have drifted.
pub(super) struct Audit;

impl Pass for Audit {
    #[inline(always)]
    fn run<S: Simd, const POINTS: usize, const WALLS: bool>(
        &self,
        simd: S,
        batch: &mut Batch<POINTS>,
        workspace: &mut Workspace,
        noticed: &mut Noticed,
    ) {
        let Bodies { a, b, .. } = Bodies::gather(simd, workspace.shift, batch);
        let drift = (a.x - b.x).abs() + (a.y - b.y).abs() + a.swing + b.swing;
        let drift_left = load(simd, &batch.drift_left) - drift;
        drift_left.store_array(&mut batch.drift_left);

        let mut is_touching = load(simd, &batch.delivered).simd_gt(0.0);
        noticed.is_pressing |= is_touching.any_true();
        let mut has_parted = mask32x8::from_bitmask(simd, batch.reported.into());
        for point in &mut batch.points {
            point.start_gap = point.gap;
            is_touching |= load(simd, &point.gap).simd_le(0.0);
            has_parted &=
                load(simd, &point.gap).simd_gt(load(simd, &batch.thickness) * PARTING_GAP);
        }
        let drifted = (drift_left.simd_lt(0.0) | has_parted).to_bitmask() as u8;
        noticed.drifted.extend(batch.pairs_in(drifted));
        let new = is_touching.to_bitmask() as u8 & !batch.reported;
        noticed.touches.extend(batch.pairs_in(new));
        batch.reported |= new;
    }
}
