//! One thread against two.

use std::io;

use carom_benches::report::duration;
use carom_benches::world::{Carom, Engine};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::flags::Flags;
use crate::{print, race, row};

/// This many threads, for `World` to use.
pub(crate) fn pool(threads: usize) -> ThreadPool {
    ThreadPoolBuilder::new().num_threads(threads).build().expect("the system should start a thread")
}

pub(crate) fn table(flags: &Flags) -> io::Result<()> {
    let mut rows = vec![row(["Scene", "Bodies", "One thread", "Two", "Gain", "Same result"])];
    for case in flags.cases(&[100, 10_000, 100_000]) {
        let (pools, scene) = ([1, 2].map(pool), case.scene());
        let mut worlds = [Carom::load(&scene), Carom::load(&scene)];
        let times =
            race::in_turns(2, |runner, steps| pools[runner].install(|| worlds[runner].run(steps)));
        let (one, two) = (times[0], times[1]);
        let gain = format!("{:.2}×", one / two);
        let is_same = (0..case.count).all(|body| worlds[0].state(body) == worlds[1].state(body));
        let same = if is_same { "✓" } else { "✗" };
        rows.push([case.cells(), row([&duration(one), &duration(two), &gain, same])].concat());
    }
    print("Carom's mean step with the feature `parallel`", &rows)
}
