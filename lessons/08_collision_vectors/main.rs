//! Lesson 8: from two positions and two velocities to one number, the closing speed.

use carom_lessons::prelude::*;

/// A normal is 1 pixel long, too short to see, so it is drawn this long.
const NORMAL_LENGTH: f32 = 45.0;
const HANDLE_RADIUS: f32 = 11.0;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    CollisionVector,
    Normal,
    RelativeVelocity,
    ClosingSpeed,
}

#[derive(Clone)]
struct CollisionVectors {
    stage: Stage,
    circles: [Circle; 2],
    /// In pixels a second. Each is drawn as the way that its circle would go in one second.
    velocities: [Vec2; 2],
    drag: Drag,
}

struct Vectors {
    collision: Vec2,
    normal: Vec2,
    relative_velocity: Vec2,
    closing_speed: f32,
}

impl CollisionVectors {
    fn vectors(&self) -> Vectors {
        let ([a, b], [velocity_a, velocity_b]) = (self.circles, self.velocities);
        // ANCHOR: vectors
        let collision = b.center - a.center;
        // Circles on one spot have no direction between them. Any will do, but NaN will not.
        let normal = collision.try_normalize().unwrap_or(Vec2::X);
        let relative_velocity = velocity_a - velocity_b;
        let closing_speed = relative_velocity.dot(normal);
        // ANCHOR_END: vectors
        Vectors { collision, normal, relative_velocity, closing_speed }
    }

    /// The ring at the tip of a circle's velocity, kept within reach.
    fn handle(&self, index: usize) -> Circle {
        let tip = self.circles[index].center + self.velocities[index];
        Circle::new(ARENA.closest_point(tip), HANDLE_RADIUS)
    }
}

impl Demo for CollisionVectors {
    fn new(_: &Setup) -> Self {
        Self {
            stage: Stage::CollisionVector,
            circles: [Circle::new([280.0, 170.0], 56.0), Circle::new([360.0, 230.0], 46.0)],
            velocities: [vec2(200.0, 20.0), vec2(-50.0, 120.0)],
            drag: Drag::default(),
        }
    }

    fn input(&mut self, input: &Input) {
        let grips = [self.circles[0], self.circles[1], self.handle(0), self.handle(1)];
        match self.drag.update(input, &grips) {
            Some((index @ 0..2, offset)) => self.circles[index].center += offset,
            Some((grip, offset)) => {
                let index = grip - 2;
                self.velocities[index] = grips[grip].center + offset - self.circles[index].center;
            }
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let ([a, b], vectors) = (self.circles, self.vectors());
        draw_grid(canvas);
        for (index, name, color) in [(0, "A", Color::SKY), (1, "B", Color::VIOLET)] {
            let (circle, velocity) = (self.circles[index], self.velocities[index]);
            draw_glass(canvas, &circle, a.intersects(&b));
            draw_handle(canvas, &self.handle(index), self.drag.hovered() == Some(index + 2));
            canvas.arrow(circle.center, circle.center + velocity, color);
            canvas.text(circle.center - vec2(4.0, 20.0), name, TextStyle::new(18.0, color).bold());
        }
        if self.stage == Stage::CollisionVector {
            named_arrow(canvas, a.center, vectors.collision, "collision vector", Color::AMBER);
        } else {
            let line = vectors.normal * 1000.0;
            canvas.dashed(a.center - line, a.center + line, Color::SLATE);
        }
        if self.stage >= Stage::RelativeVelocity {
            let tip_of_a = a.center + self.velocities[0];
            canvas.arrow(tip_of_a, tip_of_a - self.velocities[1], Color::VIOLET);
            let middle = tip_of_a - self.velocities[1] / 2.0;
            canvas.label(middle + vec2(60.0, 5.0), "B's, reversed", Color::VIOLET);
            named_arrow(canvas, a.center, vectors.relative_velocity, "relative", Color::GREEN);
        }
        if self.stage == Stage::ClosingSpeed {
            let shadow = vectors.normal * vectors.closing_speed;
            canvas.dashed(a.center + vectors.relative_velocity, a.center + shadow, Color::MUTED);
            let name = format!("closing speed {:.0}", vectors.closing_speed);
            named_arrow(canvas, a.center, shadow, &name, Color::AMBER);
        } else if self.stage >= Stage::Normal {
            let tip = a.center + vectors.normal * NORMAL_LENGTH;
            canvas.arrow(a.center, tip, Color::AMBER);
            canvas.label(
                a.center.midpoint(tip) + vectors.normal.perp() * 30.0,
                "normal",
                Color::AMBER,
            );
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        let stages = [
            ("Vector", Stage::CollisionVector),
            ("Normal", Stage::Normal),
            ("Relative", Stage::RelativeVelocity),
            ("Closing", Stage::ClosingSpeed),
        ];
        panel.views(&mut self.stage, &stages);
        panel.hint("Drag the circles and the tips of their arrows. Tab goes on to the next stage.");
        let Vectors { collision, normal, relative_velocity, closing_speed } = self.vectors();
        let difference = |a, b| format!("  {} − {}\n= {}", whole(a), whole(b), whole(a - b));

        panel.heading("1. Collision vector: B − A");
        panel.formula(difference(self.circles[1].center, self.circles[0].center));
        if self.stage >= Stage::Normal {
            panel.heading("2. Normal: vector / length");
            let (length, normal) = (collision.length(), coordinates(normal, 2));
            panel.formula(format!("  {} / {length:.0}\n= {normal}", whole(collision)));
        }
        if self.stage >= Stage::RelativeVelocity {
            panel.heading("3. Relative velocity: A's − B's");
            panel.formula(difference(self.velocities[0], self.velocities[1]));
        }
        if self.stage == Stage::ClosingSpeed {
            panel.heading("4. Closing speed: relative · normal");
            let term = |axis| {
                format!("{} × {}", operand(relative_velocity[axis], 0), operand(normal[axis], 2))
            };
            panel.formula(format!("  {} + {}\n= {closing_speed:.0} px/s", term(0), term(1)));
            match closing_speed {
                0.5.. => panel.verdict("They are closing", Color::SALMON),
                ..-0.5 => panel.verdict("They are parting", Color::TEAL),
                _ => panel.verdict("Neither closing nor parting", Color::AMBER),
            }
        }
    }

    fn trace(&self) -> Vec<Motion> {
        self.circles.iter().map(|circle| circle.center).zip(self.velocities).collect()
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).wait(40).choose("Normal").wait(40).choose("Relative").wait(50);
        player.choose("Closing").wait(60).drag([480.0, 190.0], [110.0, 300.0], 60).wait(60);
    }
}

/// Draws a vector from `tail`, with its name beyond the tip.
fn named_arrow(canvas: &mut Canvas, tail: Vec2, vector: Vec2, name: &str, color: Color) {
    canvas.arrow(tail, tail + vector, color);
    let beyond = vector.normalize_or(Vec2::Y) * vec2(45.0, 28.0);
    canvas.label(tail + vector + beyond, name, color);
}

fn main() -> ExitCode {
    carom_lessons::run::<CollisionVectors>(8)
}

#[cfg(test)]
mod tests;
