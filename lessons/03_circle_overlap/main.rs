//! Lesson 3: two circles overlap when their centres are closer than the sum of their radii.

use carom_lessons::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum View {
    TheSix,
    TwoCircles,
}

#[derive(Clone)]
struct CircleOverlap {
    view: View,
    six: [Drifter; 6],
    restart: Restart,
    circles: [Circle; 2],
    drag: Drag,
}

impl Demo for CircleOverlap {
    fn new(_: &Setup) -> Self {
        Self {
            view: View::TheSix,
            six: THE_SIX,
            restart: Restart::default(),
            circles: [Circle::new([260.0, 260.0], 90.0), Circle::new([420.0, 140.0], 60.0)],
            drag: Drag::default(),
        }
    }

    fn input(&mut self, input: &Input) {
        if self.view == View::TwoCircles
            && let Some((index, offset)) = self.drag.update(input, &self.circles)
        {
            self.circles[index].center += offset;
        }
    }

    // ANCHOR: step
    fn step(&mut self, dt: f32) {
        for ball in &mut self.six {
            ball.position += ball.velocity * dt;
            ball.colliding = false;
        }
        for_each_pair(&mut self.six, |a, b| {
            if a.circle().intersects(&b.circle()) {
                a.colliding = true;
                b.colliding = true;
            }
        });
        if self.restart.is_due() {
            self.six = THE_SIX;
        }
    }
    // ANCHOR_END: step

    fn draw(&self, canvas: &mut Canvas) {
        draw_grid(canvas);
        match self.view {
            View::TheSix => {
                draw_the_six(canvas, &self.six, Drifter::circle);
                number_the_six(canvas, &self.six, |it| it.position);
            }
            View::TwoCircles => draw_two_circles(canvas, self.circles),
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.views(&mut self.view, &[("The six", View::TheSix), ("Drag two", View::TwoCircles)]);
        let [a, b] = match self.view {
            View::TheSix => {
                panel.hint("The same six as circles. They turn salmon while they collide.");
                panel.heading("Circles 0 and 1");
                [0, 1].map(|index| self.six[index].circle())
            }
            View::TwoCircles => {
                panel.hint(
                    "Drag either circle. They collide once the two radii cover the distance.",
                );
                panel.slider("Radius of A", &mut self.circles[0].radius, 10.0..=120.0);
                panel.slider("Radius of B", &mut self.circles[1].radius, 10.0..=120.0);
                self.circles
            }
        };
        let (offset, reach) = ((b.center - a.center).abs(), a.radius + b.radius);
        let (distance, squared) = (offset.length(), offset.length_squared());
        let sum = format!("{:.0}² + {:.0}²", offset.x, offset.y);
        panel.formula(format!(
            "distance = √({sum})\n         = {distance:.1}\nreach    = {} + {} = {reach}",
            a.radius, b.radius
        ));
        panel.check(format!("{distance:.1} ≤ {reach}"), distance <= reach);
        panel.heading("The same with no square root");
        panel.formula(format!("distance² = {sum}\nreach²    = {reach}²"));
        panel.check(format!("{squared:.0} ≤ {}", reach * reach), squared <= reach * reach);
        show_verdict(panel, a.intersects(&b));
    }

    fn trace(&self) -> Vec<Motion> {
        match self.view {
            View::TheSix => self.six.map(|ball| (ball.position, ball.velocity)).into(),
            View::TwoCircles => at_rest(self.circles.map(|circle| circle.center)),
        }
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).skip(45).wait(95).choose("Drag two");
        player.drag([440.0, 160.0], [380.0, 215.0], 35).wait(30);
        player.drag([380.0, 215.0], [560.0, 150.0], 35).wait(45);
    }
}

/// The right triangle between the centres, with both radii laid along its long side.
fn draw_two_circles(canvas: &mut Canvas, [a, b]: [Circle; 2]) {
    draw_glass(canvas, &a, a.intersects(&b));
    draw_glass(canvas, &b, a.intersects(&b));
    let offset = b.center - a.center;
    let corner = vec2(b.center.x, a.center.y);
    canvas.dashed(a.center, corner, Color::MUTED);
    canvas.dashed(corner, b.center, Color::MUTED);
    canvas.line(a.center, b.center, 2.0, Color::AMBER);

    // The radii run on either side of the distance, so that both show where they overlap.
    let direction = offset.normalize_or(Vec2::X);
    for (circle, name, toward, color) in
        [(a, "A", direction, Color::SKY), (b, "B", -direction, Color::VIOLET)]
    {
        let start = circle.center + toward.perp() * 4.0;
        canvas.line(start, start + toward * circle.radius, 4.0, color);
        canvas.dot(circle.center, Color::INK);
        canvas.text(circle.center - toward * 18.0, name, TextStyle::new(18.0, color).bold());
    }
    if offset.abs().min_element() > 40.0 {
        let outward = vec2(26.0, -16.0) * offset.signum();
        let (dx, dy) = (format!("{:.0}", offset.x.abs()), format!("{:.0}", offset.y.abs()));
        canvas.label(a.center.midpoint(corner) + outward * Vec2::Y, dx, Color::MUTED);
        canvas.label(b.center.midpoint(corner) + outward * Vec2::X, dy, Color::MUTED);
    }
    let away = direction.perp() * direction.perp_dot(a.center - corner).signum();
    let place = a.center.midpoint(b.center) + away * 30.0;
    canvas.label(place, format!("{:.0}", offset.length()), Color::AMBER);
}

fn main() -> ExitCode {
    carom_lessons::run::<CircleOverlap>(3)
}

#[cfg(test)]
mod tests;
