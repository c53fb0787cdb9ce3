//! Lesson 5: which shape is under the pointer?

use carom_lessons::prelude::*;

#[derive(Clone)]
struct PointPicking {
    /// In the order in which they are drawn, so the last is on top.
    shapes: Vec<Shape>,
    /// In world coordinates.
    pointer: Option<Vec2>,
    /// The shape in hand, and the way from the pointer to its centre.
    grip: Option<(usize, Vec2)>,
    zoom: f32,
    /// How the world was last mapped to the window.
    mapping: Camera,
}

impl Demo for PointPicking {
    fn new(_: &Setup) -> Self {
        let shapes = vec![
            Aabb::new([110.0, 80.0], [290.0, 200.0]).into(),
            Circle::new([300.0, 210.0], 70.0).into(),
            Aabb::new([470.0, 220.0], [650.0, 320.0]).into(),
            Circle::new([540.0, 110.0], 50.0).into(),
        ];
        Self { shapes, pointer: None, grip: None, zoom: 1.0, mapping: Camera::default() }
    }

    fn input(&mut self, input: &Input) {
        (self.pointer, self.mapping) = (input.pointer(), input.camera());
        self.zoom = (self.zoom + 0.1 * input.scroll()).clamp(0.5, 2.0);
        // ANCHOR: drag
        if let Some(click) = input.clicked() {
            self.grip =
                self.pick(click).map(|index| (index, self.shapes[index].centroid() - click));
        }
        if let (Some((index, to_center)), Some(pointer)) = (self.grip, input.pointer()) {
            let shape = &mut self.shapes[index];
            *shape = shape.translated(pointer + to_center - shape.centroid());
        }
        if input.dragging().is_none() {
            self.grip = None;
        }
        // ANCHOR_END: drag
    }

    fn camera(&self) -> Aabb {
        Aabb::from_center(ARENA.center(), ARENA.size() / self.zoom)
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_grid(canvas);
        canvas.outline(&ARENA, Color::SLATE);
        for (index, shape) in self.shapes.iter().enumerate() {
            draw_shape(canvas, shape, self.picked() == Some(index));
        }
        if let Some(pointer) = self.pointer {
            draw_coordinates(canvas, pointer);
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint(
            "Hover over a shape, then drag it. Zoom, or resize the window: picking still works.",
        );
        panel.slider("Zoom (or turn the wheel)", &mut self.zoom, 0.5..=2.0);
        let Some(pointer) = self.pointer else {
            return panel.text("Move the pointer over the stage.");
        };
        let (Camera { scale, offset }, window) = (self.mapping, self.mapping.to_window(pointer));
        panel.heading("From the window to the world");
        let [x, y] = [0, 1].map(|axis| {
            let offset = operand(offset[axis], 0);
            format!("({:.0} - {offset}) / {scale:.2} = {:.0}", window[axis], pointer[axis])
        });
        panel.formula(format!("(pixel - offset) / scale\nx: {x}\ny: {y}"));

        // With nothing under the pointer, the nearest shape shows why not.
        let gap = |shape: &&Shape| shape.closest_point(pointer).distance(pointer);
        let nearest = self.shapes.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
        match self.picked().map(|index| &self.shapes[index]).or(nearest) {
            Some(Shape::Aabb(Aabb { min, max })) => {
                panel.heading("Point in box: between the sides?");
                for (name, axis) in [("x", 0), ("y", 1)] {
                    let (low, value, high) = (min[axis], pointer[axis], max[axis]);
                    let text = format!("{name}: {low:.0} ≤ {value:.0} ≤ {high:.0}");
                    panel.check(text, low <= value && value <= high);
                }
            }
            Some(Shape::Circle(Circle { center, radius })) => {
                let offset = (pointer - center).abs();
                panel.heading("Point in circle: within the radius?");
                let text = format!("{:.0}² + {:.0}² ≤ {radius}²", offset.x, offset.y);
                panel.check(text, offset.length_squared() <= radius * radius);
            }
            _ => {}
        }
        let picked = self.picked().is_some();
        panel.verdict(if picked { "Picked" } else { "Nothing here" }, body_color(picked));
    }

    fn trace(&self) -> Vec<Motion> {
        at_rest(self.shapes.iter().map(|shape| shape.centroid()))
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).move_to([560.0, 270.0], 25).wait(25).move_to([270.0, 180.0], 30);
        player
            .wait(25)
            .drag([270.0, 180.0], [370.0, 250.0], 30)
            .wait(15)
            .slide("Zoom (or turn the wheel)", 1.4);
        player.move_to([520.0, 130.0], 25).wait(45);
    }
}

impl PointPicking {
    // ANCHOR: pick
    /// The topmost shape that holds the point. That is the last one drawn, so search from the end.
    fn pick(&self, point: Vec2) -> Option<usize> {
        self.shapes.iter().rposition(|shape| shape.contains(point))
    }
    // ANCHOR_END: pick

    fn picked(&self) -> Option<usize> {
        self.grip.map(|(index, _)| index).or_else(|| self.pick(self.pointer?))
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<PointPicking>(5)
}

#[cfg(test)]
mod tests;
