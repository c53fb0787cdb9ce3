//! Lesson 26: the same balls in lesson 19's loop and in `World`.

mod gauge;
mod scenes;

use carom_dynamics::broad_phase::{BroadPhase, GridSweep};
use carom_lessons::prelude::*;

use crate::gauge::Gauge;
use crate::scenes::{Scene, View};

const MOST_BALLS: usize = 750;

#[derive(Clone)]
struct StablePile {
    scene: Scene,
    /// The balls of lesson 19's loop. The world has its own copies.
    balls: Vec<Body>,
    world: World,
    sleep: bool,
    dropper: Dropper,
    /// For the loop, and for the world.
    gauges: [Gauge; 2],
}

impl Demo for StablePile {
    fn new(setup: &Setup) -> Self {
        Self::start(Scene::new(setup), true)
    }

    fn input(&mut self, input: &Input) {
        if let Some(pointer) = self.dropper.update(input)
            && let Some(ball) = self.scene.ball_under(pointer)
            && self.balls.len() < MOST_BALLS
        {
            self.world.add(ball.clone());
            self.balls.push(ball);
        }
    }

    // ANCHOR: step
    fn step(&mut self, dt: f32) {
        step_as_in_lesson_19(&mut self.balls, &self.scene, dt);
        self.world.step(dt);

        self.gauges[0].measure(self.balls.iter());
        self.gauges[1].measure(dynamic_bodies(&self.world));
    }
    // ANCHOR_END: step

    fn draw(&self, canvas: &mut Canvas) {
        let in_loop = self.balls.iter().map(|ball| (ball, false));
        self.draw_side(canvas, 0, "Lesson 19's loop", in_loop);
        let in_world = self.world.iter().filter(|(_, body)| body.is_dynamic());
        self.draw_side(
            canvas,
            1,
            "World",
            in_world.map(|(id, it)| (it, self.world.is_sleeping(id))),
        );
    }

    fn panel(&mut self, panel: &mut Panel) {
        let scene = &mut self.scene;
        let views = [("Pile", View::Pile), ("Newton's cradle", View::Cradle)];
        let mut is_new_scene = panel.views(&mut scene.view, &views);
        if scene.view == View::Pile {
            panel.hint(
                "Click or hold to drop balls in both bins. Salmon is squashed; grey is asleep.",
            );
            is_new_scene |= panel.slider("Restitution", &mut scene.restitution, 0.0..=0.9);
        } else {
            panel.hint(
                "As many balls should leave the row as strike it, and the rest keep to their rings.",
            );
            is_new_scene |=
                panel.choice("Strikers", &mut scene.strikers, &[("1", 1), ("2", 2), ("3", 3)]);
            is_new_scene |=
                panel.choice("Speed, px/s", &mut scene.speed, &[("300", 300.0), ("900", 900.0)]);
        }
        if is_new_scene {
            *self = Self::start(self.scene.clone(), self.sleep);
        }
        if panel.toggle("World may sleep", &mut self.sleep) {
            self.world.set_sleeping(self.sleep);
        }
        panel.value(
            "Awake in World",
            format!("{} of {}", self.world.awake_count(), self.balls.len()),
        );
        let mut plot = |title, series: fn(&Gauge) -> &Series| {
            let [in_loop, in_world] = self.gauges.each_ref().map(series);
            panel.plot(title, &[("loop", in_loop, Color::SALMON), ("World", in_world, Color::SKY)]);
        };
        plot("Mean overlap, % of radius", |gauge| &gauge.overlap);
        plot("Kinetic energy of a ball", |gauge| &gauge.energy);
    }

    fn trace(&self) -> Vec<Motion> {
        motions(self.balls.iter().chain(dynamic_bodies(&self.world)))
    }

    fn memory(&self) -> usize {
        size_of_val(&self.balls[..]) + world_memory(&self.world)
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(10).skip(400).wait(80).record_every(60).choose("Newton's cradle");
        player.record_every(4).skip(240).wait(80);
    }
}

impl StablePile {
    fn start(scene: Scene, sleep: bool) -> Self {
        // ANCHOR: world
        let balls = scene.balls();
        let mut world = walled_world(scene.bin(), scene.gravity());
        for ball in &balls {
            world.add(ball.clone());
        }
        // ANCHOR_END: world
        world.set_sleeping(sleep);
        let mut gauges = <[Gauge; 2]>::default();
        gauges.iter_mut().for_each(|gauge| gauge.measure(balls.iter()));
        Self { scene, balls, world, sleep, dropper: Dropper::default(), gauges }
    }

    /// Each ball comes with whether it is asleep.
    fn draw_side<'a>(
        &self,
        canvas: &mut Canvas,
        side: usize,
        name: &str,
        balls: impl Iterator<Item = (&'a Body, bool)>,
    ) {
        let (bin, offset) = (self.scene.bin(), self.scene.offsets()[side]);
        draw_walls(canvas, &bin.grown(2.0).translated(offset));
        canvas.text(
            offset + vec2(bin.center().x, -18.0),
            name,
            TextStyle::new(15.0, Color::INK).bold(),
        );
        if self.scene.view == View::Cradle {
            for place in self.scene.cradle_places() {
                canvas.stroke(&place.translated(offset), 3.0, Color::AMBER);
            }
        }
        for (index, (ball, is_asleep)) in balls.enumerate() {
            let (center, radius) = (ball.position() + offset, radius_of(ball));
            if self.gauges[side].is_squashed(index) {
                canvas.disc(center, radius, Color::INK);
                canvas.disc(center, radius - 0.8, Color::SALMON);
            } else {
                canvas.disc(center, radius, if is_asleep { Color::MUTED } else { Color::TEAL });
            }
            if self.scene.view == View::Cradle {
                canvas.text(center, format!("{:.0}", ball.velocity().x), ON_BODY);
            }
        }
    }
}

fn step_as_in_lesson_19(balls: &mut [Body], scene: &Scene, dt: f32) {
    for ball in balls.iter_mut() {
        integrate(ball, scene.gravity(), dt);
    }
    let pairs = near_pairs(balls.iter());
    for_each_listed_pair(balls, &pairs, |a, b| {
        if let Some(contact) = a.contact(b) {
            separate(a, b, &contact);
            bounce(a, b, &contact);
        }
    });
    let walls = Walls::new(scene.bin());
    for ball in balls {
        walls.confine(ball);
    }
}

fn near_pairs<'a>(balls: impl Iterator<Item = &'a Body>) -> Vec<(u32, u32)> {
    let (mut broad_phase, mut pairs) = (GridSweep::default(), Vec::new());
    broad_phase.update(&balls.map(Body::bounds).collect::<Vec<_>>());
    broad_phase.pairs(&mut pairs);
    pairs
}

fn main() -> ExitCode {
    carom_lessons::run::<StablePile>(26)
}

#[cfg(test)]
mod tests;
