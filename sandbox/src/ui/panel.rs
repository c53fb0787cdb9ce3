use std::fmt::Display;
use std::ops::RangeInclusive;

use super::plot::Plot;
use super::slider::Slider;
use crate::zeros::unsigned_zeros;
use crate::{Color, Series};

/// The side panel: a demo lists its controls and live numbers here, top to bottom, in every frame.
///
/// A control changes the value that it is given and tells whether it did. Controls are told apart
/// by their labels, and keep their values through a reset. Text wraps or shrinks to fit, and a
/// number that has been rounded to zero loses its minus sign.
#[derive(Debug, Default)]
pub struct Panel {
    pub(super) rows: Vec<Row>,
    pub(super) views: Option<Choice>,
    pub(super) hint: String,
    changes: Vec<Change>,
}

#[derive(Debug)]
pub(super) enum Row {
    Heading(String),
    Text(String),
    Value { label: String, value: String },
    Formula(String),
    Check { text: String, holds: bool },
    Verdict { text: String, color: Color },
    Plot(Plot),
    Buttons(Vec<String>),
    Toggle { label: String, on: bool },
    Slider(Slider),
    Choice(Choice),
}

#[derive(Debug)]
pub(super) struct Choice {
    pub(super) label: String,
    pub(super) options: Vec<String>,
    pub(super) chosen: Option<usize>,
}

/// What the user did to the control with this label.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Change {
    pub(crate) label: String,
    pub(crate) setting: Setting,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    Pressed,
    Switched(bool),
    Number(f32),
    Option(usize),
}

/// The label of the choice between views, which no demo would give to a control.
const VIEWS: &str = "\t";

impl Panel {
    /// Says under the stage what to watch or do.
    pub fn hint(&mut self, text: impl Into<String>) {
        self.hint = shown(text);
    }

    /// Starts a group of rows.
    pub fn heading(&mut self, text: impl Into<String>) {
        self.rows.push(Row::Heading(shown(text)));
    }

    /// A sentence or two.
    pub fn text(&mut self, text: impl Into<String>) {
        self.rows.push(Row::Text(shown(text)));
    }

    /// A name and its live value.
    pub fn value(&mut self, label: impl Into<String>, value: impl Display) {
        self.rows.push(Row::Value { label: label.into(), value: shown(value.to_string()) });
    }

    /// Lines of formula or code, with the numbers picked out. Lines of up to 32 letters fit at
    /// full size.
    pub fn formula(&mut self, lines: impl Into<String>) {
        self.rows.push(Row::Formula(shown(lines)));
    }

    /// A condition, with a tick or a cross.
    pub fn check(&mut self, text: impl Into<String>, holds: bool) {
        self.rows.push(Row::Check { text: shown(text), holds });
    }

    /// A conclusion, on a coloured band.
    pub fn verdict(&mut self, text: impl Into<String>, color: Color) {
        self.rows.push(Row::Verdict { text: shown(text), color });
    }

    /// A plot of recent values, with a (name, series, colour) for each line. Its axis includes 0.
    pub fn plot(&mut self, title: &str, lines: &[(&str, &Series, Color)]) {
        self.rows.push(Row::Plot(Plot::new(title, lines)));
    }

    /// A button; up to three in a row share a line. Tells whether it was pressed.
    pub fn button(&mut self, label: &str) -> bool {
        match self.rows.last_mut() {
            Some(Row::Buttons(labels)) if labels.len() < 3 => labels.push(label.into()),
            _ => self.rows.push(Row::Buttons(vec![label.into()])),
        }
        self.take_change(label) == Some(Setting::Pressed)
    }

    /// A switch.
    pub fn toggle(&mut self, label: &str, on: &mut bool) -> bool {
        let changed = self.take_change(label) == Some(Setting::Switched(!*on));
        *on ^= changed;
        self.rows.push(Row::Toggle { label: label.into(), on: *on });
        changed
    }

    /// A slider, which moves in round steps.
    pub fn slider(&mut self, label: &str, value: &mut f32, range: RangeInclusive<f32>) -> bool {
        let before = *value;
        if let Some(Setting::Number(number)) = self.take_change(label) {
            *value = number;
        }
        self.rows.push(Row::Slider(Slider { label: label.into(), value: *value, range }));
        value.to_bits() != before.to_bits()
    }

    /// One of several (name, value) options.
    pub fn choice<T>(&mut self, label: &str, value: &mut T, options: &[(&str, T)]) -> bool
    where
        T: Clone + PartialEq,
    {
        let (choice, changed) = self.choose(label, value, options);
        self.rows.push(Row::Choice(choice));
        changed
    }

    /// The demo's views, as tabs above the stage. Tab and `--view` also choose among them.
    pub fn views<T: Clone + PartialEq>(&mut self, view: &mut T, views: &[(&str, T)]) -> bool {
        let (choice, changed) = self.choose(VIEWS, view, views);
        self.views = Some(choice);
        changed
    }

    fn choose<T>(&mut self, label: &str, value: &mut T, options: &[(&str, T)]) -> (Choice, bool)
    where
        T: Clone + PartialEq,
    {
        let mut changed = false;
        if let Some(Setting::Option(index)) = self.take_change(label)
            && let Some((_, option)) = options.get(index)
        {
            changed = option != value;
            *value = option.clone();
        }
        let chosen = options.iter().position(|(_, option)| option == value);
        let options = options.iter().map(|&(name, _)| name.into()).collect();
        (Choice { label: label.into(), options, chosen }, changed)
    }

    fn take_change(&mut self, label: &str) -> Option<Setting> {
        let index = self.changes.iter().rposition(|change| change.label == label)?;
        Some(self.changes.remove(index).setting)
    }

    /// An empty panel that will pass these changes on to their controls.
    pub(crate) fn with_changes(changes: Vec<Change>) -> Self {
        Self { changes, ..Self::default() }
    }

    /// The changes that would set every control to the value that it has now.
    pub(crate) fn settings(&self) -> Vec<Change> {
        let rows = self.rows.iter().filter_map(|row| match row {
            Row::Toggle { label, on } => Some(Change::new(label, Setting::Switched(*on))),
            Row::Slider(slider) => Some(Change::new(&slider.label, Setting::Number(slider.value))),
            Row::Choice(choice) => choice.select(choice.chosen?),
            _ => None,
        });
        self.views.iter().filter_map(|views| views.select(views.chosen?)).chain(rows).collect()
    }

    pub(crate) fn view_count(&self) -> usize {
        self.views.as_ref().map_or(1, |views| views.options.len())
    }

    /// The change that shows the view with this index.
    pub(crate) fn select_view(&self, index: usize) -> Option<Change> {
        self.views.as_ref()?.select(index)
    }

    pub(crate) fn next_view(&self) -> Option<Change> {
        self.select_view((self.views.as_ref()?.chosen? + 1) % self.view_count())
    }

    /// Everything that the panel says, a row to a line.
    pub(crate) fn transcript(&self) -> String {
        let rows = self.rows.iter().map(|row| match row {
            Row::Heading(text) | Row::Text(text) | Row::Formula(text) => text.clone(),
            Row::Verdict { text, .. } => text.clone(),
            Row::Value { label, value } => format!("{label}: {value}"),
            Row::Check { text, holds: yes } | Row::Toggle { label: text, on: yes } => {
                format!("{text}: {yes}")
            }
            Row::Plot(plot) => plot.title.clone(),
            Row::Buttons(labels) => labels.join(", "),
            Row::Slider(slider) => format!("{}: {}", slider.label, slider.reading()),
            Row::Choice(Choice { label, options, chosen }) => {
                format!("{label}: {}", chosen.map_or("", |index| &options[index]))
            }
        });
        rows.chain([self.hint.clone()]).collect::<Vec<_>>().join("\n")
    }
}

impl Change {
    pub(crate) fn new(label: &str, setting: Setting) -> Self {
        Self { label: label.into(), setting }
    }
}

impl Choice {
    pub(super) fn select(&self, index: usize) -> Option<Change> {
        (index < self.options.len()).then(|| Change::new(&self.label, Setting::Option(index)))
    }
}

fn shown(text: impl Into<String>) -> String {
    unsigned_zeros(&text.into())
}
