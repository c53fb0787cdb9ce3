//! The sandbox, tested through its public interface.

mod controls;
mod drawing;
mod transport;

use carom_sandbox::prelude::*;

/// A demo that notes everything that is done to it.
#[derive(Clone, Default)]
struct Probe {
    steps: u32,
    clicks: Vec<Vec2>,
    pointer: Option<Vec2>,
    scrolled: f32,
    space_presses: u32,
    walked: f32,
    view: u8,
    flavour: char,
    lit: bool,
    gravity: f32,
    button_presses: u32,
    extra_rows: usize,
    ball: Option<Circle>,
    drag: Drag,
    camera_offset: Vec2,
}

impl Demo for Probe {
    fn new(_: &Setup) -> Self {
        Self { flavour: 'a', ball: Some(Circle::new([100.0, 100.0], 20.0)), ..Self::default() }
    }

    fn input(&mut self, input: &Input) {
        self.clicks.extend(input.clicked());
        self.pointer = input.pointer();
        self.scrolled += input.scroll();
        self.space_presses += u32::from(input.pressed(Key::Space));
        self.walked += input.axis(Key::Left, Key::Right);
        if let Some((_, offset)) = self.drag.update(input, self.ball.as_slice()) {
            self.ball = self.ball.map(|ball| ball.translated(offset));
        }
    }

    fn step(&mut self, _: f32) {
        self.steps += 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.background(Color::VIOLET);
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.views(&mut self.view, &[("First", 0), ("Second", 1)]);
        (0..self.extra_rows).for_each(|_| panel.text("A row of several words. ".repeat(3)));
        panel.choice("Flavour", &mut self.flavour, &[("Apple", 'a'), ("Pear", 'p')]);
        panel.toggle("Lit", &mut self.lit);
        panel.slider("Gravity", &mut self.gravity, 0.0..=10.0);
        self.button_presses += u32::from(panel.button("Go"));
    }

    fn camera(&self) -> Aabb {
        ARENA.translated(self.camera_offset)
    }
}
