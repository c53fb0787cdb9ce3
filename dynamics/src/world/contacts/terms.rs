//! What follows from the traits of two bodies together.

use carom_geometry::glam::{Vec4, Vec4Swizzles};

use crate::world::clock::Clock;
use crate::world::tolerances::*;
use crate::world::traits::Traits;
use crate::{pair_friction, pair_restitution};

/// The terms on which two bodies meet.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::world) struct Terms {
    /// The length that the pair's tolerances are shares of.
    pub(in crate::world) thickness: f32,
    pub(in crate::world) friction: f32,
    pub(in crate::world) restitution: f32,
    /// The gap within which the pair goes to the solver.
    pub(in crate::world) margin: f32,
    /// The closing speed above which the pair bounces; infinite if it never does.
    pub(in crate::world) bounce_speed: f32,
    /// How fast the bodies can move against each other and still be treated as a plane.
    plane_speed: f32,
    /// How far the bodies may move against each other before they are measured again.
    pub(in crate::world) drift: f32,
    has_wall: bool,
    are_circles: bool,
}

/// The thinner of two bodies. A wall cannot be pushed through anything, so it does not count.
#[inline]
pub(super) fn pair_thickness([a, b]: [f32; 2], has_wall: bool) -> f32 {
    let thinner = if has_wall { b } else { a.min(b) };
    if thinner > 0.0 { thinner } else { BORROWED_THICKNESS * a.max(b) }
}

impl Terms {
    #[inline]
    pub(in crate::world) fn of([a, b]: [&Traits; 2], clock: &Clock) -> Self {
        let has_wall = a.inverse_mass == 0.0;
        let thickness = pair_thickness([a.thickness, b.thickness], has_wall);
        let speed_per_step = a.acceleration.max(b.acceleration) * clock.step;
        let may_bounce = has_wall || !clock.is_jammed;
        let restitution =
            if may_bounce { pair_restitution(a.restitution, b.restitution) } else { 0.0 };
        let least_rebound = (BOUNCE_STEPS * speed_per_step).max(SLOWEST_BOUNCE * thickness);
        let are_circles = a.is_circle && b.is_circle;
        Self {
            has_wall,
            are_circles,
            thickness,
            friction: pair_friction(a.friction, b.friction),
            restitution,
            // A long, thin body has little room for error at a wall, so it is caught earlier.
            margin: CONTACT_MARGIN
                * if has_wall { thickness.max(b.swing_radius) } else { thickness }
                + speed_per_step * clock.step,
            bounce_speed: if restitution > 0.0 {
                least_rebound / restitution
            } else {
                f32::INFINITY
            },
            plane_speed: thickness
                * clock.steps_per_second
                * if are_circles { CIRCLE_PLANE_TRAVEL } else { PLANE_TRAVEL },
            drift: thickness * if are_circles { CIRCLE_DRIFT } else { DRIFT },
        }
    }

    /// What an impact counts for against [`BOUNCES_PER_SECOND`].
    #[inline]
    pub(in crate::world) fn bounce_cost(&self) -> f32 {
        let cost = if self.are_circles { 1.0 } else { POLYGON_BOUNCE_COST };
        if self.has_wall || self.restitution == 0.0 { 0.0 } else { cost }
    }

    /// The closing speed above which the solver leaves the pair to the search for impacts: because
    /// it should bounce, because it might tunnel, or because it might really miss.
    #[inline]
    pub(in crate::world) fn impact_speed(&self, gap: f32, [a, b]: [Vec4; 2], clock: &Clock) -> f32 {
        let sunk = if self.has_wall { gap.min(0.0) } else { 0.0 };
        let might_tunnel =
            (TUNNEL_TRAVEL * self.thickness + sunk).max(0.0) * clock.sub_steps_per_second;
        let is_deep = gap < -DEEP_OVERLAP * self.thickness;
        let should_bounce = if is_deep { f32::INFINITY } else { self.bounce_speed };

        let plane_speed = self.plane_speed;
        let is_fast = (a - b).xy().length_squared() > plane_speed * plane_speed;
        let if_apart = if is_fast { 0.0 } else { plane_speed };
        let might_miss = if gap > APART_GAP * self.thickness { if_apart } else { f32::INFINITY };
        might_tunnel.min(should_bounce).min(might_miss)
    }
}
