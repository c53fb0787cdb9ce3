//! What a body meets on its way.

use carom_dynamics::prelude::*;

use super::{aabb, circle, never};
use crate::exercises::Task;
use crate::exercises::sketch::Mark;
use crate::exercises::value::TOLERANCE;

/// A bullet and its motion, and a target and its motion.
type Shot = (Circle, Vec2, Circle, Vec2);
/// A player, its velocity downwards, a block, and the time step.
type Fall = (Aabb, f32, Aabb, f32);

/// Lesson 18.
pub const TUNNELLING: Task<Shot, Option<f32>> = Task {
    lesson: "18_tunnelling",
    function: "time_of_impact",
    arguments: named!(bullet, bullet_motion, target, target_motion),
    library: time_of_impact,
    is_also_right: never,
    edge_cases: || {
        let (bullet, target) = (circle(0.0, 0.0, 1.0), circle(6.0, 0.0, 1.0));
        let (right, still) = (|length| Vec2::X * length, Vec2::ZERO);
        vec![
            ("the bullet ends in the target", (bullet, right(5.0), target, still)),
            ("it would jump over the target", (bullet, right(10.0), target, still)),
            ("it passes by", (bullet, right(10.0), circle(6.0, 3.0, 1.0), still)),
            ("it falls short", (bullet, right(3.0), target, still)),
            ("the target is behind it", (bullet, right(-10.0), target, still)),
            ("the target comes to meet it", (bullet, right(4.0), target, right(-4.0))),
            ("neither moves", (bullet, still, target, still)),
        ]
    },
    seeded_case: |dice| {
        dice.retry(|dice| {
            let (bullet, target) = (dice.circle(), dice.circle());
            let motions = (target.center - bullet.center + dice.vector(), dice.vector());
            // Rounding decides a graze, and a touch at the very end of the step.
            let hits = |margin| {
                let target = Circle { radius: target.radius + margin, ..target };
                time_of_impact((bullet, motions.0, target, motions.1)).is_some()
            };
            let is_fair = bullet.distance(&target) > 0.1 && hits(-0.1) == hits(0.1);
            is_fair.then_some((bullet, motions.0, target, motions.1))
        })
    },
    mistakes: &[
        (
            "the target moves too. What counts is the motion of one relative to the other.",
            |(bullet, motion, target, _)| time_of_impact((bullet, motion, target, Vec2::ZERO)),
        ),
        (
            "the bullet has a size. Grow the target by the bullet's radius.",
            |(bullet, motion, target, other)| {
                target.raycast(bullet.center, motion - other).map(|hit| hit.t)
            },
        ),
        (
            "a hit after the end of the step is no hit yet: t must not be more than 1.",
            |(bullet, motion, target, other)| {
                time_of_impact((bullet, motion * 100.0, target, other * 100.0)).map(|t| t * 100.0)
            },
        ),
        (
            "looking only at the end of the step lets a fast bullet jump over the target.",
            |shot @ (bullet, motion, target, other)| {
                let end = bullet.translated(motion - other);
                time_of_impact(shot).filter(|_| end.intersects(&target))
            },
        ),
    ],
    sketch: |(bullet, motion, target, other), time| {
        let mut marks = Vec::new();
        for (name, circle, motion) in [("bullet", bullet, motion), ("target", target, other)] {
            marks.extend([Mark::shape(name, circle), Mark::arrow("", circle.center, motion)]);
            marks.extend(time.map(|t| Mark::shape(name, circle.translated(motion * t)).answer()));
        }
        marks
    },
};

fn time_of_impact((bullet, bullet_motion, target, target_motion): Shot) -> Option<f32> {
    let bullet = Body::dynamic(bullet).with_velocity(bullet_motion);
    let target = Body::dynamic(target).with_velocity(target_motion);
    first_hit(&bullet, [&target], 1.0).map(|(_, hit)| hit.t)
}

/// Lesson 24.
pub const TILE_COLLISIONS: Task<Fall, (f32, f32)> = Task {
    lesson: "24_tile_collisions",
    function: "fall",
    arguments: named!(player, velocity, block, dt),
    library: fallen,
    is_also_right: never,
    edge_cases: || {
        let (player, floor) = (aabb(0.0, 0.0, 1.0, 2.0), aabb(-1.0, 4.0, 2.0, 6.0));
        vec![
            ("the player is still in the air", (player, 2.0, floor, 0.5)),
            ("it lands", (player, 3.0, floor, 1.0)),
            ("it would sink in by half a pixel", (player, 5.0, floor, 0.5)),
            ("it would jump over the block", (player, 10.0, floor, 1.0)),
            ("it stands on the block", (player, 1.0, aabb(-1.0, 2.0, 2.0, 4.0), 1.0)),
            ("the block is above it", (player, 1.0, aabb(-1.0, -3.0, 2.0, -1.0), 1.0)),
            ("it slides past the block's side", (player, 3.0, aabb(1.0, 4.0, 3.0, 6.0), 1.0)),
        ]
    },
    seeded_case: |dice| {
        dice.retry(|dice| {
            let (player, velocity, dt) = (dice.aabb(), dice.positive(), dice.time_step());
            let block = dice.aabb().translated(player.min + Vec2::Y * dice.positive());
            // Arriving just as the step ends may or may not be called landing.
            let is_tie = player.max.y + velocity * dt == block.min.y;
            (!is_tie && !is_sunk(player, 0.0, block)).then_some((player, velocity, block, dt))
        })
    },
    mistakes: &[
        (
            "a velocity that is not zeroed on landing builds up until the player falls through.",
            |fall @ (_, velocity, ..)| (fallen(fall).0, velocity),
        ),
        (
            "backing out pixel by pixel leaves a gap, and misses a block that the player has \
             jumped over. Work out the distance to the block instead.",
            |(player, velocity, block, dt)| {
                let tries = (0_u16..).map(|pixels| velocity * dt - f32::from(pixels));
                let sunk = tries.take_while(|&drop| is_sunk(player, drop, block));
                sunk.last().map_or((velocity * dt, velocity), |drop| (drop - 1.0, 0.0))
            },
        ),
        (
            "looking only at the end of the step lets a fast player jump over the block.",
            |fall @ (player, velocity, block, dt)| match is_sunk(player, velocity * dt, block) {
                true => fallen(fall),
                false => (velocity * dt, velocity),
            },
        ),
        (
            "a block that only touches the player's side is not in the way. Compare with <.",
            |(player, velocity, block, dt)| {
                let margin = Vec2::X * TOLERANCE;
                fallen((player, velocity, Aabb::new(block.min - margin, block.max + margin), dt))
            },
        ),
    ],
    sketch: |(player, velocity, block, dt), &(drop, new_velocity)| {
        vec![
            Mark::shape("player", player),
            Mark::shape("block", block),
            Mark::arrow("", player.center(), Vec2::Y * velocity * dt),
            Mark::shape("", player.translated([0.0, drop])).answer(),
            Mark::arrow("velocity", player.max + vec2(0.3, drop), Vec2::Y * new_velocity).answer(),
        ]
    },
};

fn fallen((player, velocity, block, dt): Fall) -> (f32, f32) {
    let drop = velocity * dt;
    player.sweep([0.0, drop], &block).map_or((drop, velocity), |hit| (drop * hit.t, 0.0))
}

/// Whether the player, moved down by `drop`, does more than touch the block.
fn is_sunk(player: Aabb, drop: f32, block: Aabb) -> bool {
    player.translated([0.0, drop]).contact(&block).is_some_and(|contact| contact.depth > 0.0)
}
