use carom_dynamics::prelude::*;

use crate::scene::*;

/// Lands on a slope that drops 1 in 2 towards +x.
fn land_on_slope(scene: &mut Scene, build: Build) -> Vec2 {
    scene.polygon(&[[-10.0, 5.0], [10.0, -5.0], [-10.0, -5.0]]);
    scene.spawn_as(build, [0.0, 1.0], [1.0, 1.0]);
    scene.go([0.0, -2.0]);
    assert!((scene.feet().x).abs() < scene.slack());
    scene.feet()
}

#[test]
fn an_idle_mover_does_not_drift_down_a_slope() {
    for build in BUILDS {
        in_every_frame(|scene| {
            let start = land_on_slope(scene, build);
            for _ in 0..200 {
                scene.walk(0.0);
                assert_eq!((scene.feet(), scene.touching()), (start, FLOOR));
            }
        });
    }
}

#[test]
fn walking_three_downhill_drops_one_and_a_half_and_stays_grounded() {
    for (build, steps) in BUILDS.into_iter().flat_map(|it| [(it, 1), (it, 30)]) {
        in_every_frame(|scene| {
            let start = land_on_slope(scene, build);
            for (speed, end) in [(3.0, start + vec2(3.0, -1.5)), (-3.0, start)] {
                for _ in 0..steps {
                    scene.walk(speed / steps as f32);
                    assert_eq!(scene.touching(), FLOOR);
                }
                scene.assert_feet(end);
            }
        });
    }
}

fn build_steep_slope(scene: &mut Scene, build: Build) {
    scene.block([-10.0, -1.0], [10.0, 0.0]);
    scene.polygon(&[[2.0, 0.0], [7.0, 0.0], [7.0, 5.0 * 3.0_f32.sqrt()]]);
    scene.spawn_as(build, [0.0, 0.0], [1.0, 1.0]);
}

#[test]
fn a_slope_past_the_limit_cannot_be_climbed() {
    for build in BUILDS {
        in_every_frame(|scene| {
            build_steep_slope(scene, build);
            (0..20).for_each(|_| scene.walk(0.3));
            let foot = scene.feet();
            for _ in 0..100 {
                scene.walk(0.3);
                scene.assert_feet([foot.x, 0.0]);
                assert_eq!(scene.touching(), Touching { right: true, ..FLOOR });
            }
        });
    }
}

#[test]
fn a_jump_at_a_steep_slope_gains_no_height_and_slides_back() {
    for build in BUILDS {
        in_every_frame(|scene| {
            build_steep_slope(scene, build);
            (0..20).for_each(|_| scene.walk(0.3));
            scene.go([0.3, 0.2]);
            for _ in 0..100 {
                scene.walk(0.3);
                let height = scene.feet().y;
                assert!(height < 1.1 + scene.slack(), "{height}");
                assert!(height < 0.01 || !scene.touching().floor);
            }
            assert!(scene.touching().floor);
        });
    }
}

#[test]
fn a_higher_limit_makes_it_a_floor() {
    in_every_frame(|scene| {
        build_steep_slope(scene, Build::Box);
        scene.configure(|mover| mover.with_slope_limit(60.0_f32.to_radians()));
        (0..10).for_each(|_| scene.walk(0.25));
        scene.assert_feet([2.5, 3.0_f32.sqrt()]);
    });
}

#[test]
fn hills_of_slope_tiles_are_crossed_at_full_speed_and_grounded() {
    for (build, speed) in BUILDS.into_iter().flat_map(|it| [(it, 0.125), (it, 0.093), (it, 0.7)]) {
        in_every_frame(|scene| {
            let heights = [0, 0, 0, 1, 2, 3, 3, 3, 2, 1, 2, 3, 4, 3, 2, 1, 0, 0, 0, 0];
            for (x, ends) in (0..).zip(heights.windows(2)) {
                let (low, left) = (ends[0].min(ends[1]), f32::from(x));
                scene.tiles(x..x + 1, -1..low);
                if ends[0] != ends[1] {
                    let peak = if ends[0] > ends[1] { left } else { left + 1.0 };
                    let low = f32::from(low);
                    scene.polygon(&[[left, low], [left + 1.0, low], [peak, low + 1.0]]);
                }
            }
            scene.spawn_as(build, [0.5, 0.0], [0.8, 1.5]);
            while scene.feet().x < 17.5 {
                let before = scene.feet();
                scene.walk(speed);
                let stride = scene.feet().x - before.x;
                assert!((stride - speed).abs() < scene.slack(), "{build:?} {stride} at {before}");
                assert!(scene.touching().floor, "{build:?} at {before}");
            }
        });
    }
}

#[test]
fn a_mover_leaves_the_floor_at_a_ledge_and_in_a_jump() {
    in_every_frame(|scene| {
        scene.tiles(-3..1, -1..0);
        scene.tiles(-3..9, -3..-2);
        scene.spawn([0.0, 0.0]);
        scene.walk(0.0);
        let mut jumper = scene.clone();
        jumper.go([0.3, 0.01]);
        jumper.assert_feet([0.3, 0.01]);
        assert_eq!(jumper.touching(), NOTHING);

        (0..6).for_each(|_| scene.walk(0.3));
        assert!(!scene.touching().floor && scene.feet().y > -0.1);
    });
}

#[test]
fn a_mover_wedged_between_steep_slopes_can_jump() {
    for build in BUILDS {
        in_every_frame(|scene| {
            scene.polygon(&[[0.0, 0.0], [3.0, 0.0], [3.0, 6.0]]);
            scene.polygon(&[[0.0, 0.0], [-3.0, 0.0], [-3.0, 6.0]]);
            scene.spawn_as(build, [0.7, 4.0], [1.0, 1.0]);
            (0..60).for_each(|_| scene.walk(0.0));
            assert_eq!(scene.touching(), Touching { left: true, right: true, ..FLOOR });
            assert_eq!(scene.velocity(), Vec2::ZERO);
        });
    }
}

#[test]
fn a_landscape_of_segments_is_crossed_at_full_speed_by_any_shape() {
    let heights = [0.0, 0.0, 0.3, 1.1, 1.2, 0.7, -0.2, -0.3, 0.5, 0.5, 0.1, 0.0, 0.0];
    for build in BUILDS.map(Some).into_iter().chain([None]) {
        in_every_frame(|scene| {
            let points: Vec<Vec2> =
                (0..).zip(heights).map(|(x, y)| scene.point([x as f32, y])).collect();
            let segments =
                points.windows(2).map(|ends| Shape::from(Segment::new(ends[0], ends[1])));
            scene.world.add(Body::fixed(Compound::new(segments)));
            if let Some(build) = build {
                scene.spawn_as(build, [0.5, 0.0], [0.6, 1.5]);
            } else {
                let parts =
                    [scene.aabb([0.3, 0.0], [0.7, 1.0]), scene.aabb([0.1, 1.0], [0.9, 1.5])];
                scene.mover =
                    Mover::new(Compound::new(parts.map(Shape::from)), scene.vector(Vec2::Y));
            }
            for _ in 0..150 {
                let before = scene.feet();
                scene.walk(0.07);
                let stride = scene.feet().x - before.x;
                assert!((stride - 0.07).abs() < scene.slack(), "{build:?} {stride} at {before}");
                assert!(scene.touching().floor, "{build:?} at {before}");
            }
        });
    }
}
