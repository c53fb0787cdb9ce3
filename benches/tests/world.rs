//! The standard scenes are what they claim to be, and `World` meets their quality limits.

use carom_benches::world::{Contender, Quality, STEPS, Standard, Surroundings};
use carom_geometry::prelude::*;

fn assert_meets_the_limits(standard: Standard) {
    let scene = standard.scene(1_000, 0);
    let mut world = Contender::CAROM.load(&scene);
    world.run(STEPS);
    let quality = Quality::of(&scene, &*world);
    let faults = quality.faults(standard, standard.box2d_overlap());
    assert!(faults.is_empty(), "{faults:?} in {quality:?}");
}

#[test]
fn a_pile_rests_with_little_overlap() {
    assert_meets_the_limits(Standard::Pile);
}

#[test]
fn gravel_rests_with_little_overlap() {
    assert_meets_the_limits(Standard::Gravel);
}

#[test]
fn a_gas_keeps_its_energy() {
    assert_meets_the_limits(Standard::Gas);
}

#[test]
fn crates_rest_with_little_overlap() {
    assert_meets_the_limits(Standard::Crates);
}

#[test]
fn pyramids_stand() {
    assert_meets_the_limits(Standard::Pyramids);
}

#[test]
fn scenes_start_with_the_count_asked_for_apart_and_in_the_bin() {
    for standard in Standard::ALL {
        for count in [1, 20, 211, 1_001] {
            let scene = standard.scene(count, 7);
            assert_eq!(scene.pieces.iter().filter(|piece| piece.moves()).count(), count);
            let quality = Quality::of(&scene, &*Contender::CAROM.load(&scene));
            assert_eq!((quality.overlap.max, quality.outside), (0.0, 0), "{standard:?} {count}");
        }
    }
}

#[test]
fn a_bad_run_is_found_out() {
    let scene = Standard::Gas.scene(4, 0);
    let mut world = Contender::CAROM.load(&scene);
    world.teleport(0, scene.pieces[1].position + vec2(0.0, 0.5));
    world.teleport(2, vec2(-9.0, 0.0));
    world.set_velocity(3, Vec2::ZERO);
    let quality = Quality::of(&scene, &*world);
    assert_eq!((quality.overlap.mean, quality.outside), (1.0, 1));
    let faults = |standard| quality.faults(standard, Standard::Gas.box2d_overlap());
    assert_eq!(faults(Standard::Gas), ["mean overlap", "max overlap", "outside", "energy"]);
    assert_eq!(faults(Standard::Pyramids)[3..], ["speed", "drift"]);
}

#[test]
fn only_the_balls_stay_awake_in_an_idle_world() {
    for surroundings in [Surroundings::Sleepers(500), Surroundings::Tiles(2_000)] {
        let mut world = Contender::CAROM.load(&surroundings.scene(0));
        world.run(120);
        assert_eq!(world.awake_count(), Surroundings::BALLS, "{surroundings:?}");
    }
}
