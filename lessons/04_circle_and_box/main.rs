//! Lesson 4: clamp a circle's centre into a box to find the closest point.

use carom_lessons::prelude::*;

#[derive(Clone)]
struct CircleAndBox {
    ball: Circle,
    block: Aabb,
    drag: Drag,
    show_mistake: bool,
}

impl Demo for CircleAndBox {
    fn new(_: &Setup) -> Self {
        Self {
            ball: Circle::new([560.0, 60.0], 50.0),
            block: Aabb::new([230.0, 140.0], [500.0, 280.0]),
            drag: Drag::default(),
            show_mistake: false,
        }
    }

    fn input(&mut self, input: &Input) {
        match self.drag.update(input, &[Shape::from(self.ball), self.block.into()]) {
            Some((0, offset)) => self.ball = self.ball.translated(offset),
            Some((_, offset)) => self.block = self.block.translated(offset),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Self { ball, block, .. } = *self;
        // The lines of the sides cut the plane into the nine cases that one clamp covers.
        for corner in [block.min, block.max] {
            canvas.dashed(corner.with_x(0.0), corner.with_x(ARENA.max.x), Color::SLATE);
            canvas.dashed(corner.with_y(0.0), corner.with_y(ARENA.max.y), Color::SLATE);
        }
        draw_glass(canvas, &block, block.intersects(&ball));
        draw_glass(canvas, &ball, block.intersects(&ball));

        // ANCHOR: draw
        let closest = block.closest_point(ball.center);
        canvas.line(closest, ball.center, 2.0, Color::AMBER);
        if let Some(contact) = block.contact(&ball) {
            let pushed_out = ball.translated(contact.normal * contact.depth);
            canvas.outline(&pushed_out, Color::GREEN.faded(0.6));
            canvas.arrow(ball.center, ball.center + contact.normal * 80.0, Color::GREEN);
        }
        // ANCHOR_END: draw
        if self.show_mistake {
            let wrong = (ball.center - block.center()).normalize_or_zero();
            canvas.dashed(block.center(), ball.center, Color::VIOLET);
            canvas.arrow(ball.center, ball.center + wrong * 80.0, Color::VIOLET);
        }
        canvas.dot(ball.center, Color::INK);
        canvas.disc(closest, 5.0, Color::AMBER);
    }

    fn panel(&mut self, panel: &mut Panel) {
        let Self { ball: Circle { center, radius }, block: Aabb { min, max }, .. } = *self;
        let closest = self.block.closest_point(center);
        panel.hint(
            "Drag either shape. The amber dot is the closest point; the green arrow is the way a \
             bounce would push.",
        );
        panel.heading("The closest point of the box");
        let [x, y] = [0, 1].map(|axis| {
            let [value, low, high, result] = [center, min, max, closest].map(|point| point[axis]);
            format!("clamp({value:.0}, {low:.0}, {high:.0}) = {result:.0}")
        });
        panel.formula(format!("x: {x}\ny: {y}"));
        panel.heading("Is it within the radius?");
        let distance = closest.distance(center);
        panel.check(format!("{distance:.1} ≤ {radius}"), distance <= radius);
        show_verdict(panel, self.block.intersects(&self.ball));
        panel.slider("Radius", &mut self.ball.radius, 10.0..=100.0);
        panel.toggle("Centre to centre (wrong)", &mut self.show_mistake);

        if let Some(Contact { normal, depth, .. }) = self.block.contact(&self.ball) {
            panel.heading("The way out");
            panel.value("normal", coordinates(normal, 2));
            panel.value("depth, px", format!("{depth:.1}"));
            if closest == center {
                panel.text("The centre is inside, so it leaves through the nearest side.");
            }
        }
    }

    fn trace(&self) -> Vec<Motion> {
        at_rest([self.ball.center, self.block.center()])
    }

    fn tour(player: &mut Player<Self>) {
        let grip = vec2(20.0, 20.0);
        player.record_every(5).move_to(vec2(560.0, 60.0) + grip, 25).hold(Key::Mouse);
        for center in [vec2(525.0, 115.0), vec2(330.0, 110.0), vec2(265.0, 215.0)] {
            player.move_to(center + grip, 35).wait(45);
        }
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<CircleAndBox>(4)
}

#[cfg(test)]
mod tests;
