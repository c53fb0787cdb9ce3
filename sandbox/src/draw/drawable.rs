use std::f32::consts::PI;

use carom_geometry::prelude::*;

use super::canvas::arc_points;
use super::{Canvas, Color};

/// A segment has no inside, so filling it draws a line this many points wide.
const SEGMENT_WIDTH: f32 = 3.0;

/// What [`Canvas::fill`], [`Canvas::outline`] and [`Canvas::stroke`] accept: every shape.
pub trait Drawable {
    /// Fills the inside.
    fn fill(&self, canvas: &mut Canvas, color: Color);

    /// Draws a line `width` points wide along the outline.
    fn stroke(&self, canvas: &mut Canvas, width: f32, color: Color);
}

impl Drawable for Circle {
    fn fill(&self, canvas: &mut Canvas, color: Color) {
        canvas.disc(self.center, self.radius, color);
    }

    fn stroke(&self, canvas: &mut Canvas, width: f32, color: Color) {
        canvas.ring(self.center, self.radius, width, color);
    }
}

impl Drawable for Aabb {
    fn fill(&self, canvas: &mut Canvas, color: Color) {
        canvas.polygon(&self.corners(), color);
    }

    fn stroke(&self, canvas: &mut Canvas, width: f32, color: Color) {
        canvas.rim(&self.corners(), width, color);
    }
}

impl Drawable for Segment {
    fn fill(&self, canvas: &mut Canvas, color: Color) {
        canvas.line(self.a, self.b, SEGMENT_WIDTH, color);
    }

    fn stroke(&self, canvas: &mut Canvas, width: f32, color: Color) {
        canvas.line(self.a, self.b, width, color);
    }
}

impl Drawable for Capsule {
    fn fill(&self, canvas: &mut Canvas, color: Color) {
        canvas.line(self.a, self.b, 2.0 * self.radius / canvas.point_size(), color);
    }

    fn stroke(&self, canvas: &mut Canvas, width: f32, color: Color) {
        let side = (self.b - self.a).to_angle() + PI / 2.0;
        let mut points = arc_points(self.a, self.radius, side, side + PI);
        points.extend(arc_points(self.b, self.radius, side - PI, side));
        canvas.rim(&points, width, color);
    }
}

impl Drawable for Polygon {
    fn fill(&self, canvas: &mut Canvas, color: Color) {
        canvas.polygon(self.vertices(), color);
    }

    fn stroke(&self, canvas: &mut Canvas, width: f32, color: Color) {
        canvas.rim(self.vertices(), width, color);
    }
}

impl Drawable for Compound {
    fn fill(&self, canvas: &mut Canvas, color: Color) {
        self.parts().iter().for_each(|part| part.fill(canvas, color));
    }

    fn stroke(&self, canvas: &mut Canvas, width: f32, color: Color) {
        self.parts().iter().for_each(|part| part.stroke(canvas, width, color));
    }
}

impl Drawable for Shape {
    fn fill(&self, canvas: &mut Canvas, color: Color) {
        concrete(self).fill(canvas, color);
    }

    fn stroke(&self, canvas: &mut Canvas, width: f32, color: Color) {
        concrete(self).stroke(canvas, width, color);
    }
}

fn concrete(shape: &Shape) -> &dyn Drawable {
    match shape {
        Shape::Circle(circle) => circle,
        Shape::Aabb(aabb) => aabb,
        Shape::Segment(segment) => segment,
        Shape::Capsule(capsule) => capsule,
        Shape::Polygon(polygon) => polygon,
        Shape::Compound(compound) => compound,
    }
}
