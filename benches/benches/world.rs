//! Times whole runs of the standard scenes, at 1,000 bodies; `CAROM_BENCH=full` adds 10,000.
//! Throughput is in steps a second.

use std::time::Duration;

use carom_benches::world::{Contender, Quality, STEPS, Standard};
use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};

fn run(contender: &Contender, standard: Standard, count: usize) -> Duration {
    let scene = standard.scene(count, 0);
    let mut world = contender.load(&scene);
    let seconds = world.run(STEPS);
    let faults = Quality::of(&scene, &*world).faults(standard, standard.box2d_overlap());
    assert!(contender.is_peer() || faults.is_empty(), "{standard:?} at {count}: {faults:?}");
    Duration::from_secs_f64(seconds)
}

fn main() {
    let is_full = std::env::var("CAROM_BENCH").is_ok_and(|value| value == "full");
    // A run is long, so the fewest samples that criterion allows, of one run each, are enough.
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(2_000)
        .warm_up_time(Duration::from_millis(1))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    for standard in Standard::ALL {
        let mut group = criterion.benchmark_group(format!("world/{}", standard.name()));
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(STEPS as u64));
        for &count in if is_full { &[1_000, 10_000][..] } else { &[1_000] } {
            // Rapier is the slower peer, and alone would double the time.
            for contender in Contender::ALL.iter().filter(|it| is_full || it.name != "Rapier") {
                group.bench_function(BenchmarkId::new(contender.name, count), |bencher| {
                    bencher.iter_custom(|runs| {
                        (0..runs).map(|_| run(contender, standard, count)).sum()
                    });
                });
            }
        }
    }
    criterion.final_summary();
}
