//! Lesson 2: four comparisons tell whether two boxes overlap.

use carom_lessons::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum View {
    TheSix,
    TwoBoxes,
}

#[derive(Clone)]
struct BoxOverlap {
    view: View,
    squares: [Drifter; 6],
    /// Seconds since the six started.
    time: f32,
    restart: Restart,
    touching_counts: bool,
    boxes: [Aabb; 2],
    drag: Drag,
}

impl Demo for BoxOverlap {
    fn new(_: &Setup) -> Self {
        Self {
            view: View::TheSix,
            squares: THE_SIX,
            time: 0.0,
            restart: Restart::default(),
            touching_counts: true,
            boxes: [
                Aabb::new([150.0, 100.0], [350.0, 250.0]),
                Aabb::new([450.0, 160.0], [550.0, 230.0]),
            ],
            drag: Drag::default(),
        }
    }

    fn input(&mut self, input: &Input) {
        if self.view == View::TwoBoxes
            && let Some((index, offset)) = self.drag.update(input, &self.boxes)
        {
            self.boxes[index] = self.boxes[index].translated(offset);
        }
    }

    // ANCHOR: step
    fn step(&mut self, dt: f32) {
        self.time = if self.restart.is_due() { 0.0 } else { self.time + dt };
        for (square, start) in self.squares.iter_mut().zip(THE_SIX) {
            square.position = start.position + start.velocity * self.time;
            square.colliding = false;
        }
        for_each_pair(&mut self.squares, |a, b| {
            let (box_a, box_b) = (a.square(), b.square());
            if box_a.intersects(&box_b) && (self.touching_counts || !only_touch(box_a, box_b)) {
                a.colliding = true;
                b.colliding = true;
            }
        });
    }
    // ANCHOR_END: step

    fn draw(&self, canvas: &mut Canvas) {
        draw_grid(canvas);
        match self.view {
            View::TheSix => {
                draw_the_six(canvas, &self.squares, Drifter::square);
                number_the_six(canvas, &self.squares, |it| it.square().center());
            }
            View::TwoBoxes => self.draw_two_boxes(canvas),
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.views(&mut self.view, &[("The six", View::TheSix), ("Drag two", View::TwoBoxes)]);
        let (names, [a, b]) = match self.view {
            View::TheSix => {
                panel.hint(
                    "Squares turn salmon while they collide. Watch 3 and 5 graze, edge to edge.",
                );
                panel.toggle("Touching counts", &mut self.touching_counts);
                ("A is square 3, B is square 5", [3, 5].map(|index| self.squares[index].square()))
            }
            View::TwoBoxes => {
                panel.hint("Drag either box. One failed test is enough to rule out a hit.");
                ("The four tests", self.boxes)
            }
        };
        panel.heading(names);
        for (start, end, low, high) in [
            ("A.left", "B.right", a.min.x, b.max.x),
            ("B.left", "A.right", b.min.x, a.max.x),
            ("A.top", "B.bottom", a.min.y, b.max.y),
            ("B.top", "A.bottom", b.min.y, a.max.y),
        ] {
            panel.check(format!("{start} ≤ {end}"), low <= high);
            panel.formula(format!("{low:.1} ≤ {high:.1}"));
        }
        if only_touch(a, b) {
            panel.verdict("They touch, with no overlap", Color::AMBER);
        } else {
            show_verdict(panel, a.intersects(&b));
        }
    }

    fn trace(&self) -> Vec<Motion> {
        match self.view {
            View::TheSix => self.squares.map(|it| (it.square().center(), it.velocity)).into(),
            View::TwoBoxes => at_rest(self.boxes.map(|it| it.center())),
        }
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).skip(30).wait(130).choose("Drag two");
        player.drag([500.0, 195.0], [270.0, 195.0], 50).wait(25);
        player.drag([270.0, 195.0], [270.0, 315.0], 30).wait(50);
    }
}

impl BoxOverlap {
    /// Each box casts a shadow on each axis. The boxes collide when both pairs of shadows do.
    fn draw_two_boxes(&self, canvas: &mut Canvas) {
        let [a, b] = self.boxes;
        for (shape, name, color, lane) in [(a, "A", Color::SKY, 8.0), (b, "B", Color::VIOLET, 16.0)]
        {
            canvas.line(vec2(shape.min.x, lane), vec2(shape.max.x, lane), 5.0, color);
            canvas.line(vec2(lane, shape.min.y), vec2(lane, shape.max.y), 5.0, color);
            draw_glass(canvas, &shape, a.intersects(&b));
            canvas.text(shape.min + 16.0, name, TextStyle::new(18.0, color).bold());
        }
        // Where the later start lies beyond the earlier end, there is a gap.
        let (later_start, earlier_end) = (a.min.max(b.min), a.max.min(b.max));
        for (axis, name) in [(0, "gap in x"), (1, "gap in y")] {
            let mut gap = ARENA;
            (gap.min[axis], gap.max[axis]) = (earlier_end[axis], later_start[axis]);
            if gap.max[axis] > gap.min[axis] {
                canvas.fill(&gap, Color::AMBER.faded(0.12));
                let mut place = ARENA.max;
                place[axis] = gap.center()[axis];
                canvas.label(place, format!("{name}: {:.0}", gap.size()[axis]), Color::AMBER);
            }
        }
    }
}

/// Whether the boxes meet with no depth: at an edge or a corner.
fn only_touch(a: Aabb, b: Aabb) -> bool {
    a.contact(&b).is_some_and(|contact| contact.depth == 0.0)
}

fn main() -> ExitCode {
    carom_lessons::run::<BoxOverlap>(2)
}

#[cfg(test)]
mod tests;
