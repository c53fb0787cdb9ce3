//! Everything that can be clicked, and what a click does.

use carom_geometry::prelude::*;

use super::layout::{HEADER, STAGE, TRANSPORT, area};
use super::rows::panel_controls;
use super::slider::Slider;
use super::widgets::{BUTTON, KEY_CAP, button_width, share_line};
use super::{Change, Panel, Status};
use crate::Key;

#[derive(Clone, Debug)]
pub(crate) struct Control {
    pub(crate) area: Aabb,
    /// What is written on it.
    pub(crate) name: String,
    /// Whether it is switched on or chosen.
    pub(super) active: bool,
    pub(crate) target: Target,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    Command(Command),
    Change(Change),
    Slider(Slider),
}

/// What every demo can do with no code of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Pause,
    Rewind,
    Step,
    Slow,
    Reset,
    Screenshot,
    Help,
}

impl Command {
    pub(crate) const ALL: [Self; 7] = [
        Self::Pause,
        Self::Rewind,
        Self::Step,
        Self::Slow,
        Self::Reset,
        Self::Screenshot,
        Self::Help,
    ];

    /// None of these is a key that games use: arrows, space, W, A, S and D all stay free.
    pub(crate) fn key(self) -> Key {
        match self {
            Self::Pause => Key::Char('p'),
            Self::Rewind => Key::Char(','),
            Self::Step => Key::Char('.'),
            Self::Slow => Key::Char('m'),
            Self::Reset => Key::Char('r'),
            Self::Screenshot => Key::F12,
            Self::Help => Key::Char('h'),
        }
    }

    pub(super) fn key_name(self) -> String {
        match self.key() {
            // The other sign on each of these keys is easier to see, and points the right way.
            Key::Char(',') => "<".into(),
            Key::Char('.') => ">".into(),
            Key::Char(letter) => letter.to_uppercase().collect(),
            key => format!("{key:?}"),
        }
    }

    pub(super) fn explanation(self) -> &'static str {
        match self {
            Self::Pause => "Pause, or carry on",
            Self::Rewind => "Hold the comma key to rewind, by up to 30 seconds",
            Self::Step => "Press the full stop key to take a single step",
            Self::Slow => "Slow motion, at a fifth of the speed",
            Self::Reset => "Start again, with the controls as they are",
            Self::Screenshot => "Save a screenshot in the current folder",
            Self::Help => "Show or hide this help",
        }
    }
}

impl Control {
    pub(super) fn new(area: Aabb, name: &str, active: bool, target: Target) -> Self {
        Self { area, name: name.into(), active, target }
    }
}

/// Every control on the page, the demo's own first.
pub(crate) fn controls(panel: &Panel, status: &Status) -> Vec<Control> {
    [panel_controls(panel), view_tabs(panel), transport(status)].concat()
}

/// The tabs end above the right edge of the stage.
pub(super) fn view_tabs(panel: &Panel) -> Vec<Control> {
    let Some(views) = &panel.views else { return Vec::new() };
    let wanted: f32 = views.options.iter().map(|name| button_width(name) + 10.0).sum();
    let left = STAGE.max.x - wanted.min(STAGE.size().x * 0.62);
    let line = area(left, HEADER.min.y + 1.0, STAGE.max.x, HEADER.max.y - 1.0);
    views.controls(share_line(line, &views.options))
}

pub(super) fn transport(status: &Status) -> Vec<Control> {
    let mut left = TRANSPORT.min.x;
    let button = |command: Command| {
        let name = format!("{command:?}");
        let width = BUTTON.width(&name) + KEY_CAP.width(&command.key_name()) + 34.0;
        let area = area(left, TRANSPORT.min.y, left + width, TRANSPORT.max.y);
        left += width + 6.0;
        let active = match command {
            Command::Pause => status.paused,
            Command::Rewind => status.rewinding,
            Command::Slow => status.slow,
            Command::Help => status.help,
            Command::Step | Command::Reset | Command::Screenshot => false,
        };
        Control::new(area, &name, active, Target::Command(command))
    };
    Command::ALL.map(button).into()
}
