use carom_dynamics::prelude::*;

use crate::scene::*;

/// Adds a platform with its top at y = 0.
fn platform(scene: &mut Scene, velocity: [f32; 2], is_one_way: bool) -> BodyId {
    let body = Body::kinematic(scene.aabb([-2.0, -0.25], [2.0, 0.0]));
    let body = if is_one_way { body.with_one_way(scene.vector(Vec2::Y)) } else { body };
    scene.world.add(body.with_velocity(scene.vector(velocity)))
}

/// Stands on a platform, which then sets off.
fn board(scene: &mut Scene, velocity: [f32; 2], is_one_way: bool) -> BodyId {
    let id = platform(scene, [0.0, 0.0], is_one_way);
    scene.spawn([0.0, 0.0]);
    scene.walk(0.0);
    let velocity = scene.vector(velocity);
    scene.world.edit(id, |body| body.set_velocity(velocity));
    id
}

#[test]
fn a_one_way_platform_is_landed_on_from_above() {
    in_every_frame(|scene| {
        let id = platform(scene, [0.0, 0.0], true);
        scene.spawn([0.0, 1.0]);
        scene.go([0.0, -5.0]);
        scene.assert_feet([0.0, 0.0]);
        let touch = scene.mover.touched()[0];
        // By axis, the fall is the second half of the move.
        let t = if scene.is_by_axis() { 0.6 } else { 0.2 };
        assert!(touch.part.id == id && (touch.t - t).abs() < 1e-3, "{touch:?}");
        assert_eq!(scene.touching(), FLOOR);
    });
}

#[test]
fn a_one_way_platform_is_passed_from_below_and_from_the_sides() {
    for build in BUILDS {
        in_every_frame(|scene| {
            platform(scene, [0.0, 0.0], true);
            for (start, motion) in [([0.0, -2.1], [0.0, 0.25]), ([-3.0, -0.6], [0.5, 0.0])] {
                scene.spawn_as(build, start, [1.0, 1.0]);
                for _ in 0..12 {
                    scene.go(motion);
                    assert_eq!(scene.touching(), NOTHING);
                }
                scene.assert_feet(Vec2::from(start) + Vec2::from(motion) * 12.0);
            }
        });
    }
}

#[test]
fn a_jump_that_falls_short_of_a_one_way_platform_drops_back() {
    in_every_frame(|scene| {
        platform(scene, [0.0, 0.0], true);
        scene.spawn([0.0, -2.0]);
        scene.go([0.0, 1.95]);
        scene.go([0.0, -1.95]);
        scene.assert_feet([0.0, -2.0]);
    });
}

#[test]
fn dropping_goes_through_a_one_way_floor_only() {
    for (is_one_way, rise) in [(true, 0.0), (true, 0.1), (true, -0.01), (false, 0.0)] {
        in_every_frame(|scene| {
            let id = board(scene, [0.0, rise], is_one_way);
            scene.mover.drop_through();
            (0..20).for_each(|_| scene.walk(0.0));
            assert_eq!(scene.mover.floor().map(|it| it.part.id), (!is_one_way).then_some(id));
        });
    }
}

#[test]
fn a_rider_moves_with_its_platform_and_stays_grounded() {
    for velocity in [[2.0, 1.0], [0.0, -1.0], [-0.03, -0.07], [0.01, 0.013]] {
        for is_one_way in [false, true] {
            in_every_frame(|scene| {
                board(scene, velocity, is_one_way);
                for _ in 0..20 {
                    let before = scene.feet();
                    scene.walk(0.05);
                    scene.assert_feet(before + Vec2::from(velocity) + vec2(0.05, 0.0));
                    assert_eq!(scene.touching(), FLOOR);
                }
            });
        }
    }
}

#[test]
fn a_long_ride_on_a_tilting_one_way_platform_never_falls_through() {
    in_every_frame(|scene| {
        let plank = Polygon::from(scene.aabb([-4.0, -0.25], [4.0, 0.0]));
        let id = scene.world.add(Body::kinematic(plank).with_one_way(scene.vector(Vec2::Y)));
        scene.spawn([2.0, 0.0]);
        scene.walk(0.0);
        for step in 0..400 {
            let spin = if (step + 25) % 100 < 50 { 0.02 } else { -0.02 };
            scene.world.edit(id, |plank| plank.set_spin(spin));
            scene.walk(0.0);
            assert!(scene.touching().floor, "step {step}");
        }
        assert!((scene.feet().x - 2.0).abs() < 0.5);
    });
}

#[test]
fn a_rising_platform_catches_a_falling_mover() {
    for is_one_way in [false, true] {
        in_every_frame(|scene| {
            platform(scene, [0.0, 0.9], is_one_way);
            scene.spawn([0.0, 1.0]);
            (0..3).for_each(|_| scene.walk(0.0));
            scene.assert_feet([0.0, 2.7]);
            assert_eq!(scene.touching(), FLOOR);
        });
    }
}

#[test]
fn a_wall_scrapes_a_rider_along_and_a_ledge_takes_it_off() {
    in_every_frame(|scene| {
        scene.block([1.0, 0.1], [2.0, 5.0]);
        board(scene, [0.25, 0.0], false);
        (0..6).for_each(|_| scene.walk(0.0));
        scene.assert_feet([0.5, 0.0]);
    });
    in_every_frame(|scene| {
        scene.block([0.25, -2.0], [5.0, -1.0]);
        board(scene, [0.0, -0.3], false);
        (0..10).for_each(|_| scene.walk(0.0));
        scene.assert_feet([0.0, -1.0]);
    });
}

#[test]
fn a_moving_wall_shoves_and_then_crushes() {
    in_every_frame(|scene| {
        scene.block([-9.0, -5.0], [9.0, 0.0]);
        scene.block([3.0, 0.0], [9.0, 4.0]);
        let ram = Body::kinematic(scene.aabb([-6.0, 0.0], [-0.5, 3.0]));
        scene.world.add(ram.with_velocity(scene.vector([0.7, 0.0])));
        scene.spawn([0.0, 0.0]);
        for step in 1..=3 {
            scene.walk(0.0);
            scene.assert_feet([0.7 * step as f32, 0.0]);
            assert!(scene.mover.pushed_out().length() < scene.slack() * scene.unit());
        }
        scene.walk(0.0);
        assert!(scene.mover.pushed_out().length() > 2.9 * scene.unit());
    });
}

#[test]
fn a_mover_falls_when_its_floor_is_removed_and_forgets_it_when_teleported() {
    in_every_frame(|scene| {
        let id = board(scene, [1.0, 0.0], false);
        let mut teleported = scene.clone();
        teleported.mover.set_position(scene.point([0.0, 5.5]));
        teleported.go([0.0, 0.0]);
        teleported.assert_feet([0.0, 5.0]);

        scene.world.remove(id);
        scene.go([0.0, -1.0]);
        scene.assert_feet([0.0, -1.0]);
    });
}
