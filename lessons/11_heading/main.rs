//! Lesson 11: from a velocity to an angle, and back.

use std::f32::consts::{FRAC_PI_2, PI};

use carom_lessons::prelude::*;

/// The length of an arrowhead's two strokes, in pixels, and their angle to the shaft, in radians.
const BARB_LENGTH: f32 = 9.0;
const BARB_ANGLE: f32 = 0.45;
const DIAL: Circle = Circle { center: vec2(375.0, 200.0), radius: 150.0 };

#[derive(Clone, Copy, PartialEq)]
enum View {
    Crowd,
    Dial,
}

#[derive(Clone)]
struct Heading {
    view: View,
    balls: Vec<Body>,
    arena: Aabb,
    /// The ball whose numbers are shown.
    chosen: usize,
    dial_velocity: Vec2,
}

// ANCHOR: arrow
fn draw_arrow(canvas: &mut Canvas, tail: Vec2, velocity: Vec2, color: Color) {
    let tip = tail + velocity;
    canvas.line(tail, tip, 2.0, color);
    for side in [-BARB_ANGLE, BARB_ANGLE] {
        let angle = heading(velocity) + side;
        let direction = vec2(angle.cos(), angle.sin());
        canvas.line(tip, tip - direction * BARB_LENGTH, 2.0, color);
    }
}
// ANCHOR_END: arrow

impl Demo for Heading {
    const MAX_BODIES: Option<usize> = Some(500);

    fn new(setup: &Setup) -> Self {
        let balls = crowd(setup, 1.0);
        let (chosen, arena) = (balls.len() - 1, crowd_arena(setup));
        Self { view: View::Crowd, balls, arena, chosen, dial_velocity: vec2(120.0, 90.0) }
    }

    fn input(&mut self, input: &Input) {
        let Some(pointer) = input.clicked().or(input.dragging()) else { return };
        if self.view == View::Dial {
            self.dial_velocity = (pointer - DIAL.center).round();
        } else if input.clicked().is_some() {
            let distance = |&index: &usize| self.balls[index].position().distance(pointer);
            let nearest = (0..self.balls.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            self.chosen = nearest.unwrap_or(self.chosen);
        }
    }

    fn step(&mut self, dt: f32) {
        for ball in &mut self.balls {
            ball.set_position(ball.position() + ball.velocity() * dt);
            wrap_around(ball, &self.arena);
            fade_flash(ball);
        }
        for_each_pair(&mut self.balls, |a, b| {
            if let Some(contact) = a.contact(b) {
                bounce(a, b, &contact);
                flash(a, b);
            }
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_grid(canvas);
        let (center, velocity) = self.shown();
        if self.view == View::Crowd {
            draw_flashing(canvas, &self.balls);
            for ball in &self.balls {
                draw_arrow(canvas, ball.position(), ball.velocity(), Color::INK);
            }
        } else {
            draw_dial(canvas, velocity);
        }
        let angle = heading(velocity);
        canvas.dashed(center, center + vec2(60.0, 0.0), Color::AMBER);
        canvas.arc(center, 40.0, 0.0, angle, Color::AMBER);
        draw_arrow(canvas, center, velocity, Color::AMBER);
        let beside_arc = center + Vec2::from_angle(angle / 2.0) * 66.0;
        canvas.label(beside_arc, format!("{:.0}°", angle.to_degrees()), Color::AMBER);
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.views(&mut self.view, &[("The crowd", View::Crowd), ("The dial", View::Dial)]);
        panel.hint(match self.view {
            View::Crowd => "Click a ball to follow its heading. Each arrow is one second's travel.",
            View::Dial => "Drag the arrow round. With y down, the angle grows clockwise.",
        });
        let (_, velocity @ Vec2 { x, y }) = self.shown();
        let (angle, speed) = (heading(velocity), velocity.length());
        panel.heading("From velocity to heading");
        panel.formula(format!("atan2(y, x)\n= atan2({y:.0}, {x:.0})\n= {angle:.3} radians"));
        panel.formula(format!("{angle:.3} × 180 / π = {:.1}°", angle.to_degrees()));
        panel.heading("And back");
        let direction = Vec2::from_angle(angle);
        let back = whole(direction * speed);
        panel.formula(format!(
            "speed × (cos, sin)\n= {speed:.0} × {}\n= {back}",
            coordinates(direction, 2)
        ));
        panel.heading("The mistake");
        let mistaken = (y / x).atan();
        let agrees = (mistaken - angle).abs() < 0.001;
        panel.check(format!("atan(y / x) = {:.1}°", mistaken.to_degrees()), agrees);
    }

    fn camera(&self) -> Aabb {
        if self.view == View::Crowd { self.arena } else { ARENA }
    }

    fn trace(&self) -> Vec<Motion> {
        if self.view == View::Crowd { motions(&self.balls) } else { vec![self.shown()] }
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).wait(40).choose("The dial").move_to([495.0, 290.0], 20);
        player.hold(Key::Mouse).move_to([260.0, 295.0], 45).wait(25);
        player.move_to([290.0, 80.0], 45).release(Key::Mouse).wait(40);
    }
}

impl Heading {
    /// The centre and the velocity that the panel works on.
    fn shown(&self) -> Motion {
        match self.view {
            View::Crowd => (self.balls[self.chosen].position(), self.balls[self.chosen].velocity()),
            View::Dial => (DIAL.center, self.dial_velocity),
        }
    }
}

fn draw_dial(canvas: &mut Canvas, velocity: Vec2) {
    canvas.outline(&DIAL, Color::SLATE);
    let marks =
        [(0.0, "0° = 0"), (FRAC_PI_2, "90° = π/2"), (PI, "180° = π"), (-FRAC_PI_2, "−90° = −π/2")];
    for (angle, name) in marks {
        let direction = Vec2::from_angle(angle);
        canvas.line(DIAL.center, DIAL.center + direction * DIAL.radius, 1.0, Color::SLATE);
        canvas.text(DIAL.center + direction * (DIAL.radius + vec2(45.0, 18.0)), name, Color::MUTED);
    }
    let (corner, tip) = (DIAL.center + velocity * Vec2::X, DIAL.center + velocity);
    canvas.line(DIAL.center, corner, 3.0, Color::SKY);
    canvas.line(corner, tip, 3.0, Color::VIOLET);
    let outwards = velocity.signum() * vec2(38.0, -15.0);
    let (x, y) = (format!("x = {}", velocity.x), format!("y = {}", velocity.y));
    canvas.label(DIAL.center.lerp(corner, 0.7) + outwards * Vec2::Y, x, Color::SKY);
    canvas.label(corner.midpoint(tip) + outwards * Vec2::X, y, Color::VIOLET);
    draw_handle(canvas, &Circle::new(tip, 11.0), false);
}

fn main() -> ExitCode {
    carom_lessons::run::<Heading>(11)
}

#[cfg(test)]
mod tests;
