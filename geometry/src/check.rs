//! Refuses bad numbers at the call that brings them, before they can spread.

use core::fmt::{self, Display};

use glam::Vec2;

/// A value, and the rule that it breaks.
pub(crate) struct Refusal<T> {
    name: &'static str,
    rule: &'static str,
    value: T,
}

impl<T: Display> Display for Refusal<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} must be {}, but is {}", self.name, self.rule, self.value)
    }
}

type Checked<T> = Result<T, Refusal<T>>;

#[inline]
fn require<T>(holds: bool, name: &'static str, rule: &'static str, value: T) -> Checked<T> {
    if holds { Ok(value) } else { Err(Refusal { name, rule, value }) }
}

#[inline]
pub(crate) fn try_vector(name: &'static str, value: Vec2) -> Checked<Vec2> {
    // Only NaN and infinity survive a product with zero, and this way one test covers both axes.
    require(!(value * 0.0).element_sum().is_nan(), name, "finite", value)
}

#[inline]
pub(crate) fn try_length(name: &'static str, value: f32) -> Checked<f32> {
    require((0.0..=f32::MAX).contains(&value), name, "finite and not negative", value)
}

#[cfg(feature = "serde")]
pub(crate) fn try_rotation(value: Vec2) -> Checked<Vec2> {
    require(value.is_normalized(), "rotation", "a unit vector", value)
}

pub(crate) fn try_part_count(count: usize) -> Checked<usize> {
    require(count > 0, "a compound's number of parts", "at least 1", count)
}

/// Up to this limit `f32` holds every pixel's coordinates with bits to spare.
pub(crate) fn try_mask_side(pixels: usize) -> Checked<usize> {
    require(pixels <= 65_536, "a mask's side", "at most 65536 pixels", pixels)
}

#[inline]
#[track_caller]
pub(crate) fn or_panic<T: Display>(checked: Checked<T>) -> T {
    match checked {
        Ok(value) => value,
        Err(Refusal { name, rule, value }) => refuse(name, rule, value),
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn refuse(name: &'static str, rule: &'static str, value: impl Display) -> ! {
    panic!("{}", Refusal { name, rule, value })
}

#[inline]
#[track_caller]
pub(crate) fn vector(name: &'static str, value: impl Into<Vec2>) -> Vec2 {
    or_panic(try_vector(name, value.into()))
}

#[inline]
#[track_caller]
pub(crate) fn length(name: &'static str, value: f32) -> f32 {
    or_panic(try_length(name, value))
}

#[inline]
#[track_caller]
pub(crate) fn size(value: impl Into<Vec2>) -> Vec2 {
    let value = value.into();
    Vec2::new(length("width", value.x), length("height", value.y))
}

#[inline]
#[track_caller]
pub(crate) fn angle(value: f32) -> f32 {
    or_panic(require(value.is_finite(), "angle", "finite", value))
}

/// Past this limit, neighbouring vertices differ by little more than rounding.
#[track_caller]
pub(crate) fn sides(count: usize) -> usize {
    or_panic(require((3..=1_000_000).contains(&count), "sides", "3 to 1000000", count))
}
