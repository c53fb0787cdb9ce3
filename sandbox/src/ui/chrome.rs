//! The header, hint, transport, footer and help.

use carom_geometry::prelude::*;

use super::controls::{transport, view_tabs};
use super::layout::*;
use super::widgets::{BODY, CAPTION, CODE, draw_control};
use super::{Command, Panel};
use crate::{About, Align, Canvas, Color, TIME_STEP, TextStyle};

const TITLE: TextStyle = TextStyle::new(23.0, Color::INK).bold().align(Align::Left);
const BADGE: TextStyle = TextStyle::new(17.0, Color::BACKDROP).bold();
const SMALL_CODE: TextStyle = TextStyle::new(13.0, Color::MUTED).mono();

/// The state of the transport.
#[derive(Debug, Default)]
pub(crate) struct Status {
    pub(crate) step: u64,
    pub(crate) paused: bool,
    pub(crate) slow: bool,
    pub(crate) rewinding: bool,
    pub(crate) help: bool,
    /// Frames a second, where there is a window.
    pub(crate) frame_rate: Option<f32>,
    /// News that stands in for the hint for a while.
    pub(crate) notice: Option<String>,
}

/// Draws what surrounds the stage and the panel.
pub(crate) fn draw_frame(
    page: &mut Canvas,
    about: &About,
    panel: &Panel,
    status: &Status,
    pointer: Option<Vec2>,
) {
    let tabs = view_tabs(panel);
    draw_header(page, about, tabs.first().map_or(STAGE.max.x, |tab| tab.area.min.x - 16.0));
    match &status.notice {
        Some(notice) => draw_sentence(page, HINT, notice, BODY.colored(Color::AMBER)),
        None => draw_sentence(page, HINT, &panel.hint, BODY),
    }
    for control in tabs.iter().chain(&transport(status)) {
        draw_control(page, control, pointer);
    }

    let mut clock = format!("step {}   {:.2} s", status.step, status.step as f32 * TIME_STEP);
    if let Some(rate) = status.frame_rate {
        clock += &format!("   {rate:.0} fps");
    }
    page.text(right_of(TRANSPORT), clock, SMALL_CODE.align(Align::Right));

    let [left, right] = &about.footer;
    let style = SMALL_CODE.fitted(&format!("{left}    {right}"), FOOTER.size().x);
    page.text(left_of(FOOTER), left, style.align(Align::Left));
    page.text(right_of(FOOTER), right, style.align(Align::Right).colored(Color::SKY));
}

fn draw_header(page: &mut Canvas, about: &About, title_end: f32) {
    let About { badge, title, subtitle, .. } = about;
    let mut pen = left_of(HEADER);
    if !badge.is_empty() {
        let plate = area(pen.x, HEADER.min.y, pen.x + BADGE.width(badge) + 20.0, HEADER.max.y);
        page.rounded(&plate, CORNER_RADIUS, Color::SKY);
        page.text(plate.center(), badge, BADGE);
        pen.x = plate.max.x + 12.0;
    }
    page.text(pen, title, TITLE.fitted(title, title_end - pen.x));
    let style = CAPTION.align(Align::Right).fitted(subtitle, PANEL.size().x);
    page.text(right_of(HEADER), subtitle, style);
}

/// Draws text on up to two lines, smaller if it needs more.
fn draw_sentence(page: &mut Canvas, area: Aabb, text: &str, style: TextStyle) {
    let width = area.size().x;
    let style = style.fitted(text, 1.85 * width);
    let lines = style.wrap(text, width);
    let pitch = area.size().y / lines.len() as f32;
    for (index, line) in lines.into_iter().enumerate() {
        let start = left_of(strip(area, index as f32 * pitch, pitch));
        page.text(start, line, style.fitted(line, width));
    }
}

/// Covers the stage with the list of keys.
pub(crate) fn draw_help(page: &mut Canvas, panel: &Panel) {
    page.tile(&STAGE, Color::BACKDROP.faded(0.97));
    let sheet = narrowed(STAGE, 130.0);
    page.text(left_of(strip(sheet, 22.0, 30.0)), "Keys", TITLE);
    let commands = Command::ALL.map(|command| (command.key_name(), command.explanation()));
    let tab = panel.views.is_some().then(|| ("Tab".to_owned(), "Show the next view"));
    let escape = ("Esc".to_owned(), "Close this help, or else the window");
    for (index, (key, text)) in commands.into_iter().chain(tab).chain([escape]).enumerate() {
        let line = strip(sheet, 66.0 + index as f32 * 33.0, 26.0);
        let cap = area(line.min.x, line.min.y, line.min.x + 52.0, line.max.y);
        page.rounded(&cap, CORNER_RADIUS, Color::FAINT);
        page.text(cap.center(), key, CODE.align(Align::Center));
        page.text(right_of(cap) + Vec2::X * 16.0, text, BODY);
    }
    let flags = "To record pictures and traces with no window, see --help";
    page.text(left_of(strip(sheet, 378.0, 40.0)), flags, CODE.colored(Color::MUTED));
}

/// Draws the pointer of a script, which no window system draws for it.
pub(crate) fn draw_pointer(page: &mut Canvas, tip: Vec2, pressed: bool) {
    if pressed {
        page.stroke(&Circle { center: tip, radius: 11.0 }, 2.5, Color::AMBER);
    }
    let [left, notch, right] =
        [vec2(0.0, 21.0), vec2(6.0, 15.0), vec2(15.0, 15.0)].map(|v| tip + v);
    page.path(&[tip, left, notch, right, tip], 4.0, Color::BACKDROP);
    page.polygon(&[tip, left, notch], Color::INK);
    page.polygon(&[tip, notch, right], Color::INK);
    page.line(tip + 1.0, notch - Vec2::Y, 1.0, Color::INK);
}
