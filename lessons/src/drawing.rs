//! How bodies look in every lesson.

use carom_dynamics::prelude::Body;
use carom_sandbox::prelude::*;

use crate::six::Drifter;

/// Below this radius, in points, a rim would hide the ball.
const SMALLEST_RIMMED: f32 = 4.0;

/// Text on top of a body.
pub const ON_BODY: TextStyle = TextStyle::new(16.0, Color::BACKDROP).bold();

/// The grid behind a scene: a line every 50 pixels.
pub fn draw_grid(canvas: &mut Canvas) {
    canvas.grid(50.0);
}

/// Teal, or salmon while it collides.
pub fn body_color(colliding: bool) -> Color {
    if colliding { Color::SALMON } else { Color::TEAL }
}

/// Draws a shape in teal, or in salmon while it collides. Then it also gets a thick white rim,
/// which needs no colour vision.
pub fn draw_shape(canvas: &mut Canvas, shape: &impl Drawable, colliding: bool) {
    canvas.fill(shape, body_color(colliding));
    draw_rim(canvas, shape, colliding);
}

/// Like [`draw_shape`], but whatever lies behind shows through: for diagrams.
pub fn draw_glass(canvas: &mut Canvas, shape: &impl Drawable, colliding: bool) {
    canvas.fill(shape, body_color(colliding).faded(0.45));
    draw_rim(canvas, shape, colliding);
}

/// Like [`draw_shape`] for a [`Body`]. Tiny balls get no rim.
pub fn draw_body(canvas: &mut Canvas, body: &Body, colliding: bool) {
    match body.local_shape() {
        Shape::Circle(ball) if ball.radius < SMALLEST_RIMMED * canvas.point_size() => {
            canvas.disc(body.position(), ball.radius, body_color(colliding));
        }
        _ => draw_shape(canvas, &body.shape(), colliding),
    }
}

/// Draws each of the six as the shape given.
pub fn draw_the_six<S>(canvas: &mut Canvas, six: &[Drifter], shape: fn(&Drifter) -> S)
where
    S: Drawable,
{
    for drifter in six {
        canvas.fill(&shape(drifter), body_color(drifter.colliding));
    }
    // Rims go on top of every fill, so that an overlap hides none.
    for drifter in six {
        draw_rim(canvas, &shape(drifter), drifter.colliding);
    }
}

/// Numbers the six, each on a patch of its own colour. Call it last, so that no line crosses one.
pub fn number_the_six(canvas: &mut Canvas, six: &[Drifter], place: fn(&Drifter) -> Vec2) {
    for (number, drifter) in six.iter().enumerate() {
        canvas.disc(place(drifter), 8.0, body_color(drifter.colliding));
        canvas.text(place(drifter), number.to_string(), ON_BODY);
    }
}

/// Marks a point, with a line to the top and the left of the view that gives each coordinate.
pub fn draw_coordinates(canvas: &mut Canvas, point: Vec2) {
    let corner = canvas.view().min;
    let (top, left) = (point.with_y(corner.y), point.with_x(corner.x));
    canvas.dashed(left, point, Color::AMBER);
    canvas.dashed(top, point, Color::AMBER);
    canvas.dot(point, Color::AMBER);
    canvas.label(top, format!("x = {:.0}", point.x), Color::AMBER);
    canvas.label(left, format!("y = {:.0}", point.y), Color::AMBER);
}

/// Draws a ring that shows where something can be dragged.
pub fn draw_handle(canvas: &mut Canvas, handle: &Circle, hovered: bool) {
    canvas.fill(handle, Color::INK.faded(if hovered { 0.3 } else { 0.08 }));
    canvas.stroke(handle, 1.0, Color::MUTED);
}

/// Draws the walls along the inside of an arena.
pub fn draw_walls(canvas: &mut Canvas, arena: &Aabb) {
    canvas.stroke(arena, 4.0, Color::SLATE);
}

/// Says in the panel whether two things collide.
pub fn show_verdict(panel: &mut Panel, colliding: bool) {
    panel.verdict(if colliding { "They collide" } else { "They are apart" }, body_color(colliding));
}

fn draw_rim(canvas: &mut Canvas, shape: &impl Drawable, colliding: bool) {
    if colliding {
        canvas.stroke(shape, 2.5, Color::INK);
    } else {
        canvas.stroke(shape, 1.0, Color::SKY);
    }
}
