//! The command line.

use carom_benches::world::{Contender, Scene, Standard, Trial};
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::{TABLES, Table};

pub(crate) struct Flags {
    pub(crate) tables: Vec<Table>,
    pub(crate) contenders: Vec<Contender>,
    /// The same for `suite`, `joints` and `games`, which leave out Rapier unless it is named.
    pub(crate) trial_contenders: Vec<Contender>,
    pub(crate) seed: u64,
    pub(crate) shows_stages: bool,
    /// A part of the name of each row of `stalls`, `calls` and `steps` to run.
    pub(crate) work: String,
    scenes: Vec<Standard>,
    trials: Vec<Trial>,
    counts: Option<Vec<usize>>,
}

/// One standard scene at one size.
#[derive(Clone, Copy)]
pub(crate) struct Case {
    pub(crate) standard: Standard,
    pub(crate) count: usize,
    pub(crate) seed: u64,
}

impl Case {
    pub(crate) fn scene(self) -> Scene {
        self.standard.scene(self.count, self.seed)
    }

    /// The first two cells of its row.
    pub(crate) fn cells(self) -> Vec<String> {
        vec![self.standard.name().into(), carom_benches::report::grouped(self.count)]
    }
}

impl Flags {
    /// Exits with a message if the flags make no sense, or if they ask for help.
    pub(crate) fn parse() -> Self {
        let matches = command().get_matches();
        let scenes = chosen(&matches, "scenes", &Standard::ALL, |standard| standard.name());
        let mut tables = chosen(&matches, "tables", TABLES, |table| table.0);
        if !matches.contains_id("tables") {
            let names_a_standard = matches.contains_id("scenes") && !scenes.is_empty();
            tables.retain(|&(name, ..)| {
                matches!(name, "suite" | "joints" | "games")
                    || (name == "speed" && names_a_standard)
            });
        }
        let contenders = chosen(&matches, "engines", Contender::ALL, |contender| contender.name);
        let mut trial_contenders = contenders.clone();
        trial_contenders.retain(|it| matches.contains_id("engines") || it.name != "Rapier");
        Self {
            tables,
            contenders,
            trial_contenders,
            seed: *matches.get_one("seed").expect("it has a default"),
            shows_stages: matches.get_flag("stages"),
            work: matches.get_one("work").cloned().unwrap_or_default(),
            scenes,
            trials: chosen(&matches, "scenes", &Trial::all(), |trial| trial.name),
            counts: matches.get_many("counts").map(|counts| counts.copied().collect()),
        }
    }

    /// Those of `group` that were chosen.
    pub(crate) fn trials(&self, group: &[Trial]) -> Vec<Trial> {
        let is_chosen = |trial: &&Trial| self.trials.iter().any(|it| it.name == trial.name);
        group.iter().filter(is_chosen).copied().collect()
    }

    /// The counts that were asked for, or else a table's `usual` ones.
    pub(crate) fn counts<'a>(&'a self, usual: &'a [usize]) -> &'a [usize] {
        self.counts.as_deref().unwrap_or(usual)
    }

    /// Each chosen scene at each of [`Self::counts`].
    pub(crate) fn cases(&self, usual: &[usize]) -> Vec<Case> {
        let (counts, seed) = (self.counts(usual), self.seed);
        let sizes = |&standard| counts.iter().map(move |&count| Case { standard, count, seed });
        self.scenes.iter().flat_map(sizes).collect()
    }
}

fn command() -> Command {
    let list = |name: &'static str, help: &'static str| {
        let flag = Arg::new(name).long(name).help(help);
        flag.value_name("NAME,NAME").value_delimiter(',').ignore_case(true)
    };
    let tables = TABLES.iter().map(|&(name, help, _)| PossibleValue::new(name).help(help));
    let engines = Contender::ALL.iter().map(|contender| contender.name);
    let trials = Trial::all().into_iter().map(|trial| trial.name);
    let scenes = trials.chain(Standard::ALL.map(Standard::name));
    Command::new("world")
        .about("Time Carom's World beside Box2D and Rapier, on one thread.")
        .after_help(
            "`--features peers` adds the peers, and `--features parallel` the table `threads`.",
        )
        .args([
            list(
                "tables",
                "What to measure [default: suite,joints,games, and speed if --scenes needs it]",
            )
            .value_parser(PossibleValuesParser::new(tables)),
            list("scenes", "Only these scenes").value_parser(PossibleValuesParser::new(scenes)),
            list("engines", "Only these engines; the default tables time Rapier only if named")
                .value_parser(PossibleValuesParser::new(engines)),
            list(
                "counts",
                "Numbers of bodies, in place of each table's own (not the default ones)",
            )
            .value_name("N,N")
            .value_parser(RangedU64ValueParser::<usize>::new().range(1..=1_000_000)),
            (Arg::new("seed").long("seed").value_name("N").help("Seeds the scenes"))
                .value_parser(value_parser!(u64))
                .default_value("0"),
            (Arg::new("work").long("work").value_name("WORD"))
                .help("Only the rows of stalls, calls and steps that have this word"),
            (Arg::new("stages").long("stages").action(ArgAction::SetTrue)).help(
                "Add Carom's time by stage to the default tables, speed, small, idle and growth",
            ),
        ])
}

/// The items that a flag names, or all of them if it is absent.
fn chosen<T: Copy>(matches: &ArgMatches, flag: &str, all: &[T], name: fn(&T) -> &str) -> Vec<T> {
    let is_chosen = |item: &&T| {
        let names = matches.get_many::<String>(flag);
        names.is_none_or(|mut names| names.any(|given| given.eq_ignore_ascii_case(name(item))))
    };
    all.iter().filter(is_chosen).copied().collect()
}
