//! What two bodies do about a contact.

use carom_geometry::prelude::*;

use crate::Body;

// ANCHOR: closing_speed
/// How fast two bodies approach along `normal`, the unit vector from `a` to `b`.
///
/// It is negative when they are parting.
#[inline]
pub fn closing_speed(velocity_a: Vec2, velocity_b: Vec2, normal: Vec2) -> f32 {
    let relative_velocity = velocity_a - velocity_b;
    relative_velocity.dot(normal)
}
// ANCHOR_END: closing_speed

/// The impulse that turns a closing speed `s` into a parting speed of `restitution · s`.
///
/// An impulse `j` changes one body's speed by `j / mass_a` and the other's by `j / mass_b`, in
/// opposite directions. Together they must change by `s + restitution · s`:
///
/// ```text
/// j / mass_a + j / mass_b = (1 + restitution) · s
///                       j = (1 + restitution) · s / (1 / mass_a + 1 / mass_b)
/// ```
// ANCHOR: bounce_impulse
#[inline]
pub fn bounce_impulse(closing_speed: f32, restitution: f32, total_inverse_mass: f32) -> f32 {
    (1.0 + restitution) * closing_speed / total_inverse_mass
}
// ANCHOR_END: bounce_impulse

// ANCHOR: pair_restitution
/// The restitution of a pair is the lower of the two: a ball does not bounce off a sandbag.
#[inline]
pub fn pair_restitution(a: f32, b: f32) -> f32 {
    a.min(b)
}
// ANCHOR_END: pair_restitution

/// The friction of a pair is √(a·b): anything slides on ice.
#[inline]
pub fn pair_friction(a: f32, b: f32) -> f32 {
    (a * b).sqrt()
}

/// Bounces two bodies off each other along the contact's normal, and returns the impulse.
///
/// Nothing happens, and the impulse is 0, if they are parting or neither can be moved. There is
/// no friction and no spin.
///
/// ```
/// use carom_dynamics::prelude::*;
///
/// let ball = |x: f32, speed: f32| {
///     Body::dynamic(Circle::new([x, 0.0], 1.0)).with_velocity([speed, 0.0]).with_restitution(1.0)
/// };
/// let (mut a, mut b) = (ball(0.0, 1.0), ball(2.0, 0.0));
/// let contact = a.contact(&b).unwrap();
/// bounce(&mut a, &mut b, &contact);
/// assert!(a.velocity().x.abs() < 1e-6 && (b.velocity().x - 1.0).abs() < 1e-6);
/// ```
#[inline]
// ANCHOR: bounce
pub fn bounce(a: &mut Body, b: &mut Body, contact: &Contact) -> f32 {
    let speed = closing_speed(a.velocity, b.velocity, contact.normal);
    let total_inverse_mass = a.inverse_mass() + b.inverse_mass();
    if speed > 0.0 && total_inverse_mass > 0.0 {
        let restitution = pair_restitution(a.restitution(), b.restitution());
        let impulse = bounce_impulse(speed, restitution, total_inverse_mass);
        a.velocity -= contact.normal * (impulse * a.inverse_mass());
        b.velocity += contact.normal * (impulse * b.inverse_mass());
        impulse
    } else {
        0.0 // They are already parting, or neither can be moved.
    }
}
// ANCHOR_END: bounce

/// Moves two overlapping bodies apart until they only touch. The lighter one moves more.
///
/// Sharing the push by inverse mass leaves the pair's centre of mass where it was.
#[inline]
// ANCHOR: separate
pub fn separate(a: &mut Body, b: &mut Body, contact: &Contact) {
    let total_inverse_mass = a.inverse_mass() + b.inverse_mass();
    if total_inverse_mass > 0.0 {
        let push = contact.normal * contact.depth;
        a.pose.position -= push * (a.inverse_mass() / total_inverse_mass);
        b.pose.position += push * (b.inverse_mass() / total_inverse_mass);
    }
}
// ANCHOR_END: separate
