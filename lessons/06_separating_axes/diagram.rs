//! Drawing one axis across the scene, and every axis in a list beside it.

use carom_lessons::prelude::*;

use crate::axes::Axis;

/// The part of the stage where the polygons are.
pub(crate) const SCENE: Aabb = Aabb { min: Vec2::ZERO, max: vec2(520.0, 400.0) };
pub(crate) const COLORS: [Color; 2] = [Color::SKY, Color::VIOLET];
const ROW_HEIGHT: f32 = 46.0;

/// Where the list shows the axis with this index.
pub(crate) fn row(index: usize) -> Aabb {
    let corner = vec2(SCENE.max.x + 8.0, 28.0 + index as f32 * ROW_HEIGHT);
    Aabb::from_corner(corner, [ARENA.max.x - corner.x - 8.0, ROW_HEIGHT - 5.0])
}

/// Draws the axis off to one side, with the light that casts each shadow on it.
pub(crate) fn draw_axis(canvas: &mut Canvas, axis: &Axis, polygons: &[Polygon; 2]) {
    let (along, across) = (axis.direction, axis.direction.perp());
    let across = if across.y < 0.0 { -across } else { across };
    let level = SCENE.center().dot(across) + 120.0;
    let on_axis = |place: f32| along * place + across * level;
    canvas.line(on_axis(-1000.0), on_axis(1000.0), 1.0, Color::MUTED);

    for (index, Shadow { min: start, max: end }) in [axis.a, axis.b].into_iter().enumerate() {
        let (color, lane) = (COLORS[index], across * (index as f32 * 8.0 - 4.0));
        canvas.line(on_axis(start) + lane, on_axis(end) + lane, 5.0, color);
        for edge in [start, end] {
            let corners = polygons[index].vertices().iter();
            let casting = corners.filter(|corner| (corner.dot(along) - edge).abs() < 0.01);
            if let Some(&corner) = casting.max_by(|a, b| a.dot(across).total_cmp(&b.dot(across))) {
                canvas.dashed(corner, on_axis(edge), color.faded(0.6));
            }
        }
    }
    if axis.overlap() < 0.0 {
        let middle = on_axis(axis.a.max.min(axis.b.max) - axis.overlap() / 2.0);
        canvas.line(middle - across * 1000.0, middle + across * 1000.0, 2.0, Color::GREEN);
    }
}

/// Lists every axis: its direction, both shadows, and their overlap or gap.
pub(crate) fn draw_list(canvas: &mut Canvas, axes: &[Axis], shown: usize) {
    let list = Aabb::new([SCENE.max.x, 0.0], ARENA.max);
    canvas.tile(&list, Color::STAGE.mix(Color::BACKDROP, 0.5));
    canvas.text([list.center().x, 14.0], "Every axis, with both shadows", Color::MUTED);
    for (index, axis) in axes.iter().enumerate() {
        let row = row(index);
        canvas.rounded(&row, 5.0, if index == shown { Color::FAINT } else { Color::STAGE });
        let icon = vec2(row.min.x + 20.0, row.center().y);
        canvas.arrow(icon - axis.direction * 13.0, icon + axis.direction * 13.0, Color::INK);

        let (first, last) = (axis.a.min.min(axis.b.min), axis.a.max.max(axis.b.max));
        let scale = 100.0 / (last - first).max(320.0);
        for (lane, shadow) in [axis.a, axis.b].into_iter().enumerate() {
            let origin = icon + vec2(76.0, lane as f32 * 8.0 - 4.0);
            let point = |place: f32| origin + Vec2::X * (place - first.midpoint(last)) * scale;
            canvas.line(point(shadow.min), point(shadow.max), 5.0, COLORS[lane]);
        }
        let (text, color) = match axis.overlap() {
            gap if gap < 0.0 => (format!("gap {:.0}", -gap), Color::GREEN),
            overlap => (format!("{overlap:.0}"), Color::SALMON),
        };
        let style = TextStyle::new(13.0, color).mono().align(Align::Right);
        canvas.text([row.max.x - 8.0, icon.y], text, style);
    }
}
