//! How the ground is cut does not matter.

use super::*;

fn add_chain(scene: &mut Scene, points: &[Vec2]) {
    for ends in points.windows(2) {
        scene.world.add(Body::fixed(segment(scene, ends[0], ends[1])));
    }
}

fn slide(scene: &mut Scene, body: Body, speed: f32) -> BodyId {
    scene.world.add(body.with_friction(0.0).with_velocity(scene.vector([speed, 0.0])))
}

/// The ground is level from x = −30 to 0, and then rises by 0.5 in 30.
fn assert_crate_crosses_the_bend(add_ground: impl Fn(&mut Scene)) {
    everywhere(GRAVITY, 1.0, |mut scene| {
        add_ground(&mut scene);
        let body = scene.crate_([-5.5, 0.0], [-4.5, 1.0]);
        let id = slide(&mut scene, body, 10.0);
        scene.run(SECOND);
        // Climbing 5 / 60 costs 0.08 of the speed.
        let (speed, angle) = (scene.velocity(id).length(), scene.world[id].angle());
        assert!((speed - 9.92).abs() < 0.2 && angle.abs() < 0.05, "speed {speed}, angle {angle}");
    });
}

#[test]
fn a_crate_slides_over_a_slight_bend_between_segments() {
    assert_crate_crosses_the_bend(|scene| {
        add_chain(scene, &[vec2(-30.0, 0.0), Vec2::ZERO, vec2(30.0, 0.5)]);
    });
}

#[test]
fn a_crate_slides_over_a_slight_bend_between_wedges() {
    assert_crate_crosses_the_bend(|scene| {
        for (x, y) in [(-30.0, 0.0), (30.0, 0.5)] {
            let corners = [[0.0, 0.0], [0.0, -1.0], [x, -1.0], [x, y]].map(|it| scene.point(it));
            scene.world.add(Body::fixed(Polygon::new(&corners).unwrap()));
        }
    });
}

#[test]
fn a_crate_slides_over_a_slight_bend_in_an_outline() {
    assert_crate_crosses_the_bend(|scene| {
        let outline = [[-30.0, 0.0], [0.0, 0.0], [30.0, 0.5], [30.0, -1.0], [-30.0, -1.0]];
        let ground = Compound::from_outline(&outline.map(|it| scene.point(it))).unwrap();
        scene.world.add(Body::fixed(ground));
    });
}

fn assert_kinks_cost_no_speed(slider: impl Fn(&Scene) -> Body) {
    everywhere(GRAVITY, 0.8, |mut scene| {
        let points: Vec<Vec2> = (0..40).map(|i| vec2(i as f32, -0.0003 * (i % 2) as f32)).collect();
        add_chain(&mut scene, &points);
        let body = slider(&scene);
        let id = slide(&mut scene, body, 5.0);
        scene.run(6 * SECOND);
        assert_within(scene.velocity(id).x, 5.0, 0.1);
    });
}

#[test]
fn a_crate_keeps_its_speed_over_tiny_kinks() {
    assert_kinks_cost_no_speed(|scene| scene.crate_([1.1, 0.0], [1.9, 0.8]));
}

#[test]
fn a_ball_keeps_its_speed_over_tiny_kinks() {
    assert_kinks_cost_no_speed(|scene| scene.ball([1.5, 0.4], 0.4, Vec2::ZERO));
}

#[test]
fn a_sled_crosses_a_valley_of_segments_and_loses_only_what_its_bends_take() {
    // Each corner meets each bend in an inelastic hit, which takes ½·m·(v·angle)² with an effective
    // mass m of about 0.35. Over this valley that comes to 7%; Box2D's chain takes 6.4%.
    // The bottom is at x = 6π, and at y = 0 so that energy counts from there.
    let ground = |x: f32| vec2(x, 4.0 * (x / 6.0).cos() + 4.0);
    let mut world = World::new([0.0, -GRAVITY]);
    for x in (0..38).map(|x| x as f32) {
        world.add(Body::fixed(Segment::new(ground(x), ground(x + 1.0))));
    }
    let along = (ground(6.5) - ground(5.5)).normalize();
    let sled =
        Polygon::rectangle(ground(6.0) + along.perp() * 0.385, [1.5, 0.75], along.to_angle());
    let sled = world.add(Body::dynamic(sled).with_friction(0.0));
    let before = total_energy(&world);
    for _ in 0..10 * SECOND {
        world.step(DT);
        let kept = total_energy(&world) / before;
        assert!(kept >= 0.95 || world[sled].position().x > 18.85, "{kept} is left at the bottom");
        if world[sled].position().x > 19.0 && world[sled].velocity().x <= 0.0 {
            break;
        }
    }
    let (kept, x) = (total_energy(&world) / before, world[sled].position().x);
    assert!((0.92..1.0).contains(&kept) && x > 30.0, "it has {kept} of its energy, at x = {x}");
}

#[test]
fn a_box_that_cannot_turn_is_driven_up_a_ramp() {
    let slope = 10.0_f32.to_radians().tan();
    everywhere(GRAVITY, 1.0, |mut scene| {
        scene.floor([-10.0, -1.0], 20.0);
        let ramp = [[0.0, 0.0], [20.0, 0.0], [20.0, 20.0 * slope]].map(|it| scene.point(it));
        scene.world.add(Body::fixed(Polygon::new(&ramp).unwrap()));
        let id = scene.world.add(Body::dynamic(scene.aabb([-3.0, 0.0], [-2.0, 1.0])));
        for _ in 0..3 * SECOND {
            let velocity = scene.vector([3.0, scene.velocity(id).y]);
            scene.world.edit(id, |body| body.set_velocity(velocity));
            scene.run(1);
        }
        let corner = scene.position(id) + vec2(0.5, -0.5);
        assert!(corner.x > 5.0, "its front is at {corner}");
        assert_within(corner.y, corner.x * slope, 0.05);
    });
}

#[test]
fn a_ball_inside_the_ground_rises_out_beside_a_seam() {
    everywhere(GRAVITY, 0.5, |mut scene| {
        let parts = [0.0, 2.0].map(|x| scene.aabb([x, -2.0], [x + 2.0, 0.0]));
        scene.world.add(Body::fixed(Compound::new(parts)));
        let ball = scene.world.add(scene.ball([1.9, -0.3], 0.25, Vec2::ZERO));
        scene.run(5 * SECOND);
        assert_near(scene.position(ball), [1.9, 0.25], 0.02);
    });
}

#[test]
fn a_crate_that_is_sunk_into_tiles_rises_out() {
    for x in [0.7, 0.9, 0.5, 0.3, 0.0] {
        everywhere(GRAVITY, 1.0, |mut scene| {
            for center in grid(10, 2, 1.0).map(|it| it - vec2(5.0, 2.0)) {
                scene.wall(center - 0.5, center + 0.5);
            }
            let id = scene.world.add(scene.crate_([x, -0.4], [x + 1.0, 0.6]));
            scene.run(5 * SECOND);
            assert_within(scene.position(id).y, 0.5, 0.02);
            assert_within(scene.position(id).x, x + 0.5, 0.1);
        });
    }
}

#[test]
fn a_crate_slides_across_a_row_of_flush_crates() {
    everywhere(PIXEL_GRAVITY, 32.0, |mut scene| {
        scene.floor([-500.0, -32.0], 1000.0);
        for x in (0..12).map(|i| 32.0 * i as f32) {
            scene.world.add(scene.crate_([x, 0.0], [x + 32.0, 32.0]));
        }
        let body = scene.crate_([0.0, 32.0], [32.0, 64.0]);
        let id = slide(&mut scene, body, 100.0);
        for _ in 0..3 * SECOND {
            scene.run(1);
            assert_within(scene.velocity(id).x, 100.0, 5.0);
        }
    });
}

#[test]
fn a_crate_or_a_ball_keeps_its_speed_on_level_ground() {
    let sliders: [fn(&Scene) -> Body; 2] = [
        |scene| scene.crate_([0.0, 0.0], [1.0, 1.0]),
        |scene| scene.ball([0.5, 0.5], 0.5, Vec2::ZERO),
    ];
    for (slider, speed) in sliders.iter().flat_map(|it| [-20.0, 1.0, 20.0].map(|v| (it, v))) {
        everywhere(GRAVITY, 1.0, |mut scene| {
            scene.floor([-50.0, -1.0], 50.0);
            let body = slider(&scene);
            let id = slide(&mut scene, body, speed);
            scene.run(2 * SECOND);
            assert_near(scene.velocity(id), [speed, 0.0], 0.005 * speed.abs());
        });
    }
}

/// A box, a crate, a capsule and a ball, each 1 wide and standing at `x`.
fn sliders(scene: &Scene, x: f32) -> [Body; 4] {
    let [feet, head] = [0.5, 1.5].map(|y| scene.circle([x, y], 0.5));
    [
        Body::dynamic(scene.aabb([x - 0.5, 0.0], [x + 0.5, 2.0])),
        scene.crate_([x - 0.5, 0.0], [x + 0.5, 0.5]),
        Body::dynamic(Capsule::new(feet.center, head.center, feet.radius)).without_spin(),
        Body::dynamic(feet),
    ]
}

/// Each of [`sliders`] starts at x = −2, and must still have its speed a little way past x = 0.
fn assert_nothing_trips(add_ground: impl Fn(&mut Scene)) {
    for (which, speed) in (0..4).flat_map(|which| [3.0, 10.0].map(|speed| (which, speed))) {
        everywhere_but(
            &[Replay::Tiles, Replay::Segments, Replay::Wedges],
            GRAVITY,
            1.0,
            |mut scene| {
                add_ground(&mut scene);
                let body = sliders(&scene, -2.0)[which].clone();
                let id = slide(&mut scene, body, speed);
                scene.run((3.5 / speed / DT) as usize);
                let now = scene.velocity(id).x;
                assert!(now > 0.95 * speed, "slider {which} has {now} of {speed}");
            },
        );
    }
}

#[test]
fn nothing_trips_at_a_ledge_or_a_crest_of_segments() {
    for end in [vec2(0.0, -5.0), vec2(20.0, -20.0), vec2(60.0, -21.8)] {
        assert_nothing_trips(|scene| add_chain(scene, &[vec2(-10.0, 0.0), Vec2::ZERO, end]));
    }
}

#[test]
fn nothing_trips_on_what_holds_up_a_thin_floor() {
    assert_nothing_trips(|scene| {
        add_chain(scene, &[vec2(-10.0, 0.0), vec2(10.0, 0.0)]);
        add_chain(scene, &[vec2(-0.5, -5.0), vec2(-0.5, 0.0)]);
        let trestle = [[0.5, 0.0], [-2.0, -2.0], [3.0, -2.0]].map(|it| scene.point(it));
        scene.world.add(Body::fixed(Polygon::new(&trestle).unwrap()));
    });
}

#[test]
fn nothing_trips_on_a_hair_of_a_step() {
    assert_nothing_trips(|scene| {
        scene.wall([-10.0, -1.0], [10.0, 0.0]);
        scene.wall([0.0, -1.0], [10.0, 0.003]);
    });
}

#[test]
fn nothing_trips_on_a_flush_platform_that_moves() {
    assert_nothing_trips(|scene| {
        scene.wall([-10.0, -1.0], [0.0, 0.0]);
        let platform = Body::kinematic(scene.aabb([0.0, -1.0], [10.0, 0.0]));
        scene.world.add(platform.with_velocity(scene.vector([-0.5, 0.0])));
    });
}

#[test]
fn a_ball_crosses_a_bowl_alike_whether_it_is_an_outline_or_segments() {
    let rim = |i: usize| {
        Vec2::from_angle((180.0 + i as f32 * 180.0 / 64.0).to_radians()) * 5.0 + vec2(0.0, 5.0)
    };
    let mut outline = Vec::from_iter((0..=64).map(rim));
    let chain = Compound::new(outline.windows(2).map(|ends| Segment::new(ends[0], ends[1])));
    outline.extend([vec2(6.0, 5.0), vec2(6.0, -3.0), vec2(-6.0, -3.0), vec2(-6.0, 5.0)]);
    for dt in [DT, 1.0 / 144.0] {
        let heights = [chain.clone(), Compound::from_outline(&outline).unwrap()].map(|bowl| {
            let mut world = World::new([0.0, -GRAVITY]);
            world.add(Body::fixed(bowl));
            let ball = world.add(Body::dynamic(Circle::new([-4.69, 5.0], 0.3)).with_friction(0.0));
            let path = (0..(3.0 / dt) as usize).map(|_| (world.step(dt), world[ball].position()).1);
            path.filter(|at| at.x > 0.0).map(|at| at.y).fold(0.0, f32::max)
        });
        assert!(heights[0] > 4.4 && heights[1] > heights[0] - 0.1, "it climbs to {heights:?}");
    }
}
