use std::any::Any;

use carom_geometry::prelude::*;

use crate::{Canvas, Demo, Input, Motion, Panel};

/// A [`Demo`] of any type, so that the rest of the sandbox is compiled only once.
pub(crate) trait AnyDemo: Any {
    fn input(&mut self, input: &Input);
    fn step(&mut self, dt: f32);
    fn panel(&mut self, panel: &mut Panel);
    fn draw(&self, canvas: &mut Canvas);
    fn camera(&self) -> Aabb;
    fn trace(&self) -> Vec<Motion>;
    fn memory(&self) -> usize;
    fn duplicate(&self) -> Box<dyn AnyDemo>;
}

impl<D: Demo> AnyDemo for D {
    fn input(&mut self, input: &Input) {
        Demo::input(self, input);
    }

    fn step(&mut self, dt: f32) {
        Demo::step(self, dt);
    }

    fn panel(&mut self, panel: &mut Panel) {
        Demo::panel(self, panel);
    }

    fn draw(&self, canvas: &mut Canvas) {
        Demo::draw(self, canvas);
    }

    fn camera(&self) -> Aabb {
        Demo::camera(self)
    }

    fn trace(&self) -> Vec<Motion> {
        Demo::trace(self)
    }

    fn memory(&self) -> usize {
        Demo::memory(self)
    }

    fn duplicate(&self) -> Box<dyn AnyDemo> {
        Box::new(self.clone())
    }
}
