//! Lesson 7: one hitbox, several, or every pixel.

mod cactus;

use std::rc::Rc;

use cactus::{Cactus, Method, SAMPLE};
use carom_lessons::prelude::*;

const METHODS: [(&str, Method); 3] = [
    ("One box", Method::OneBox),
    ("Several", Method::Several),
    ("Pixel-perfect", Method::PixelPerfect),
];
/// What each of the three columns shows, in pixels of the sprite.
const CLOSE_UP: Aabb = Aabb { min: vec2(-7.0, -17.0), max: vec2(38.0, 55.0) };
const BALL_RADIUS: f32 = 2.0;

#[derive(Clone)]
struct Hitboxes {
    cactus: Cactus,
    /// In pixels of the sprite.
    ball: Circle,
    show_mistakes: bool,
    /// For each method. They never change, so clones share them.
    mistakes: Rc<[Vec<(Vec2, bool)>; 3]>,
}

impl Demo for Hitboxes {
    fn new(_: &Setup) -> Self {
        let cactus = Cactus::new();
        let mistakes = Rc::new(METHODS.map(|(_, method)| cactus.mistakes(method, BALL_RADIUS)));
        Self { cactus, ball: Circle::new([4.0, 5.0], BALL_RADIUS), show_mistakes: false, mistakes }
    }

    fn input(&mut self, input: &Input) {
        if let Some(pointer) = input.pointer() {
            let in_column = pointer.with_x(pointer.x.rem_euclid(column(0).max.x));
            let place = Camera::fitting(CLOSE_UP, column(0)).to_world(in_column);
            self.ball.center = CLOSE_UP.grown(-BALL_RADIUS).closest_point(place);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (index, (name, method)) in METHODS.into_iter().enumerate() {
            let area = column(index);
            canvas.viewport(area, CLOSE_UP, |canvas| self.draw_close_up(canvas, index, method));
            if index > 0 {
                canvas.line(area.min, area.min.with_y(area.max.y), 2.0, Color::BACKDROP);
            }
            let (verdict, color) = self.verdict(method);
            canvas.label([area.center().x, 30.0], name, TextStyle::new(18.0, Color::INK).bold());
            canvas.label([area.center().x, 365.0], verdict, TextStyle::new(17.0, color).bold());
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint(
            "Move the ball over any cactus. Try the empty corners, and the tips of the thorns.",
        );
        panel.toggle("Show where each is wrong", &mut self.show_mistakes);
        let costs = [
            "1 box".to_owned(),
            format!("{} boxes", self.cactus.several.parts().len()),
            format!("{} rows of pixels", 2.0 * BALL_RADIUS + 1.0),
        ];
        for (((name, _), cost), mistakes) in METHODS.into_iter().zip(costs).zip(&*self.mistakes) {
            let area = |answer| {
                let count = mistakes.iter().filter(|&&(_, says_hit)| says_hit == answer).count();
                format!("{:.0} px²", count as f32 * SAMPLE * SAMPLE)
            };
            panel.heading(name);
            panel.value("tests at most", cost);
            panel.value("false hits over", area(true));
            panel.value("missed hits over", area(false));
        }
    }

    fn trace(&self) -> Vec<Motion> {
        at_rest([self.ball.center, self.cactus.one_box.center()])
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(4).move_to(on_stage([3.0, 5.0]), 20).wait(40);
        player
            .move_to(on_stage([24.2, 5.8]), 30)
            .wait(50)
            .move_to(on_stage([21.0, 30.0]), 25)
            .wait(40);
        player.choose("Show where each is wrong").move_to(on_stage([27.0, 33.0]), 24).wait(90);
    }
}

impl Hitboxes {
    fn verdict(&self, method: Method) -> (&'static str, Color) {
        match [method, Method::PixelPerfect].map(|it| self.cactus.is_hit(it, &self.ball)) {
            [true, true] => ("Hit", Color::SALMON),
            [false, false] => ("Clear", Color::SKY),
            [true, false] => ("False hit", Color::AMBER),
            [false, true] => ("Missed hit", Color::VIOLET),
        }
    }

    fn draw_close_up(&self, canvas: &mut Canvas, index: usize, method: Method) {
        for &(place, says_hit) in self.mistakes[index].iter().filter(|_| self.show_mistakes) {
            let color = if says_hit { Color::AMBER } else { Color::VIOLET };
            canvas.tile(&Aabb::from_center(place, [SAMPLE; 2]), Color::STAGE.mix(color, 0.5));
        }
        Cactus::draw(canvas);
        match method {
            Method::OneBox => canvas.outline(&self.cactus.one_box, Color::INK),
            Method::Several => canvas.outline(&self.cactus.several, Color::INK),
            Method::PixelPerfect => {}
        }
        draw_shape(canvas, &self.ball, self.cactus.is_hit(method, &self.ball));
    }
}

/// The third of the stage that shows one method.
fn column(index: usize) -> Aabb {
    let size = ARENA.size() / vec2(3.0, 1.0);
    Aabb::from_corner([index as f32 * size.x, 0.0], size)
}

/// Where the middle column shows a place on the sprite.
fn on_stage(place: [f32; 2]) -> Vec2 {
    Camera::fitting(CLOSE_UP, column(1)).to_window(place.into())
}

fn main() -> ExitCode {
    carom_lessons::run::<Hitboxes>(7)
}

#[cfg(test)]
mod tests;
