//! The command line.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use carom_benches::broad_phase::{Contender, Layout, Query, Scene};
use carom_benches::report::grouped;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgMatches, Command, value_parser};

use crate::measure::MAX_PAIRS;

const MAX_COUNT: usize = 2_000_000;

pub(crate) struct Flags {
    /// Ascending, each once.
    pub(crate) counts: Vec<usize>,
    pub(crate) scenes: Vec<Scene>,
    pub(crate) query: Query,
    pub(crate) contenders: Vec<Contender>,
    pub(crate) patience: Duration,
    pub(crate) svg: PathBuf,
    pub(crate) csv: Option<PathBuf>,
}

impl Flags {
    /// Exits with a message if the flags make no sense, or if they ask for help.
    pub(crate) fn parse() -> Result<Self, String> {
        let matches = command().get_matches();
        let mut counts: Vec<usize> = many(&matches, "counts");
        counts.sort_unstable();
        counts.dedup();

        let query = one::<String>(&matches, "query");
        let query = Query::ALL.into_iter().find(|known| known.name() == query).expect("a choice");
        let motion = matches.get_one("motion").copied();
        if motion.is_some() && query.is_search() {
            let query = query.name();
            return Err(format!(
                "--motion has no effect on --query {query}, whose boxes are still"
            ));
        }

        let names: Vec<String> = many(&matches, "layout");
        let is_chosen = |layout: &Layout| {
            let group = if Layout::STANDARD.contains(layout) { "standard" } else { "awkward" };
            names.iter().any(|name| name == layout.name() || name == group)
        };
        let scene = |layout| Scene {
            layout,
            density: one(&matches, "density"),
            size_spread: one(&matches, "size-spread"),
            motion,
            seed: one(&matches, "seed"),
        };
        let (svg, csv) = (one(&matches, "svg"), matches.get_one("csv").cloned());
        if csv.as_ref() == Some(&svg) {
            return Err("--svg and --csv name the same file".into());
        }
        Ok(Self {
            counts,
            scenes: Layout::all().filter(is_chosen).map(scene).collect(),
            query,
            contenders: contenders(query, &many(&matches, "only"))?,
            patience: Duration::from_secs_f32(one(&matches, "patience")),
            svg,
            csv,
        })
    }
}

fn command() -> Command {
    let flag = |name: &'static str, value: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(value).help(help).allow_negative_numbers(true)
    };
    let layouts =
        Layout::all().map(|layout| PossibleValue::new(layout.name()).help(layout.description()));
    let groups = [
        PossibleValue::new("standard").help("the first six"),
        PossibleValue::new("awkward").help("all the others"),
    ];
    Command::new("compare")
        .about("Describe your scene, and see which broad phase suits it.")
        .after_help(format!(
            "Lengths are in sides of an ordinary box. A scene may have up to {} boxes and {} pairs.\n\
             Build with `--features peers` to add broccoli, parry2d, rstar and static_aabb2d_index.",
            grouped(MAX_COUNT),
            grouped(MAX_PAIRS),
        ))
        .args([
            flag("counts", "N,N", "Numbers of boxes")
                .value_delimiter(',')
                .value_parser(count)
                .default_value("100,1000,10000,100000"),
            flag("layout", "NAME,NAME", "How the boxes lie")
                .value_delimiter(',')
                .value_parser(PossibleValuesParser::new(layouts.chain(groups)))
                .default_value("uniform"),
            flag("density", "TIMES", "How crowded they are, against the layout's own density")
                .value_parser(number(0.000_1..=10_000.0))
                .default_value("1"),
            flag("size-spread", "RATIO", "Scale the boxes at random: the largest over the smallest")
                .value_parser(number(1.0..=10_000.0))
                .default_value("1"),
            flag("motion", "LENGTH", "How far each moves in a frame [default: a new scene each frame]")
                .value_parser(number(0.0..=10.0)),
            flag("query", "KIND", "What to ask in each frame")
                .value_parser(Query::ALL.map(Query::name))
                .default_value("pairs"),
            flag("only", "NAME,NAME", "Time only these options").value_delimiter(','),
            flag("patience", "SECONDS", "Skip an option that would take longer than this a frame")
                .value_parser(number(0.001..=600.0))
                .default_value("1"),
            flag("seed", "N", "Seeds the scene").value_parser(value_parser!(u64)).default_value("0"),
            flag("svg", "FILE", "Where to draw time against count")
                .value_parser(value_parser!(PathBuf))
                .default_value("compare.svg"),
            flag("csv", "FILE", "Also write the results here").value_parser(value_parser!(PathBuf)),
        ])
}

fn contenders(query: Query, only: &[String]) -> Result<Vec<Contender>, String> {
    let mut all = Contender::all(query);
    let is_named =
        |contender: &Contender, name: &str| contender.name.eq_ignore_ascii_case(name.trim());
    if let Some(name) = only.iter().find(|name| !all.iter().any(|known| is_named(known, name))) {
        let known = all.iter().map(|known| known.name).collect::<Vec<_>>().join(", ");
        let hint =
            if cfg!(feature = "peers") { "" } else { " (other crates need --features peers)" };
        return Err(format!("--only: there is no option '{name}' among {known}{hint}"));
    }
    all.retain(|contender| only.is_empty() || only.iter().any(|name| is_named(contender, name)));
    Ok(all)
}

fn count(text: &str) -> Result<usize, String> {
    // In `10,000` the comma would make two counts, and the second gives that away.
    let digits = text.trim().replace('_', "");
    let count =
        digits.parse().ok().filter(|n| (2..=MAX_COUNT).contains(n) && !digits.starts_with('0'));
    count.ok_or(format!("expected a whole number from 2 to {MAX_COUNT}; commas go between counts"))
}

fn number(range: RangeInclusive<f32>) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or(format!("expected a number from {} to {}", range.start(), range.end()))
    }
}

fn one<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> T {
    matches.get_one(name).cloned().expect("the flag has a default")
}

fn many<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Vec<T> {
    matches.get_many(name).into_iter().flatten().cloned().collect()
}
