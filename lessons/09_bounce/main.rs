//! Lesson 9: equal balls bounce by handing over their closing speed.

use carom_lessons::prelude::*;

/// Long enough to keep the whole path, until the six start again.
const WAKE_STEPS: usize = 300;

#[derive(Clone)]
struct Bounce {
    balls: Vec<Body>,
    wakes: [Wake; 6],
    restart: Restart,
    /// The common mistake: bounce the pairs that are parting.
    wrong_sign: bool,
    hits: Vec<Exchange>,
}

/// What one bounce did, for showing.
#[derive(Clone, Copy)]
struct Exchange {
    contact: Contact,
    speed: f32,
    before: [Vec2; 2],
    after: [Vec2; 2],
}

// ANCHOR: bounce
fn bounce_equals(a: &mut Body, b: &mut Body, normal: Vec2, closing_speed: f32) {
    let change = normal * closing_speed;
    a.set_velocity(a.velocity() - change);
    b.set_velocity(b.velocity() + change);
}
// ANCHOR_END: bounce

impl Demo for Bounce {
    fn new(_: &Setup) -> Self {
        Self {
            balls: six_circles(1.0),
            wakes: Default::default(),
            restart: Restart::default(),
            wrong_sign: false,
            hits: Vec::new(),
        }
    }

    fn step(&mut self, dt: f32) {
        if self.restart.is_due() {
            return self.start_again();
        }
        for (ball, wake) in self.balls.iter_mut().zip(&mut self.wakes) {
            ball.set_position(ball.position() + ball.velocity() * dt);
            wake.push(ball.position(), WAKE_STEPS);
            fade_flash(ball);
        }
        // ANCHOR: pairs
        for_each_pair(&mut self.balls, |a, b| {
            let Some(contact) = a.contact(b) else { return };
            let speed = closing_speed(a.velocity(), b.velocity(), contact.normal);
            let should_bounce = if self.wrong_sign { speed < 0.0 } else { speed > 0.0 };
            if should_bounce {
                let before = [a.velocity(), b.velocity()];
                bounce_equals(a, b, contact.normal, speed);
                let after = [a.velocity(), b.velocity()];
                self.hits.push(Exchange { contact, speed, before, after });
            }
            flash(a, b);
        });
        // ANCHOR_END: pairs
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_grid(canvas);
        for wake in &self.wakes {
            wake.draw(canvas, Color::SLATE);
        }
        draw_flashing(canvas, &self.balls);
        for ball in &self.balls {
            canvas.arrow(ball.position(), ball.position() + ball.velocity(), Color::INK);
        }
        if let Some(Exchange { contact, .. }) = self.hits.last() {
            let reach = contact.normal * 50.0;
            canvas.dashed(contact.point - reach, contact.point + reach, Color::AMBER);
            canvas.dot(contact.point, Color::AMBER);
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint("Each bounce acts along the amber normal. Slow the lesson down to watch one.");
        if panel.toggle("Mistake: wrong sign", &mut self.wrong_sign) {
            self.start_again();
        }
        panel.value("Bounces", self.hits.len());
        let energy: f32 = self.balls.iter().map(Body::kinetic_energy).sum();
        panel.value("Energy of all six", format!("{energy:.0}"));

        panel.heading("The last bounce");
        let Some(&Exchange { contact, speed, before, after }) = self.hits.last() else {
            return panel.text("None yet.");
        };
        let change = whole(contact.normal * speed);
        let (normal, speed) = (coordinates(contact.normal, 2), operand(speed, 1));
        panel.formula(format!("normal × closing speed\n  {normal} × {speed}\n= {change}"));
        for (index, name, sign) in [(0, "A loses it", '−'), (1, "B gains it", '+')] {
            panel.heading(name);
            let (before, after) = (whole(before[index]), whole(after[index]));
            panel.formula(format!("  {before} {sign} {change}\n= {after}"));
        }
    }

    fn trace(&self) -> Vec<Motion> {
        motions(&self.balls)
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(4).wait(230);
    }
}

impl Bounce {
    fn start_again(&mut self) {
        *self = Self { wrong_sign: self.wrong_sign, ..Self::new(&Setup::default()) };
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<Bounce>(9)
}

#[cfg(test)]
mod tests;
