//! Bodies that go from one side of a mover to the other within a step.

use std::f32::consts::{PI, TAU};

use carom_dynamics::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::scene::*;

const BULLETS: Layers = Layers::only(1);

fn bullet(scene: &Scene, place: [f32; 2], velocity: [f32; 2]) -> Body {
    let shape = Circle::new(scene.point(place), 0.1 * scene.unit());
    Body::dynamic(shape).with_velocity(scene.vector(velocity)).on_layers(BULLETS)
}

/// Adds a body between a step and a move, and makes that move.
fn fire(scene: &mut Scene, body: Body) -> BodyId {
    let id = scene.world.add(body);
    scene.mover.set_velocity(Vec2::ZERO);
    scene.mover.move_and_slide(&scene.world, DT);
    id
}

/// A mover of one unit by one, around the origin, that only reports bullets.
fn spawn_target(scene: &mut Scene) {
    scene.spawn([0.0, -0.5]);
    scene.configure(|mover| mover.stopped_by(!BULLETS));
}

#[test]
fn a_bullet_is_reported_once_and_where_it_went_in() {
    for speed in [7.0, 30.0, 500.0] {
        in_every_frame(|scene| {
            spawn_target(scene);
            let id = scene.world.add(bullet(scene, [-2.5 * speed, 0.2], [speed, 0.0]));
            for step in 0..5 {
                scene.go([0.0, 0.0]);
                let expected = if step == 2 { vec![id] } else { vec![] };
                assert_eq!(ids(scene.mover.passed()), expected, "step {step} at {speed}");
                for touch in scene.mover.passed() {
                    let miss = touch.point.distance(scene.point([-0.5, 0.2]));
                    assert!(miss < 0.02 * scene.unit(), "{touch:?}");
                    assert!(touch.normal.dot(scene.vector(Vec2::X).normalize()) > 0.999);
                }
            }
            scene.assert_feet([0.0, -0.5]);
        });
    }
}

#[test]
fn of_a_hail_of_bullets_exactly_those_that_a_sweep_hits_are_reported() {
    let seeds = std::cell::Cell::new(0);
    for build in BUILDS {
        in_every_frame(|scene| {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seeds.replace(seeds.get() + 1));
            scene.spawn_as(build, [0.0, -1.0], [1.0, 2.0]);
            let (mut expected, mut reported) = (Vec::new(), Vec::new());
            for _ in 0..40 {
                let along = Vec2::from_angle(random.random_range(0.0..TAU));
                let start = along.perp() * random.random_range(-1.5..1.5) - along * 20.0;
                let velocity = along * random.random_range(10.0..60.0);
                let body = bullet(scene, start.into(), velocity.into()).into_sensor();
                let hits_with = |radius: f32| {
                    let ball = Circle::new(body.position(), radius * scene.unit());
                    ball.sweep(scene.vector(along * 40.0), &scene.mover.shape()).is_some()
                };
                // Rounding decides a graze.
                let (surely, maybe) = (hits_with(0.09), hits_with(0.11));
                if surely == maybe {
                    let id = fire(scene, body);
                    expected.extend(surely.then_some(id));
                }
            }
            for _ in 0..4 {
                scene.go([0.0, 0.0]);
                reported.extend(ids(scene.mover.passed()));
            }
            reported.sort();
            reported.dedup();
            assert!(expected.len() > 10);
            assert_eq!(reported, expected);
        });
    }
}

#[test]
fn a_bullet_is_reported_though_a_wall_stops_it_in_the_same_step() {
    in_every_frame(|scene| {
        scene.block([2.0, -5.0], [3.0, 5.0]);
        spawn_target(scene);
        let id = fire(scene, bullet(scene, [-5.0, 0.0], [20.0, 0.0]));
        scene.go([0.0, 0.0]);
        assert_eq!(ids(scene.mover.passed()), [id]);
    });
}

#[test]
fn a_body_that_only_points_away_from_the_mover_has_not_come_through_it() {
    in_every_frame(|scene| {
        scene.block([-1.0, -5.0], [-0.9, 5.0]);
        scene.spawn([0.0, -0.5]);
        let is_left_alone = |scene: &Scene| {
            scene.assert_feet([0.0, -0.5]);
            assert_eq!(scene.mover.touched(), []);
        };
        // It has just been fired.
        let shot = fire(scene, bullet(scene, [1.0, 0.0], [20.0, 0.0]));
        is_left_alone(scene);
        // It has bounced off the far side of a wall.
        fire(scene, bullet(scene, [-15.0, 0.0], [20.0, 0.0]).with_restitution(1.0));
        scene.go([0.0, 0.0]);
        is_left_alone(scene);
        // It has wrapped round the screen.
        let far_side = scene.point([-80.0, 0.0]);
        scene.world.edit(shot, |shot| shot.set_position(far_side));
        scene.go([0.0, 0.0]);
        is_left_alone(scene);
    });
}

#[test]
fn a_thin_wall_shoves_at_any_speed_even_from_sleep() {
    for build in BUILDS {
        for speed in [5.0, 100.0] {
            in_every_frame(|scene| {
                let id = scene.world.add(Body::kinematic(scene.aabb([-2.1, -5.0], [-2.0, 5.0])));
                scene.spawn_as(build, [0.0, 0.0], [1.0, 2.0]);
                scene.mover.move_and_slide(&scene.world, DT);
                (0..3).for_each(|_| scene.go([0.0, 0.0]));
                assert!(scene.world.is_sleeping(id));
                let velocity = scene.vector([speed, 0.0]);
                scene.world.edit(id, |wall| wall.set_velocity(velocity));
                for _ in 0..2 {
                    scene.go([0.0, 0.0]);
                    let gap = scene.world[id].shape().distance(&scene.mover.shape());
                    assert!(gap < 0.01 * scene.unit() && scene.touching().left, "{gap}");
                    assert_eq!(ids(scene.mover.touched()), [id]);
                }
            });
        }
    }
}

#[test]
fn a_glancing_blow_shoves_only_out_of_the_way() {
    in_every_frame(|scene| {
        scene.spawn_as(Build::Capsule, [0.0, -0.5], [1.0, 1.0]);
        let id = fire(scene, bullet(scene, [-5.0, -0.48], [100.0, 0.0]));
        scene.go([0.0, 0.0]);
        assert_eq!(ids(scene.mover.touched()), [id]);
        // Along the normal, (0.6, 0.8), until the centre is 0.6 from the bullet's line.
        let feet = scene.feet();
        assert!(feet.abs_diff_eq(vec2(0.09, -0.38), 0.01), "{feet}");
    });
}

#[test]
fn a_fast_one_way_platform_lifts_from_below_and_passes_from_above() {
    for (start, speed, feet) in [(-3.0, 10.0, 7.0), (3.0, -10.0, 0.0)] {
        in_every_frame(|scene| {
            scene.spawn([0.0, 0.0]);
            let shelf = Body::kinematic(scene.aabb([-2.0, start - 0.1], [2.0, start]));
            let shelf = shelf.with_one_way(scene.vector(Vec2::Y));
            fire(scene, shelf.with_velocity(scene.vector([0.0, speed])));
            scene.go([0.0, 0.0]);
            scene.assert_feet([0.0, feet]);
        });
    }
}

#[test]
fn a_spinning_blade_strikes_what_is_within_its_reach() {
    for (spin, height, is_struck) in [(PI, 3.0, true), (-TAU, 3.0, true), (PI, 5.1, false)] {
        for is_sensor in [false, true] {
            in_every_frame(|scene| {
                scene.spawn([0.0, height]);
                let blade = Polygon::from(scene.aabb([-5.0, -0.05], [5.0, 0.05]));
                let blade = Body::kinematic(blade).with_spin(spin);
                let id = fire(scene, if is_sensor { blade.into_sensor() } else { blade });
                scene.go([0.0, 0.0]);
                let met = if is_sensor { scene.mover.passed() } else { scene.mover.touched() };
                assert_eq!(ids(met), Vec::from_iter(is_struck.then_some(id)));
                let is_shoved = scene.feet().distance(vec2(0.0, height)) > 1.0;
                assert_eq!(is_shoved, is_struck && !is_sensor);
            });
        }
    }
}

#[test]
fn a_fellow_passenger_on_a_fast_floor_is_not_met() {
    in_every_frame(|scene| {
        scene.spawn([0.0, 0.0]);
        let [floor, _] = [([-5.0, -1.0], [5.0, 0.0]), ([2.0, 0.0], [3.0, 1.0])]
            .map(|(min, max)| fire(scene, Body::kinematic(scene.aabb(min, max))));
        let velocity = scene.vector([10.0, 0.0]);
        for id in scene.world.iter().map(|(id, _)| id).collect::<Vec<_>>() {
            scene.world.edit(id, |body| body.set_velocity(velocity));
        }
        scene.walk(0.0);
        scene.assert_feet([10.0, 0.0]);
        assert_eq!(ids(scene.mover.touched()), [floor]);
    });
}

#[test]
fn a_bullet_is_found_wherever_the_world_keeps_it() {
    in_every_frame(|scene| {
        spawn_target(scene);
        let gone = scene.block([0.0, 9.0], [1.0, 10.0]);
        scene.tiles(0..20, 5..6);
        scene.world.remove(gone);
        let id = fire(scene, bullet(scene, [-5.0, 0.0], [20.0, 0.0]));
        scene.go([0.0, 0.0]);
        assert_eq!(ids(scene.mover.passed()), [id]);
    });
}
