//! Lesson 27: bodies that turn, grip and slide.

mod ramps;
mod scenes;

use carom_lessons::prelude::*;

use crate::ramps::Ramps;

/// The hardest that the pointer pulls, in pixels a second per second.
const STRONGEST_PULL: f32 = 4_000.0;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Ramps,
    Pyramid,
    Dominoes,
}

#[derive(Clone)]
struct SpinAndFriction {
    view: View,
    friction: f32,
    ramps: Ramps,
    world: World,
    /// The joint by which the pointer holds a body.
    grab: Option<JointId>,
    /// The kinetic energy of travel, and of spin.
    energies: [Series; 2],
}

impl Demo for SpinAndFriction {
    fn new(_: &Setup) -> Self {
        Self::start(View::Ramps, 0.25, 20.0)
    }

    fn input(&mut self, input: &Input) {
        // ANCHOR: grab
        let is_over = input.clicked().is_some() || !input.held(Key::Mouse);
        if let Some(grab) = self.grab.take_if(|_| is_over) {
            self.world.remove_joint(grab);
        }
        if let Some(click) = input.clicked() {
            let mut under = self.world.at_point(click, Filter::ALL).into_iter().map(|it| it.id);
            self.grab = under.find(|&id| self.world[id].is_dynamic()).map(|body| {
                let strength = self.world[body].mass() * STRONGEST_PULL;
                self.world.add_joint(Grab::new(body, click).with_strength(strength))
            });
        }
        if let Some((grab, pointer)) = self.grab.zip(input.pointer()) {
            self.world.edit_joint(grab, |grab| grab.set_target(pointer));
        }
        // ANCHOR_END: grab
    }

    fn step(&mut self, dt: f32) {
        self.world.step(dt);

        let of_spin = |body: &Body| 0.5 * body.inertia() * body.spin().powi(2);
        let of_travel = |body: &Body| body.kinetic_energy() - of_spin(body);
        self.energies[0].push(dynamic_bodies(&self.world).map(of_travel).sum());
        self.energies[1].push(dynamic_bodies(&self.world).map(of_spin).sum());
        if self.view == View::Ramps && self.ramps.watch(&self.world, dt) && self.grab.is_none() {
            self.start_again();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_grid(canvas);
        for (id, body) in self.world.iter() {
            let shape = body.shape();
            if !body.is_dynamic() {
                canvas.fill(&shape, Color::SLATE);
                continue;
            }
            canvas
                .fill(&shape, if self.world.is_sleeping(id) { Color::MUTED } else { Color::TEAL });
            canvas.outline(&shape, Color::INK);
            if let Shape::Circle(Circle { center, radius }) = shape {
                canvas.line(center, body.pose().apply(Vec2::X * radius), 2.0, Color::INK);
            }
        }
        if self.view == View::Ramps {
            self.ramps.draw_names(canvas);
        }
        if let Some([pointer, point]) = self.grab.and_then(|grab| self.world.anchors(grab)) {
            canvas.arrow(point, pointer, Color::AMBER);
            canvas.dot(point, Color::AMBER);
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        let views =
            [("Ramps", View::Ramps), ("Pyramid", View::Pyramid), ("Dominoes", View::Dominoes)];
        let mut is_new_scene = panel.views(&mut self.view, &views);
        panel.hint("Drag a body by any point of it. Pulled off centre, it turns. Grey is asleep.");
        is_new_scene |= panel.slider("Friction µ", &mut self.friction, 0.0..=1.0);
        if self.view == View::Ramps {
            is_new_scene |=
                panel.slider("Slope θ, in degrees", &mut self.ramps.degrees, 5.0..=35.0);
        }
        if is_new_scene {
            self.start_again();
        }
        match self.view {
            View::Ramps => self.ramps.report(panel, self.friction),
            View::Pyramid if panel.button("Fire") => scenes::fire(&mut self.world, self.friction),
            View::Dominoes if panel.button("Push") => scenes::push_first(&mut self.world),
            _ => {}
        }
        let [travel, spin] = &self.energies;
        panel.plot(
            "Kinetic energy",
            &[("travel", travel, Color::SKY), ("spin", spin, Color::AMBER)],
        );
    }

    fn trace(&self) -> Vec<Motion> {
        motions(dynamic_bodies(&self.world))
    }

    fn memory(&self) -> usize {
        world_memory(&self.world)
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(8).skip(90).wait(80).choose("Pyramid").choose("Fire").wait(64);
        player.choose("Dominoes").choose("Push").skip(200).wait(64);
    }
}

impl SpinAndFriction {
    fn start(view: View, friction: f32, degrees: f32) -> Self {
        let ramps = Ramps::new(degrees);
        let mut world = walled_world(scenes::ROOM, EARTH);
        let bodies = match view {
            View::Ramps => ramps.bodies(friction),
            View::Pyramid => scenes::pyramid(friction),
            View::Dominoes => scenes::dominoes(friction),
        };
        for body in bodies {
            world.add(body);
        }
        Self { view, friction, ramps, world, grab: None, energies: Default::default() }
    }

    fn start_again(&mut self) {
        *self = Self::start(self.view, self.friction, self.ramps.degrees);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<SpinAndFriction>(27)
}

#[cfg(test)]
mod tests;
