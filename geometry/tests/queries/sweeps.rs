use carom_geometry::prelude::*;
use carom_geometry::sweep_first;

use crate::generate::{ALL_KINDS, CONVEX_KINDS, for_each_pair};
use crate::oracle::{closest_approach, dot, separation};
use crate::slack;

#[test]
fn a_sweep_stops_at_a_touch_and_never_passes_through() {
    for_each_pair(ALL_KINDS, 300, |a, b, scene| {
        let (motion, slack) = (scene.vector(6), slack(a, b));
        let hit = a.sweep(motion, b);
        let start = separation(a, Vec2::ZERO, b);
        if hit.is_some_and(|hit| hit.started_inside) {
            return assert!(start < 0.0 && hit.unwrap().t == 0.0, "{hit:?} from {start}");
        }
        let deepest = closest_approach(a, motion, hit.map_or(1.0, |hit| hit.t), b);
        assert!(deepest >= -2.0 * slack, "{motion} reaches {deepest} with {hit:?}");
        let Some(hit) = hit else { return };
        assert!((0.0..=1.0).contains(&hit.t) && hit.normal.is_normalized());
        assert!(hit.normal.dot(motion) < 0.0, "{motion} leaves {hit:?}");
        let gaps = [
            separation(a, motion * hit.t, b),
            separation(&dot(hit.point), Vec2::ZERO, b),
            separation(a, motion * hit.t, &dot(hit.point)),
        ];
        assert!(gaps.iter().all(|gap| gap.abs() <= 2.0 * slack), "{motion} {hit:?} {gaps:?}");
    });
}

#[test]
fn a_hit_would_have_led_to_penetration_and_its_normal_separates() {
    for_each_pair(CONVEX_KINDS, 400, |a, b, scene| {
        let motion = scene.vector(6);
        let Some(hit) = a.sweep(motion, b).filter(|hit| !hit.started_inside) else { return };
        let is_solid =
            a.area() + b.area() > 0.0 && !matches!(b, Shape::Segment(_) | Shape::Capsule(_));
        assert!(!is_solid || closest_approach(a, motion, hit.t + 1.0, b) < 0.0, "{motion} {hit:?}");
        let moved = a.translated(motion * hit.t);
        let overlap = b.shadow(hit.normal).max - moved.shadow(hit.normal).min;
        assert!(overlap.abs() <= 4.0 * slack(a, b), "{motion} {hit:?} {overlap}");
    });
}

#[test]
fn after_a_hit_the_mover_can_slide_or_leave_but_not_go_on() {
    for_each_pair(CONVEX_KINDS, 1_000, |a, b, scene| {
        let motion = scene.vector(6);
        let Some(hit) = a.sweep(motion, b).filter(|hit| !hit.started_inside) else { return };
        let moved = a.translated(motion * hit.t);
        if a.area() + b.area() > 0.0 && slack(&moved, b) >= slack(a, b) {
            assert_eq!(moved.sweep(-motion, b), None, "{motion} {hit:?}");
            assert_eq!(
                moved.sweep(motion.reject_from(hit.normal), b).filter(|h| h.started_inside),
                None
            );
            let again = moved.sweep(-hit.normal * motion.length(), b);
            assert!(again.is_none_or(|again| again.t * motion.length() <= 2.0 * slack(a, b)));
        }
    });
}

#[test]
fn swapping_mover_and_obstacle_gives_the_same_time() {
    for_each_pair(CONVEX_KINDS, 500, |a, b, scene| {
        let motion = scene.vector(6);
        if let Some((there, back)) = a.sweep(motion, b).zip(b.sweep(-motion, a)) {
            let closing = motion.dot(there.normal);
            assert!(((there.t - back.t) * closing).abs() <= 2.0 * slack(a, b));
        }
    });
}

#[track_caller]
fn assert_stops_at_a_touch(a: &Shape, motion: Vec2, b: &Shape) {
    let hit = a.sweep(motion, b).unwrap_or_else(|| panic!("{a:?} {motion} misses {b:?}"));
    let gap = separation(a, motion * hit.t, b);
    assert!(gap.abs() <= 2.0 * slack(a, b), "{a:?} {motion} stops {gap} from {b:?}");
    assert!(hit.normal.dot(motion) < 0.0, "{a:?} {motion} leaves {b:?} with {hit:?}");
}

#[test]
fn a_polygon_of_no_size_stops_at_the_end_of_a_segment() {
    let speck = Polygon::regular([-2.0, 1.0], 0.0, 11);
    let segment = Segment::new([2.0, -1.0], [0.0, -2.0]);
    assert_stops_at_a_touch(&speck.into(), vec2(6.0, -3.0), &segment.into());
}

/// From 1 down to about a millionth.
fn slight_slopes() -> impl Iterator<Item = f32> + Clone {
    (0..13).map(|power| 3.0_f32.powi(-power))
}

#[test]
fn a_thin_mover_that_grazes_the_end_of_a_segment_stops_there() {
    for slope in slight_slopes() {
        let (start, end) = (vec2(-2.0, -slope), vec2(2.0, slope));
        let arrow = Segment::new(start, start - end / 4.0);
        for mover in [dot(start), Polygon::regular(start, 0.0, 12).into(), arrow.into()] {
            for reach in [[1.0, 1.0], [-1.0, 1.0], [0.0, -1.0], [-1.0, 0.001], [1.0, -0.001]] {
                let segment = Shape::from(Segment::new(end, end + Vec2::from(reach)));
                for miss in [-0.5, 0.0, 0.5] {
                    let aside = end.normalize().perp() * miss * slack(&mover, &segment);
                    assert_stops_at_a_touch(&mover, (end - start + aside) * 2.0, &segment);
                }
            }
        }
    }
}

#[test]
fn a_thin_mover_already_past_the_end_of_a_segment_goes_on() {
    let segment = Segment::new([0.0, 0.0], [1.0, 1.0]);
    assert_eq!(dot(vec2(0.001, -2e-7)).sweep([1.0, 1e-4], &segment), None);

    let arrow = Segment::new([-0.001, 0.0], [-0.003, -0.002]);
    let ledge = Segment::new([-0.002, -0.001], [0.0, -0.001]);
    assert_eq!(arrow.sweep([0.004, 0.004], &ledge), None);
}

#[test]
fn needles_that_meet_tip_to_tip_stop_at_a_touch() {
    let needle = |tip: Vec2, back: Vec2, slope: f32| {
        let [left, right] = [slope, -slope].map(|slope| tip + back + back.perp() * slope);
        Shape::from(Polygon::new(&[tip, left, right]).unwrap())
    };
    for slope in slight_slopes().take(10) {
        for way in (0..50).map(|angle| Vec2::from_angle(angle as f32)) {
            let (start, end) = (vec2(0.3, 0.1), vec2(0.3, 0.1) + way * 1.7);
            let (mover, obstacle) = (needle(start, -way, slope), needle(end, way, slope));
            assert_stops_at_a_touch(&mover, way * 3.0, &obstacle);
        }
    }
}

#[test]
fn a_round_mover_that_skims_a_corner_stops_on_the_face_beyond() {
    let mover = Capsule::new([0.3732835, 2.6566014], [0.28632224, 1.4173274], 0.5067957);
    let spike = [[3.0274816, -0.05368924], [5.8504844, -1.1609538], [5.8944464, -1.0321404]];
    let motion = vec2(4.3572764, -1.4870768);
    assert_stops_at_a_touch(&mover.into(), motion, &crate::polygon(&spike).into());
}

#[test]
fn of_two_corners_that_tie_the_one_named_is_the_one_hit() {
    let mover = Aabb::new([0.0, 0.0], [1.0, 1.0]);
    let near = Aabb::new([2.0, 2.0], [3.0, 3.0]);
    let far = near.translated([0.0, 5e-7]);
    for obstacles in [[near, far], [far, near]] {
        let (index, hit) = sweep_first(&mover, [2.0, 2.0], obstacles).unwrap();
        assert_eq!((obstacles[index], hit.t), (near, 0.5));
    }
}

/// Each kind of mover, 16 wide, with its lowest point at the origin.
fn movers() -> [Shape; 5] {
    let square = Aabb::new([-8.0, 0.0], [8.0, 16.0]);
    [
        square.into(),
        Polygon::from(square).into(),
        Circle::new([0.0, 8.0], 8.0).into(),
        Capsule::new([0.0, 8.0], [0.0, 24.0], 8.0).into(),
        crate::polygon(&[[0.0, 0.0], [8.0, 8.0], [0.0, 16.0], [-8.0, 8.0]]).into(),
    ]
}

fn floor() -> impl Iterator<Item = Aabb> {
    (-2..40).map(|column| Aabb::from_corner([column as f32 * 16.0, -16.0], [16.0, 16.0]))
}

#[test]
fn sliding_along_flush_tiles_meets_no_seam_at_any_slope() {
    for (angle, position) in [0.0, 0.4, 2.0, -1.1].into_iter().zip([0.0, 0.3, 777.7, -9999.9]) {
        for pose in [Pose::new([position; 2], angle), Pose::new([position; 2], 0.0)] {
            let level = Compound::new(floor()).placed(pose);
            for mover in movers() {
                for step in 0..300 {
                    let mover = mover.translated([100.0 + step as f32, 0.0]).placed(pose);
                    for speed in [-90.0, 0.01, 7.3, 200.0] {
                        assert_eq!(mover.sweep(pose.rotation * speed, &level), None, "{mover:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn pressing_into_a_tile_floor_hits_only_its_top() {
    let level = Compound::new(floor());
    for mover in movers() {
        for (x, sunk) in (16..64).flat_map(|x| [0.0, 1e-6, -1e-6].map(|sunk| (x as f32, sunk))) {
            let mover = mover.translated([x, -sunk]);
            for motion in [[3.0, -0.5], [-0.5, -3.0], [2.0, -2.0], [300.0, -0.01]] {
                let (_, first) = sweep_first(&mover, motion, floor()).unwrap();
                assert_eq!(
                    [first.normal, mover.sweep(motion, &level).unwrap().normal],
                    [Vec2::Y; 2]
                );
            }
        }
    }
}

#[test]
fn a_mover_fits_a_gap_of_its_own_width() {
    let walls = [-24.0, 8.0].map(|x| Aabb::from_corner([x, -100.0], [16.0, 90.0]));
    for offset in [0.0, 0.1, 1234.567].map(Vec2::splat) {
        let shaft = Compound::new(walls).translated(offset);
        for mover in movers() {
            assert_eq!(mover.translated(offset).sweep([0.0, -200.0], &shaft), None);
            let askew = mover.translated(offset + vec2(0.1, 0.0));
            assert!(askew.sweep([0.0, -200.0], &shaft).is_some());
        }
    }
}

#[test]
fn a_point_or_segment_hits_whatever_it_would_cross() {
    let wall = Segment::new([5.0, -1.0], [5.0, 1.0]);
    let chain = Compound::new([-1.0, 1.0].map(|y| Segment::new([5.0, 0.0], [5.0, y])));
    let bricks = Compound::new([-1.0, 1.0].map(|y| Aabb::new([5.0, 0.0], [6.0, y])));
    let sheet = Aabb::new(wall.a, wall.b);
    let arrow = Segment::new([-1.0, 0.0], [0.0, 0.0]);
    for obstacle in [wall.into(), chain.into(), bricks.into(), Shape::from(sheet)] {
        for mover in [dot(Vec2::ZERO), arrow.into(), Aabb::new([0.0; 2], [0.0; 2]).into()] {
            let hit = mover.sweep([10.0, 0.0], &obstacle).expect("a hit");
            assert_eq!((hit.t, hit.normal), (0.5, -Vec2::X), "{mover:?} at {obstacle:?}");
            let nearly_there = mover.translated([5.0_f32.next_down(), 0.0]);
            assert!(nearly_there.sweep([10.0, 0.0], &obstacle).is_some());
        }
    }
}

#[test]
fn small_steps_cannot_creep_into_a_wall() {
    let floor = Aabb::new([-1000.0, -16.0], [1000.0, 0.0]);
    for mover in movers() {
        assert_eq!(mover.sweep([0.0, -1e-9], &floor).map(|hit| hit.t), Some(0.0));
    }
}

#[test]
fn a_mover_just_past_a_seam_in_a_wall_still_hits_the_wall() {
    let wall = [999.0, 1000.0].map(|y| Aabb::from_corner([1000.0, y], [1.0, 1.0]));
    for ulps in -24..24 {
        let feet = 1000.0 + ulps as f32 / 16_384.0;
        let mover = Aabb::new([999.5, feet], [1000.0, feet + 0.5]);
        for mover in [mover.into(), Shape::from(Polygon::from(mover))] {
            for tiles in [wall, [wall[1], wall[0]]] {
                for motion in [[0.3, -0.093], [0.093, -0.3]] {
                    assert_eq!(sweep_first(&mover, motion, tiles).unwrap().1.normal, -Vec2::X);
                }
            }
        }
    }
}
