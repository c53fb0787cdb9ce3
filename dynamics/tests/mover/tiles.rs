use carom_dynamics::prelude::*;

use crate::scene::*;

#[test]
fn a_run_along_a_tile_floor_never_stalls() {
    for (build, speed) in BUILDS.into_iter().flat_map(|it| [(it, 0.125), (it, 0.093)]) {
        in_every_frame(|scene| {
            scene.tiles(0..80, -1..0);
            scene.spawn_as(build, [0.5, 0.0], [1.0, 2.0]);
            for _ in 0..600 {
                let before = scene.feet();
                scene.walk(speed);
                scene.assert_feet([before.x + speed, 0.0]);
                assert_eq!(scene.touching(), FLOOR, "{build:?} at {before}");
            }
        });
    }
}

#[test]
fn a_slide_down_a_tile_wall_never_stalls_and_is_never_grounded() {
    for (build, speed) in BUILDS.into_iter().flat_map(|it| [(it, 0.125), (it, 0.093)]) {
        in_every_frame(|scene| {
            scene.tiles(1..2, -40..3);
            scene.spawn_as(build, [0.5, 0.0], [1.0, 2.0]);
            for _ in 0..300 {
                let before = scene.feet();
                scene.go([0.3, -speed]);
                scene.assert_feet([0.5, before.y - speed]);
                assert_eq!(scene.touching(), Touching { right: true, ..NOTHING }, "{build:?}");
            }
        });
    }
}

#[test]
fn a_mover_falls_into_a_gap_of_its_own_width_and_stays_there() {
    for build in BUILDS {
        in_every_frame(|scene| {
            scene.tiles(-2..0, -4..0);
            scene.tiles(1..3, -4..0);
            scene.tiles(0..1, -4..-3);
            scene.spawn_as(build, [0.5, 0.0], [1.0, 1.0]);
            (0..40).for_each(|_| scene.walk(0.0));
            for push in [0.0, 0.4, -0.4] {
                scene.walk(push);
                scene.assert_feet([0.5, -3.0]);
                assert_eq!(scene.touching(), Touching { left: true, right: true, ..FLOOR });
            }
        });
    }
}

#[test]
fn a_mover_walks_through_a_tunnel_of_its_own_height() {
    for build in BUILDS {
        in_every_frame(|scene| {
            scene.tiles(0..20, -1..0);
            scene.tiles(3..20, 1..2);
            scene.spawn_as(build, [0.5, 0.3], [1.0, 1.0]);
            (0..40).for_each(|_| scene.walk(0.25));
            scene.assert_feet([10.5, 0.0]);
            assert_eq!(scene.touching(), Touching { ceiling: true, ..FLOOR });
        });
    }
}

#[test]
fn a_resting_mover_is_grounded_on_every_step_at_any_gravity() {
    in_every_frame(|scene| {
        scene.tiles(-2..2, -1..0);
        for gravity in [0.0, 1e-9, 1e-3, 1.0, 1e6] {
            scene.spawn([0.0, 0.0]);
            for _ in 0..20 {
                scene.go([0.0, -gravity]);
                scene.assert_feet([0.0, 0.0]);
                assert_eq!((scene.touching(), scene.velocity()), (FLOOR, Vec2::ZERO));
            }
        }
    });
}

#[test]
fn each_side_stops_its_own_part_of_the_velocity() {
    in_every_frame(|scene| {
        scene.tiles(-9..9, 3..4);
        scene.tiles(4..5, -9..3);
        scene.spawn([0.0, 0.0]);
        scene.go([1.0, 5.0]);
        scene.assert_feet([1.0, 2.0]);
        assert_eq!(scene.touching(), Touching { ceiling: true, ..NOTHING });
        assert!(scene.velocity().abs_diff_eq(Vec2::X, 1e-5));
        scene.go([5.0, -1.0]);
        scene.assert_feet([3.5, 1.0]);
        assert!(scene.velocity().abs_diff_eq(-Vec2::Y, 1e-5));
    });
}

#[test]
fn no_speed_gets_through_a_thin_wall() {
    in_every_frame(|scene| {
        scene.block([50.0, -100.0], [50.01, 100.0]);
        for speed in [60.0, 1e4, 1e9] {
            scene.spawn([0.0, 0.0]);
            scene.go([speed, 0.0]);
            scene.assert_feet([49.5, 0.0]);
        }
    });
}

#[test]
fn stairs_within_the_step_height_are_walked_up_and_down() {
    in_every_frame(|scene| {
        for step in (0..5).map(|step| step as f32) {
            scene.block([2.0 * step, -1.0], [12.0, step * 0.25]);
        }
        scene.spawn([0.5, 0.0]);
        (0..20).for_each(|_| scene.walk(0.25));
        scene.assert_feet([1.5, 0.0]);

        let height = 0.3 * scene.unit();
        scene.configure(|mover| mover.with_step_height(height));
        for (speed, end) in [(0.25, [9.5, 1.0]), (-0.25, [1.5, 0.0])] {
            for _ in 0..32 {
                scene.walk(speed);
                assert!(scene.touching().floor, "at {}", scene.feet());
            }
            scene.walk(-0.1);
            scene.walk(0.1);
            scene.assert_feet(end);
        }
    });
}

#[test]
fn a_top_down_mover_slides_along_any_wall_and_has_no_floor() {
    let mut world = World::new(Vec2::ZERO);
    world.add(Body::fixed(Segment::new([-10.0, -10.0], [10.0, 10.0])));
    let mut mover = Mover::top_down(Circle::new([0.0, 2.0_f32.sqrt()], 1.0));
    mover.set_velocity([0.0, -2.0]);
    mover.move_and_slide(&world, 1.0);
    assert!(mover.position().abs_diff_eq(vec2(-1.0, 2.0_f32.sqrt() - 1.0), 1e-5));
    assert_eq!(mover.touching(), Touching { right: true, ..NOTHING });
}

#[test]
fn up_may_point_along_x() {
    let mut world = World::new(Vec2::ZERO);
    world.add(Body::fixed(Aabb::new([-1.0, -9.0], [0.0, 9.0])));
    world.add(Body::fixed(Aabb::new([0.0, 3.0], [9.0, 4.0])));
    let mut mover = Mover::new(Aabb::new([1.0, 0.0], [2.0, 1.0]), Vec2::X);
    mover.set_velocity([-5.0, 5.0]);
    mover.move_and_slide(&world, 1.0);
    assert_eq!(mover.bounds(), Aabb::new([0.0, 2.0], [1.0, 3.0]));
    assert_eq!(mover.touching(), Touching { right: true, ..FLOOR });
}

#[test]
fn a_seam_is_passed_from_any_distance_within_rounding_of_it() {
    for build in BUILDS {
        in_every_frame(|scene| {
            scene.tiles(1..2, -8..-1);
            for offset in
                (-40..40_i8).map(|it| f32::from(it) * scene.slack() / 50.0).collect::<Vec<_>>()
            {
                for [push, fall] in [[0.3, 0.02], [0.3, 0.1], [0.05, 0.3]] {
                    scene.spawn_as(build, [0.5, offset - 4.0], [1.0, 2.0]);
                    scene.go([push, -fall]);
                    scene.assert_feet([0.5, offset - 4.0 - fall]);
                }
            }
        });
    }
}
