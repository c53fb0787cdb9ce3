//! Every option, and `GridSweep` at every SIMD level, against testing each box in turn.

mod scenes;

use carom_geometry::prelude::*;

use super::{BroadPhase, BruteForce, EVERYWHERE, GridSweep, NOTHING, all, is_finite};
use crate::simd::available_levels;
use scenes::{Dice, sized};

const SEEDS: u64 = 300;

fn grid_sweeps() -> impl Iterator<Item = Box<dyn BroadPhase>> {
    available_levels().into_iter().map(|level| Box::new(GridSweep::with_level(level)) as _)
}

fn options() -> Vec<Box<dyn BroadPhase>> {
    all().into_iter().chain(grid_sweeps().skip(1)).collect()
}

fn sorted<T: Ord + Copy>(list: &[T]) -> Vec<T> {
    let mut list = list.to_vec();
    list.sort_unstable();
    list
}

fn pairs_of(phase: &mut dyn BroadPhase, boxes: &[Aabb]) -> Vec<(u32, u32)> {
    let mut pairs = vec![(7, 7)];
    phase.update(boxes);
    phase.pairs(&mut pairs);
    pairs
}

fn indices_where(boxes: &[Aabb], test: impl Fn(&Aabb) -> bool) -> Vec<u32> {
    (0..).zip(boxes).filter(|(_, bounds)| test(bounds)).map(|(index, _)| index).collect()
}

/// Returns how many pairs there are.
#[track_caller]
fn check_pairs(options: &mut [Box<dyn BroadPhase>], boxes: &[Aabb], case: &str) -> usize {
    let expected = pairs_of(&mut BruteForce::default(), boxes);
    for phase in options {
        let pairs = sorted(&pairs_of(phase.as_mut(), boxes));
        let (name, found, wanted) = (phase.name(), pairs.len(), expected.len());
        assert!(pairs == expected, "{name}, {case}: {found} pairs for {wanted}");
    }
    expected.len()
}

/// Gives `check` each seeded scene, with all the options updated to it. They are reused from scene
/// to scene, so anything left over from the last one shows.
fn for_each_scene(mut check: impl FnMut(u64, &mut Dice, &[Aabb], &mut [Box<dyn BroadPhase>])) {
    let mut options = options();
    for seed in 0..SEEDS {
        let mut dice = Dice::new(seed);
        let boxes = dice.scene();
        options.iter_mut().for_each(|phase| phase.update(&boxes));
        check(seed, &mut dice, &boxes, &mut options);
    }
}

#[test]
fn boxes_that_only_touch_are_a_pair() {
    let corners = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(2.0, 1.0), vec2(3.001, 1.0)];
    let boxes = corners.map(|corner| sized(corner, Vec2::ONE));
    for mut phase in options() {
        assert_eq!(sorted(&pairs_of(phase.as_mut(), &boxes)), [(0, 1), (1, 2)], "{}", phase.name());
    }
}

#[test]
fn pairs_are_those_of_brute_force() {
    for_each_scene(|seed, _, boxes, options| {
        check_pairs(options, boxes, &format!("seed {seed}"));
    });
}

#[test]
fn pairs_stay_right_as_boxes_drift_jump_and_turn_to_nan() {
    let (mut options, mut dice) = (options(), Dice::new(1));
    let mut boxes = dice.uniform(500);
    for step in 0..120 {
        for bounds in &mut boxes {
            let drift = (dice.point() - 0.5) * 0.2;
            *bounds = Aabb { min: bounds.min + drift, max: bounds.max + drift };
        }
        let place = dice.below(20);
        match step % 8 {
            0 => boxes[place] = dice.spoiled(boxes[place]),
            4 => boxes[place] = sized(dice.point() * 40.0, Vec2::ONE),
            _ => {}
        }
        check_pairs(&mut options, &boxes, &format!("step {step}"));
    }
}

#[test]
fn two_sets_and_areas_meet_the_boxes_that_intersect_them() {
    for_each_scene(|seed, dice, boxes, options| {
        let mut areas: Vec<Aabb> = boxes.iter().copied().step_by(97).collect();
        for _ in 0..9 {
            let area = Aabb::new(dice.corner(boxes), dice.corner(boxes));
            areas.extend([area, dice.spoiled(area), Aabb { min: area.max, max: area.max }]);
        }
        let (mut expected, mut found) = (Vec::new(), vec![7]);
        for (j, area) in (0..).zip(&areas) {
            let inside = indices_where(boxes, |bounds| bounds.intersects(area));
            for phase in &*options {
                phase.query_area(area, &mut found);
                assert_eq!(sorted(&found), inside, "{}, seed {seed}, {area:?}", phase.name());
            }
            expected.extend(inside.iter().map(|&i| (i, j)));
        }
        expected.sort_unstable();
        let mut pairs = vec![(7, 7)];
        for phase in options {
            phase.pairs_with(&areas, &mut pairs);
            assert!(sorted(&pairs) == expected, "{}, seed {seed}", phase.name());
        }
    });
}

#[test]
fn rays_find_the_boxes_that_raycast_hits() {
    for_each_scene(|seed, dice, boxes, options| {
        let mut found = vec![7];
        for _ in 0..20 {
            let origin = dice.corner(boxes);
            let stretch = dice.pick(&[Vec2::ONE, Vec2::ONE, Vec2::X, Vec2::Y, Vec2::ZERO]);
            let motion = (dice.corner(boxes) - origin) * stretch * dice.pick(&[1.0, 0.1, 1e6]);
            let motion = motion.clamp(Vec2::MIN, Vec2::MAX);
            let expected = indices_where(boxes, |bounds| {
                bounds.min.cmple(bounds.max).all() && bounds.raycast(origin, motion).is_some()
            });
            for phase in &*options {
                phase.query_ray(origin, motion, &mut found);
                let name = phase.name();
                assert_eq!(sorted(&found), expected, "{name}, seed {seed}, {origin} by {motion}");
            }
        }
    });
}

#[test]
#[should_panic(expected = "a ray's motion must be finite, but is [NaN, 0]")]
fn a_ray_that_is_not_finite_is_refused() {
    GridSweep::default().query_ray(Vec2::ZERO, vec2(f32::NAN, 0.0), &mut Vec::new());
}

#[test]
fn grid_sweep_gives_one_order_at_every_level_whatever_it_held_before() {
    let mut sweeps: Vec<_> = grid_sweeps().collect();
    for seed in 0..SEEDS {
        let boxes = Dice::new(seed).scene();
        let expected = pairs_of(&mut GridSweep::default(), &boxes);
        for phase in &mut sweeps {
            assert!(pairs_of(phase.as_mut(), &boxes) == expected, "seed {seed}");
        }
    }
}

#[test]
fn before_any_update_there_is_nothing_to_find() {
    for phase in options() {
        let (mut pairs, mut between) = (vec![(7, 7)], vec![(7, 7)]);
        let (mut inside, mut hit) = (vec![7], vec![7]);
        phase.pairs(&mut pairs);
        phase.pairs_with(&[EVERYWHERE], &mut between);
        phase.query_area(&EVERYWHERE, &mut inside);
        phase.query_ray(Vec2::ZERO, Vec2::ONE, &mut hit);
        let counts = [pairs.len(), between.len(), inside.len(), hit.len(), phase.structure().len()];
        assert_eq!(counts, [0; 5], "{}", phase.name());
    }
}

#[test]
fn a_giant_pairs_with_all_of_ten_thousand() {
    let mut boxes = Dice::new(0).uniform(10_000);
    let without = check_pairs(&mut options(), &boxes, "no giant");
    boxes.push(Aabb::new([-1e6, -1e6], [1e6, 1e6]));
    assert_eq!(check_pairs(&mut options(), &boxes, "giant"), without + 10_000);
}

#[test]
fn extreme_scenes_have_the_pairs_that_counting_gives() {
    let unit = sized(Vec2::ZERO, Vec2::ONE);
    let line = |step: Vec2, size: Vec2| (0..2_000).map(|i| sized(step * i as f32, size)).collect();
    let far = |i: i32| sized(Vec2::splat(1e30) * (i % 2 * 2 - 1) as f32, Vec2::ONE);
    let cases: [(&str, Vec<Aabb>, usize); 9] = [
        ("no box", vec![], 0),
        ("one box", vec![unit], 0),
        ("points", line(Vec2::ONE, Vec2::ZERO), 0),
        ("one spot", vec![unit; 2_000], 2_000 * 1_999 / 2),
        ("one row", line(Vec2::X, Vec2::ONE), 1_999),
        ("one column", line(Vec2::Y, Vec2::ONE), 1_999),
        ("far away", (0..200).map(far).collect(), 100 * 99),
        ("infinite", vec![EVERYWHERE; 200], 200 * 199 / 2),
        ("NaN", [vec![NOTHING; 200], vec![EVERYWHERE, unit]].concat(), 1),
    ];
    for (case, boxes, count) in cases {
        assert_eq!(check_pairs(&mut options(), &boxes, case), count, "{case}");
    }
}

#[test]
fn a_dense_core_in_a_vast_halo_keeps_its_pairs() {
    let mut dice = Dice::new(0);
    let mut boxes = dice.uniform(2_000);
    for _ in 0..1_000 {
        let size = Vec2::splat(dice.pick(&[1.0, 1e7]));
        boxes.push(sized((dice.point() - 0.5) * 1e8, size));
    }
    assert!(check_pairs(&mut options(), &boxes, "halo") > 1_000);
}

/// Too many for brute force, but enough to need every pass of the radix sort.
#[test]
fn options_agree_on_a_large_scene_of_distant_clumps() {
    let mut dice = Dice::new(0);
    let mut boxes = Vec::new();
    for _ in 0..40 {
        let offset = dice.point() * 3e5;
        boxes.extend(dice.uniform(2_000).iter().map(|b| sized(b.min + offset, Vec2::ONE)));
    }
    let options = options().into_iter().skip(1);
    let mut answers = options.map(|mut phase| sorted(&pairs_of(phase.as_mut(), &boxes)));
    let first = answers.next().unwrap();
    assert!(first.len() > 30_000);
    assert!(answers.all(|pairs| pairs == first));
}

#[test]
fn structure_can_always_be_drawn() {
    for_each_scene(|seed, _, _, options| {
        for phase in options {
            assert!(phase.structure().iter().all(is_finite), "{}, seed {seed}", phase.name());
        }
    });
    let boxes = Dice::new(0).uniform(1_000);
    for phase in &mut all()[1..] {
        phase.update(&boxes);
        assert!((4..1_000).contains(&phase.structure().len()), "{}", phase.name());
    }
}
