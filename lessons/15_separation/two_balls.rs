//! The second view: one overlap, and where separation would put the two balls.

use carom_lessons::prelude::*;

#[derive(Clone)]
pub(crate) struct TwoBalls {
    pub(crate) balls: [Body; 2],
    drag: Drag,
}

impl TwoBalls {
    pub(crate) fn new() -> Self {
        let ball = |x, mass| Body::dynamic(Circle::new([x, 200.0], 80.0)).with_mass(mass);
        Self { balls: [ball(325.0, 1.0), ball(425.0, 3.0)], drag: Drag::default() }
    }

    /// The two as they would be after separation.
    pub(crate) fn separated(&self) -> [Body; 2] {
        let [mut a, mut b] = self.balls.clone();
        if let Some(contact) = a.contact(&b) {
            separate(&mut a, &mut b, &contact);
        }
        [a, b]
    }

    pub(crate) fn input(&mut self, input: &Input) {
        let shapes = self.balls.each_ref().map(Body::shape);
        if let Some((index, offset)) = self.drag.update(input, &shapes) {
            self.balls[index].set_position(self.balls[index].position() + offset);
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        for ball in &self.balls {
            draw_glass(canvas, &ball.shape(), self.balls[0].intersects(&self.balls[1]));
        }
        for ((ball, moved), name) in self.balls.iter().zip(self.separated()).zip(["A", "B"]) {
            canvas.outline(&moved.shape(), Color::AMBER);
            canvas.arrow(ball.position(), moved.position(), Color::AMBER);
            canvas.dot(ball.position(), Color::INK);
            let caption = format!("{name}: mass {}", ball.mass());
            canvas.label(ball.position() - vec2(0.0, 24.0), caption, Color::INK);
        }
    }

    pub(crate) fn panel(&mut self, panel: &mut Panel) {
        panel.hint("Drag either ball. The amber outlines show where separation would put them.");
        let mut mass = self.balls[1].mass();
        if panel.slider("B's mass", &mut mass, 0.2..=20.0) {
            self.balls[1].set_mass(mass);
        }
        let [a, b] = &self.balls;
        let depth = a.contact(b).map_or(0.0, |contact| contact.depth);
        let total = a.inverse_mass() + b.inverse_mass();
        panel.value("Depth", format!("{depth:.1}"));
        panel.heading("Total inverse mass");
        panel.formula(format!("1/{} + 1/{mass} = {total:.2}", a.mass()));
        for (name, share) in [("A moves", a.inverse_mass()), ("B moves", b.inverse_mass())] {
            panel.heading(name);
            panel.formula(format!(
                "{depth:.1} × {share:.2} / {total:.2} = {:.1}",
                depth * share / total
            ));
        }
    }
}
