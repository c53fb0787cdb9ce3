//! Which way is up, and what that makes of a surface.

use std::f32::consts::FRAC_PI_4;

use carom_geometry::prelude::*;

use super::tolerances::SLOPE_ALLOWANCE;

#[derive(Clone, Copy, Debug)]
pub(super) struct Stance {
    /// Zero in a view from above.
    pub(super) up: Vec2,
    pub(super) right: Vec2,
    /// The cosine of the slope limit.
    least_flatness: f32,
    /// Its tangent: the most that a floor drops for each unit across.
    pub(super) steepest_drop: f32,
}

impl Stance {
    pub(super) fn new(up: Vec2) -> Self {
        let across = if up == Vec2::ZERO { Vec2::X } else { up.perp() };
        let right = if (across.x, across.y) > (0.0, 0.0) { across } else { -across };
        let mut stance = Self { up, right, least_flatness: 1.0, steepest_drop: 0.0 };
        stance.set_slope_limit(FRAC_PI_4);
        stance
    }

    pub(super) fn set_slope_limit(&mut self, angle: f32) {
        self.least_flatness = libm::cosf(angle + SLOPE_ALLOWANCE);
        self.steepest_drop = libm::tanf(angle + SLOPE_ALLOWANCE);
    }

    pub(super) fn is_floor(&self, normal: Vec2) -> bool {
        self.height(normal) >= self.least_flatness
    }

    pub(super) fn is_wall(&self, normal: Vec2) -> bool {
        self.height(normal).abs() < self.least_flatness
    }

    /// The upward part of a vector.
    pub(super) fn height(&self, vector: Vec2) -> f32 {
        vector.dot(self.up)
    }

    /// A vector without its upward or downward part.
    pub(super) fn level(&self, vector: Vec2) -> Vec2 {
        vector - self.up * self.height(vector)
    }

    /// The motion along a floor that goes as far sideways as `motion` does.
    ///
    /// Gravity has no sideways part, so a mover that stands on a slope does not creep down it.
    // ANCHOR: along_floor
    pub(super) fn along_floor(&self, motion: Vec2, normal: Vec2) -> Vec2 {
        let sideways = self.level(motion);
        let rise = -sideways.dot(normal) / self.height(normal);
        sideways + self.up * rise
    }
    // ANCHOR_END: along_floor

    /// What is left of a motion or a velocity that meets a wall or a ceiling.
    pub(super) fn along_wall(&self, motion: Vec2, normal: Vec2) -> Vec2 {
        if motion.dot(normal) >= 0.0 {
            return motion;
        }
        if self.height(normal) <= 0.0 {
            // ANCHOR: slide
            return motion - normal * motion.dot(normal);
            // ANCHOR_END: slide
        }
        // On a steep slope, that would turn a sideways push into a climb.
        let (rise, sideways) = (self.height(motion), self.level(motion));
        if rise > 0.0 {
            let give = -rise * self.height(normal) / self.right.dot(normal);
            return self.up * rise + self.right * give;
        }
        let fall = if sideways.dot(normal) < 0.0 { self.up * rise } else { motion };
        fall.reject_from_normalized(normal)
    }
}
