//! Making a mover, and saying what it can climb and what it meets.

use carom_geometry::prelude::*;

use super::obstacles::Surroundings;
use super::senses::Senses;
use super::stance::Stance;
use super::tolerances::STEEPEST_LIMIT;
use super::traffic::Traffic;
use super::{Mover, Touching};
use crate::{BodyId, Layers, check};

impl Mover {
    /// A mover for a side view, where `shape` now is. Floors are what faces `up`.
    ///
    /// It walks on slopes of up to 45°, is stopped by every solid body, and reports every sensor.
    #[track_caller]
    pub fn new(shape: impl Into<Shape>, up: impl Into<Vec2>) -> Self {
        Self::with_stance(shape.into(), Stance::new(check::direction("up", up)))
    }

    /// A mover for a view from above. It has no floor or ceiling: everything is a wall.
    #[track_caller]
    pub fn top_down(shape: impl Into<Shape>) -> Self {
        Self::with_stance(shape.into(), Stance::new(Vec2::ZERO))
    }

    #[track_caller]
    fn with_stance(shape: Shape, stance: Stance) -> Self {
        check::shape(&shape);
        let position = shape.centroid();
        let local_shape = shape.translated(-position);
        Self {
            local_bounds: local_shape.bounds(),
            local_shape,
            position,
            velocity: Vec2::ZERO,
            stance,
            step_height: 0.0,
            senses: Senses { solid: Layers::ALL, reported: Layers::ALL, ignored: Vec::new() },
            traffic: Traffic::default(),
            is_dropping: false,
            foothold: None,
            touching: Touching::default(),
            touched: Vec::new(),
            passed: Vec::new(),
            pushed_out: Vec2::ZERO,
            surroundings: Surroundings::default(),
        }
    }

    /// Sets the steepest slope that counts as a floor, in radians, from 0 to 1.4 (80°).
    #[must_use]
    #[track_caller]
    pub fn with_slope_limit(mut self, angle: f32) -> Self {
        let is_valid = (0.0..=STEEPEST_LIMIT).contains(&angle);
        assert!(
            is_valid,
            "the slope limit must be in 0..={STEEPEST_LIMIT} radians, but is {angle}"
        );
        self.stance.set_slope_limit(angle);
        self
    }

    /// Lets the mover walk up and down steps of this height without leaving the floor.
    #[must_use]
    #[track_caller]
    pub fn with_step_height(mut self, height: f32) -> Self {
        self.step_height = check::not_negative("the step height", height);
        self
    }

    /// Only bodies on these layers are solid. Sensors never are.
    #[must_use]
    pub fn stopped_by(mut self, layers: Layers) -> Self {
        self.senses.solid = layers;
        self
    }

    /// Of the bodies that are not solid, only those on these layers are listed as
    /// [passed](Self::passed).
    #[must_use]
    pub fn reporting(mut self, layers: Layers) -> Self {
        self.senses.reported = layers;
        self
    }

    /// Does not see this body, such as a kinematic one that stands in for the mover in the world.
    #[must_use]
    pub fn ignoring(mut self, id: BodyId) -> Self {
        self.senses.ignored.push(id);
        self
    }
}
