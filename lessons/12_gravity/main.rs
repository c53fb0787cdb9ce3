//! Lesson 12: gravity changes the velocity, and the order of two lines decides what energy does.

use carom_lessons::prelude::*;

const FLOOR: Aabb = Aabb { min: vec2(0.0, 380.0), max: vec2(750.0, 480.0) };
const START: Vec2 = vec2(30.0, 120.0);
/// After ten seconds the two balls have crossed their halves of the stage.
const RUN_FRAMES: usize = 600;
const NAMES: [(&str, Color); 2] =
    [("velocity first", Color::SKY), ("position first", Color::VIOLET)];

#[derive(Clone, Copy, PartialEq)]
enum View {
    TwoOrders,
    Crowd,
}

#[derive(Clone)]
struct Gravity {
    view: View,
    setup: Setup,
    /// Longer steps make the errors easier to see.
    frames_per_step: usize,
    frame: usize,
    balls: Vec<Body>,
    floor: Body,
    wakes: [Wake; 2],
    /// As a percentage of what each ball began with.
    energy_gained: [Series; 2],
}

// ANCHOR: position_first
fn integrate_position_first(ball: &mut Body, gravity: Vec2, dt: f32) {
    ball.set_position(ball.position() + ball.velocity() * dt);
    ball.set_velocity(ball.velocity() + gravity * dt);
}
// ANCHOR_END: position_first

fn thrown_ball() -> Body {
    light_ball(START, 1.0).with_velocity([31.0, 0.0])
}

impl Gravity {
    fn start(view: View, setup: &Setup, frames_per_step: usize) -> Self {
        Self {
            view,
            setup: setup.clone(),
            frames_per_step,
            frame: 0,
            balls: if view == View::Crowd { crowd(setup, 1.0) } else { vec![thrown_ball(); 2] },
            floor: Body::fixed(FLOOR),
            wakes: Default::default(),
            energy_gained: Default::default(),
        }
    }

    fn step_two_orders(&mut self, dt: f32) {
        // ANCHOR: step
        integrate(&mut self.balls[0], EARTH, dt);
        integrate_position_first(&mut self.balls[1], EARTH, dt);
        for ball in &mut self.balls {
            if let Some(contact) = ball.contact(&self.floor) {
                bounce(ball, &mut self.floor, &contact);
            }
        }
        // ANCHOR_END: step
    }

    fn record(&mut self) {
        let energy = |ball: &Body| energy_above(FLOOR.min.y, ball, EARTH);
        for (index, ball) in self.balls.iter().enumerate() {
            self.wakes[index].push(ball.position(), RUN_FRAMES);
            self.energy_gained[index].push(100.0 * (energy(ball) / energy(&thrown_ball()) - 1.0));
        }
    }

    fn step_crowd(&mut self, dt: f32) {
        for ball in &mut self.balls {
            integrate(ball, EARTH, dt);
            fade_flash(ball);
        }
        for_each_pair(&mut self.balls, |a, b| {
            if let Some(contact) = a.contact(b) {
                bounce(a, b, &contact);
                flash(a, b);
            }
        });
    }
}

impl Demo for Gravity {
    fn new(setup: &Setup) -> Self {
        Self::start(View::TwoOrders, setup, 1)
    }

    fn step(&mut self, dt: f32) {
        let all_gone = self.balls.iter().all(|ball| ball.position().y > 2.0 * ARENA.max.y);
        if self.frame == RUN_FRAMES || all_gone {
            *self = Self::start(self.view, &self.setup, self.frames_per_step);
        }
        self.frame += 1;
        if self.view == View::Crowd {
            return self.step_crowd(dt);
        }
        if self.frame.is_multiple_of(self.frames_per_step) {
            self.step_two_orders(dt * self.frames_per_step as f32);
        }
        self.record();
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_grid(canvas);
        if self.view == View::Crowd {
            return draw_flashing(canvas, &self.balls);
        }
        let half = Aabb::new(ARENA.min, ARENA.max * vec2(0.5, 1.0));
        for (index, (name, color)) in NAMES.into_iter().enumerate() {
            let area = half.translated(vec2(half.max.x * index as f32, 0.0));
            canvas.viewport(area, half, |canvas| {
                canvas.fill(&FLOOR, Color::SLATE);
                canvas.dashed(START * Vec2::Y, vec2(half.max.x, START.y), Color::AMBER);
                self.wakes[index].draw(canvas, color);
                draw_body(canvas, &self.balls[index], false);
                canvas.label(vec2(75.0, 22.0), name, color);
            });
        }
        canvas.line(half.max * Vec2::X, half.max, 2.0, Color::SLATE);
    }

    fn panel(&mut self, panel: &mut Panel) {
        let views = [("Two orders", View::TwoOrders), ("The crowd", View::Crowd)];
        let mut changed = panel.views(&mut self.view, &views);
        let mut dt = TIME_STEP;
        if self.view == View::TwoOrders {
            panel.hint("A perfect bounce would come back to the amber line every time.");
            let rates = [("60", 1), ("20", 3), ("10", 6)];
            changed |= panel.choice("Steps a second", &mut self.frames_per_step, &rates);
            dt *= self.frames_per_step as f32;
            let line = |index: usize| (NAMES[index].0, &self.energy_gained[index], NAMES[index].1);
            panel.plot("Energy gained, %", &[line(0), line(1)]);
        } else {
            panel.hint("Heavy and light fall alike. Nothing catches them yet.");
        }
        if changed {
            *self = Self::start(self.view, &self.setup, self.frames_per_step);
        }
        let (y, speed) = (self.balls[0].position().y, self.balls[0].velocity().y);
        let faster = speed + EARTH.y * dt;
        panel.heading("The first ball's next step");
        panel.formula(format!(
            "vy + gravity × dt\n  {speed:.1} + {:.1} × {dt:.4}\n= {faster:.1}",
            EARTH.y
        ));
        panel.formula(format!(
            "y + new vy × dt\n  {y:.1} + {} × {dt:.4}\n= {:.1}",
            operand(faster, 1),
            y + faster * dt
        ));
    }

    fn trace(&self) -> Vec<Motion> {
        motions(&self.balls)
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(6).choose("10").wait(590);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<Gravity>(12)
}

#[cfg(test)]
mod tests;
