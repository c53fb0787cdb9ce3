//! Lesson 18: a fast bullet jumps over a thin enemy, unless the whole of its step is tested.

mod methods;

use carom_lessons::prelude::*;
use methods::{Impact, Method, SPEED_CAP};

const BULLET: Circle = Circle { center: vec2(40.0, 200.0), radius: 4.0 };
/// The farthest is listed first, so that the first in the list is not the first to be hit.
const NAMES: [&str; 3] = ["wall", "round enemy", "thin enemy"];
const THIN_ENEMY: usize = 2;
const STEPS_BETWEEN_SHOTS: usize = 120;

#[derive(Clone)]
struct Tunnelling {
    method: Method,
    speed: f32,
    enemy_charges: bool,
    /// Where the targets stand when a shot is fired.
    layout: [Shape; 3],
    drag: Drag,
    shot: Shot,
}

#[derive(Clone)]
struct Shot {
    bullet: Body,
    targets: [Body; 3],
    steps: usize,
    /// Where the bullet has been at the end of each step.
    footprints: Vec<Vec2>,
    impact: Option<Impact>,
}

impl Shot {
    fn new(layout: &[Shape; 3], speed: f32, enemy_charges: bool) -> Self {
        let mut targets = layout.clone().map(Body::kinematic);
        if enemy_charges {
            targets[THIN_ENEMY].set_velocity([-SPEED_CAP, 0.0]);
        }
        let bullet = Body::dynamic(BULLET).with_mass(1.0).with_velocity([speed, 0.0]);
        Self { bullet, targets, steps: 0, footprints: vec![BULLET.center], impact: None }
    }

    fn is_flying(&self) -> bool {
        self.impact.is_none() && ARENA.intersects(&self.bullet.bounds())
    }
}

impl Tunnelling {
    fn fire(&mut self) {
        self.shot = Shot::new(&self.layout, self.method.limit(self.speed), self.enemy_charges);
    }
}

impl Demo for Tunnelling {
    fn new(_: &Setup) -> Self {
        let (speed, enemy_charges) = (3600.0, false);
        let layout = [
            Aabb::new([660.0, 60.0], [740.0, 340.0]).into(),
            Circle::new([490.0, 200.0], 20.0).into(),
            Aabb::new([304.0, 150.0], [320.0, 250.0]).into(),
        ];
        let shot = Shot::new(&layout, speed, enemy_charges);
        Self { method: Method::Overlap, speed, enemy_charges, layout, drag: Drag::default(), shot }
    }

    fn input(&mut self, input: &Input) {
        if let Some((index, offset)) = self.drag.update(input, &self.layout) {
            self.layout[index] = self.layout[index].translated(offset);
            self.fire();
        } else if input.pressed(Key::Space) {
            self.fire();
        }
    }

    fn step(&mut self, dt: f32) {
        if self.shot.steps == STEPS_BETWEEN_SHOTS {
            self.fire();
        }
        let shot = &mut self.shot;
        shot.steps += 1;
        if shot.is_flying() {
            // ANCHOR: step
            shot.impact = self.method.look_ahead(&shot.bullet, &shot.targets, dt);
            let share = shot.impact.map_or(1.0, |impact| impact.t);
            for body in shot.targets.iter_mut().chain([&mut shot.bullet]) {
                integrate(body, Vec2::ZERO, dt * share);
            }
            // ANCHOR_END: step
            shot.footprints.push(shot.bullet.position());
        }
        if shot.impact.is_some() {
            shot.bullet.set_velocity(Vec2::ZERO);
            shot.targets[THIN_ENEMY].set_velocity(Vec2::ZERO);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Shot { bullet, targets, footprints, impact, .. } = &self.shot;
        draw_grid(canvas);
        for (index, target) in targets.iter().enumerate() {
            canvas.outline(&self.layout[index], Color::SLATE);
            draw_glass(canvas, &target.shape(), impact.is_some_and(|it| it.target == index));
            let top = vec2(target.position().x, target.bounds().min.y);
            canvas.text(top - vec2(0.0, 14.0), NAMES[index], Color::MUTED);
        }
        // What has been tested: the footprints alone, the line through them, or a whole lane.
        match self.method {
            Method::Overlap | Method::SpeedCap => {}
            Method::Path => canvas.path(footprints, 1.5, Color::AMBER),
            Method::SweptShape => {
                let lane = Capsule::new(BULLET.center, bullet.position(), BULLET.radius);
                canvas.fill(&lane, Color::AMBER.faded(0.35));
            }
        }
        for &center in footprints {
            canvas.outline(&Circle { center, ..BULLET }, Color::AMBER);
        }
        canvas
            .fill(&Aabb::from_center(BULLET.center - vec2(24.0, 0.0), [36.0, 14.0]), Color::SLATE);
        canvas.fill(&bullet.shape(), Color::INK);
        if let Some(Impact { point, .. }) = *impact {
            canvas.line(point, point + vec2(0.0, 65.0), 1.0, Color::INK);
            canvas.label(point + vec2(0.0, 75.0), format!("hit at {}", whole(point)), Color::INK);
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint("Each amber ring is the bullet after one step. Drag the targets. Space fires.");
        let mut changed = panel.choice("Method", &mut self.method, &Method::ALL);
        changed |= panel.slider("Speed", &mut self.speed, 600.0..=15_000.0);
        changed |= panel.toggle("The enemy charges", &mut self.enemy_charges);
        if changed {
            self.fire();
        }
        let speed = self.method.limit(self.speed);
        let closing = (speed + if self.enemy_charges { SPEED_CAP } else { 0.0 }) * TIME_STEP;
        let width = self.layout[THIN_ENEMY].bounds().size().x;
        let window = width + 2.0 * BULLET.radius;
        panel.heading("Against the thin enemy");
        panel.formula(format!(
            "closes by {:.0} / 60 = {closing:.0} a step\noverlaps for {width:.0} + 8 = {window:.0}",
            closing / TIME_STEP
        ));
        panel.check("Too slow to jump it", closing <= window);
        match self.shot.impact {
            Some(Impact { target, t, .. }) => {
                panel.verdict(format!("Hit the {}", NAMES[target]), Color::SALMON);
                panel.value("In step", self.shot.footprints.len() - 1);
                panel.value("Share of that step, t", format!("{t:.3}"));
            }
            None if self.shot.is_flying() => panel.verdict("In flight", Color::TEAL),
            None => panel.verdict("Hit nothing", Color::TEAL),
        }
    }

    fn trace(&self) -> Vec<Motion> {
        motions([&self.shot.bullet].into_iter().chain(&self.shot.targets))
    }

    fn tour(player: &mut Player<Self>) {
        player.wait(80).choose("Speed cap").wait(60).choose("Path").wait(50);
        player.drag([312.0, 230.0], [312.0, 178.0], 20).wait(70).choose("Swept shape").wait(90);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<Tunnelling>(18)
}

#[cfg(test)]
mod tests;
