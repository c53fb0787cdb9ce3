//! Lesson 10: both balls get the same push, and the lighter one is moved more by it.

use carom_lessons::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Crowd,
    OneHit,
}

#[derive(Clone)]
struct Mass {
    view: View,
    setup: Setup,
    big_mass: f32,
    balls: Vec<Body>,
    restart: Restart,
    /// The closing speed, the two masses and the impulse of the last bounce.
    last_hit: Option<(f32, [f32; 2], f32)>,
    momentum: Shares,
    energy: Shares,
}

/// A light ball on its way to a big one.
fn one_hit(big_mass: f32, restitution: f32) -> Vec<Body> {
    let light = light_ball(vec2(200.0, 185.0), restitution).with_velocity([120.0, 0.0]);
    let big = heavy_ball(vec2(300.0, 200.0), restitution).with_velocity([-20.0, 0.0]);
    vec![light, big.with_mass(big_mass)]
}

impl Mass {
    fn start(view: View, setup: &Setup, big_mass: f32) -> Self {
        Self {
            view,
            setup: setup.clone(),
            big_mass,
            balls: match view {
                View::Crowd => crowd(setup, 1.0),
                View::OneHit => one_hit(big_mass, 1.0),
            },
            restart: Restart::default(),
            last_hit: None,
            momentum: Shares::default(),
            energy: Shares::default(),
        }
    }
}

impl Demo for Mass {
    const MAX_BODIES: Option<usize> = Some(500);

    fn new(setup: &Setup) -> Self {
        Self::start(View::Crowd, setup, 100.0)
    }

    fn step(&mut self, dt: f32) {
        if self.view == View::OneHit && self.restart.is_due() {
            *self = Self::start(self.view, &self.setup, self.big_mass);
        }
        for ball in &mut self.balls {
            ball.set_position(ball.position() + ball.velocity() * dt);
            if self.view == View::Crowd {
                wrap_around(ball, &crowd_arena(&self.setup));
            }
            fade_flash(ball);
        }
        for_each_pair(&mut self.balls, |a, b| {
            if let Some(contact) = a.contact(b) {
                let speed = closing_speed(a.velocity(), b.velocity(), contact.normal);
                let impulse = bounce(a, b, &contact);
                if impulse > 0.0 {
                    self.last_hit = Some((speed, [a.mass(), b.mass()], impulse));
                }
                flash(a, b);
            }
        });
        self.momentum.record(&self.balls, |ball| ball.momentum().x);
        self.energy.record(&self.balls, Body::kinetic_energy);
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_grid(canvas);
        draw_flashing(canvas, &self.balls);
        for ball in &self.balls {
            if self.view == View::OneHit {
                let along = ball.velocity().normalize_or_zero();
                let rim = ball.position() + along * radius_of(ball);
                canvas.arrow(rim, rim + ball.velocity() / 2.0, Color::INK);
            }
            canvas.text(ball.position(), ball.mass().to_string(), ON_BODY);
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        let views = [("The crowd", View::Crowd), ("One hit", View::OneHit)];
        let mut changed = panel.views(&mut self.view, &views);
        if self.view == View::Crowd {
            panel.hint(
                "Each ball shows its mass. The shares jump at a hit, but the totals never do.",
            );
        } else {
            panel.hint("Set the big ball's mass, and watch where each ball goes.");
            changed |= panel.slider("Big ball's mass", &mut self.big_mass, 2.0..=100.0);
        }
        if changed {
            *self = Self::start(self.view, &self.setup, self.big_mass);
        }
        panel.formula(match self.last_hit {
            None => "j = 2 × speed / (1/a + 1/b)\n\nNo bounce yet.\n ".to_owned(),
            Some((speed, [a, b], j)) => format!(
                "j = 2 × {speed:.1} / (1/{a} + 1/{b})\n  = {j:.1}\n\
                 A changes by j/{a} = {:.1}\nB changes by j/{b} = {:.1}",
                j / a,
                j / b,
            ),
        });
        self.momentum.plot(panel, "Momentum to the right");
        self.energy.plot(panel, "Kinetic energy");
    }

    fn camera(&self) -> Aabb {
        match self.view {
            View::Crowd => crowd_arena(&self.setup),
            View::OneHit => Aabb::from_center([270.0, 170.0], ARENA.size() * 0.6),
        }
    }

    fn trace(&self) -> Vec<Motion> {
        motions(&self.balls)
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).skip(60).wait(75).choose("One hit").wait(70);
        player.slide("Big ball's mass", 2.0).wait(80);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<Mass>(10)
}

#[cfg(test)]
mod tests;
