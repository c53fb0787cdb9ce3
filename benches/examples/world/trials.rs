//! The tables `suite`, `joints` and `games`: one run of each scene, with every step timed.

use std::io::{self, Write};

use carom_benches::report::{duration, grouped};
use carom_benches::world::{
    Carom, Contender, GAMES, JOINTS, Outcome, SUITE, Scene, TOO_FAST, Trial,
};

use crate::flags::Flags;
use crate::{print, race, row, stages};

/// A heading, and how to fill its column for one engine.
type Measure = (&'static str, fn(&Outcome) -> String);

const MEASURES: [Measure; 3] = [
    ("longest", |outcome| duration(outcome.times.longest())),
    ("overlap", |outcome| format!("{:.2} mm", 1e3 * outcome.penetration.mean())),
    ("outside", |outcome| grouped(outcome.outside)),
];

const JOINT_ERROR: Measure =
    ("joint error", |outcome| format!("{:.3} mm", 1e3 * outcome.joint_error.mean()));

pub(crate) fn suite(flags: &Flags) -> io::Result<()> {
    table(flags, "The scenes of Erin Catto's benchmark for Box2D", SUITE, &MEASURES)
}

pub(crate) fn joints(flags: &Flags) -> io::Result<()> {
    table(flags, "Scenes with joints", JOINTS, &[&MEASURES[..], &[JOINT_ERROR]].concat())
}

pub(crate) fn games(flags: &Flags) -> io::Result<()> {
    table(flags, "Scenes the size of a game", GAMES, &MEASURES)?;
    table(
        flags,
        "Listed apart, since Box2D lets these bodies pass through each other",
        TOO_FAST,
        &MEASURES,
    )
}

fn table(flags: &Flags, title: &str, group: &[Trial], measures: &[Measure]) -> io::Result<()> {
    let (trials, contenders) = (flags.trials(group), &flags.trial_contenders);
    let (mut rows, mut leads) = (vec![header(contenders, measures)], Vec::new());
    for trial in &trials {
        let scene = trial.scene(flags.seed);
        let outcomes = trial.race(&scene, contenders);
        let means: Vec<_> = outcomes.iter().map(|outcome| outcome.times.mean()).collect();
        let mut cells = [first_cells(trial, &scene), race::cells(contenders, &means)].concat();
        cells.extend(measures.iter().flat_map(|(_, cell)| outcomes.iter().map(cell)));
        cells.extend(
            yardstick(contenders).map(|box2d| race::verdict(&outcomes[0].faults(&outcomes[box2d]))),
        );
        rows.push(cells);
        leads.extend(race::lead(contenders, &means).map(|lead| (trial.name, lead)));
    }
    print(&format!("{title}: the mean step, in thread CPU time"), &rows)?;
    summarize(&leads)?;
    let runs = trials.iter().map(|trial| {
        let scene = trial.scene(flags.seed);
        (first_cells(trial, &scene), Carom::load(&scene).time_stages(trial.steps, trial.script))
    });
    stages::table(flags, runs)
}

fn header(contenders: &[Contender], measures: &[Measure]) -> Vec<String> {
    let mut cells = race::header(&["Scene", "Bodies"], contenders);
    for (measure, _) in measures {
        cells.extend(contenders.iter().map(|contender| format!("{} {measure}", contender.name)));
    }
    cells.extend(yardstick(contenders).map(|_| "Limits".into()));
    cells
}

fn first_cells(trial: &Trial, scene: &Scene) -> Vec<String> {
    row([trial.name, &grouped(trial.most_bodies(scene))])
}

/// Box2D's place among the contenders, if both it and Carom are there.
fn yardstick(contenders: &[Contender]) -> Option<usize> {
    contenders.iter().position(Contender::is_box2d).filter(|_| !contenders[0].is_peer())
}

fn summarize(leads: &[(&str, f64)]) -> io::Result<()> {
    let Some((name, least)) = leads.iter().min_by(|a, b| a.1.total_cmp(&b.1)) else {
        return Ok(());
    };
    let mean = (leads.iter().map(|(_, lead)| lead.ln()).sum::<f64>() / leads.len() as f64).exp();
    writeln!(io::stdout(), "Carom's lead: geometric mean {mean:.2}×, least {least:.2}× ({name})\n")
}
