//! Lesson 24: blocks that stop the player, one axis at a time.

mod backing_out;

use carom_lessons::platformer::*;
use carom_lessons::prelude::*;

use self::backing_out::{CASES, Case};

#[derive(Clone)]
struct TileCollisions {
    level: World,
    player: Mover,
    controls: Controls,
    camera: Vec2,
    has_roof: bool,
    is_comparing: bool,
    case: Case,
}

// ANCHOR: level
fn level_of(blocks: &[Aabb]) -> World {
    let mut level = World::new(Vec2::ZERO);
    for &block in blocks {
        level.add(Body::fixed(block));
    }
    level
}
// ANCHOR_END: level

impl TileCollisions {
    fn blocks(&self) -> Vec<Aabb> {
        let roof = Aabb::from_corner(vec2(-2.0, -1.0) * BLOCK, vec2(2.0, 1.0) * BLOCK);
        blocks().into_iter().chain(self.has_roof.then_some(roof)).collect()
    }
}

impl Demo for TileCollisions {
    fn new(_: &Setup) -> Self {
        Self {
            level: level_of(&blocks()),
            player: Mover::new(START, UP),
            controls: Controls::default(),
            camera: START.center(),
            has_roof: false,
            is_comparing: false,
            case: CASES[0].1,
        }
    }

    fn input(&mut self, input: &Input) {
        self.controls.read(input);
    }

    fn step(&mut self, dt: f32) {
        // ANCHOR: step
        let mut velocity = self.player.velocity();
        if self.controls.run != 0.0 {
            velocity.x = self.controls.run * RUN_SPEED;
        }
        if self.controls.holds_jump && self.player.touching().floor {
            velocity.y = -JUMP_SPEED;
        }
        velocity.y += GRAVITY * dt;
        velocity.x *= SPEED_KEPT;

        self.player.set_velocity(velocity);
        self.player.move_by_axis(&self.level, dt);
        // ANCHOR_END: step

        self.camera = follow(self.camera, self.player.position(), dt);
        if self.player.position().y > BOTTOM {
            (self.player, self.camera) = (Mover::new(START, UP), START.center());
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.is_comparing {
            return self.case.draw(canvas);
        }

        draw_blocks(canvas, &self.blocks());
        draw_hero(canvas, &self.player.bounds(), self.controls.run, Color::TEAL);
        draw_touching(canvas, &self.player);
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.views(&mut self.is_comparing, &[("Play", false), ("Why sweep?", true)]);
        if self.is_comparing {
            return self.case.panel(panel);
        }
        panel.hint("← → run, and ↑ jumps. The sides that touch a block light up.");
        if panel.toggle("Add a roof", &mut self.has_roof) {
            self.level = level_of(&self.blocks());
        }
        let (bounds, velocity) = (self.player.bounds(), self.player.velocity());
        panel.value("top left, px", coordinates(bounds.min, 2));
        panel.value("velocity, px/s", whole(velocity));
        show_touching(panel, self.player.touching());
        panel.heading("Touching is not being inside");
        let floor = blocks()[0];
        panel.check("player.intersects(floor)", bounds.intersects(&floor));
        panel.check("a sweep sideways hits it", bounds.sweep([10.0, 0.0], &floor).is_some());
        panel.check("a sweep down hits it", bounds.sweep([0.0, 10.0], &floor).is_some());
    }

    fn camera(&self) -> Aabb {
        let following = Aabb::from_center(self.camera, ARENA.size() * 1.25);
        if self.is_comparing { ARENA } else { following }
    }

    fn trace(&self) -> Vec<Motion> {
        vec![(self.player.position(), self.player.velocity())]
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).wait(30).hold(Key::Right).wait(30).release(Key::Right);
        player.tap(Key::Up).wait(45);
        player.hold(Key::Left).wait(35).release(Key::Left).choose("Why sweep?").wait(90);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<TileCollisions>(24)
}

#[cfg(test)]
mod tests;
