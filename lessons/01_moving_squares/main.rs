//! Lesson 1: position, velocity and the time step.

use carom_lessons::prelude::*;

#[derive(Clone)]
struct MovingSquares {
    squares: [Drifter; 6],
    restart: Restart,
    /// The square whose numbers the panel shows.
    watched: usize,
    show_velocities: bool,
}

impl Demo for MovingSquares {
    fn new(_: &Setup) -> Self {
        Self { squares: THE_SIX, restart: Restart::default(), watched: 2, show_velocities: true }
    }

    // ANCHOR: step
    fn step(&mut self, dt: f32) {
        for square in &mut self.squares {
            square.position += square.velocity * dt;
        }
        if self.restart.is_due() {
            self.squares = THE_SIX;
        }
    }
    // ANCHOR_END: step

    // ANCHOR: draw
    fn draw(&self, canvas: &mut Canvas) {
        draw_grid(canvas);
        draw_the_six(canvas, &self.squares, Drifter::square);
        if self.show_velocities {
            for square in &self.squares {
                let (center, velocity) = (square.square().center(), square.velocity);
                canvas.arrow(center, center + velocity, Color::INK);
            }
        }
        draw_coordinates(canvas, self.squares[self.watched].position);
        number_the_six(canvas, &self.squares, |square| square.position + 12.0);
    }
    // ANCHOR_END: draw

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint("Six squares move in straight lines. Pause, then step, to follow the numbers.");
        let numbers = [("0", 0), ("1", 1), ("2", 2), ("3", 3), ("4", 4), ("5", 5)];
        panel.choice("Watch square", &mut self.watched, &numbers);
        panel.toggle("Show where one second leads", &mut self.show_velocities);

        let Drifter { position, velocity, .. } = self.squares[self.watched];
        let next = position + velocity * TIME_STEP;
        panel.heading("Now");
        panel.value("position, px", coordinates(position, 2));
        panel.value("velocity, px/s", whole(velocity));
        panel.value("time step dt, s", "1/60");
        panel.heading("After the next step");
        for (axis, name) in ["x", "y"].into_iter().enumerate() {
            let (now, speed, next) = (position[axis], operand(velocity[axis], 0), next[axis]);
            panel.formula(format!(
                "{name} + v{name} × dt\n= {now:.2} + {speed} × 1/60\n= {next:.2}"
            ));
        }
    }

    fn trace(&self) -> Vec<Motion> {
        self.squares.iter().map(|square| (square.square().center(), square.velocity)).collect()
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).wait(200);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<MovingSquares>(1)
}

#[cfg(test)]
mod tests;
