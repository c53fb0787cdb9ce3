//! What the three platformer lessons share: the keys, the camera, the hero and the first level.

use carom_dynamics::prelude::*;
use carom_sandbox::prelude::*;

/// The side of a block, in pixels.
pub const BLOCK: f32 = 50.0;
/// Where the player begins: one block wide and two high.
pub const START: Aabb = Aabb { min: vec2(50.0, 0.0), max: vec2(100.0, 100.0) };
/// Up on the screen.
pub const UP: Vec2 = Vec2::NEG_Y;
/// A player that has fallen this far down begins again.
pub const BOTTOM: f32 = 1500.0;

// ANCHOR: constants
/// In pixels a second per second: 18 times the Earth's of lesson 12.
pub const GRAVITY: f32 = 3600.0;
/// The share of the sideways speed that one step leaves.
pub const SPEED_KEPT: f32 = 0.8;
/// In pixels a second.
pub const RUN_SPEED: f32 = 600.0;
/// In pixels a second.
pub const JUMP_SPEED: f32 = 1200.0;
// ANCHOR_END: constants

/// The rate at which the camera closes on its target, per second.
const CAMERA_RATE: f32 = 8.0;

// ANCHOR: blocks
/// A floor with a low wall at each end.
pub fn blocks() -> [Aabb; 3] {
    let in_blocks = [(-2.0, 4.0, 6.0, 1.0), (-2.0, 3.0, 1.0, 1.0), (3.0, 3.0, 1.0, 1.0)];
    in_blocks.map(|(x, y, w, h)| Aabb::from_corner(vec2(x, y) * BLOCK, vec2(w, h) * BLOCK))
}
// ANCHOR_END: blocks

/// What the player asks for, with the arrow keys and Space, or W, A, S and D.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    /// −1 for left, 1 for right, 0 for neither.
    pub run: f32,
    /// Whether a jump key is down.
    pub holds_jump: bool,
    /// Whether a down key is down.
    pub holds_down: bool,
    pressed_jump: bool,
}

impl Controls {
    /// Reads the keys. A press is kept until a step takes it, as a frame may have no step.
    pub fn read(&mut self, input: &Input) {
        let jump_keys = [Key::Up, Key::Space, Key::Char('w')];
        let run = input.axis(Key::Left, Key::Right) + input.axis(Key::Char('a'), Key::Char('d'));
        self.run = run.clamp(-1.0, 1.0);
        self.holds_jump = jump_keys.iter().any(|&key| input.held(key));
        self.holds_down = input.held(Key::Down) || input.held(Key::Char('s'));
        self.pressed_jump |= jump_keys.iter().any(|&key| input.pressed(key));
    }

    /// Whether a jump key has gone down since this was last asked.
    pub fn take_jump(&mut self) -> bool {
        std::mem::take(&mut self.pressed_jump)
    }
}

// ANCHOR: follow
/// Moves the camera part of the way to its target: quickly when far, gently when near.
pub fn follow(camera: Vec2, target: Vec2, dt: f32) -> Vec2 {
    target + (camera - target) * decay(CAMERA_RATE, dt)
}
// ANCHOR_END: follow

/// Draws the blocks of a level.
pub fn draw_blocks(canvas: &mut Canvas, blocks: &[Aabb]) {
    for block in blocks {
        canvas.tile(block, Color::SLATE);
    }
}

/// Draws a box with two eyes that look towards `facing`, from −1 (left) to 1 (right).
pub fn draw_hero(canvas: &mut Canvas, body: &Aabb, facing: f32, color: Color) {
    let width = body.size().x;
    canvas.rounded(body, width * 0.16, color);
    for side in [-1.0, 1.0] {
        let eye = body.min + vec2(0.5 + 0.19 * side + 0.1 * facing, 0.42) * width;
        canvas.disc(eye, width * 0.15, Color::INK);
        canvas.disc(eye + vec2(0.06 * facing * width, 0.0), width * 0.075, Color::BACKDROP);
    }
}

/// Marks the sides of a mover that touch something.
pub fn draw_touching(canvas: &mut Canvas, mover: &Mover) {
    let (corners, touching) = (mover.bounds().corners(), mover.touching());
    let flags = [touching.ceiling, touching.right, touching.floor, touching.left];
    for side in (0..4).filter(|&side| flags[side]) {
        canvas.line(corners[side], corners[(side + 1) % 4], 4.0, Color::AMBER);
    }
}

/// Lists a mover's four flags in the panel.
pub fn show_touching(panel: &mut Panel, touching: Touching) {
    panel.heading("Touching");
    panel.check("floor", touching.floor);
    panel.check("ceiling", touching.ceiling);
    panel.check("wall on the left", touching.left);
    panel.check("wall on the right", touching.right);
}
