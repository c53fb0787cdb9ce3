use std::collections::VecDeque;

use carom_geometry::prelude::*;

use super::layout::{CORNER_RADIUS, left_of, narrowed, right_of, strip};
use super::widgets::{CAPTION, NUMBER};
use crate::zeros::unsigned_zeros;
use crate::{Align, Canvas, Color, TextStyle};

/// Ten seconds, at one value a step.
const CAPACITY: usize = 600;
const LINE_HEIGHT: f32 = 19.0;
const CHART_HEIGHT: f32 = 66.0;

/// The last 600 values of something, for [`Panel::plot`](crate::Panel::plot).
///
/// Keep it in the demo and push to it in every step, and it rewinds with the rest.
#[derive(Clone, Debug, Default)]
pub struct Series(VecDeque<f32>);

impl Series {
    /// Adds the newest value.
    pub fn push(&mut self, value: f32) {
        if self.0.len() == CAPACITY {
            self.0.pop_front();
        }
        self.0.push_back(value);
    }

    /// The newest value.
    pub fn last(&self) -> Option<f32> {
        self.0.back().copied()
    }
}

#[derive(Debug)]
pub(super) struct Plot {
    pub(super) title: String,
    lines: Vec<(String, Series, Color)>,
}

impl Plot {
    pub(super) fn new(title: &str, lines: &[(&str, &Series, Color)]) -> Self {
        let lines = lines.iter().map(|&(name, series, color)| (name.into(), series.clone(), color));
        Self { title: title.into(), lines: lines.collect() }
    }

    pub(super) fn height(&self) -> f32 {
        2.0 * LINE_HEIGHT + CHART_HEIGHT + 4.0
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Aabb) {
        let title = strip(area, 0.0, LINE_HEIGHT);
        canvas.text(left_of(title), &self.title, CAPTION.fitted(&self.title, area.size().x));
        self.draw_chart(canvas, strip(area, LINE_HEIGHT + 2.0, CHART_HEIGHT));
        self.draw_legend(canvas, strip(area, self.height() - LINE_HEIGHT + 2.0, LINE_HEIGHT));
    }

    fn draw_chart(&self, canvas: &mut Canvas, area: Aabb) {
        canvas.rounded(&area, CORNER_RADIUS, Color::BACKDROP);
        let values = self.lines.iter().flat_map(|(_, series, _)| &series.0);
        let (low, high) = values
            .filter(|value| value.is_finite())
            .fold((0.0_f32, 0.0_f32), |(low, high), &value| (low.min(value), high.max(value)));
        let (low, high) = if low == high { (0.0, 1.0) } else { (-round_up(-low), round_up(high)) };

        let mut chart = narrowed(strip(area, 8.0, CHART_HEIGHT - 16.0), 6.0);
        let scale = TextStyle::new(10.5, Color::MUTED).mono().align(Align::Right);
        let mut scale_width = 0.0_f32;
        for (limit, y) in [(high, chart.min.y + 2.0), (low, chart.max.y - 2.0)] {
            let text = if limit.abs() < 1e5 { limit.to_string() } else { short(limit) };
            canvas.text([chart.max.x, y], &text, scale);
            scale_width = scale_width.max(scale.width(&text));
        }
        chart.max.x -= scale_width.max(26.0) + 4.0;

        let place = |index: usize, value: f32| {
            let fraction =
                vec2(index as f32 / (CAPACITY - 1) as f32, (high - value) / (high - low));
            chart.min + chart.size() * fraction
        };
        canvas.line(place(0, 0.0), place(CAPACITY - 1, 0.0), 1.0, Color::FAINT);
        for (_, series, color) in &self.lines {
            let points = series.0.iter().enumerate().map(|(index, &value)| place(index, value));
            let points: Vec<Vec2> = points.filter(|point| point.is_finite()).collect();
            canvas.path(&points, 1.3, *color);
        }
    }

    fn draw_legend(&self, canvas: &mut Canvas, area: Aabb) {
        let entry = |(name, series, _): &(String, Series, Color)| {
            format!("{name} {}", unsigned_zeros(&series.last().map_or(String::new(), short)))
                .trim()
                .to_owned()
        };
        let entries: Vec<String> = self.lines.iter().map(entry).collect();
        let style = NUMBER.fitted(&entries.join("  "), area.size().x);
        let (mut pen, last) = (left_of(area), entries.len().saturating_sub(1));
        for (index, (text, (.., color))) in entries.iter().zip(&self.lines).enumerate() {
            if index == last && index > 0 {
                canvas.text(right_of(area), text, style.colored(*color));
            } else {
                canvas.text(pen, text, style.colored(*color).align(Align::Left));
            }
            pen.x += style.width(text) + style.width("  ");
        }
    }
}

/// The next round number, so that the axis holds still while the values wander.
fn round_up(value: f32) -> f32 {
    if value <= 0.0 {
        return 0.0;
    }
    let unit = 10_f64.powf(f64::from(value).log10().floor());
    let rounds = [1.0, 1.5, 2.0, 3.0, 5.0, 7.5, 10.0].map(|digits| (digits * unit) as f32);
    rounds.into_iter().find(|&round| round >= value).unwrap_or(value)
}

/// A number in a few letters, with k for thousands and M for millions where it is large.
fn short(value: f32) -> String {
    match value.abs() {
        1e10.. => format!("{value:.1e}"),
        1e6.. => format!("{:.2}M", value / 1e6),
        1e5.. => format!("{:.0}k", value / 1e3),
        100.0.. => format!("{value:.0}"),
        10.0.. => format!("{value:.1}"),
        _ => format!("{value:.2}"),
    }
}
