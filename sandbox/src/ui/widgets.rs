//! How text, controls and marks look.

use carom_geometry::prelude::*;

use super::controls::{Control, Target};
use super::layout::{CORNER_RADIUS, area, left_of, narrowed, right_of};
use super::{Change, Setting};
use crate::{Align, Canvas, Color, TextStyle};

pub(super) const BODY: TextStyle = TextStyle::new(15.0, Color::INK).align(Align::Left);
pub(super) const CAPTION: TextStyle = TextStyle::new(14.5, Color::MUTED).align(Align::Left);
pub(super) const CODE: TextStyle = TextStyle::new(14.0, Color::INK).mono().align(Align::Left);
pub(super) const NUMBER: TextStyle = CODE.colored(Color::AMBER).align(Align::Right);
pub(super) const BUTTON: TextStyle = TextStyle::new(14.5, Color::INK);
pub(super) const KEY_CAP: TextStyle = TextStyle::new(12.0, Color::MUTED).mono().align(Align::Right);

/// Draws a control, lit if the pointer is over it.
pub(super) fn draw_control(canvas: &mut Canvas, control: &Control, pointer: Option<Vec2>) {
    let Control { area, name, active, target } = control;
    let hovered = pointer.is_some_and(|pointer| area.contains(pointer));
    let fill = if *active { Color::TEAL.mix(Color::BACKDROP, 0.15) } else { Color::FAINT };
    let fill = if hovered { fill.mix(Color::INK, 0.12) } else { fill };
    match target {
        Target::Slider(slider) => {
            let (start, end) = (left_of(*area), right_of(*area));
            let knob = start.lerp(end, slider.fraction_of(slider.value));
            canvas.line(start, end, 4.0, fill);
            canvas.line(start, knob, 4.0, Color::TEAL);
            canvas.disc(knob, area.size().y * if hovered { 0.4 } else { 0.33 }, Color::INK);
        }
        Target::Change(Change { setting: Setting::Switched(_), .. }) => {
            let (height, end) = (area.size().y * 0.75, right_of(*area));
            let [off, on] = [1.3, 0.5].map(|back| end - Vec2::X * back * height);
            canvas.line(off, on, height, fill);
            canvas.disc(if *active { on } else { off }, height * 0.36, Color::INK);
            canvas.text(left_of(*area), name, BODY.fitted(name, area.size().x - 2.2 * height));
        }
        Target::Change(_) => {
            canvas.rounded(area, CORNER_RADIUS, fill);
            canvas.text(area.center(), name, BUTTON.fitted(name, area.size().x - 8.0));
        }
        Target::Command(command) => {
            let inside = narrowed(*area, 11.0);
            canvas.rounded(area, CORNER_RADIUS, fill);
            canvas.text(left_of(inside), name, BUTTON.align(Align::Left));
            let cap = if *active { KEY_CAP.colored(Color::INK) } else { KEY_CAP };
            canvas.text(right_of(inside), command.key_name(), cap);
        }
    }
}

/// Draws a line of code from its left end, with its numbers in amber.
pub(super) fn draw_code(canvas: &mut Canvas, mut pen: Vec2, line: &str, style: TextStyle) {
    let (line, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
    let in_word = |letter: char| letter.is_alphanumeric() || "._-".contains(letter);
    for piece in line.split_inclusive(|letter| !in_word(letter)) {
        let word = piece.trim_end_matches(|letter| !in_word(letter));
        let is_number = word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
        canvas.text(pen, word, if is_number { style.colored(Color::AMBER) } else { style });
        pen.x += style.width(word);
        canvas.text(pen, &piece[word.len()..], style);
        pen.x += style.width(&piece[word.len()..]);
    }
    canvas.text(pen, comment, style.colored(Color::MUTED));
}

/// Draws a tick or a cross.
pub(super) fn draw_mark(canvas: &mut Canvas, center: Vec2, holds: bool) {
    let at = |x, y| center + vec2(x, y);
    if holds {
        canvas.path(&[at(-5.0, 0.5), at(-1.5, 4.0), at(5.0, -4.0)], 2.0, Color::GREEN);
    } else {
        canvas.line(at(-4.0, -4.0), at(4.0, 4.0), 2.0, Color::SALMON);
        canvas.line(at(-4.0, 4.0), at(4.0, -4.0), 2.0, Color::SALMON);
    }
}

/// Cuts `line` into a button for each name, with widths that follow the names.
pub(super) fn share_line(line: Aabb, names: &[String]) -> Vec<Aabb> {
    const GAP: f32 = 5.0;
    let widths: Vec<f32> = names.iter().map(|name| button_width(name)).collect();
    let stretch = (line.size().x + GAP) / widths.iter().sum::<f32>();
    let mut left = line.min.x;
    let place = |width: &f32| {
        let start = left;
        left += width * stretch;
        area(start, line.min.y, left - GAP, line.max.y)
    };
    widths.iter().map(place).collect()
}

/// The room that a button needs, with the gap after it.
pub(super) fn button_width(name: &str) -> f32 {
    BUTTON.width(name) + 22.0
}
