//! Starting inside something.

use carom_dynamics::prelude::*;

use crate::scene::*;

#[test]
fn a_mover_leaves_a_block_by_the_shortest_way() {
    for (start, end) in [([1.0, 2.0], [-0.5, 2.0]), ([5.0, 4.5], [5.0, 6.0])] {
        for build in BUILDS {
            in_every_frame(|scene| {
                scene.block([0.0, 0.0], [10.0, 6.0]);
                scene.spawn_as(build, start, [1.0, 1.0]);
                scene.go([0.0, 0.0]);
                scene.assert_feet(end);
                assert_eq!(scene.velocity(), Vec2::ZERO);
            });
        }
    }
}

#[test]
fn a_mover_exactly_on_a_block_of_its_own_size_leaves_it() {
    in_every_frame(|scene| {
        scene.block([-0.5, 0.0], [0.5, 1.0]);
        scene.spawn([0.0, 0.0]);
        scene.go([0.0, 0.0]);
        assert!((scene.feet().length() - 1.0).abs() < scene.slack());
    });
}

#[test]
fn the_way_out_of_tiles_is_not_into_a_seam() {
    for build in BUILDS {
        in_every_frame(|scene| {
            scene.tiles(-9..9, -9..0);
            scene.spawn_as(build, [0.45, -3.3], [1.0, 1.0]);
            scene.go([0.0, 0.0]);
            assert!((scene.feet() - vec2(0.45, 0.0)).length() < 0.01, "{}", scene.feet());
        });
    }
}

#[test]
fn a_mover_sunk_into_a_corner_leaves_both_sides() {
    in_every_frame(|scene| {
        scene.tiles(-9..9, -2..0);
        scene.tiles(1..3, 0..9);
        scene.spawn([0.7, -0.1]);
        scene.go([0.0, 0.0]);
        scene.assert_feet([0.5, 0.0]);
    });
}

#[test]
fn a_buried_mover_finds_the_nearest_edge_or_from_too_deep_goes_straight_up() {
    let mut world = World::new(Vec2::ZERO);
    for tile in 0..100 * 100 {
        let corner = [tile % 100, tile / 100].map(|it| it as f32);
        world.add(Body::fixed(Aabb::from_corner(corner, Vec2::ONE)));
    }
    for (x, end) in [(9.25, vec2(-1.0, 45.3)), (50.25, vec2(50.25, 100.0))] {
        let mut mover = Mover::new(Aabb::from_corner([x, 45.3], Vec2::ONE), Vec2::Y);
        mover.move_and_slide(&world, 0.0);
        assert!(mover.bounds().min.abs_diff_eq(end, 1e-3), "{:?}", mover.bounds());
    }
}
