//! Time against count, on logarithmic axes, with a panel for each layout.

use std::error::Error;
use std::time::Duration;

use carom_benches::report::grouped;
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::flags::Flags;
use crate::measure::Race;

const PANEL: (u32, u32) = (480, 360);
const LEGEND_WIDTH: u32 = 190;
const FONT: &str = "sans-serif";

/// Okabe and Ito's colours, which colour-blind readers can tell apart, and then more for peers.
const COLORS: [RGBColor; 10] = [
    RGBColor(0, 0, 0),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 158, 115),
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(204, 121, 167),
    RGBColor(110, 70, 160),
    RGBColor(140, 100, 50),
    RGBColor(140, 140, 140),
];

pub(crate) fn svg(flags: &Flags, races: &[Race]) -> Result<String, Box<dyn Error>> {
    let columns = (flags.scenes.len() as f64).sqrt().ceil() as usize;
    let rows = flags.scenes.len().div_ceil(columns);
    let width = PANEL.0 * columns as u32;
    let mut svg = String::new();
    {
        let size = (width + LEGEND_WIDTH, PANEL.1 * rows as u32);
        let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        page.fill(&WHITE)?;
        let (panels, legend) = page.split_horizontally(width);
        let panels = panels.split_evenly((rows, columns));
        for (area, races) in panels.iter().zip(races.chunks(flags.counts.len())) {
            draw_panel(area, flags, races)?;
        }
        for ((contender, color), y) in flags.contenders.iter().zip(COLORS).zip((50..).step_by(24)) {
            let style = color.stroke_width(stroke_width(contender.is_peer()));
            legend.draw(&PathElement::new([(4, y), (30, y)], style))?;
            legend.draw(&Text::new(contender.name, (38, y - 6), (FONT, 17)))?;
        }
        page.present()?;
    }
    Ok(svg)
}

fn draw_panel(
    area: &DrawingArea<SVGBackend, Shift>,
    flags: &Flags,
    races: &[Race],
) -> Result<(), Box<dyn Error>> {
    // In nanoseconds, since powers of ten are exact only above 1.
    let times =
        races.iter().flat_map(|race| &race.finishers).map(|finisher| finisher.seconds * 1e9);
    let counts = flags.counts.iter().map(|&count| count as f64);
    let title = format!("{}, {}", races[0].scene.layout.name(), flags.query.name());
    let mut chart = ChartBuilder::on(area)
        .caption(title, (FONT, 21))
        .margin(12)
        .margin_right(32)
        .x_label_area_size(44)
        .y_label_area_size(76)
        .build_cartesian_2d(decades(counts).log_scale(), decades(times).log_scale())?;
    chart
        .configure_mesh()
        .x_desc("boxes")
        .y_desc("time a frame")
        .label_style((FONT, 15))
        .x_labels(8)
        .y_labels(10)
        .x_label_formatter(&|count| grouped(count.round() as usize))
        .y_label_formatter(&|time| format!("{:?}", Duration::from_nanos(time.round() as u64)))
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.12))
        .draw()?;
    for (contender, color) in flags.contenders.iter().zip(COLORS) {
        let points = races.iter().filter_map(|race| {
            let finisher = race.finisher(contender.name)?;
            Some((race.count as f64, finisher.seconds * 1e9))
        });
        let style = color.filled().stroke_width(stroke_width(contender.is_peer()));
        chart.draw_series(LineSeries::new(points, style).point_size(2))?;
    }
    Ok(())
}

fn stroke_width(is_peer: bool) -> u32 {
    if is_peer { 1 } else { 2 }
}

/// The whole powers of ten that enclose the values, at least one apart.
fn decades(values: impl Iterator<Item = f64> + Clone) -> std::ops::Range<f64> {
    let least = values.clone().reduce(f64::min).unwrap_or(1.0).log10().floor();
    let most = values.reduce(f64::max).unwrap_or(1.0).log10().ceil().max(least + 1.0);
    10_f64.powf(least)..10_f64.powf(most)
}
