//! Lesson 15: a bounce mends velocities. Separation mends positions.

mod two_balls;

use carom_lessons::prelude::*;
use two_balls::TwoBalls;

/// Low, so that the balls soon come to rest on each other.
const RESTITUTION: f32 = 0.3;
/// A narrow bin fills quickly.
const BIN: Aabb = Aabb { min: vec2(225.0, 0.0), max: vec2(525.0, 400.0) };
const BATCH: usize = 30;
/// About as many as the bin holds.
const MOST_BALLS: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Pile,
    TwoBalls,
}

#[derive(Clone)]
struct Separation {
    view: View,
    separates: bool,
    balls: Vec<Body>,
    walls: Walls,
    random: Random,
    dropper: Dropper,
    mean_overlap: Series,
    deepest_overlap: Series,
    two_balls: TwoBalls,
}

impl Separation {
    fn drop_ball(&mut self, place: Vec2) {
        if self.balls.len() < MOST_BALLS {
            self.balls.push(light_ball(place, RESTITUTION));
        }
    }

    /// In an exactly level row every normal is level too, and no ball could ever be pushed up.
    fn jog(&mut self) {
        for ball in &mut self.balls {
            ball.set_position(ball.position() - vec2(0.0, self.random.random()));
        }
    }

    fn drop_batch(&mut self) {
        for _ in 0..BATCH {
            let share = vec2(self.random.random(), self.random.random_range(0.0..0.6));
            self.drop_ball(BIN.min + 10.0 + (BIN.size() - 20.0) * share);
        }
    }
}

impl Demo for Separation {
    fn new(setup: &Setup) -> Self {
        let mut lesson = Self {
            view: View::Pile,
            separates: true,
            balls: Vec::new(),
            walls: Walls::new(BIN),
            random: setup.random(),
            dropper: Dropper::default(),
            mean_overlap: Series::default(),
            deepest_overlap: Series::default(),
            two_balls: TwoBalls::new(),
        };
        lesson.drop_batch();
        lesson.drop_batch();
        lesson
    }

    fn input(&mut self, input: &Input) {
        if self.view == View::TwoBalls {
            self.two_balls.input(input);
        } else if let Some(place) = self.dropper.update(input) {
            self.drop_ball(BIN.closest_point(place));
        }
    }

    fn step(&mut self, dt: f32) {
        let mut depths = Depths::default();
        for ball in &mut self.balls {
            integrate(ball, EARTH, dt);
        }
        // ANCHOR: pairs
        for_each_pair(&mut self.balls, |a, b| {
            if let Some(contact) = a.contact(b) {
                if self.separates {
                    separate(a, b, &contact);
                }
                bounce(a, b, &contact);
                flash(a, b);
                depths.add(&contact);
            }
        });
        // ANCHOR_END: pairs
        for ball in &mut self.balls {
            self.walls.confine(ball);
            fade_flash(ball);
        }
        self.mean_overlap.push(depths.mean());
        self.deepest_overlap.push(depths.deepest);
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_grid(canvas);
        if self.view == View::TwoBalls {
            return self.two_balls.draw(canvas);
        }
        draw_walls(canvas, &BIN);
        for ball in &self.balls {
            draw_glass(canvas, &ball.shape(), is_flashing(ball));
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.views(&mut self.view, &[("A pile", View::Pile), ("Who moves", View::TwoBalls)]);
        if self.view == View::TwoBalls {
            return self.two_balls.panel(panel);
        }
        panel.hint("Click or hold to build the pile. Then switch separation off, and wait.");
        if panel.toggle("Separation", &mut self.separates) && self.separates {
            self.jog();
        }
        if panel.button("Drop 30 more") {
            self.drop_batch();
        }
        panel.value("Balls", format!("{} of at most {MOST_BALLS}", self.balls.len()));
        let lines = [
            ("mean", &self.mean_overlap, Color::AMBER),
            ("deepest", &self.deepest_overlap, Color::VIOLET),
        ];
        panel.plot("Overlap, in pixels", &lines);
        panel.text("The radius is 10, so an overlap of 20 is one ball right on top of another.");
    }

    fn trace(&self) -> Vec<Motion> {
        motions(if self.view == View::Pile { &self.balls[..] } else { &self.two_balls.balls })
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(6).skip(240).choose("Separation").wait(160);
        player.choose("Separation").wait(45);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<Separation>(15)
}

#[cfg(test)]
mod tests;
