//! Lesson 20: a ball pit, made of nothing but the last nineteen lessons.

use carom_dynamics::broad_phase::{BroadPhase, GridSweep};
use carom_lessons::prelude::*;

const NIGHT: Color = Color::hex(0x0a0a12);
const GRAVITY: f32 = 720.0;
const RESTITUTION: f32 = 0.9;
/// The share of its velocity that the air leaves a ball in each step.
const SPEED_KEPT: f32 = 0.999;
/// More than this would not fit in the pit, so the oldest make room.
const MOST_BALLS: usize = 100;
/// In px/s. Balls that rest on each other close at the 12 px/s that a step of gravity gives them.
const SOFTEST_HIT: f32 = 60.0;
const STEPS_BETWEEN_DROPS: u32 = 8;

#[derive(Clone)]
struct Ball {
    body: Body,
    color: Color,
    /// 1 just after a hard hit, fading to 0.
    flash: f32,
}

#[derive(Clone)]
struct BallPit {
    balls: Vec<Ball>,
    walls: Walls,
    broad_phase: GridSweep,
    random: Random,
    gravity: f32,
    collisions: u64,
    /// Where the button is held down, and for how many steps it has been.
    pouring: Option<(Vec2, u32)>,
}

impl BallPit {
    // ANCHOR: add_ball
    fn add_ball(&mut self, center: Vec2) {
        let radius = self.random.random_range(15.0..35.0);
        let velocity = [(); 2].map(|()| self.random.random_range(-240.0..240.0));
        let body = Body::dynamic(Circle::new(center, radius))
            .with_mass(radius)
            .with_velocity(velocity)
            .with_restitution(RESTITUTION);
        let color = Color::hsl(self.random.random_range(0.0..360.0), 0.8, 0.6);
        if self.balls.len() == MOST_BALLS {
            self.balls.remove(0);
        }
        self.balls.push(Ball { body, color, flash: 0.0 });
    }
    // ANCHOR_END: add_ball

    fn shake(&mut self) {
        for Ball { body, .. } in &mut self.balls {
            let (x, y) =
                (self.random.random_range(-200.0..200.0), -self.random.random_range(300.0..750.0));
            body.set_velocity([x, y]);
        }
    }

    fn pour(&mut self) {
        if let Some((spout, steps)) = self.pouring {
            self.pouring = Some((spout, steps + 1));
            if steps > STEPS_BETWEEN_DROPS && steps % STEPS_BETWEEN_DROPS == 0 {
                self.add_ball(spout);
            }
        }
    }
}

impl Demo for BallPit {
    fn new(setup: &Setup) -> Self {
        // No ceiling: the walls go on far above anything that a ball can reach.
        let walls = Walls::new(Aabb::new([0.0, -1e6], ARENA.max));
        let (broad_phase, random) = (GridSweep::default(), setup.random());
        let mut pit = Self {
            balls: Vec::new(),
            walls,
            broad_phase,
            random,
            gravity: GRAVITY,
            collisions: 0,
            pouring: None,
        };
        for _ in 0..5 {
            let center = [400.0, 300.0].map(|most| pit.random.random_range(100.0..most));
            pit.add_ball(center.into());
        }
        pit
    }

    fn input(&mut self, input: &Input) {
        if let Some(point) = input.clicked() {
            self.add_ball(point);
        }
        let steps = self.pouring.map_or(0, |(_, steps)| steps);
        self.pouring = input.dragging().map(|spout| (spout, steps));
        if input.pressed(Key::Space) {
            self.shake();
        }
    }

    // ANCHOR: step
    fn step(&mut self, dt: f32) {
        self.pour();
        for ball in &mut self.balls {
            ball.body.set_velocity(ball.body.velocity() * SPEED_KEPT);
            integrate(&mut ball.body, [0.0, self.gravity], dt);
            ball.flash *= 0.85;
        }

        let boxes: Vec<Aabb> = self.balls.iter().map(|ball| ball.body.bounds()).collect();
        let mut pairs = Vec::new();
        self.broad_phase.update(&boxes);
        self.broad_phase.pairs(&mut pairs);
        for_each_listed_pair(&mut self.balls, &pairs, |a, b| {
            let Some(contact) = a.body.contact(&b.body) else { return };
            let speed = closing_speed(a.body.velocity(), b.body.velocity(), contact.normal);
            separate(&mut a.body, &mut b.body, &contact);
            bounce(&mut a.body, &mut b.body, &contact);
            if speed > SOFTEST_HIT {
                self.collisions += 1;
                let flash = (speed / 600.0).min(1.0);
                (a.flash, b.flash) = (a.flash.max(flash), b.flash.max(flash));
            }
        });

        for ball in &mut self.balls {
            self.walls.confine(&mut ball.body);
        }
    }
    // ANCHOR_END: step

    fn draw(&self, canvas: &mut Canvas) {
        canvas.background(NIGHT);
        for Ball { body, color, flash } in &self.balls {
            let (center, radius) = (body.position(), radius_of(body));
            let color = color.mix(Color::INK, 0.8 * flash);
            canvas.disc(center, radius, color.mix(NIGHT, 0.25));
            canvas.disc(center - radius * 0.08, radius * 0.87, color);
            canvas.disc(center - radius * 0.38, radius * 0.2, color.mix(Color::INK, 0.65));
            if center.y < -radius {
                canvas.arrow(vec2(center.x, 18.0), vec2(center.x, 4.0), color);
            }
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint("Click to add a ball, hold to pour, and press Space to shake the pit.");
        panel.value("Balls", self.balls.len());
        panel.value("Collisions", self.collisions);
        panel.slider("Gravity, px/s²", &mut self.gravity, 0.0..=1440.0);
        if panel.button("Shake") {
            self.shake();
        }
        panel.heading("Each step");
        panel.formula(
            "velocity × 0.999\nintegrate every ball\nfind the pairs\n\
             separate, then bounce\nconfine to the walls",
        );
    }

    fn trace(&self) -> Vec<Motion> {
        motions(self.balls.iter().map(|ball| &ball.body))
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).wait(20).drag([560.0, 70.0], [420.0, 60.0], 50).wait(90);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<BallPit>(20)
}

#[cfg(test)]
mod tests;
