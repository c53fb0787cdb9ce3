//! Laying out and drawing the rows of the panel.

use carom_geometry::prelude::*;

use super::controls::{Control, Target};
use super::layout::{CORNER_RADIUS, PANEL, area, left_of, narrowed, right_of, strip};
use super::panel::{Choice, Row};
use super::widgets::{self, BODY, CAPTION, CODE, NUMBER, button_width, share_line};
use super::{Change, Panel, Setting};
use crate::{Camera, Canvas, Color, TextStyle};

const PADDING: f32 = 14.0;
const GAP: f32 = 7.0;
const LINE: f32 = 20.0;
const BUTTON_HEIGHT: f32 = 28.0;
const BUTTON_PITCH: f32 = BUTTON_HEIGHT + 5.0;
const HEADING: TextStyle = BODY.bold().colored(Color::SKY);

/// Where the rows are. A panel with too many is drawn smaller, so it has coordinates of its own.
struct Arrangement {
    to_page: Camera,
    areas: Vec<Aabb>,
}

impl Arrangement {
    fn new(rows: &[Row]) -> Self {
        let room = PANEL.size() - 2.0 * PADDING;
        let needed = stack(rows, room.x).last().map_or(0.0, |last| last.max.y);
        let scale = (room.y / needed).min(1.0);
        let to_page = Camera { scale, offset: PANEL.min + PADDING };
        Self { to_page, areas: stack(rows, room.x / scale) }
    }
}

fn stack(rows: &[Row], width: f32) -> Vec<Aabb> {
    let mut top = 0.0;
    let place = |row: &Row| {
        if top > 0.0 && matches!(row, Row::Heading(_)) {
            top += GAP;
        }
        let area = area(0.0, top, width, top + row.height(width));
        top = area.max.y + GAP;
        area
    };
    rows.iter().map(place).collect()
}

/// The controls in the panel, placed on the page.
pub(super) fn panel_controls(panel: &Panel) -> Vec<Control> {
    let Arrangement { to_page, areas } = Arrangement::new(&panel.rows);
    let controls = panel.rows.iter().zip(areas).flat_map(|(row, area)| row.controls(area));
    controls
        .map(|control| Control { area: to_page.box_to_window(control.area), ..control })
        .collect()
}

pub(crate) fn draw_panel(page: &mut Canvas, panel: &Panel, pointer: Option<Vec2>) {
    page.rounded(&PANEL, CORNER_RADIUS, Color::STAGE);
    let Arrangement { to_page, areas } = Arrangement::new(&panel.rows);
    let pointer = pointer.map(|pointer| to_page.to_world(pointer));
    let mut canvas = page.inset(PANEL, to_page);
    for (row, area) in panel.rows.iter().zip(areas) {
        row.draw(&mut canvas, area);
        for control in row.controls(area) {
            widgets::draw_control(&mut canvas, &control, pointer);
        }
    }
}

impl Row {
    fn height(&self, width: f32) -> f32 {
        match self {
            Self::Heading(_) | Self::Value { .. } | Self::Check { .. } => LINE,
            Self::Text(text) => CAPTION.wrap(text, width).len() as f32 * LINE,
            Self::Formula(text) => (text.lines().count() as f32 + 0.7) * LINE,
            Self::Verdict { .. } | Self::Buttons(_) => BUTTON_HEIGHT + 2.0,
            Self::Plot(plot) => plot.height(),
            Self::Toggle { .. } => 24.0,
            Self::Slider(_) => 2.0 * LINE,
            Self::Choice(choice) => LINE + choice.lines(width).len() as f32 * BUTTON_PITCH,
        }
    }

    fn controls(&self, area: Aabb) -> Vec<Control> {
        let control = |area, label: &str, active, setting| {
            Control::new(area, label, active, Target::Change(Change::new(label, setting)))
        };
        match self {
            Self::Buttons(labels) => (labels.iter().zip(share_line(area, labels)))
                .map(|(label, area)| control(area, label, false, Setting::Pressed))
                .collect(),
            Self::Toggle { label, on } => vec![control(area, label, *on, Setting::Switched(!on))],
            Self::Slider(slider) => {
                let track = narrowed(strip(area, LINE, LINE), 6.0);
                vec![Control::new(track, &slider.label, false, Target::Slider(slider.clone()))]
            }
            Self::Choice(choice) => {
                let lines = choice.lines(area.size().x).enumerate().flat_map(|(index, names)| {
                    let down = LINE + 3.0 + index as f32 * BUTTON_PITCH;
                    share_line(strip(area, down, BUTTON_HEIGHT), names)
                });
                choice.controls(lines)
            }
            _ => Vec::new(),
        }
    }

    /// Draws all but the controls.
    fn draw(&self, canvas: &mut Canvas, area: Aabb) {
        let (width, first_line) = (area.size().x, strip(area, 0.0, LINE));
        let start = left_of(first_line);
        match self {
            Self::Heading(text) => canvas.text(start, text, HEADING.fitted(text, width)),
            Self::Choice(Choice { label, .. }) => {
                canvas.text(start, label, CAPTION.fitted(label, width));
            }
            Self::Text(text) => {
                for (index, line) in CAPTION.wrap(text, width).into_iter().enumerate() {
                    let start = start + Vec2::Y * index as f32 * LINE;
                    canvas.text(start, line, CAPTION.fitted(line, width));
                }
            }
            Self::Value { label, value } => draw_value(canvas, first_line, label, value),
            Self::Slider(slider) => {
                draw_value(canvas, first_line, &slider.label, &slider.reading());
            }
            Self::Formula(text) => {
                canvas.rounded(&area, CORNER_RADIUS, Color::BACKDROP);
                let style = text.lines().fold(CODE, |style, line| style.fitted(line, width - LINE));
                for (index, line) in text.lines().enumerate() {
                    let start = start + vec2(0.5, index as f32 + 0.35) * LINE;
                    widgets::draw_code(canvas, start, line, style);
                }
            }
            Self::Check { text, holds } => {
                widgets::draw_mark(canvas, start + Vec2::X * 7.0, *holds);
                let style = CODE.fitted(text, width - 22.0);
                widgets::draw_code(canvas, start + Vec2::X * 22.0, text, style);
            }
            Self::Verdict { text, color } => {
                canvas.rounded(&area, CORNER_RADIUS, Color::STAGE.mix(*color, 0.2));
                let style = TextStyle::new(15.0, color.mix(Color::INK, 0.35)).bold();
                canvas.text(area.center(), text, style.fitted(text, width - LINE));
            }
            Self::Plot(plot) => plot.draw(canvas, area),
            Self::Buttons(_) | Self::Toggle { .. } => {}
        }
    }
}

fn draw_value(canvas: &mut Canvas, line: Aabb, label: &str, value: &str) {
    let room = line.size().x - 8.0;
    let shrink = (room / (CAPTION.width(label) + NUMBER.width(value))).min(1.0);
    canvas.text(left_of(line), label, CAPTION.fitted(label, CAPTION.width(label) * shrink));
    canvas.text(right_of(line), value, NUMBER.fitted(value, NUMBER.width(value) * shrink));
}

impl Choice {
    /// The options, spread evenly over as few lines as hold them.
    fn lines(&self, width: f32) -> std::slice::Chunks<'_, String> {
        let fits = |names: &[String]| names.iter().map(|n| button_width(n)).sum::<f32>() <= width;
        let count = self.options.len();
        let mut lengths = (1..=count).map(|lines| count.div_ceil(lines));
        self.options.chunks(lengths.find(|&n| self.options.chunks(n).all(fits)).unwrap_or(1))
    }

    /// A button in each of the areas, for each option in turn.
    pub(super) fn controls(&self, areas: impl IntoIterator<Item = Aabb>) -> Vec<Control> {
        let button = |(index, area)| {
            let target = Target::Change(self.select(index)?);
            Some(Control::new(area, &self.options[index], self.chosen == Some(index), target))
        };
        areas.into_iter().enumerate().filter_map(button).collect()
    }
}
