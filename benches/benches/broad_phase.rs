//! Times the broad phases. `CAROM_BENCH=full` adds every option, layout and query.

use std::cell::LazyCell;
use std::time::Duration;

use carom_benches::broad_phase::{Contender, Digest, Layout, Query, Workload};
use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};

/// Whether a case is worth its time: the quadratic ones never are, once they get large.
fn is_selected(is_full: bool, contender: &Contender, query: Query, count: usize) -> bool {
    match contender.name {
        "BruteForce" => count <= 1_000,
        _ if is_full => true,
        "GridSweep" | "broccoli" => query == Query::Pairs || count == 10_000,
        _ => count == 10_000,
    }
}

fn bench(criterion: &mut Criterion, is_full: bool, query: Query, layout: Layout) {
    let mut group = criterion.benchmark_group(format!("{}/{}", query.name(), layout.name()));
    group.sampling_mode(SamplingMode::Flat);
    for count in [100, 1_000, 10_000, 100_000, 1_000_000] {
        // Lazy, so that a case which the command line filters out costs nothing.
        let workload = LazyCell::new(|| Workload::new(&layout.into(), query, count));
        let mut expected = None;
        group.throughput(Throughput::Elements(query.items_per_frame(count) as u64));
        for contender in Contender::all(query) {
            if !is_selected(is_full, &contender, query, count) {
                continue;
            }
            let mut warm = None;
            group.bench_function(BenchmarkId::new(contender.name, count), |bencher| {
                let (run, pairs) = warm.get_or_insert_with(|| {
                    let (mut run, mut pairs) = (contender.runner(&workload), Vec::new());
                    run(&mut pairs);
                    let digest = Digest::of(&pairs);
                    assert_eq!(digest, *expected.get_or_insert(digest), "{}", contender.name);
                    (run, pairs)
                });
                bencher.iter(|| run(pairs));
            });
        }
    }
}

fn main() {
    let is_full = std::env::var("CAROM_BENCH").is_ok_and(|value| value == "full");
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(2_000)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400))
        .configure_from_args();
    for layout in Layout::all().filter(|layout| is_full || Layout::STANDARD.contains(layout)) {
        for query in Query::ALL {
            if is_full || query == Query::Pairs || layout == Layout::Uniform {
                bench(&mut criterion, is_full, query, layout);
            }
        }
    }
    criterion.final_summary();
}
