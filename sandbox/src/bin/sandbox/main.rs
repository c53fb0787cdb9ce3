//! The playground that plain `cargo run` opens: a [`World`] to drop things into.

mod drawing;
mod scenes;
mod shapes;
mod stage;
#[cfg(test)]
mod tests;
mod tools;
mod view;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Instant;

use carom_dynamics::prelude::*;
use carom_sandbox::prelude::*;

use crate::drawing::Overlays;
use crate::scenes::{PILE, SCENES};
use crate::stage::Stage;
use crate::tools::{Gesture, TOOLS, Tool};
use crate::view::View;

#[derive(Clone)]
struct Playground {
    setup: Setup,
    /// The index in [`SCENES`].
    scene: usize,
    stage: Stage,
    gesture: Option<Gesture>,
    pointer: Option<Vec2>,
    step_time: Timing,
    /// Shared with every copy, so that you can zoom in on a crash and then rewind it.
    viewer: Rc<Cell<Viewer>>,
}

/// What belongs to the user, and not to a moment in the world.
#[derive(Clone, Copy)]
struct Viewer {
    view: View,
    tool: Tool,
    overlays: Overlays,
    inspected: Option<BodyId>,
}

impl Demo for Playground {
    const MAX_BODIES: Option<usize> = Some(stage::MOST_BODIES);

    fn new(setup: &Setup) -> Self {
        let scene = if setup.bodies.is_some() { PILE } else { 0 };
        let stage = Stage::new(&SCENES[scene], setup);
        let (view, overlays) = (View::of(stage.arena), Overlays::default());
        let viewer = Viewer { view, tool: Tool::Grab, overlays, inspected: None };
        Self {
            setup: setup.clone(),
            scene,
            stage,
            gesture: None,
            pointer: None,
            step_time: Timing::default(),
            viewer: Rc::new(Cell::new(viewer)),
        }
    }

    fn input(&mut self, input: &Input) {
        let mut viewer = self.viewer.get();
        self.pointer = input.pointer();
        tools::apply(input, &mut self.stage, &mut self.gesture, &mut viewer);
        viewer.view.steer(input, self.gesture == Some(Gesture::Panning));
        self.viewer.set(viewer);
    }

    fn step(&mut self, dt: f32) {
        let started = Instant::now();
        self.stage.step(dt);
        self.step_time.record(started.elapsed());
    }

    fn panel(&mut self, panel: &mut Panel) {
        let mut viewer = self.viewer.get();
        let tabs: Vec<_> = SCENES.iter().map(|scene| scene.name).zip(0..).collect();
        if panel.views(&mut self.scene, &tabs) {
            (self.stage, self.gesture) = (Stage::new(&SCENES[self.scene], &self.setup), None);
            (viewer.view, viewer.inspected) = (View::of(self.stage.arena), None);
        }
        panel.choice("Tool (keys 1 to 7)", &mut viewer.tool, &TOOLS);
        panel.hint(format!("{} {}", SCENES[self.scene].hint, viewer.tool.hint()));

        let mut physics = self.stage.physics();
        panel.slider("Gravity, px/s²", &mut physics.gravity, -500.0..=1500.0);
        panel.slider("Restitution", &mut physics.restitution, 0.0..=1.0);
        panel.slider("Friction", &mut physics.friction, 0.0..=1.0);
        self.stage.set_physics(physics);

        viewer.overlays.offer(panel);
        if panel.button("Clear bodies") {
            self.stage.clear();
        }
        if panel.button("Fit view") {
            viewer.view = View::of(self.stage.arena);
        }
        let world = &self.stage.world;
        panel.value("Bodies", format!("{} ({} awake)", world.len(), world.awake_count()));
        // A picture made with no window is the same on every machine.
        if self.setup.windowed {
            panel.value("One step", self.step_time);
        }
        self.viewer.set(viewer);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Viewer { overlays, inspected, .. } = self.viewer.get();
        drawing::draw_stage(canvas, &self.stage, overlays);
        if let (Some(gesture), Some(pointer)) = (self.gesture, self.pointer) {
            gesture.draw(canvas, &self.stage.world, pointer);
        }
        if let Some(id) = inspected {
            drawing::draw_inspector(canvas, &self.stage.world, id);
        }
    }

    fn camera(&self) -> Aabb {
        self.viewer.get().view.area()
    }

    fn trace(&self) -> Vec<Motion> {
        self.stage.world.iter().map(|(_, body)| (body.position(), body.velocity())).collect()
    }

    fn memory(&self) -> usize {
        size_of::<Self>() + self.stage.memory()
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(4).move_to(scenes::WRECKING_BALL, 20).hold(Key::Mouse).wait(2);
        player.move_to([400.0, 240.0], 26).move_to([570.0, 290.0], 10).release(Key::Mouse);
        player.wait(112);
    }
}

fn main() -> ExitCode {
    carom_sandbox::run::<Playground>(About {
        subtitle: "2D collisions, from the first box to an engine".into(),
        footer: [
            "Scroll to zoom, right-drag to pan".into(),
            "Start the course: cargo run --bin 01_moving_squares".into(),
        ],
        ..About::new("sandbox", "Carom")
    })
}
