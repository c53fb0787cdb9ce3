//! Who meets whom.

use std::ops::{BitOr, Not};

/// A set of up to 32 layers, such as "player", "enemy" and "bullet".
///
/// A body is on some layers and meets some layers. Two bodies collide only if each meets a layer
/// that the other is on. By default a body is on layer 0 and meets all.
///
/// ```
/// use carom_dynamics::prelude::*;
///
/// const BULLETS: Layers = Layers::only(1);
/// let ball = Body::dynamic(Circle::new([0.0, 0.0], 1.0));
/// let bullet = ball.clone().on_layers(BULLETS).meeting(!BULLETS);
/// assert!(bullet.meets(&ball));
/// assert!(!bullet.meets(&bullet));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layers(u32);

impl Layers {
    /// No layer.
    pub const NONE: Self = Self(0);
    /// Every layer.
    pub const ALL: Self = Self(u32::MAX);
    /// Layer 0, which a body is on unless told otherwise.
    pub const DEFAULT: Self = Self::only(0);

    /// The set that holds one layer.
    ///
    /// # Panics
    /// If `layer` is over 31.
    #[track_caller]
    pub const fn only(layer: u32) -> Self {
        assert!(layer < u32::BITS, "a layer must be in 0..=31");
        Self(1 << layer)
    }

    /// The layers of both sets. The same as `|`, but usable in a `const`.
    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether the sets have a layer in common.
    #[inline]
    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Layers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.with(other)
    }
}

impl Not for Layers {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// The layers that a body is on, and those that it meets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Membership {
    pub(crate) on: Layers,
    pub(crate) meets: Layers,
}

impl Membership {
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.meets.overlaps(other.on) & other.meets.overlaps(self.on)
    }
}
