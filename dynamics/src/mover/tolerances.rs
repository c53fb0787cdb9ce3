//! Every allowance and limit of the mover, each with its reason.

use carom_geometry::prelude::*;
use carom_geometry::tolerance;

/// A gap of this share of the mover's size is too small to see, and counts as touching.
const FEELER: f32 = 1.0 / 1024.0;

/// Far from the origin, the feeler must still reach past this many of geometry's tolerances.
const FEELER_TOLERANCES: f32 = 2.0;

/// Two hits within this many of geometry's tolerances may have come in either order.
pub(super) const TIE: f32 = 2.0;

/// A slope of exactly the limit must be a floor, however its corners were rounded. In radians.
pub(super) const SLOPE_ALLOWANCE: f32 = 0.01;

/// Staying on a slope takes a drop of tan(angle) for each unit walked, which has no end at 90°.
pub(super) const STEEPEST_LIMIT: f32 = 1.4;

/// A one-way surface stops what meets it within 60° of its solid side.
pub(super) const ONE_WAY_COSINE: f32 = 0.5;

/// Motion that has been turned along a surface can still point into it by this share of itself.
pub(super) const GRAZING: f32 = 8.0 * f32::EPSILON;

/// More surfaces than a move meets in any sensible level. The rest of the move is dropped.
pub(super) const MOST_SLIDES: usize = 32;

/// A long sweep looks at the world in stretches of this many times the mover's size, so that a
/// diagonal does not gather the whole box around it...
pub(super) const STRETCH: f32 = 4.0;

/// ...but in no more stretches than this.
pub(super) const MOST_STRETCHES: f32 = 256.0;

/// A body that turns is followed in pieces of this many radians, each taken to be straight...
pub(super) const STRAIGHT_TURN: f32 = 0.1;

/// ...but in no more pieces than this, which is four whole turns.
pub(super) const MOST_PIECES: f32 = 256.0;

/// A body that has gone this many times as far as its speed explains was teleported.
pub(super) const TELEPORT: f32 = 2.0;

/// Feelers by which a mover sinks into a one-way floor to be rid of it, even if the floor rises.
pub(super) const DROP: f32 = 3.0;

/// Places tried in search of the shortest way out: enough for some 10 tiles in every direction.
pub(super) const MOST_ESCAPE_TRIES: usize = 1024;

/// How far a mover with these bounds feels around itself.
#[inline]
pub(super) fn feeler(bounds: &Aabb) -> f32 {
    (FEELER * bounds.size().max_element()).max(FEELER_TOLERANCES * tolerance(bounds, bounds))
}
