//! Refuses bad numbers at the call that brings them, before they can spread.

use core::fmt::Display;

use glam::Vec2;

#[inline]
#[track_caller]
pub(crate) fn vector(name: &str, value: impl Into<Vec2>) -> Vec2 {
    let value = value.into();
    if !value.is_finite() {
        refuse(name, "finite", value);
    }
    value
}

#[inline]
#[track_caller]
pub(crate) fn number(name: &str, value: f32) -> f32 {
    if !value.is_finite() {
        refuse(name, "finite", value);
    }
    value
}

#[inline]
#[track_caller]
pub(crate) fn length(name: &str, value: f32) -> f32 {
    if !(0.0..=f32::MAX).contains(&value) {
        refuse(name, "finite and not negative", value);
    }
    value
}

#[inline]
#[track_caller]
pub(crate) fn size(value: impl Into<Vec2>) -> Vec2 {
    let value = value.into();
    Vec2::new(length("width", value.x), length("height", value.y))
}

#[cold]
#[inline(never)]
#[track_caller]
fn refuse(name: &str, rule: &str, value: impl Display) -> ! {
    panic!("{name} must be {rule}, but is {value}")
}
