//! The flags that every demo takes.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};

use crate::demo::DEFAULT_STEPS;
use crate::{About, Setup};

/// The size of a new window and of a screenshot, in pixels.
pub(crate) const WINDOW_SIZE: [usize; 2] = [1500, 800];
/// Wider than an 8K screen.
const LONGEST_SIDE: u64 = 8192;
/// Nearly two days of simulated time.
const MOST_STEPS: u64 = 10_000_000;

/// The flags that only some demos take.
pub(crate) struct ExtraFlags {
    pub(crate) max_bodies: Option<usize>,
    pub(crate) files: &'static [(&'static str, &'static str)],
}

#[derive(Debug)]
pub(crate) struct Options {
    pub(crate) setup: Setup,
    pub(crate) steps: Option<u32>,
    /// Counted from 1.
    pub(crate) view: Option<usize>,
    pub(crate) size: Option<[usize; 2]>,
    pub(crate) tour: bool,
    pub(crate) screenshot: Option<PathBuf>,
    pub(crate) record: Option<PathBuf>,
    pub(crate) trace: Option<PathBuf>,
}

impl Options {
    pub(crate) fn parse(
        about: &About,
        extra: &ExtraFlags,
        arguments: impl Iterator<Item = OsString>,
    ) -> Result<Self, clap::Error> {
        let matches = command(about, extra).try_get_matches_from(arguments)?;
        let number = |name| matches.try_get_one::<u64>(name).ok().flatten().copied();
        let file = |name| matches.get_one::<PathBuf>(name).cloned();
        let [screenshot, record, trace] = ["screenshot", "record", "trace"].map(file);
        let tour = matches.get_flag("tour");
        let has_output = screenshot.is_some() || record.is_some() || trace.is_some();
        let setup = Setup {
            seed: number("seed").unwrap_or_default(),
            bodies: number("bodies").map(|count| count as usize),
            windowed: !(matches.get_flag("headless") || tour || has_output),
            files: extra.files.iter().filter_map(|&(name, _)| Some((name, file(name)?))).collect(),
        };
        let steps = number("steps").map(|count| count as u32);
        let view = number("view").map(|view| view as usize);
        let size = matches.get_one("size").copied();
        Ok(Self { setup, steps, view, size, tour, screenshot, record, trace })
    }
}

fn command(about: &About, extra: &ExtraFlags) -> Command {
    let flag = |name: &'static str, help: &str| Arg::new(name).long(name).help(help.to_owned());
    let switch = |name, help| flag(name, help).action(ArgAction::SetTrue);
    let file = |name, value: &'static str, help| {
        flag(name, help).value_name(value).value_parser(value_parser!(PathBuf))
    };
    let number = |name, range: RangeInclusive<u64>, help: &str| {
        let parser = move |text: &str| whole_number(text, &range);
        flag(name, help).value_name("N").allow_negative_numbers(true).value_parser(parser)
    };
    let steps = format!("Stop after N steps, up to {MOST_STEPS} [with no window: {DEFAULT_STEPS}]");
    let bodies = extra.max_bodies.map(|most| {
        number("bodies", 1..=most as u64, &format!("Start with N bodies, up to {most}"))
    });
    Command::new("demo")
        .about(about.title.clone())
        .after_help("--screenshot, --record, --trace and --tour all imply --headless.")
        .args(extra.files.iter().map(|&(name, help)| file(name, "FILE", help)))
        .args(bodies)
        .args([
            number("seed", 0..=u64::MAX, "Seed whatever is random [default: 0]"),
            number("steps", 0..=MOST_STEPS, &steps),
            number("view", 1..=99, "Start in the Nth view"),
            flag("size", "The size of the window or picture, in pixels")
                .value_name("WIDTHxHEIGHT")
                .value_parser(size),
            switch("headless", "Run with no window, as fast as possible"),
            switch("tour", "Play the built-in script of clicks and keys").conflicts_with("steps"),
            file("screenshot", "FILE.png", "Save a picture of the last step"),
            file("record", "FILE.gif", "Save an animation"),
            file("trace", "FILE.csv", "Save every body's centre and velocity at every step"),
        ])
}

fn whole_number(text: &str, range: &RangeInclusive<u64>) -> Result<u64, String> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number
        .ok_or_else(|| format!("expected a whole number from {} to {}", range.start(), range.end()))
}

fn size(text: &str) -> Result<[usize; 2], String> {
    let (width, height) =
        text.split_once(['x', 'X', '×']).ok_or("expected a size like 1500x800")?;
    let side = |text| whole_number(text, &(1..=LONGEST_SIDE)).map(|side| side as usize);
    Ok([side(width)?, side(height)?])
}
