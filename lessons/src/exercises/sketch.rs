//! The picture of a failed case: the expected answer beside the learner's.

use carom_sandbox::prelude::*;

use super::task::Failure;
use super::value::Value;

/// Beside anything larger, the case itself would be a speck.
const LARGEST_DRAWN: f32 = 1000.0;
const CAPTION: TextStyle = TextStyle::new(11.0, Color::MUTED).mono().align(Align::Left);
const LINE_HEIGHT: f32 = 15.0;

/// One labelled thing in a picture.
#[derive(Clone, Debug)]
pub(super) struct Mark {
    figure: Figure,
    label: &'static str,
    is_answer: bool,
}

#[derive(Clone, Debug)]
enum Figure {
    Shape(Shape),
    Point(Vec2),
    Arrow(Vec2, Vec2),
}

/// One answer, in words and as marks.
#[derive(Debug)]
pub(super) struct Side {
    pub(super) value: String,
    pub(super) marks: Vec<Mark>,
}

impl Mark {
    pub(super) fn shape(label: &'static str, shape: impl Into<Shape>) -> Self {
        Self { figure: Figure::Shape(shape.into()), label, is_answer: false }
    }

    pub(super) fn point(label: &'static str, point: Vec2) -> Self {
        Self { figure: Figure::Point(point), label, is_answer: false }
    }

    pub(super) fn arrow(label: &'static str, from: Vec2, vector: Vec2) -> Self {
        Self { figure: Figure::Arrow(from, from + vector), label, is_answer: false }
    }

    /// The same mark as part of the answer, which is drawn in the answer's colour.
    pub(super) fn answer(self) -> Self {
        Self { is_answer: true, ..self }
    }

    fn bounds(&self) -> Aabb {
        match self.figure {
            Figure::Shape(ref shape) => shape.bounds(),
            Figure::Point(point) => Aabb::new(point, point),
            Figure::Arrow(from, to) => Aabb::new(from, to),
        }
    }

    fn draw(&self, canvas: &mut Canvas, color: Color) {
        match self.figure {
            Figure::Shape(ref shape) => {
                canvas.fill(shape, color.faded(0.15));
                canvas.outline(shape, color);
            }
            Figure::Arrow(from, to) if from != to => canvas.arrow(from, to, color),
            Figure::Point(point) | Figure::Arrow(point, _) => canvas.dot(point, color),
        }
    }

    /// What was given is labelled above and the answer below, as the two often coincide.
    fn draw_label(&self, canvas: &mut Canvas, color: Color) {
        let bounds = self.bounds();
        let (edge, outward) = if self.is_answer { (bounds.max, 1.0) } else { (bounds.min, -1.0) };
        let anchor = match self.figure {
            Figure::Arrow(from, to) => from.lerp(to, 0.8),
            Figure::Shape(Shape::Polygon(ref polygon)) => polygon.centroid(),
            _ => vec2(bounds.center().x, edge.y),
        };
        let place = anchor + Vec2::Y * outward * 11.0 * canvas.point_size();
        canvas.text(place, self.label, TextStyle::new(11.0, color).mono());
    }
}

impl Side {
    pub(super) fn can_draw(value: &impl Value) -> bool {
        value.numbers().iter().all(|number| number.abs() <= LARGEST_DRAWN)
    }

    /// Only what was given, under other words.
    pub(super) fn without_answer(&self, value: String) -> Self {
        Self { value, marks: self.marks.iter().filter(|mark| !mark.is_answer).cloned().collect() }
    }

    fn draw(&self, canvas: &mut Canvas, answer_color: Color) {
        canvas.background(Color::STAGE);
        canvas.grid(1.0);
        let color = |mark: &Mark| match mark.figure {
            _ if mark.is_answer => answer_color,
            Figure::Shape(_) => Color::SKY,
            _ => Color::AMBER,
        };
        self.marks.iter().for_each(|mark| mark.draw(canvas, color(mark)));
        self.marks.iter().for_each(|mark| mark.draw_label(canvas, color(mark)));
    }
}

impl Failure {
    pub(super) fn picture(&self) -> Picture {
        let mut picture = Picture::new(1500, 800);
        let mut page = picture.canvas(ARENA);
        page.background(Color::BACKDROP);
        let line = |number: usize| 16.0 + number as f32 * LINE_HEIGHT;
        for (number, argument) in self.arguments.iter().enumerate() {
            page.text(vec2(10.0, line(number)), argument, CAPTION);
        }

        // Both sides get one view, so that they can be compared.
        let marks = self.expected.marks.iter().chain(&self.actual.marks);
        let all = marks.map(Mark::bounds).reduce(|all, one| all.union(&one)).unwrap_or(ARENA);
        let view = all.grown(0.5 + 0.2 * all.size().max_element());
        let top = line(self.arguments.len());
        for (left, title, side, color) in [
            (10.0, "expected", &self.expected, Color::GREEN),
            (380.0, "yours", &self.actual, Color::SALMON),
        ] {
            let area = Aabb::new([left, top], [left + 360.0, 390.0]);
            page.viewport(area, view, |canvas| side.draw(canvas, color));
            let heading = TextStyle::new(11.0, color).mono().align(Align::Left);
            page.viewport(area, area, |canvas| {
                canvas.text(area.min + vec2(8.0, 12.0), title, heading.bold());
                canvas.text(area.min + vec2(8.0, 12.0 + LINE_HEIGHT), &side.value, heading);
            });
        }
        picture
    }
}
