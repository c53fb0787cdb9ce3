//! How the hero answers the keys. Lengths are in blocks, and times in seconds.

use carom_lessons::platformer::{Controls, UP};
use carom_lessons::prelude::*;

use crate::cell::Cell;

const SIZE: Vec2 = vec2(0.75, 0.95);
/// Enough to walk off a lift that is not quite level with the ledge.
const STEP_HEIGHT: f32 = 0.25;
const RUN_SPEED: f32 = 9.0;
const GROUND_ACCELERATION: f32 = 80.0;
const AIR_ACCELERATION: f32 = 55.0;
const GRAVITY: f32 = 60.0;
/// Enough for a ledge three blocks up.
const JUMP_SPEED: f32 = 21.0;
const FALL_SPEED: f32 = 26.0;
const WALL_SLIDE_SPEED: f32 = 4.0;
/// How long a jump off a wall overrules the keys, which are still pushing into that wall.
const KICK_TIME: f32 = 0.15;
const COYOTE_TIME: f32 = 0.1;
const BUFFER_TIME: f32 = 0.12;

/// The small lies that make a jump feel fair. Each can be switched off, to feel the difference.
#[derive(Clone, Copy)]
pub(crate) struct Helps {
    pub(crate) variable_jump: bool,
    pub(crate) coyote_time: bool,
    pub(crate) jump_buffer: bool,
    pub(crate) wall_slide: bool,
}

#[derive(Clone)]
pub(crate) struct Hero {
    pub(crate) mover: Mover,
    /// −1 or 1.
    pub(crate) facing: f32,
    /// Since it last had a floor or a wall to jump from.
    since_support: f32,
    /// 0 if that was a floor, and otherwise the side of the wall.
    support: f32,
    since_press: f32,
    since_kick: f32,
    /// Whether it is rising by its own legs, which can be cut short, and not off a spring.
    is_jumping: bool,
}

impl Hero {
    pub(crate) fn standing_in(cell: Cell) -> Self {
        let corner = cell.point(0.5 - SIZE.x / 2.0, 1.0 - SIZE.y);
        let mover = Mover::new(Aabb::from_corner(corner, SIZE), UP).with_step_height(STEP_HEIGHT);
        let never = f32::INFINITY;
        Self {
            mover,
            facing: 1.0,
            since_support: never,
            support: 0.0,
            since_press: never,
            since_kick: never,
            is_jumping: false,
        }
    }

    pub(crate) fn step(&mut self, world: &World, controls: &mut Controls, helps: Helps, dt: f32) {
        let (touching, mut velocity) = (self.mover.touching(), self.mover.velocity());
        // 1 for a wall on the right, −1 for one on the left.
        let wall = f32::from(touching.right) - f32::from(touching.left);
        let is_on_wall = helps.wall_slide && wall != 0.0 && !touching.floor;

        self.since_kick += dt;
        if self.since_kick > KICK_TIME {
            let most = dt * if touching.floor { GROUND_ACCELERATION } else { AIR_ACCELERATION };
            velocity.x += (controls.run * RUN_SPEED - velocity.x).clamp(-most, most);
        }

        // ANCHOR: jump
        self.since_support += dt;
        if touching.floor || is_on_wall {
            (self.since_support, self.support) = (0.0, if is_on_wall { wall } else { 0.0 });
        }
        self.since_press = if controls.take_jump() { 0.0 } else { self.since_press + dt };
        let can_jump = self.since_support <= if helps.coyote_time { COYOTE_TIME } else { 0.0 };
        let wants_to = self.since_press <= if helps.jump_buffer { BUFFER_TIME } else { 0.0 };
        if can_jump && wants_to {
            velocity.y = -JUMP_SPEED;
            if self.support != 0.0 {
                (velocity.x, self.since_kick) = (-self.support * RUN_SPEED, 0.0);
            }
            // Both are used up, or one press would jump twice.
            (self.since_support, self.since_press) = (f32::INFINITY, f32::INFINITY);
            self.is_jumping = true;
        }
        // ANCHOR_END: jump

        // ANCHOR: fall
        self.is_jumping &= velocity.y < 0.0;
        let is_cut_short = helps.variable_jump && self.is_jumping && !controls.holds_jump;
        velocity.y += GRAVITY * dt * if is_cut_short { 3.0 } else { 1.0 };
        let is_sliding = is_on_wall && controls.run == wall;
        velocity.y = velocity.y.min(if is_sliding { WALL_SLIDE_SPEED } else { FALL_SPEED });

        if controls.holds_down {
            self.mover.drop_through();
        }
        self.mover.set_velocity(velocity);
        self.mover.move_and_slide(world, dt);
        // ANCHOR_END: fall
        if velocity.x != 0.0 {
            self.facing = velocity.x.signum();
        }
    }

    /// Throws the hero upwards, as a spring or an enemy's back does.
    pub(crate) fn launch(&mut self, speed: f32) {
        self.mover.set_velocity(self.mover.velocity().with_y(-speed));
        (self.is_jumping, self.since_press) = (false, f32::INFINITY);
        self.since_support = f32::INFINITY;
    }
}
