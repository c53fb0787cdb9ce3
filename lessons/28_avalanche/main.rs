//! Lesson 28: as many grains as the machine can move, and where the time goes.

mod scene;
mod stopwatch;

use std::cell::Cell;
use std::time::Instant;

use carom_lessons::prelude::*;

use crate::scene::Scene;
use crate::stopwatch::Stopwatch;

const MOST_GRAINS: usize = 100_000;
/// With no window, a run must be the same on every machine.
const HEADLESS_GRAINS: usize = 4_000;
/// The speed that is drawn brightest, in metres a second.
const FAST: f32 = 25.0;
/// The spoon takes at least this many seconds to cross the arena, so that grains can give way.
const CROSSING_TIME: f32 = 4.0;
const STRIPES: [Color; 4] = [Color::TEAL, Color::AMBER, Color::VIOLET, Color::SALMON];

#[derive(Clone)]
struct Avalanche {
    scene: Scene,
    /// Where the pointer is dragging the spoon to.
    target: Option<Vec2>,
    wheel_turns: bool,
    color_by_speed: bool,
    stopwatch: Stopwatch,
    drawing: Cell<Timing>,
}

impl Demo for Avalanche {
    const MAX_BODIES: Option<usize> = Some(MOST_GRAINS);

    fn new(setup: &Setup) -> Self {
        let by_default = || if setup.windowed { affordable_grains(setup) } else { HEADLESS_GRAINS };
        Self::with_grains(setup.bodies.unwrap_or_else(by_default), setup)
    }

    fn input(&mut self, input: &Input) {
        self.target = input.dragging().map(|pointer| self.scene.within_reach(pointer));
    }

    // ANCHOR: step
    fn step(&mut self, dt: f32) {
        let Scene { world, spoon, arena, .. } = &mut self.scene;
        let way = self.target.map_or(Vec2::ZERO, |target| target - world[*spoon].position());
        let velocity = (way * 10.0).clamp_length_max(arena.size().x / CROSSING_TIME);
        // An edit wakes a body, so leave the spoon alone while nothing changes.
        if velocity != world[*spoon].velocity() {
            world.edit(*spoon, |spoon| spoon.set_velocity(velocity));
        }

        self.stopwatch.start();
        world.step_observed(dt, &mut |stage| self.stopwatch.lap(stage));
        self.stopwatch.stop();
    }
    // ANCHOR_END: step

    fn draw(&self, canvas: &mut Canvas) {
        let start = Instant::now();
        for (_, body) in self.scene.world.iter() {
            match body.local_shape() {
                Shape::Circle(grain) if body.is_dynamic() => {
                    // A little extra closes the gaps, which would shimmer at this size.
                    let radius = grain.radius + 0.6 * canvas.point_size();
                    canvas.disc(body.position(), radius, self.color_of(body));
                }
                _ if body.kind() == BodyKind::Fixed => canvas.fill(&body.shape(), Color::SLATE),
                _ => canvas.fill(&body.shape(), Color::INK),
            }
        }
        let mut drawing = self.drawing.get();
        drawing.record(start.elapsed());
        self.drawing.set(drawing);
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint(
            "Hold the button to stir with the white ball. For more, run with --bodies 100000.",
        );
        panel.value("Grains", self.scene.grains);
        panel.value("Awake bodies", self.scene.world.awake_count());
        self.stopwatch.report(panel);
        panel.value("Drawing", self.drawing.get());
        if panel.toggle("Turn the wheel", &mut self.wheel_turns) {
            self.scene.turn_wheel(self.wheel_turns);
        }
        panel.toggle("Colour by speed", &mut self.color_by_speed);
    }

    fn camera(&self) -> Aabb {
        self.scene.arena
    }

    fn trace(&self) -> Vec<Motion> {
        motions(dynamic_bodies(&self.scene.world))
    }

    fn memory(&self) -> usize {
        world_memory(&self.scene.world)
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(15).skip(135).wait(150);
    }
}

impl Avalanche {
    fn with_grains(grains: usize, setup: &Setup) -> Self {
        Self {
            scene: Scene::new(grains, setup.random()),
            target: None,
            wheel_turns: true,
            color_by_speed: false,
            stopwatch: Stopwatch::default(),
            drawing: Cell::default(),
        }
    }

    fn color_of(&self, grain: &Body) -> Color {
        if self.color_by_speed {
            Color::TEAL.mix(Color::AMBER, grain.velocity().length() / FAST)
        } else {
            STRIPES[grain.tag() as usize % STRIPES.len()]
        }
    }
}

/// Times a small avalanche, and scales it up to fill what a frame can spare.
fn affordable_grains(setup: &Setup) -> usize {
    const TRIAL_GRAINS: usize = 2_000;
    const TRIAL_STEPS: usize = 240;
    /// Of a frame's 16.7 ms. The rest is for drawing, and because a higher fall is a faster one.
    const SECONDS_TO_SPARE: f32 = 0.005;

    let mut trial = Avalanche::with_grains(TRIAL_GRAINS, setup);
    let mut time_a_step = || {
        let start = Instant::now();
        trial.step(TIME_STEP);
        start.elapsed().as_secs_f32()
    };
    let mut times: Vec<f32> = (0..TRIAL_STEPS).map(|_| time_a_step()).collect();
    times.sort_by(f32::total_cmp);
    // A busy step, but not the slowest: that one was probably interrupted.
    let busy_step = times[TRIAL_STEPS * 3 / 4];
    let grains = (TRIAL_GRAINS as f32 * SECONDS_TO_SPARE / busy_step) as usize;
    grains.clamp(500, MOST_GRAINS) / 500 * 500
}

fn main() -> ExitCode {
    carom_lessons::run::<Avalanche>(28)
}

#[cfg(test)]
mod tests;
