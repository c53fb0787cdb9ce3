//! How a body moves when nothing is in its way.

use carom_geometry::prelude::*;

use crate::{Body, check};

/// Moves a body on by `dt` seconds: velocity first, then position.
///
/// This order is called semi-implicit Euler. The other order moves the body with a velocity that
/// is one step old, and that adds energy at every step. Forces that were applied to the body act
/// for this step and are then forgotten.
///
/// ```
/// use carom_dynamics::prelude::*;
///
/// let mut ball = Body::dynamic(Circle::new([0.0, 0.0], 1.0));
/// integrate(&mut ball, [0.0, 10.0], 0.5);
/// assert_eq!(ball.velocity(), vec2(0.0, 5.0));
/// assert_eq!(ball.position(), vec2(0.0, 2.5));
/// ```
///
/// # Panics
/// If `gravity` or `dt` is not finite, or `dt` is negative.
#[track_caller]
#[inline]
pub fn integrate(body: &mut Body, gravity: impl Into<Vec2>, dt: f32) {
    let gravity = check::finite_vector("gravity", gravity);
    check::not_negative("the time step", dt);
    let change = FreeChange::of(body, gravity, dt);

    // ANCHOR: integrate
    body.velocity += change.acceleration * dt;
    body.velocity *= change.velocity_kept; // 1, unless the body has damping
    body.pose.position += body.velocity * dt;
    // ANCHOR_END: integrate

    body.spin = (body.spin + change.spin_acceleration * dt) * change.spin_kept;
    body.pose.rotation = turned(body.pose.rotation, body.spin * dt);
    (body.force, body.torque) = (Vec2::ZERO, 0.0);
}

/// What gravity, forces and damping do to a body in one step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FreeChange {
    pub(crate) acceleration: Vec2,
    pub(crate) spin_acceleration: f32,
    pub(crate) velocity_kept: f32,
    pub(crate) spin_kept: f32,
}

impl FreeChange {
    #[inline]
    pub(crate) fn of(body: &Body, gravity: Vec2, dt: f32) -> Self {
        let if_dynamic = |value: f32| if body.is_dynamic() { value } else { 0.0 };
        let (acceleration, spin_acceleration) = acceleration(body, gravity);
        Self {
            acceleration,
            spin_acceleration,
            velocity_kept: decay(if_dynamic(body.damping()), dt),
            spin_kept: decay(if_dynamic(body.spin_damping()), dt),
        }
    }
}

/// How fast gravity and forces change a body's velocity, and its spin.
#[inline]
pub(crate) fn acceleration(body: &Body, gravity: Vec2) -> (Vec2, f32) {
    let pull = if body.is_dynamic() { gravity * body.gravity_scale() } else { Vec2::ZERO };
    (pull + body.force * body.inverse_mass(), body.torque * body.inverse_inertia())
}

/// The share of something that is left after it has faded at `rate` per second for `dt` seconds.
///
/// Two half steps leave the same as one whole step, so the result does not depend on the frame
/// rate, as multiplying by a constant once a frame would.
#[inline]
pub fn decay(rate: f32, dt: f32) -> f32 {
    if rate == 0.0 { 1.0 } else { libm::expf(-rate * dt) }
}

// ANCHOR: heading
/// The direction of `velocity`, in radians from +x towards +y, in −π..=π.
///
/// With y down, as on a screen, that is clockwise. A velocity of zero has heading 0.
pub fn heading(velocity: Vec2) -> f32 {
    if velocity == Vec2::ZERO { 0.0 } else { libm::atan2f(velocity.y, velocity.x) }
}
// ANCHOR_END: heading

/// `rotation`, a unit vector (cos, sin), turned on by `angle` radians.
#[inline]
pub(crate) fn turned(rotation: Vec2, angle: f32) -> Vec2 {
    if angle == 0.0 {
        return rotation;
    }
    let turn = if angle.abs() < 0.2 {
        // For a small angle, three terms of each series are as exact as an f32, and far quicker.
        let square = angle * angle;
        let cos = 1.0 - square * (1.0 / 2.0 - square * (1.0 / 24.0));
        let sin = angle * (1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0)));
        vec2(cos, sin)
    } else {
        vec2(libm::cosf(angle), libm::sinf(angle))
    };
    let rotation = rotation.rotate(turn);
    // One step of Newton's method for 1 / length keeps rounding from changing the length.
    rotation * (1.5 - 0.5 * rotation.length_squared())
}
