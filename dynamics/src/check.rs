//! Guards for the numbers that callers bring. Each panics at the caller's line, naming the value.

use carom_geometry::prelude::*;

#[track_caller]
#[inline]
pub(crate) fn finite(name: &str, value: f32) -> f32 {
    assert!(value.is_finite(), "{name} must be finite, but is {value}");
    value
}

#[track_caller]
#[inline]
pub(crate) fn finite_vector(name: &str, value: impl Into<Vec2>) -> Vec2 {
    let value = value.into();
    assert!(value.is_finite(), "{name} must be finite, but is {value}");
    value
}

#[track_caller]
#[inline]
pub(crate) fn not_negative(name: &str, value: f32) -> f32 {
    assert!(finite(name, value) >= 0.0, "{name} must not be negative, but is {value}");
    value
}

/// Also refuses a value so close to 0 that dividing by it would overflow.
#[track_caller]
#[inline]
pub(crate) fn positive(name: &str, value: f32) -> f32 {
    let is_positive = finite(name, value) >= f32::MIN_POSITIVE;
    assert!(is_positive, "{name} must be greater than 0, but is {value}");
    value
}

#[track_caller]
#[inline]
pub(crate) fn fraction(name: &str, value: f32) -> f32 {
    assert!((0.0..=1.0).contains(&value), "{name} must be in 0..=1, but is {value}");
    value
}

/// The unit vector along `value`.
#[track_caller]
pub(crate) fn direction(name: &str, value: impl Into<Vec2>) -> Vec2 {
    let value = finite_vector(name, value);
    let Some(unit) = value.try_normalize() else {
        panic!("{name} must be a direction, but is {value}");
    };
    unit
}

/// Constructors check shapes, but their public fields can be set to anything afterwards.
#[track_caller]
pub(crate) fn shape(shape: &Shape) {
    for part in shape.parts() {
        let (ends, least_size) = match part {
            Shape::Circle(circle) => ([circle.center; 2], circle.radius),
            Shape::Aabb(aabb) => ([aabb.min, aabb.max], aabb.size().min_element()),
            Shape::Segment(segment) => ([segment.a, segment.b], 0.0),
            Shape::Capsule(capsule) => ([capsule.a, capsule.b], capsule.radius),
            Shape::Polygon(_) | Shape::Compound(_) => continue,
        };
        for end in ends {
            finite_vector("a shape's position", end);
        }
        not_negative("a shape's size", least_size);
    }
}
