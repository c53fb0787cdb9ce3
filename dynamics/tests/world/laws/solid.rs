//! Solid is solid, and no larger than it is.

use super::*;

/// Spins a square drum, 5 wide inside, round its contents.
fn assert_drum_holds(spin: f32, seconds: usize, contents: impl Fn(&Scene) -> Vec<Body>) {
    everywhere(GRAVITY, 0.3, |mut scene| {
        let walls = [
            scene.aabb([-3.0, -3.0], [3.0, -2.5]),
            scene.aabb([-3.0, 2.5], [3.0, 3.0]),
            scene.aabb([-3.0, -2.5], [-2.5, 2.5]),
            scene.aabb([2.5, -2.5], [3.0, 2.5]),
        ];
        let drum = Body::kinematic(Compound::new(walls.map(Polygon::from)));
        let drum = scene.world.add(drum.with_spin(spin));
        let ids: Vec<BodyId> = contents(&scene).into_iter().map(|it| scene.world.add(it)).collect();
        let half_width = scene.vector([0.0, 2.5]).y;
        for step in 0..seconds * SECOND {
            scene.run(1);
            let pose = scene.world[drum].pose();
            let is_inside = |id: &&BodyId| {
                let offset = scene.world[**id].position() - pose.position;
                pose.inverse().rotation.rotate(offset).abs().max_element() < half_width
            };
            let inside = ids.iter().filter(is_inside).count();
            assert_eq!(inside, ids.len(), "bodies inside after step {step}");
        }
    });
}

#[test]
fn a_ball_stays_in_a_fast_drum() {
    assert_drum_holds(12.0, 10, |scene| vec![scene.ball([1.0, -1.0], 0.15, Vec2::ZERO)]);
}

#[test]
fn crates_stay_in_a_drum() {
    assert_drum_holds(6.0, 30, |scene| {
        grid(6, 6, 0.5).map(|it| scene.crate_(it - 1.65, it - 1.35)).collect()
    });
}

/// The shape starts right on the floor. If that were a line too, it would be on neither side.
fn assert_room_holds(shape: impl Fn(&Scene) -> Shape) {
    for speed in [2.0, 10.0, 100.0] {
        everywhere_but(&[Replay::Segments], GRAVITY, 1.0, |mut scene| {
            scene.bin([10.0, 5.0], 1.0);
            let body = Body::dynamic(shape(&scene)).with_friction(0.0);
            let id = scene.world.add(body.with_velocity(scene.vector([speed, 0.0])));
            scene.run(4 * SECOND);
            let at = scene.position(id);
            let is_inside = at.abs_diff_eq(at.clamp(Vec2::ZERO, vec2(10.0, 5.0)), 0.01);
            assert!(is_inside, "thrown at {speed}, it has left the room and is at {at}");
        });
    }
}

#[test]
fn a_point_that_slides_along_a_floor_is_stopped_by_the_wall() {
    assert_room_holds(|scene| scene.circle([5.0, 0.0], 0.0).into());
}

#[test]
fn a_segment_that_slides_along_a_floor_is_stopped_by_the_wall() {
    assert_room_holds(|scene| segment(scene, [4.5, 0.0], [5.5, 0.0]).into());
}

/// The shape's underside is at y = 10.
fn assert_rests_on_a_segment(shape: impl Fn(&Scene) -> Shape) {
    everywhere(PIXEL_GRAVITY, 32.0, |mut scene| {
        scene.world.add(Body::fixed(segment(&scene, [-1000.0, 0.0], [1000.0, 0.0])));
        let id = scene.world.add(Body::dynamic(shape(&scene)));
        let start = scene.position(id);
        scene.run(3 * SECOND);
        let height = 10.0 + scene.position(id).y - start.y;
        assert!(height.abs() < 0.5, "it rests {height} px above the floor");
    });
}

#[test]
fn a_long_plank_rests_on_a_segment() {
    assert_rests_on_a_segment(|scene| {
        Polygon::from(scene.aabb([-400.0, 10.0], [400.0, 14.0])).into()
    });
}

#[test]
fn a_truck_with_an_aerial_rests_on_a_segment() {
    assert_rests_on_a_segment(|scene| {
        let truck = Polygon::from(scene.aabb([-200.0, 10.0], [200.0, 90.0]));
        let aerial = segment(scene, [150.0, 90.0], [150.0, 150.0]);
        Compound::new([Shape::from(truck), aerial.into()]).into()
    });
}

#[test]
fn a_huge_crate_that_lands_on_two_small_ones_hardly_dips() {
    everywhere(GRAVITY, 1.0, |mut scene| {
        scene.floor([-50.0, -5.0], 50.0);
        for x in [-5.5, 4.5] {
            scene.world.add(scene.crate_([x, 0.0], [x + 1.0, 1.0]));
        }
        let id = scene.world.add(scene.crate_([-10.0, 4.0], [10.0, 24.0]));
        let dips = (0..3 * SECOND).map(|_| (scene.run(1), 11.0 - scene.position(id).y).1);
        let dip = dips.fold(0.0, f32::max);
        assert!(dip < 0.25, "it dips by {dip}");
    });
}

#[test]
fn a_crowd_that_is_over_its_budget_does_not_pass_through_a_dynamic_plate() {
    let (mut world, mut random) = (World::new(Vec2::ZERO), seeded(21));
    add_bin(&mut world, Aabb::new([0.0, 0.0], [50.0, 60.0]), 5.0);
    let plate = world.add(elastic(crate_([0.0, 31.0], [50.0, 31.2]).with_mass(1e5)));
    let mut add = |center| {
        let ball = Body::dynamic(Circle::new(center, 0.4));
        world.add(elastic(ball).with_velocity(random_vector(&mut random, 200.0)))
    };
    let balls = Vec::from_iter(grid(50, 30, 1.0).map(&mut add));
    run(&mut world, 20);
    let is_through =
        |ball: &&BodyId| world[plate].pose().inverse().apply(world[**ball].position()).y > 0.0;
    assert_eq!(balls.iter().filter(is_through).count(), 0);
}

#[test]
fn a_stack_that_is_a_little_crooked_does_not_buckle() {
    // Crates of a size, in pixels, and how many times heavier the top one is.
    for (count, size, load) in [(6, 32.0, 30.0), (9, 32.0, 10.0), (12, 16.0, 1.0), (20, 100.0, 1.0)]
    {
        let mut world = World::new([0.0, -PIXEL_GRAVITY]);
        world.set_sleeping(false);
        world.add(Body::fixed(Aabb::new([-1000.0, -50.0], [1000.0, 0.0])));
        let stack = (0..count).map(|storey| {
            let corner = vec2(0.02 * (storey % 2) as f32, storey as f32) * size;
            let mass = if storey == count - 1 { load } else { 1.0 };
            world.add(crate_(corner, corner + size).with_mass(mass))
        });
        let top = *Vec::from_iter(stack).last().unwrap();
        run(&mut world, 20 * SECOND);
        let lean = world[top].position().x / size - 0.5;
        assert!(lean.abs() < 0.2, "{count} crates of {size} lean by {lean} of one");
    }
}

#[test]
fn a_compound_does_not_hang_halfway_through_a_one_way_platform() {
    for speed in (0..20).map(|i| 7.0 + 0.05 * i as f32) {
        let mut world = World::new([0.0, -GRAVITY]);
        world.add(Body::fixed(Aabb::new([-5.0, -1.0], [5.0, 0.0])));
        world.add(Body::fixed(Aabb::new([-5.0, 2.75], [5.0, 3.0])).with_one_way(Vec2::Y));
        let feet = Shape::from(Circle::new([0.0, 0.4], 0.4));
        let hero = Compound::new([feet, Aabb::new([-0.4, 0.4], [0.4, 1.6]).into()]);
        let hero = world.add(Body::dynamic(hero).without_spin().with_velocity([0.0, speed]));
        run(&mut world, 3 * SECOND);
        let (height, peak) = (world[hero].bounds().min.y, speed * speed / (2.0 * GRAVITY));
        let is_at = |floor: f32| (height - floor).abs() < 0.01;
        assert!(is_at(3.0) && peak > 2.9 || is_at(0.0) && peak < 3.1, "{height} after {peak}");
    }
}
