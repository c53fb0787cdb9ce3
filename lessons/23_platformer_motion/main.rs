//! Lesson 23: how a platformer's hero moves, before anything can stop it.

use carom_lessons::platformer::*;
use carom_lessons::prelude::*;

const WAKE_STEPS: usize = 90;

#[derive(Clone)]
struct PlatformerMotion {
    /// The player's top left corner.
    corner: Vec2,
    velocity: Vec2,
    controls: Controls,
    gravity: f32,
    speed_kept: f32,
    camera: Vec2,
    wake: Wake,
    speeds: [Series; 2],
}

impl PlatformerMotion {
    fn player(&self) -> Aabb {
        Aabb::from_corner(self.corner, START.size())
    }

    fn record(&mut self) {
        self.wake.push(self.player().center(), WAKE_STEPS);
        for (axis, speeds) in self.speeds.iter_mut().enumerate() {
            speeds.push(self.velocity[axis]);
        }
    }
}

impl Demo for PlatformerMotion {
    fn new(_: &Setup) -> Self {
        Self {
            corner: START.min,
            velocity: Vec2::ZERO,
            controls: Controls::default(),
            gravity: GRAVITY,
            speed_kept: SPEED_KEPT,
            camera: START.center(),
            wake: Wake::default(),
            speeds: Default::default(),
        }
    }

    fn input(&mut self, input: &Input) {
        self.controls.read(input);
    }

    fn step(&mut self, dt: f32) {
        // ANCHOR: step
        if self.controls.run != 0.0 {
            self.velocity.x = self.controls.run * RUN_SPEED;
        }
        if self.controls.take_jump() {
            self.velocity.y = -JUMP_SPEED;
        }
        self.velocity.y += self.gravity * dt; // Linear: the same amount in each step.
        self.velocity.x *= self.speed_kept; // Exponential: the same share in each step.
        self.corner += self.velocity * dt;
        self.camera = follow(self.camera, self.player().center(), dt);
        // ANCHOR_END: step

        if self.corner.y > BOTTOM || self.corner.abs().max_element() > 4.0 * BOTTOM {
            (self.corner, self.velocity, self.camera) = (START.min, Vec2::ZERO, START.center());
            self.wake = Wake::default();
        }
        self.record();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid(4.0 * BLOCK);
        draw_blocks(canvas, &blocks());
        for center in self.wake.places() {
            canvas.disc(center, 4.0, Color::AMBER);
        }
        let is_in_a_block = blocks().iter().any(|block| block.intersects(&self.player()));
        draw_hero(canvas, &self.player(), self.controls.run, body_color(is_in_a_block));
        if is_in_a_block {
            canvas.stroke(&self.player(), 2.5, Color::INK);
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint(
            "← → run, and ↑ flaps. Nothing is solid yet, so keep flapping. A dot marks each step.",
        );
        panel.slider("Gravity, px/s²", &mut self.gravity, 0.0..=7200.0);
        panel.slider("Sideways speed kept", &mut self.speed_kept, 0.5..=1.0);
        panel.plot("Sideways: a curve, px/s", &[("vx", &self.speeds[0], Color::SKY)]);
        panel.plot("Down: a straight line, px/s", &[("vy", &self.speeds[1], Color::AMBER)]);
    }

    // ANCHOR: camera
    fn camera(&self) -> Aabb {
        Aabb::from_center(self.camera, ARENA.size() * 2.0)
    }
    // ANCHOR_END: camera

    fn trace(&self) -> Vec<Motion> {
        vec![(self.player().center(), self.velocity)]
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(6).wait(18);
        for key in [Key::Right, Key::Left, Key::Left] {
            player.hold(key).tap(Key::Up).wait(22).release(key).wait(16);
        }
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<PlatformerMotion>(23)
}

#[cfg(test)]
mod tests;
