//! Gravity, in the pixels of the lessons.

use carom_sandbox::prelude::*;

/// The lessons' scale.
pub const PIXELS_PER_METRE: f32 = 20.0;
/// Gravity on the Earth, in pixels a second per second.
pub const EARTH: Vec2 = vec2(0.0, 9.81 * PIXELS_PER_METRE);
/// Gravity on the Moon.
pub const MOON: Vec2 = vec2(0.0, 1.62 * PIXELS_PER_METRE);
/// Gravity on Jupiter.
pub const JUPITER: Vec2 = vec2(0.0, 24.79 * PIXELS_PER_METRE);
