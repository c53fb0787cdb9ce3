//! Times the geometry queries. With `--table [FILTER]`, prints the tables of docs/geometry.md.
//! `CAROM_BENCH=full` adds the shapes of 10,000 vertices or parts to the criterion run.

use std::time::Duration;

use carom_benches::geometry::{Cell, Race, print_tables};
use criterion::{Criterion, SamplingMode, Throughput};

fn bench(criterion: &mut Criterion, cell: &Cell) {
    let mut group = criterion.benchmark_group(format!("geometry/{}", cell.name()));
    let mut race = (cell.prepare)();
    race.check(&cell.name());
    let Race { calls, mut carom, peer } = race;
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(calls as u64));
    group.bench_function("carom", |bencher| bencher.iter(&mut carom));
    if let Some(mut peer) = peer {
        group.bench_function("parry2d", |bencher| bencher.iter(&mut peer));
    }
}

fn main() {
    let mut arguments = std::env::args().filter(|argument| argument != "--bench");
    if arguments.any(|argument| argument == "--table") {
        return print_tables(&arguments.next().unwrap_or_default());
    }
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(2_000)
        .warm_up_time(Duration::from_millis(20))
        .measurement_time(Duration::from_millis(100))
        .configure_from_args();
    let is_full = std::env::var("CAROM_BENCH").is_ok_and(|value| value == "full");
    for cell in Cell::all().iter().filter(|cell| is_full || !cell.row.contains("10000")) {
        bench(&mut criterion, cell);
    }
    criterion.final_summary();
}
