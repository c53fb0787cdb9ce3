//! One-way surfaces, and seams between walls.

use super::*;

fn platform() -> Body {
    Body::fixed(Aabb::new([-5.0, -0.2], [5.0, 0.0])).with_one_way(Vec2::Y)
}

#[test]
fn a_ball_that_appears_deep_in_a_one_way_platform_falls_through() {
    for radius in [0.1, 0.5, 5.0] {
        for (depth, is_held) in [(0.1, true), (0.6, false)] {
            let mut world = World::new([0.0, -GRAVITY]);
            world.add(platform());
            let id = world.add(ball([0.0, (1.0 - depth) * radius], radius));
            run(&mut world, 90);
            assert_eq!(world[id].position().y > 0.0, is_held);
        }
    }
}

#[test]
fn a_ball_that_jumps_almost_through_a_one_way_platform_falls_back() {
    let mut world = World::new([0.0, -GRAVITY]);
    world.add(platform());
    // At the top it is a tenth of its radius short of clear.
    world.add(ball([0.0, -1.0], 0.5).with_velocity([0.0, (2.0 * GRAVITY * 1.46).sqrt()]));
    assert_eq!(events_of(&mut world, 90), []);
}

#[test]
fn a_dynamic_one_way_body_is_solid_on_its_own_side() {
    for (way, is_stopped) in [(1.0, true), (-1.0, false)] {
        let mut world = World::new(Vec2::ZERO);
        world.add(Body::fixed(Aabb::new([-5.0, -0.1], [5.0, 0.1])));
        let body = ball([0.0, -way], 0.5).with_one_way(Vec2::Y);
        let id = world.add(body.with_velocity([0.0, 2.0 * way]));
        run(&mut world, 60);
        assert_near(world[id].position(), [0.0, if is_stopped { -0.6 } else { way }], 0.01);
    }
}

/// Slides a body along y = 0, over tiles that are 1 long, and checks that it feels no seam.
#[track_caller]
fn assert_glides(body: Body, tile: impl Fn(f32) -> Body) {
    for speed in [-3.0, 3.0] {
        let mut world = World::new([0.0, -GRAVITY]);
        for i in -8..8 {
            world.add(tile(i as f32));
        }
        let id = world.add(body.clone().with_friction(0.0));
        run(&mut world, 20);
        let height = world[id].position().y;
        world.edit(id, |body| body.set_velocity([speed, 0.0]));
        for _ in 0..90 {
            world.step(DT);
            assert_near(world[id].velocity(), [speed, 0.0], 0.02);
            assert_within(world[id].position().y, height, 1e-3);
            assert_within(world[id].spin(), 0.0, 0.02);
        }
    }
}

#[test]
fn any_flat_shape_glides_over_any_kind_of_tile() {
    let tiles: [fn(f32) -> Body; 4] = [
        |x| Body::fixed(Aabb::from_corner([x, -1.0], [1.0, 1.0])),
        |x| Body::fixed(Aabb::from_corner([x, -1.0], [1.0, 1.0])).with_one_way(Vec2::Y),
        |x| Body::fixed(Segment::new([x, 0.0], [x + 1.0, 0.0])),
        |x| Body::fixed(Capsule::new([x, -0.2], [x + 1.0, -0.2], 0.2)),
    ];
    let shapes: [Shape; 4] = [
        Polygon::from(Aabb::new([-1.2, 0.0], [1.2, 0.5])).into(),
        Polygon::new(&[[-0.7, 0.0], [0.7, 0.0], [0.2, 0.9]]).unwrap().into(),
        Capsule::new([-0.7, 0.3], [0.7, 0.3], 0.3).into(),
        Segment::new([-0.7, 0.01], [0.7, 0.01]).into(),
    ];
    for (kind, tile) in tiles.into_iter().enumerate() {
        for shape in &shapes {
            println!("{shape:?} on tiles of kind {kind}");
            assert_glides(Body::dynamic(shape.clone()), tile);
        }
    }
}

#[test]
fn what_a_ball_cannot_hit_hides_no_wall_from_it() {
    let cover = Aabb::new([-1.0, -2.0], [0.0, 2.0]);
    for ghost in [
        Body::fixed(cover).into_sensor(),
        Body::fixed(cover).meeting(Layers::only(5)),
        Body::fixed(cover).with_one_way(Vec2::Y),
    ] {
        for speed in [3.0, 300.0] {
            let mut world = World::new(Vec2::ZERO);
            world.add(Body::fixed(Aabb::new([0.0, -2.0], [1.0, 2.0])));
            world.add(ghost.clone());
            let id = world.add(elastic(ball([-2.0, 0.0], 0.2)).with_velocity([speed, 0.0]));
            run(&mut world, 60);
            assert_near(world[id].velocity(), [-speed, 0.0], 0.01);
        }
    }
}

#[test]
fn many_crates_glide_over_tiles_at_once() {
    let mut world = World::new([0.0, -GRAVITY]);
    for i in 0..60 {
        world.add(Body::fixed(Aabb::from_corner([(i * 7 % 60) as f32, -1.0], [1.0, 1.0])));
    }
    let ids = Vec::from_iter((0..12).map(|i| {
        let x = 4.3 * (i * 5 % 12) as f32;
        world.add(crate_([x, -0.01], [x + 1.5, 0.99]).with_friction(0.0).with_velocity([3.0, 0.0]))
    }));
    run(&mut world, 60);
    ids.into_iter().for_each(|id| assert_near(world[id].velocity(), [3.0, 0.0], 0.01));
}

#[test]
fn boxes_tumble_onto_tiles_as_they_do_onto_one_slab() {
    let [on_slab, on_tiles] = [1, 120].map(|tiles: u8| {
        let (mut world, mut random) = (World::new([0.0, -GRAVITY]), seeded(4));
        let width = 60.0 / f32::from(tiles);
        for i in 0..tiles {
            world.add(Body::fixed(Aabb::from_corner([f32::from(i) * width, -1.0], [width, 1.0])));
        }
        let ids = Vec::from_iter((1..12).map(|i| {
            let angle = random.random_range(-0.3..0.3);
            let body = Body::dynamic(Polygon::rectangle([5.0 * i as f32, 0.6], [2.0, 0.5], angle));
            world.add(body.with_friction(0.0).with_velocity([random.random_range(-2.0..2.0), -3.0]))
        }));
        run(&mut world, 30);
        Vec::from_iter(ids.into_iter().map(|id| (world[id].position(), world[id].angle())))
    });
    for (expected, actual) in on_slab.into_iter().zip(on_tiles) {
        assert_near(actual.0, expected.0, 0.01);
        assert_within(actual.1, expected.1, 0.01);
    }
}
