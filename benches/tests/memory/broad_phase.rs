use carom_benches::broad_phase::{Contender, Layout, Query, Scene, Workload};
use carom_dynamics::broad_phase;
use carom_geometry::prelude::*;

use crate::peak_bytes;

pub(crate) fn memory_is_reused_and_in_proportion_to_the_boxes() {
    let pairs = &mut Vec::with_capacity(1 << 21);
    let ours: Vec<_> = Contender::all(Query::Pairs).into_iter().filter(|c| !c.is_peer()).collect();
    let grid_sweep = ours.iter().find(|contender| contender.name == "GridSweep").unwrap();

    for layout in Layout::all() {
        for count in [1_000, 20_000] {
            let workload = Workload::new(&layout.into(), Query::Pairs, count);
            let mut run = grid_sweep.runner(&workload);
            let bytes = peak_bytes(|| (0..10).for_each(|_| run(pairs)));
            assert!(bytes <= 100 * count, "{layout:?}: {bytes} bytes for {count} boxes");
        }
    }

    // One frame warms GridSweep up for as long as the boxes only move.
    for (layout, count) in [(Layout::Uniform, 20), (Layout::Packed, 100), (Layout::Packed, 5_000)] {
        let workload =
            Workload::new(&Scene { motion: Some(0.3), ..layout.into() }, Query::Pairs, count);
        let mut run = grid_sweep.runner(&workload);
        run(pairs);
        assert_eq!(peak_bytes(|| (0..100).for_each(|_| run(pairs))), 0, "{layout:?}, {count}");
    }

    // The others grow to fit, and then allocate nothing for frames that they have seen.
    let workload = Workload::brief(&Layout::Giants.into(), Query::Pairs, 1_000);
    for contender in &ours {
        let mut run = contender.runner(&workload);
        (0..2).for_each(|_| run(pairs));
        assert_eq!(peak_bytes(|| (0..4).for_each(|_| run(pairs))), 0, "{}", contender.name);
    }

    let unit = |i: u16| Aabb::from_center(vec2(f32::from(i % 70), f32::from(i / 70)), Vec2::ONE);
    let mut boxes: Vec<Aabb> = (0..5_000).map(unit).collect();
    for reach in [1e6, 1e30, f32::MAX, f32::INFINITY, f32::NAN] {
        boxes.extend([Aabb { min: Vec2::splat(-reach), max: Vec2::splat(reach) }; 10]);
        boxes.push(Aabb { min: Vec2::splat(reach), max: Vec2::splat(reach) });
    }
    for mut phase in broad_phase::all() {
        let bytes = peak_bytes(|| phase.update(&boxes));
        assert!(bytes <= 150 * boxes.len(), "{}: {bytes} bytes with giants", phase.name());
    }
}
