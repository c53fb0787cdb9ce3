//! Lesson 19: everything so far, in one loop.

use std::time::Instant;

use carom_dynamics::broad_phase::{BroadPhase, GridSweep};
use carom_lessons::prelude::*;

const RESTITUTION: f32 = 0.9;
const MOST_BALLS: usize = 50_000;
/// The speed that is drawn brightest, in pixels a second.
const BRIGHTEST_SPEED: f32 = 400.0;

#[derive(Clone)]
struct Pile {
    balls: Vec<Body>,
    walls: Walls,
    broad_phase: GridSweep,
    /// Kept from step to step, so that their memory is used again.
    boxes: Vec<Aabb>,
    pairs: Vec<(u32, u32)>,
    dropper: Dropper,
    color_by_speed: bool,
    depths: Depths,
    overlap: Series,
    timing: Timing,
}

impl Pile {
    /// More balls than this could only lie inside each other, with ever more pairs to test.
    fn has_room(&self) -> bool {
        let capacity = self.walls.arena().area() / light_ball(Vec2::ZERO, 0.0).shape().area();
        self.balls.len() < MOST_BALLS.min(capacity as usize)
    }
}

impl Demo for Pile {
    const MAX_BODIES: Option<usize> = Some(MOST_BALLS);

    fn new(setup: &Setup) -> Self {
        Self {
            balls: crowd(setup, RESTITUTION),
            walls: Walls::new(crowd_arena(setup)),
            broad_phase: GridSweep::default(),
            boxes: Vec::new(),
            pairs: Vec::new(),
            dropper: Dropper::default(),
            color_by_speed: false,
            depths: Depths::default(),
            overlap: Series::default(),
            timing: Timing::default(),
        }
    }

    fn input(&mut self, input: &Input) {
        if let Some(place) = self.dropper.update(input)
            && self.has_room()
        {
            self.balls.push(light_ball(place, RESTITUTION));
        }
    }

    fn step(&mut self, dt: f32) {
        let start = Instant::now();
        self.depths = Depths::default();

        // ANCHOR: step
        self.boxes.clear();
        for ball in &mut self.balls {
            integrate(ball, EARTH, dt);
            self.boxes.push(ball.bounds());
        }

        self.broad_phase.update(&self.boxes);
        self.broad_phase.pairs(&mut self.pairs);

        for_each_listed_pair(&mut self.balls, &self.pairs, |a, b| {
            if let Some(contact) = a.contact(b) {
                separate(a, b, &contact);
                bounce(a, b, &contact);
                flash(a, b);
                self.depths.add(&contact);
            }
        });

        for ball in &mut self.balls {
            self.walls.confine(ball);
            fade_flash(ball);
        }
        // ANCHOR_END: step

        self.overlap.push(self.depths.mean());
        self.timing.record(start.elapsed());
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_grid(canvas);
        draw_walls(canvas, &self.walls.arena());
        if self.color_by_speed {
            for ball in &self.balls {
                let brightness = (ball.velocity().length() / BRIGHTEST_SPEED).min(1.0);
                canvas.fill(&ball.shape(), Color::TEAL.mix(Color::AMBER, brightness));
            }
        } else {
            draw_flashing(canvas, &self.balls);
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        let count = self.balls.len();
        panel.hint(if self.has_room() {
            "Click to drop a ball, or hold to pour. For a big pile, run with --bodies 10000."
        } else {
            "That is as many balls as this arena takes."
        });
        panel.heading("Each step");
        panel.formula(
            "integrate every ball\nlist the pairs that are near\nfor each that touches:\n  \
             separate, then bounce\nconfine every ball",
        );
        panel.value("Balls", count);
        panel.value("Possible pairs", count * count.saturating_sub(1) / 2);
        panel.value("Pairs that are near", self.pairs.len());
        panel.value("Pairs that touch", self.depths.count);
        panel.value("Time for a step", self.timing);
        panel.plot("Overlap, in pixels", &[("mean", &self.overlap, Color::AMBER)]);
        panel.toggle("Colour by speed", &mut self.color_by_speed);
    }

    fn camera(&self) -> Aabb {
        self.walls.arena()
    }

    fn trace(&self) -> Vec<Motion> {
        motions(&self.balls)
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(6).skip(40).move_to([150.0, 60.0], 10).hold(Key::Mouse);
        player.move_to([600.0, 60.0], 120).release(Key::Mouse).wait(25);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<Pile>(19)
}

#[cfg(test)]
mod tests;
