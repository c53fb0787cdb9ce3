//! One thread against two.

use std::io;

use carom_benches::report::duration;
use carom_benches::world::{Contender, STEPS};

use crate::flags::Flags;
use crate::{print, row};

/// Does `work` with this many threads for `World` to use.
pub(crate) fn on<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.expect("the system should start a thread").install(work)
}

pub(crate) fn table(flags: &Flags) -> io::Result<()> {
    let mut rows = vec![row(["Scene", "Bodies", "One thread", "Two", "Gain", "Same result"])];
    for case in flags.cases(&[100, 10_000, 100_000]) {
        let scene = case.scene();
        let run = || {
            let mut world = Contender::CAROM.load(&scene);
            let step = world.run(STEPS) / STEPS as f64;
            (step, (0..case.count).map(|body| world.state(body)).collect::<Vec<_>>())
        };
        let [(one, expected), (two, result)] = [1, 2].map(|threads| on(threads, run));
        let gain = format!("{:.2}×", one / two);
        let same = if result == expected { "✓" } else { "✗" };
        rows.push([case.cells(), row([&duration(one), &duration(two), &gain, same])].concat());
    }
    print("Carom's mean step with the feature `parallel`", &rows)
}
