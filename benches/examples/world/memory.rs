//! What a world holds, and what a step allocates.

use std::io;

use carom_benches::report::grouped;
use carom_benches::world::{Contender, STEPS, Scene};
use peak_alloc::PeakAlloc;

use crate::flags::Flags;
use crate::{print, row};

#[global_allocator]
pub(crate) static HEAP: PeakAlloc = PeakAlloc;

const WATCHED_STEPS: usize = 60;

pub(crate) fn table(flags: &Flags) -> io::Result<()> {
    let names = flags.contenders.iter().map(|contender| contender.name.into()).collect();
    let mut rows =
        vec![[row(["Scene", "Bodies"]), names, row(["Carom's steps that allocate"])].concat()];
    for case in flags.cases(&[10_000]) {
        let (scene, mut cells, mut allocating) = (case.scene(), case.cells(), String::new());
        for contender in &flags.contenders {
            let (bytes, steps) = measure(contender, &scene);
            cells.push(grouped(bytes / case.count));
            if !contender.is_peer() {
                allocating = format!("{steps} of {WATCHED_STEPS}");
            }
        }
        rows.push([cells, vec![allocating]].concat());
    }
    print(&format!("Bytes for each body after {STEPS} steps, and allocation from then on"), &rows)
}

/// The bytes held after a run, and how many of the next steps raise the heap above its level.
fn measure(contender: &Contender, scene: &Scene) -> (usize, usize) {
    let before = HEAP.current_usage();
    let mut world = contender.load(scene);
    world.run(STEPS);
    let bytes = HEAP.current_usage() - before + world.foreign_bytes();
    let allocates = |_: &usize| {
        let level = HEAP.current_usage();
        HEAP.reset_peak_usage();
        world.run(1);
        HEAP.peak_usage() > level
    };
    (bytes, (0..WATCHED_STEPS).filter(allocates).count())
}
