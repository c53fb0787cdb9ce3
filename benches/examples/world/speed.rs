//! The tables that time whole runs.

use std::io;

use carom_benches::report::{duration, grouped};
use carom_benches::world::{
    Carom, Contender, Engine, Quality, STEPS, Scene, Standard, Surroundings, Trial,
};

use crate::flags::{Case, Flags};
use crate::{Rows, print, race, row, stages};

pub(crate) fn standard(flags: &Flags) -> io::Result<()> {
    let cases = flags.cases(&[1_000, 10_000]);
    let mut times = vec![race::header(&["Scene", "Bodies"], &flags.contenders)];
    let measures = ["Mean overlap", "Max overlap", "Outside", "RMS speed", "Drift", "Energy"];
    let mut qualities =
        vec![[row(["Scene", "Bodies", "Engine"]), row(measures), row(["Limits"])].concat()];
    for case in &cases {
        let scene = case.scene();
        let mut worlds = race::load(&flags.contenders, &scene);
        times
            .push([case.cells(), race::cells(&flags.contenders, &race::run(&mut worlds))].concat());
        let measured: Vec<_> = worlds.iter().map(|world| Quality::of(&scene, &**world)).collect();
        qualities.extend(quality_rows(case, &flags.contenders, &measured));
    }
    print(&format!("The mean time of {STEPS} steps, from the drop to rest"), &times)?;
    print("Quality after the last step (overlap between circles, over their radius)", &qualities)?;
    by_stage(flags, 0, cases.iter().map(|case| (case.cells(), case.scene())))
}

fn quality_rows(case: &Case, contenders: &[Contender], measured: &[Quality]) -> Rows {
    let box2d = contenders.iter().position(Contender::is_box2d);
    let yardstick = box2d.map_or(case.standard.box2d_overlap(), |box2d| measured[box2d].overlap);
    let (is_gas, has_circles) =
        (case.standard == Standard::Gas, case.standard != Standard::Pyramids);
    let only_if = |applies: bool, cell: String| if applies { cell } else { String::new() };
    let rows = contenders.iter().zip(measured).map(|(contender, quality)| {
        let faults = quality.faults(case.standard, yardstick);
        let cells = vec![
            contender.name.into(),
            only_if(has_circles, format!("{:.2}%", 100.0 * quality.overlap.mean)),
            only_if(has_circles, format!("{:.1}%", 100.0 * quality.overlap.max)),
            quality.outside.to_string(),
            only_if(!is_gas, format!("{:.4}", quality.speed)),
            only_if(!has_circles, format!("{:.3}", quality.drift)),
            only_if(is_gas, format!("{:.2}%", 100.0 * quality.energy)),
            race::verdict(&faults),
        ];
        [case.cells(), cells].concat()
    });
    rows.collect()
}

pub(crate) fn small(flags: &Flags) -> io::Result<()> {
    const RUNS: u64 = 9;
    let cases = flags.cases(&[20, 50, 100]);
    let mut rows = vec![race::header(&["Scene", "Bodies"], &flags.contenders)];
    for &case in &cases {
        let scenes =
            (0..RUNS).map(|run| Case { seed: case.seed.wrapping_add(run), ..case }.scene());
        let races = scenes.map(|scene| race::run(&mut race::load(&flags.contenders, &scene)));
        rows.push([case.cells(), race::cells(&flags.contenders, &race::median(races))].concat());
    }
    print(
        &format!("A step of a small world: the median of {RUNS} runs, each with its own seed"),
        &rows,
    )?;
    by_stage(flags, 0, cases.iter().map(|case| (case.cells(), case.scene())))
}

pub(crate) fn idle(flags: &Flags) -> io::Result<()> {
    const STEPS_TO_FALL_ASLEEP: usize = 120;
    let cases = [
        ("nothing", Surroundings::Nothing),
        ("10,000 sleepers", Surroundings::Sleepers(10_000)),
        ("100,000 fixed tiles", Surroundings::Tiles(100_000)),
    ];
    let cases = cases.map(|(name, surroundings)| {
        let scene = surroundings.scene(flags.seed);
        (row([name, &grouped(scene.pieces.len())]), scene)
    });
    let mut rows =
        vec![[race::header(&["Among", "Bodies"], &flags.contenders), row(["Awake"])].concat()];
    for (cells, scene) in &cases {
        let mut worlds = race::load(&flags.contenders, scene);
        for world in &mut worlds {
            world.run(STEPS_TO_FALL_ASLEEP);
        }
        let times = race::cells(&flags.contenders, &race::run(&mut worlds));
        let awake: Vec<_> = worlds.iter().map(|world| world.awake_count().to_string()).collect();
        rows.push([cells.clone(), times, vec![awake.join(", ")]].concat());
    }
    print(&format!("A step of {} bouncing balls, with sleep on", Surroundings::BALLS), &rows)?;
    by_stage(flags, STEPS_TO_FALL_ASLEEP, cases.into_iter())
}

pub(crate) fn growth(flags: &Flags) -> io::Result<()> {
    let cases = flags.cases(&[10_000, 100_000]);
    let mut rows = vec![row(["Scene", "Bodies", "A step", "A body", "Growth"])];
    for sizes in cases.chunk_by(|a, b| a.standard == b.standard) {
        let mut worlds = sizes.iter().map(|case| Contender::CAROM.load(&case.scene())).collect();
        let mut first = None;
        for (case, step) in sizes.iter().zip(race::run(&mut worlds)) {
            let body = step / case.count as f64;
            let growth = format!("{:.2}×", body / *first.get_or_insert(body));
            rows.push([case.cells(), vec![duration(step), duration(body), growth]].concat());
        }
    }
    print("How Carom's time for each body grows with their number", &rows)?;
    by_stage(flags, 0, cases.iter().map(|case| (case.cells(), case.scene())))
}

fn by_stage(
    flags: &Flags,
    untimed_steps: usize,
    cases: impl Iterator<Item = (Vec<String>, Scene)>,
) -> io::Result<()> {
    let runs = cases.map(|(cells, scene)| {
        let mut carom = Carom::load(&scene);
        carom.run(untimed_steps);
        (cells, carom.time_stages(STEPS, Trial::NO_SCRIPT))
    });
    stages::table(flags, runs)
}
