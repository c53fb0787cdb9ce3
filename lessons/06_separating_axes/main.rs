//! Lesson 6: convex polygons are apart if their shadows are apart on some axis.

mod axes;
mod diagram;

use axes::{Axis, axes, deciding};
use carom_lessons::prelude::*;
use diagram::{COLORS, SCENE};

#[derive(Clone)]
struct SeparatingAxes {
    centers: [Vec2; 2],
    /// In degrees, clockwise.
    angles: [f32; 2],
    sides_of_b: usize,
    drag: Drag,
    /// The row of the list that the pointer is over.
    hovered_row: Option<usize>,
}

impl Demo for SeparatingAxes {
    fn new(_: &Setup) -> Self {
        let centers = [vec2(170.0, 170.0), vec2(370.0, 150.0)];
        Self {
            centers,
            angles: [20.0, 0.0],
            sides_of_b: 3,
            drag: Drag::default(),
            hovered_row: None,
        }
    }

    fn input(&mut self, input: &Input) {
        if let Some((index, offset)) = self.drag.update(input, &self.polygons()) {
            self.centers[index] = SCENE.closest_point(self.centers[index] + offset);
        }
        if let Some(index) = self.drag.hovered() {
            self.angles[index] = (self.angles[index] + 5.0 * input.scroll()).rem_euclid(360.0);
        }
        let pointer = input.pointer().filter(|_| self.drag.held().is_none());
        let rows = 0..self.axes().len();
        self.hovered_row =
            pointer.and_then(|at| rows.into_iter().find(|&i| diagram::row(i).contains(at)));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (polygons, axes) = (self.polygons(), self.axes());
        let (least, shown) = (axes[deciding(&axes)], self.shown(&axes));
        let colliding = least.overlap() >= 0.0;
        diagram::draw_axis(canvas, &axes[shown], &polygons);
        for (index, name) in ["A", "B"].into_iter().enumerate() {
            draw_glass(canvas, &polygons[index], colliding);
            let style = TextStyle::new(18.0, COLORS[index]).bold();
            canvas.text(self.centers[index] - Vec2::Y * 16.0, name, style);
        }
        if colliding {
            let push = axes[shown].push();
            canvas.outline(&polygons[1].translated(push), Color::AMBER.faded(0.6));
            canvas.arrow(self.centers[1], self.centers[1] + push, Color::AMBER);
        }
        diagram::draw_list(canvas, &axes, shown);
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint(
            "Drag a polygon, and turn it with the wheel or a slider. Hover over the list to see \
             any axis.",
        );
        panel.slider("Turn A, degrees", &mut self.angles[0], 0.0..=360.0);
        panel.slider("Turn B, degrees", &mut self.angles[1], 0.0..=360.0);
        let kinds = [("Triangle", 3), ("Pentagon", 5), ("Hexagon", 6)];
        panel.choice("Shape of B", &mut self.sides_of_b, &kinds);

        let axes = self.axes();
        let axis @ Axis { direction, a, b } = axes[self.shown(&axes)];
        panel.heading(format!("On the axis {}", coordinates(direction, 2)));
        panel.value("shadow of A", format!("{:.0} to {:.0}", a.min, a.max));
        panel.value("shadow of B", format!("{:.0} to {:.0}", b.min, b.max));
        let (forward, back, overlap) = (a.max - b.min, b.max - a.min, axis.overlap());
        panel.formula(format!(
            "A.max - B.min = {forward:.0}\nB.max - A.min = {back:.0}\noverlap       = {overlap:.0}"
        ));
        match axes[deciding(&axes)].overlap() {
            ..0.0 => panel.verdict("Apart: one gap is enough", Color::GREEN),
            depth => panel.verdict(format!("No gap. Least push: {depth:.0} px"), Color::SALMON),
        }
    }

    fn trace(&self) -> Vec<Motion> {
        at_rest(self.centers)
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(6).wait(20).drag([375.0, 165.0], [275.0, 190.0], 42).wait(45);
        for _ in 0..7 {
            player.scroll(1.0).wait(5);
        }
        player.wait(30).drag([275.0, 190.0], [350.0, 130.0], 30).wait(45);
    }
}

impl SeparatingAxes {
    fn polygons(&self) -> [Polygon; 2] {
        let [angle_a, angle_b] = self.angles.map(f32::to_radians);
        [
            Polygon::rectangle(self.centers[0], [160.0, 90.0], angle_a),
            Polygon::regular(self.centers[1], 70.0, self.sides_of_b).rotated(angle_b),
        ]
    }

    fn axes(&self) -> Vec<Axis> {
        let [a, b] = self.polygons();
        axes(&a, &b)
    }

    /// The axis to draw large: the one under the pointer, or else the one that decides.
    fn shown(&self, axes: &[Axis]) -> usize {
        self.hovered_row.filter(|&row| row < axes.len()).unwrap_or_else(|| deciding(axes))
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<SeparatingAxes>(6)
}

#[cfg(test)]
mod tests;
