use super::*;

#[test]
fn a_ball_reflects_off_the_joint_of_two_bricks() {
    for miss in [0.0, 0.001, -0.05, 0.4, -2.0] {
        for velocity in [vec2(0.0, 300.0), vec2(120.0, 300.0), vec2(-900.0, 200.0)] {
            everywhere(0.0, 10.0, |mut scene| {
                scene.wall([-40.0, 0.0], [0.0, 20.0]);
                scene.wall([0.0, 0.0], [40.0, 20.0]);
                let start = vec2(miss, -5.0) - velocity * 0.11;
                let ball = scene.world.add(elastic(scene.ball(start, 5.0, velocity)));
                scene.run(20);
                assert_near(scene.velocity(ball), velocity * vec2(1.0, -1.0), 0.1);
            });
        }
    }
}

#[test]
fn nothing_catches_or_hops_on_a_tile_floor() {
    let sliders: [fn(&Scene) -> Body; 4] = [
        |scene| scene.crate_([0.0, 0.0], [16.0, 16.0]),
        |scene| Body::dynamic(scene.aabb([0.0, 0.0], [16.0, 32.0])),
        |scene| scene.ball([8.0, 8.0], 8.0, Vec2::ZERO),
        |scene| {
            let ends = [scene.circle([8.0, 8.0], 8.0), scene.circle([8.0, 24.0], 8.0)];
            Body::dynamic(Capsule::new(ends[0].center, ends[1].center, ends[0].radius))
                .without_spin()
        },
    ];
    for (slider, speed) in
        sliders.iter().flat_map(|it| [30.0, 400.0, 5000.0].map(|speed| (it, speed)))
    {
        everywhere(981.0, 16.0, |mut scene| {
            for x in (0..100).map(|tile| 16.0 * tile as f32) {
                scene.wall([x, -16.0], [x + 16.0, 0.0]);
            }
            let body = slider(&scene).with_friction(0.0).with_velocity(scene.vector([speed, 0.0]));
            let id = scene.world.add(body);
            let height = scene.position(id).y;

            for _ in 0..((1500.0 / speed / DT) as usize).min(300) {
                scene.run(1);
                assert_within(scene.velocity(id).x, speed, 1e-3 * speed);
                assert_within(scene.position(id).y, height, 0.05);
            }
        });
    }
}

#[test]
fn a_ball_crosses_the_parts_of_a_compound_floor_in_one_touch() {
    let mut world = World::new([0.0, -9.81]);
    let tiles = (0..30).map(|x| Aabb::from_corner([x as f32, -1.0], [1.0, 1.0]));
    world.add(Body::fixed(Compound::new(tiles)));
    let ball = Body::dynamic(Circle::new([0.5, 0.5], 0.5)).with_friction(0.0);
    let ball = world.add(ball.with_velocity([12.0, 0.0]));
    let events: usize = (0..120).map(|_| (world.step(DT), world.events().len()).1).sum();
    assert_eq!(events, 1);
    assert_near(world[ball].velocity(), [12.0, 0.0], 1e-2);
}

#[test]
fn a_real_step_among_tiles_still_stops_a_box() {
    everywhere(981.0, 16.0, |mut scene| {
        scene.floor([-100.0, -16.0], 50.0);
        scene.wall([50.0, -16.0], [100.0, 1.0]);
        let slider = Body::dynamic(scene.aabb([0.0, 0.0], [16.0, 16.0])).with_friction(0.0);
        let id = scene.world.add(slider.with_velocity(scene.vector([100.0, 0.0])));
        scene.run(60);
        assert_near(scene.position(id), [42.0, 8.0], 0.1);
    });
}

#[test]
fn a_one_way_platform_is_solid_from_above_only() {
    for (start, velocity, lands) in [
        ([0.0, 3.0], [0.0, 0.0], true),
        ([0.0, 3.0], [0.0, -900.0], true),
        ([0.0, -2.0], [0.0, 9.0], true),
        ([0.0, -2.0], [0.0, 6.5], false),
        ([-6.0, 0.0], [9.0, 0.0], false),
    ] {
        everywhere(9.81, 1.0, |mut scene| {
            scene
                .world
                .add(Body::fixed(scene.aabb([-5.0, -0.2], [5.0, 0.0])).with_one_way(Vec2::Y));
            let ball = scene.world.add(scene.ball(start, 0.5, velocity));
            scene.run(180);
            if lands {
                assert_near(scene.position(ball), [0.0, 0.5], 0.01);
            } else {
                assert_near(
                    scene.velocity(ball),
                    Vec2::from(velocity) - vec2(0.0, 3.0 * 9.81),
                    0.01,
                );
            }
        });
    }
}

/// Throws a ball and a crate, slowly and as bullets, through the middle of a one-way platform.
/// Each must leave along `leaves(restitution)`, in units of the speed of the throw.
fn throw_at_one_way_platform(direction: Vec2, leaves: impl Fn(f32) -> Vec2) {
    let missiles: [fn(&Scene, Vec2) -> Body; 2] = [
        |scene, center| scene.ball(center, 0.25, Vec2::ZERO),
        |scene, center| scene.crate_(center - 0.25, center + 0.25),
    ];
    for missile in missiles {
        for (speed, restitution) in [(8.0, 1.0), (60.0, 0.5), (900.0, 1.0), (900.0, 0.0)] {
            everywhere(0.0, 1.0, |mut scene| {
                let platform = Body::fixed(scene.aabb([-2.0, -0.1], [2.0, 0.1]));
                scene.world.add(platform.with_one_way(Vec2::Y));
                let body = elastic(missile(&scene, -3.0 * direction)).with_restitution(restitution);
                let id = scene.world.add(body.with_velocity(scene.vector(speed * direction)));
                scene.run((6.0 / speed / DT).ceil() as usize);
                assert_near(scene.velocity(id) / speed, leaves(restitution), 1e-3);
            });
        }
    }
}

#[test]
fn fast_and_bouncy_bodies_rebound_from_the_solid_side_of_a_one_way_platform() {
    for direction in [Vec2::NEG_Y, vec2(0.6, -0.8)] {
        throw_at_one_way_platform(direction, |restitution| direction * vec2(1.0, -restitution));
    }
}

#[test]
fn fast_and_bouncy_bodies_pass_through_a_one_way_platform_from_its_other_sides() {
    for direction in [Vec2::Y, vec2(0.6, 0.8), Vec2::X, Vec2::NEG_X] {
        throw_at_one_way_platform(direction, |_| direction);
    }
}
