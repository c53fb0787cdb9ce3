//! Playing a body's last step again, to see whether it ran into a mover.

use std::f32::consts::TAU;

use carom_geometry::prelude::*;

use super::obstacles::is_solid_towards;
use super::tolerances::{MOST_PIECES, STRAIGHT_TURN};
use crate::motion::turned;
use crate::{Body, heading};

/// How a body came to where it is: in a straight line, turning steadily.
#[derive(Clone, Copy, Debug)]
pub(super) struct Passage {
    pub(super) travel: Vec2,
    /// In radians, with any whole turns.
    pub(super) turn: f32,
    /// Whether nobody saw the body set out. It may have been put where it is.
    is_guess: bool,
}

/// What a part of a body did to a mover that was in its way.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Blow {
    /// Where they first met, unless they only brushed.
    pub(super) hit: Option<Hit>,
    /// How far it pushed the mover, if it is solid.
    pub(super) shove: Vec2,
}

struct Push {
    hit: Hit,
    /// How much further the part goes along the hit's normal.
    depth: f32,
    /// How much of that the mover goes with it.
    shove: f32,
}

impl Passage {
    /// For a body that was at `start` a step ago.
    pub(super) fn since(start: Pose, body: &Body, dt: f32) -> Self {
        let least_turn = heading((start.inverse() * body.pose()).rotation);
        let whole_turns = ((body.spin() * dt - least_turn) / TAU).round();
        let turn = least_turn + TAU * whole_turns;
        Self { travel: body.position() - start.position, turn, is_guess: false }
    }

    /// For a body that is new, or has been teleported.
    pub(super) fn guessed(body: &Body, dt: f32) -> Self {
        Self { travel: body.velocity() * dt, turn: body.spin() * dt, is_guess: true }
    }

    /// Moves `part`, which is of the body's local shape, through a mover that stands at `shape`.
    pub(super) fn replay(&self, body: &Body, part: &Shape, shape: &Shape, feeler: f32) -> Blow {
        let mut blow = Blow::default();
        // A guess may say from which side a body came, but not that it came: a bullet that has
        // just been fired would seem to have gone through the shooter.
        if self.is_guess && !part.placed(body.pose()).intersects(shape) {
            return blow;
        }
        // A ball that spins sweeps through nothing more than one that does not.
        let turn = if matches!(body.local_shape(), Shape::Circle(_)) { 0.0 } else { self.turn };
        let pieces = (turn.abs() / STRAIGHT_TURN).ceil().clamp(1.0, MOST_PIECES);
        let pose_with = |pieces_left: u16| {
            let share = f32::from(pieces_left) / pieces;
            let Pose { position, rotation } = body.pose();
            let rotation = turned(rotation, -turn * share);
            Pose { position: position - self.travel * share, rotation }
        };
        let mut has_met = false;
        for pieces_left in (0..pieces as u16).rev() {
            let [from, to] = [pieces_left + 1, pieces_left].map(pose_with);
            let shape = shape.translated(blow.shove);
            let Some(Push { hit, depth, shove }) = push(part, [from, to], &shape, feeler) else {
                continue;
            };
            // What the mover was in already has not struck it.
            let was_inside = part.placed(from).contact(&shape).is_some_and(|it| it.depth > feeler);
            if (has_met || !was_inside) && is_solid_towards(body.one_way(), hit.normal) {
                has_met = true;
                blow.hit = blow.hit.or((depth > feeler).then_some(hit));
                blow.shove += hit.normal * shove;
            }
        }
        blow
    }
}

/// How `part` pushes `shape` in a move that is nearly straight.
fn push(part: &Shape, [from, to]: [Pose; 2], shape: &Shape, feeler: f32) -> Option<Push> {
    let part = part.placed(to);
    let contact = part.contact(shape);
    let point = contact.map_or_else(|| part.closest_point(shape.centroid()), |it| it.point);
    let moved = to.position - from.position - swing(point - to.position, to, from);
    // As the part saw it, and from a little earlier, since a flush mover may be in by rounding.
    let earlier = moved.normalize_or_zero() + contact.map_or(Vec2::ZERO, |it| it.normal);
    let moved = moved + earlier * (feeler / 2.0);
    let hit = shape.translated(moved).sweep(-moved, &part)?;
    let rest = moved * (1.0 - hit.t);
    let depth = rest.dot(hit.normal);
    if depth <= 0.0 {
        return None;
    }
    // A glancing blow pushes only until the mover is out of the part's path.
    let aside = moved.normalize_or_zero().perp() * moved.perp_dot(hit.normal).signum();
    let in_path = (part.shadow(aside).max - shape.shadow(aside).min).max(0.0);
    let shove = depth.min(in_path / aside.dot(hit.normal).abs());
    Some(Push { hit: Hit { point: hit.point - rest, ..hit }, depth, shove })
}

/// How far the end of an arm from a body's centre goes as the body turns from one pose to another.
pub(super) fn swing(arm: Vec2, from: Pose, to: Pose) -> Vec2 {
    if from.rotation == to.rotation {
        return Vec2::ZERO;
    }
    (to * from.inverse()).rotation.rotate(arm) - arm
}
