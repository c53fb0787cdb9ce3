//! Drawing the world, the overlays and the inspector.

use carom_dynamics::prelude::*;
use carom_sandbox::prelude::*;

use crate::shapes::color_of;
use crate::stage::Stage;

/// A body narrower than this, in points, is drawn with no detail.
const SMALLEST_DETAILED: f32 = 16.0;
/// A velocity's arrow shows how far the body would go in this many seconds.
const ARROW_TIME: f32 = 0.1;
/// In points.
const NORMAL_LENGTH: f32 = 7.0;
const CARD_LINE: f32 = 13.0;

/// What to show beside the bodies.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overlays {
    contacts: bool,
    velocities: bool,
    bounds: bool,
    sleep: bool,
}

impl Overlays {
    pub(crate) fn offer(&mut self, panel: &mut Panel) {
        panel.toggle("Contacts", &mut self.contacts);
        panel.toggle("Velocities", &mut self.velocities);
        panel.toggle("Bounds", &mut self.bounds);
        panel.toggle("Sleep", &mut self.sleep);
    }
}

pub(crate) fn draw_stage(canvas: &mut Canvas, stage: &Stage, overlays: Overlays) {
    let (world, view, point) = (&stage.world, canvas.view(), canvas.point_size());
    canvas.grid(50.0);
    for streak in &stage.streaks {
        canvas.line(streak.a, streak.b, 1.5, Color::AMBER.faded(0.6));
    }
    for (id, body) in world.iter() {
        let is_dimmed = overlays.sleep && world.is_sleeping(id);
        let color = if is_dimmed { color_of(body).mix(Color::FAINT, 0.75) } else { color_of(body) };
        draw_body(canvas, body, view, color);
    }
    if overlays.bounds {
        for (_, body) in world.iter() {
            canvas.stroke(&body.bounds(), 0.75, Color::GREEN);
        }
    }
    if overlays.velocities {
        for (_, body) in world.iter() {
            let arrow = body.velocity() * ARROW_TIME;
            if arrow.length() > point {
                canvas.arrow(body.position(), body.position() + arrow, Color::INK);
            }
        }
    }
    if overlays.contacts {
        for collision in world.collisions().filter(|it| view.contains(it.point)) {
            // In a crowd seen from afar, marks of the full size would hide the bodies.
            let size = point.min(1.0);
            let half = collision.normal * (NORMAL_LENGTH / 2.0 * size);
            canvas.line(collision.point - half, collision.point + half, size / point, Color::INK);
            canvas.disc(collision.point, 1.8 * size, Color::INK);
        }
    }
}

fn draw_body(canvas: &mut Canvas, body: &Body, view: Aabb, color: Color) {
    let shape = body.shape();
    let (bounds, point) = (shape.bounds(), canvas.point_size());
    if !bounds.intersects(&view) {
        return;
    }
    canvas.fill(&shape, color);
    if !body.is_dynamic() {
        // A wall thinner than a pixel is still a wall.
        if bounds.size().min_element() < 2.0 * point {
            canvas.stroke(&shape, 1.0, Color::MUTED);
        }
    } else if bounds.size().max_element() >= SMALLEST_DETAILED * point {
        match shape {
            // A spot shows how a circle turns, and a dark edge tells flush boxes apart.
            Shape::Circle(Circle { center, radius }) => {
                let spot = center + body.pose().rotation * radius * 0.55;
                canvas.disc(spot, radius * 0.18, color.mix(Color::STAGE, 0.45));
            }
            Shape::Polygon(polygon) => canvas.stroke(&polygon, 1.0, Color::STAGE),
            _ => {}
        }
    }
}

/// Rings a body, and lists its numbers on a card in the top corner away from it.
pub(crate) fn draw_inspector(canvas: &mut Canvas, world: &World, id: BodyId) {
    let Some(body) = world.get(id) else { return };
    canvas.stroke(&body.shape(), 2.0, Color::INK);
    let lines = describe(world, id);
    let size = vec2(190.0, (lines.len() + 1) as f32 * CARD_LINE);
    let is_on_the_left = body.position().x < canvas.view().center().x;
    let corner = vec2(if is_on_the_left { ARENA.max.x - size.x - 18.0 } else { 18.0 }, 8.0);
    canvas.overlay(|canvas| {
        canvas.rounded(&Aabb::from_corner(corner, size), 5.0, Color::BACKDROP.faded(0.9));
        let style = |color, align| TextStyle::new(10.5, color).mono().align(align);
        for (line, (label, value)) in (1_u8..).zip(lines) {
            let down = Vec2::Y * f32::from(line) * CARD_LINE;
            canvas.text(corner + down + Vec2::X * 8.0, label, style(Color::MUTED, Align::Left));
            let right = corner + down + Vec2::X * (size.x - 8.0);
            canvas.text(right, value, style(Color::AMBER, Align::Right));
        }
    });
}

pub(crate) fn describe(world: &World, id: BodyId) -> Vec<(&'static str, String)> {
    let body = &world[id];
    let pair = |vector: Vec2| format!("{:.1}, {:.1}", vector.x, vector.y);
    let state = match body.kind() {
        BodyKind::Fixed => "fixed",
        BodyKind::Kinematic => "kinematic",
        BodyKind::Dynamic if world.is_sleeping(id) => "asleep",
        BodyKind::Dynamic => "awake",
    };
    let mut lines = vec![
        ("state", state.to_owned()),
        ("position", pair(body.position())),
        ("velocity", pair(body.velocity())),
        ("angle", format!("{:.1}°", body.angle().to_degrees())),
        ("spin", format!("{:.1}°/s", body.spin().to_degrees())),
        ("restitution", format!("{:.2}", body.restitution())),
        ("friction", format!("{:.2}", body.friction())),
        ("contacts", world.collisions_of(id).count().to_string()),
    ];
    if body.is_dynamic() {
        lines.push(("mass", format!("{:.1}", body.mass())));
        lines.push(("kinetic energy", format!("{:.0}", body.kinetic_energy())));
    }
    lines
}
