//! Lesson 14: restitution is the share of the closing speed that a bounce gives back.

mod scenes;

use carom_lessons::prelude::*;
use scenes::{DROP_TEST_STEPS, View};

const GRAVITIES: [(&str, Vec2); 4] =
    [("None", Vec2::ZERO), ("Moon", MOON), ("Earth", EARTH), ("Jupiter", JUPITER)];
const RESTITUTIONS: [(&str, f32); 4] = [("0.3", 0.3), ("0.6", 0.6), ("0.9", 0.9), ("1", 1.0)];
/// Every pair is tested, which is too slow for many more. Lesson 16 mends that.
const MOST_BALLS: usize = 500;

#[derive(Clone)]
struct Restitution {
    view: View,
    setup: Setup,
    gravity: Vec2,
    restitution: f32,
    steps: usize,
    bodies: Vec<Body>,
    walls: Walls,
    dropper: Dropper,
    /// The paths of the balls in a drop test.
    wakes: [Wake; 4],
    energy: Shares,
}

impl Restitution {
    fn start(view: View, setup: &Setup, gravity: Vec2, restitution: f32) -> Self {
        Self {
            view,
            setup: setup.clone(),
            gravity,
            restitution,
            steps: 0,
            bodies: view.bodies(setup, restitution),
            walls: Walls::new(if view == View::Crowd { crowd_arena(setup) } else { ARENA }),
            dropper: Dropper::default(),
            wakes: Default::default(),
            energy: Shares::default(),
        }
    }

    fn start_again(&mut self) {
        *self = Self::start(self.view, &self.setup, self.gravity, self.restitution);
    }
}

impl Demo for Restitution {
    const MAX_BODIES: Option<usize> = Some(MOST_BALLS);

    fn new(setup: &Setup) -> Self {
        Self::start(View::Crowd, setup, EARTH, 0.9)
    }

    fn input(&mut self, input: &Input) {
        if let Some(place) = self.dropper.update(input)
            && self.bodies.len() < MOST_BALLS
        {
            self.bodies.push(light_ball(place, self.restitution));
        }
    }

    fn step(&mut self, dt: f32) {
        if self.view.duration() == Some(self.steps) {
            self.start_again();
        }
        self.steps += 1;

        for body in &mut self.bodies {
            fade_flash(body);
            integrate(body, self.gravity, dt);
        }
        for_each_pair(&mut self.bodies, |a, b| {
            if let Some(contact) = a.contact(b) {
                bounce(a, b, &contact);
                flash(a, b);
            }
        });
        for body in &mut self.bodies {
            self.walls.confine(body);
        }

        let floor = self.walls.arena().max.y;
        self.energy.record(&self.bodies, |body| {
            if body.is_dynamic() { energy_above(floor, body, self.gravity) } else { 0.0 }
        });
        for (wake, body) in self.wakes.iter_mut().zip(&self.bodies) {
            wake.push(body.position(), DROP_TEST_STEPS);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_grid(canvas);
        draw_walls(canvas, &self.walls.arena());
        if self.view != View::Crowd {
            self.wakes.iter().for_each(|wake| wake.draw(canvas, Color::MUTED));
        }
        // Backwards, so that a ball shows even as it sinks into a block.
        for body in self.bodies.iter().rev() {
            draw_body(canvas, body, is_flashing(body));
        }
        self.view.draw_labels(canvas, self.restitution);
    }

    fn panel(&mut self, panel: &mut Panel) {
        let mut restart = panel.views(&mut self.view, &View::ALL);
        panel.hint(self.view.hint());
        let mut changed = panel.choice("Gravity", &mut self.gravity, &GRAVITIES);
        if panel.choice("Restitution", &mut self.restitution, &RESTITUTIONS) {
            self.bodies.iter_mut().for_each(|body| body.set_restitution(self.restitution));
            changed = true;
        }
        restart |= changed && self.view != View::Crowd;
        if restart {
            self.start_again();
        }
        panel.heading("Your choices, as code");
        panel.formula(format!(
            "let gravity = vec2(0.0, {:.1});\n\
             ball.set_restitution({:.1});\n\
             integrate(ball, gravity, dt);",
            self.gravity.y, self.restitution
        ));
        panel.value("Balls", self.bodies.iter().filter(|body| body.is_dynamic()).count());
        self.energy.plot(panel, "Energy of motion and height");
    }

    fn camera(&self) -> Aabb {
        self.walls.arena()
    }

    fn trace(&self) -> Vec<Motion> {
        motions(&self.bodies)
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(6).skip(50).wait(50).choose("Four drops").wait(440);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<Restitution>(14)
}

#[cfg(test)]
mod tests;
