use super::*;

/// Drops circles of radius 4..5 into a bin, 15 to a row.
fn pour(scene: &mut Scene, count: usize, restitution: f32) -> Vec<BodyId> {
    let mut random = seeded(6);
    scene.bin([135.0, 2000.0], 20.0);
    let mut ball = |i: usize| {
        let center = vec2(7.0 + 11.0 * (i % 12) as f32, 7.0 + 11.0 * (i / 12) as f32);
        let ball = scene.ball(
            center + random_vector(&mut random, 0.4),
            random.random_range(4.0..5.0),
            Vec2::ZERO,
        );
        scene.world.add(ball.with_restitution(restitution))
    };
    (0..count).map(&mut ball).collect()
}

#[test]
fn a_deep_pile_under_strong_gravity_hardly_overlaps() {
    everywhere(1000.0, 9.0, |mut scene| {
        let balls = pour(&mut scene, 600, 0.0);
        scene.run(300);
        let overlaps = scene.overlaps(&balls);
        let mean = overlaps.iter().sum::<f32>() / overlaps.len() as f32;
        assert!(overlaps.len() > 900 && mean < 0.03 * 4.5, "{mean} over {}", overlaps.len());
    });
}

#[test]
fn a_bouncy_pile_comes_to_rest_and_sleeps() {
    everywhere_but(&[Replay::Sleepless], 196.2, 9.0, |mut scene| {
        pour(&mut scene, 150, 0.9);
        scene.run(1500);
        assert_eq!(scene.awake_count(), 0);
    });
}

#[test]
fn a_heavy_ball_rests_on_a_light_one() {
    everywhere_but(&[Replay::Sleepless], 196.2, 20.0, |mut scene| {
        scene.floor([-50.0, -20.0], 50.0);
        let light = scene.world.add(scene.ball([0.0, 10.0], 10.0, Vec2::ZERO).with_mass(1.0));
        let heavy = scene.world.add(scene.ball([0.0, 30.0], 10.0, Vec2::ZERO).with_mass(100.0));
        scene.run(300);
        assert_eq!(scene.awake_count(), 0);
        assert!(scene.position(light).y > 9.0 && scene.overlaps(&[light, heavy])[0] < 1.0);
    });
}

#[test]
fn circles_on_one_spot_part_gently() {
    for restitution in [0.0, 1.0] {
        everywhere(0.0, 20.0, |mut scene| {
            let ball = scene.ball([0.0, 0.0], 10.0, Vec2::ZERO).with_restitution(restitution);
            let balls: Vec<BodyId> = (0..100).map(|_| scene.world.add(ball.clone())).collect();
            scene.world.step(0.0);
            assert!(balls.iter().all(|&id| scene.world[id] == ball));
            for _ in 0..300 {
                scene.run(1);
                let fastest =
                    balls.iter().map(|&id| scene.velocity(id).length()).fold(0.0, f32::max);
                assert!(fastest < 300.0, "{fastest}");
            }
            let deepest = scene.overlaps(&balls).into_iter().fold(0.0, f32::max);
            assert!(deepest < 1.0, "{deepest}");
        });
    }
}

#[test]
fn a_pyramid_stands_whatever_the_time_steps() {
    let time_steps: [fn(&mut Xoshiro256PlusPlus) -> f32; 4] =
        [|_| DT, |_| 1.0 / 30.0, |random| random.random_range(0.0..0.05), |_| 1.0];
    for time_step in time_steps {
        let (mut world, mut random) = (World::new([0.0, -9.81]), seeded(7));
        world.set_sleeping(false);
        world.add(Body::fixed(Aabb::new([-20.0, -1.0], [20.0, 0.0])));
        let places = (0..10)
            .flat_map(|row| (row..10).map(move |i| vec2(i as f32 - row as f32 / 2.0, row as f32)));
        let crates = places
            .map(|corner| Body::dynamic(Polygon::from(Aabb::from_corner(corner, [1.0, 1.0]))));
        let crates: Vec<(Vec2, BodyId)> =
            crates.map(|body| (body.position(), world.add(body))).collect();
        let mut time = 0.0;
        while time < 8.0 {
            let dt = time_step(&mut random);
            world.step(dt);
            time += dt;
        }
        for (start, id) in crates {
            assert_near(world[id].position(), start, 0.02);
        }
    }
}

#[test]
fn a_great_weight_does_not_crush_a_ball_through_a_thin_floor() {
    let mut world = World::new([0.0, -9.81]);
    world.add(Body::fixed(Segment::new([-9.0, 0.0], [9.0, 0.0])));
    let ball = world.add(Body::dynamic(Circle::new([0.0, 0.1], 0.1)));
    world.add(Body::dynamic(Aabb::new([-2.0, 3.0], [2.0, 7.0])).with_mass(5000.0));
    for _ in 0..300 {
        world.step(DT);
        assert!(world[ball].position().y > 0.0 || world[ball].position().x.abs() > 9.0);
    }
}

#[test]
fn a_press_squeezes_nothing_through_a_thin_floor() {
    let rod = Shape::from(Segment::new([-0.3, 0.01], [0.3, 0.01]));
    for shape in [rod, Circle::new([0.0, 0.05], 0.05).into()] {
        for (offset, speed) in
            [-0.5, 0.0, 0.5].into_iter().flat_map(|x| [0.1, 0.5, 3.0].map(|v| (x, v)))
        {
            let mut world = World::new([0.0, -9.81]);
            world.add(Body::fixed(Segment::new([-900.0, 0.0], [900.0, 0.0])));
            let id = world.add(Body::dynamic(shape.clone()).with_friction(1.0));
            let press = Aabb::from_center([offset, 0.6], [0.8, 0.8]);
            world.add(Body::kinematic(press).with_velocity([0.0, -speed]));
            for _ in 0..200 {
                world.step(DT);
                assert!(world[id].position().y > 0.0, "{shape:?} at {offset} and {speed}");
            }
        }
    }
}

#[test]
fn trampled_rods_keep_half_their_skin_between_them_and_a_thin_floor() {
    const SKIN: f32 = 0.002; // A fiftieth of half the length.
    let (mut world, mut random) = (World::new([0.0, -9.81]), seeded(0));
    world.add(Body::fixed(Segment::new([-900.0, 0.0], [900.0, 0.0])));
    let rod = |x: f32| Body::dynamic(Segment::new([x, 0.01], [x + 0.2, 0.01]));
    let rods: Vec<_> = (0..40).map(|i| world.add(rod(0.25 * i as f32))).collect();
    for i in 0..40 {
        let center = [(i % 10) as f32 + random.random_range(0.4..0.6), 1.0 + (i / 10) as f32];
        world.add(Body::dynamic(Circle::new(center, 0.4)).with_mass(3.0));
    }
    for _ in 0..200 {
        world.step(DT);
        assert!(rods.iter().all(|&rod| world[rod].bounds().min.y > 0.5 * SKIN));
    }
}

/// Five crates that have settled, awake, under a sixth of ten times their mass. Returns that one.
fn loaded_stack(scene: &mut Scene) -> BodyId {
    scene.world.set_sleeping(false);
    scene.floor([-5.0, -1.0], 5.0);
    let stack = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|y| {
        let body = scene.crate_([0.0, y], [1.0, y + 1.0]).without_spin();
        scene.world.add(body.with_mass(if y < 5.0 { 1.0 } else { 10.0 }))
    });
    scene.run(300);
    stack[5]
}

#[track_caller]
fn assert_holds_still(scene: &mut Scene, id: BodyId, time_steps: impl IntoIterator<Item = f32>) {
    let start = scene.position(id);
    for dt in time_steps {
        scene.world.step(dt);
        assert_near(scene.position(id), start, 5e-4);
        assert_near(scene.velocity(id), [0.0, 0.0], 0.01);
    }
}

#[test]
fn a_loaded_stack_neither_sags_nor_jumps_when_the_time_step_changes() {
    everywhere(9.81, 1.0, |mut scene| {
        let top = loaded_stack(&mut scene);
        let time_steps = [1.0 / 200.0, DT, 1.0 / 144.0, 1.0 / 500.0, 1.0 / 30.0];
        assert_holds_still(&mut scene, top, time_steps.into_iter().flat_map(|dt| [dt; 10]));
    });
}

#[test]
fn a_loaded_stack_neither_sags_nor_jumps_when_most_other_bodies_are_removed() {
    everywhere(9.81, 1.0, |mut scene| {
        let floating = |i: usize| {
            let ball = scene.ball([10.0 + 2.0 * i as f32, 5.0], 0.5, Vec2::ZERO);
            scene.world.add(ball.with_gravity_scale(0.0))
        };
        let others: Vec<BodyId> = (0..300).map(floating).collect();
        let top = loaded_stack(&mut scene);
        others.into_iter().for_each(|id| drop(scene.world.remove(id)));
        assert_holds_still(&mut scene, top, [DT; 60]);
    });
}
