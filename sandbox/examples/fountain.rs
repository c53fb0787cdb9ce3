//! A fountain of sparks: a whole demo, with controls, a plot and flags.

// ANCHOR: demo
use carom_sandbox::prelude::*;

#[derive(Clone)]
struct Fountain {
    sparks: Vec<Motion>,
    nozzle: Vec2,
    gravity: f32,
    random: Random,
    counts: Series,
}

impl Demo for Fountain {
    fn new(setup: &Setup) -> Self {
        let (nozzle, random) = (vec2(375.0, 380.0), setup.random());
        Self { sparks: Vec::new(), nozzle, gravity: 300.0, random, counts: Series::default() }
    }

    fn input(&mut self, input: &Input) {
        self.nozzle = input.dragging().unwrap_or(self.nozzle);
    }

    fn step(&mut self, dt: f32) {
        self.sparks.push((self.nozzle, vec2(self.random.random_range(-80.0..80.0), -400.0)));
        for (center, velocity) in &mut self.sparks {
            velocity.y += self.gravity * dt;
            *center += *velocity * dt;
        }
        self.sparks.retain(|(center, _)| center.y < ARENA.max.y);
        self.counts.push(self.sparks.len() as f32);
    }

    fn draw(&self, canvas: &mut Canvas) {
        for &(center, _) in &self.sparks {
            canvas.disc(center, 3.0, Color::AMBER);
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint("Drag to move the fountain.");
        panel.slider("Gravity, px/s²", &mut self.gravity, 100.0..=1000.0);
        panel.plot("Sparks in the air", &[("now", &self.counts, Color::AMBER)]);
    }

    fn trace(&self) -> Vec<Motion> {
        self.sparks.clone()
    }
}

fn main() -> ExitCode {
    carom_sandbox::run::<Fountain>(About::new("fountain", "A fountain"))
}
// ANCHOR_END: demo
