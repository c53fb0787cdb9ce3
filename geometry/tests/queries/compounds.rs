use carom_geometry::prelude::*;

use crate::generate::{ALL_KINDS, CONVEX_KINDS, Scene, for_each_pair};
use crate::oracle::{dot, separation};
use crate::{assert_near, assert_push_leaves_touching, polygon, slack};

fn tiles(columns: std::ops::Range<i32>, rows: std::ops::Range<i32>) -> Vec<Aabb> {
    let tile = |x: i32, y: i32| Aabb::from_corner([x as f32, y as f32], [1.0, 1.0]);
    columns.flat_map(|x| rows.clone().map(move |y| tile(x, y))).collect()
}

#[test]
fn a_block_of_tiles_pushes_as_one_box_does() {
    let (block, whole) = (Compound::new(tiles(-4..4, -3..1)), Aabb::new([-4.0, -3.0], [4.0, 1.0]));
    for seed in 0..3_000 {
        let mut scene = Scene::new(seed);
        let shape = scene.shape(seed as usize % 2);
        if Aabb::new([-3.0, -9.0], [3.0, 9.0]).encloses(&shape.bounds())
            && shape.bounds().size().min_element() > 0.01
            && let Some(expected) = whole.contact(&shape)
        {
            let contact = block.contact(&shape).unwrap();
            assert!((contact.depth - expected.depth).abs() < 1e-4, "{shape:?}: {contact:?}");
            assert!(contact.depth > 0.0 || contact.normal == expected.normal, "{shape:?}");
        }
    }
}

#[test]
fn a_point_in_a_seam_is_inside() {
    let block = Compound::new(tiles(-4..4, -3..1));
    let contact = block.contact(&dot(vec2(0.0, -0.5))).unwrap();
    assert_near(contact.depth, 1.5);
    assert_eq!(contact.normal, Vec2::Y);
    assert!(block.raycast([0.0, -0.5], [1.0, 0.0]).unwrap().started_inside);
}

#[test]
fn a_ray_at_the_end_of_a_seam_gets_the_outer_face() {
    let floor = Compound::new(tiles(-4..4, -1..0));
    for motion in [[4.0, -2.0], [-4.0, -2.0], [2.0, -4.0], [0.0, -2.0]].map(Vec2::from) {
        assert_eq!(floor.raycast(-motion / 2.0, motion).unwrap().normal, Vec2::Y);
    }
}

#[test]
fn a_ball_in_the_corner_of_a_room_is_pushed_from_both_walls() {
    let room = Compound::new([tiles(-1..50, -1..0), tiles(-1..0, 0..50)].concat());
    let contact = room.contact(&Circle::new([0.7, 0.6], 1.0)).unwrap();
    assert!((contact.normal * contact.depth).abs_diff_eq(vec2(0.3, 0.4), 1e-5), "{contact:?}");
}

#[test]
fn a_ball_that_covers_many_tiles_in_a_corner_is_pushed_from_both_walls() {
    let room = Compound::new([tiles(-1..50, -1..0), tiles(-1..0, 0..50)].concat());
    let contact = room.contact(&Circle::new([17.0, 16.0], 20.0)).unwrap();
    assert!((contact.normal * contact.depth).abs_diff_eq(vec2(3.0, 4.0), 1e-4), "{contact:?}");
}

#[test]
fn a_ball_deep_in_a_slope_leaves_square_to_it() {
    let column = |x: i16| {
        let [left, right] = [x, x + 1].map(f32::from);
        polygon(&[[left, -30.0], [right, -30.0], [right, right * 0.25], [left, left * 0.25]])
    };
    let hill = Compound::new((-20..20).map(column));
    let up = vec2(-1.0, 4.0).normalize();
    let contact = hill.contact(&Circle::new(up * -3.0, 0.25)).unwrap();
    assert!((contact.normal * contact.depth).abs_diff_eq(up * 3.25, 1e-4), "{contact:?}");
}

#[test]
fn a_polygon_with_no_size_does_not_fit_into_a_seam() {
    let block = Compound::new(tiles(-4..4, -3..1));
    assert_near(block.contact(&Polygon::regular([0.0, -0.5], 0.0, 6)).unwrap().depth, 1.5);
}

#[test]
fn a_few_parts_deep_in_a_wall_come_out_into_the_room() {
    let level = Compound::new([tiles(-60..60, -60..0), tiles(-60..60, 5..60)].concat());
    let player = Compound::new([0.0, 0.25].map(|x| Circle::new([x, -25.5], 0.25)));
    let contact = level.contact(&player).unwrap();
    assert!((contact.normal * contact.depth).abs_diff_eq(vec2(0.0, 25.75), 1e-4), "{contact:?}");
}

#[test]
fn any_shape_is_pushed_through_a_heap_of_parts_until_it_only_touches() {
    for_each_pair(ALL_KINDS, 15, |shape, _, scene| {
        let round = Polygon::regular(scene.point(2), scene.length(), 40);
        let part = |kind| scene.shape(kind % CONVEX_KINDS).translated(scene.vector(4));
        let heap = Shape::from(Compound::new((0..30).map(part).chain([round.into()])));
        for (a, b) in [(&heap, shape), (shape, &heap)] {
            let Some(contact) = a.contact(b) else { return };
            assert_push_leaves_touching(a, b, contact);
        }
    });
}

#[test]
fn many_parts_answer_as_each_part_in_turn_does() {
    for_each_pair(CONVEX_KINDS, 20, |shape, _, scene| {
        let part = |kind| scene.shape(kind % CONVEX_KINDS).translated(scene.vector(12));
        let level = Compound::new((0..60).map(part)).translated(scene.vector(2));
        let (parts, slack) = (level.parts(), slack(&level, shape));
        let mut touching: Vec<usize> = level.parts_touching(shape).collect();
        touching.sort();
        assert!(touching.into_iter().eq((0..60).filter(|&index| parts[index].intersects(shape))));
        let least = parts.iter().map(|part| part.distance(shape)).reduce(f32::min);
        assert_eq!(Some(level.distance(shape)), least);

        let (origin, motion) = (scene.point(12), scene.vector(20));
        let check = |found: Option<(usize, Hit)>, ask: &dyn Fn(&Shape) -> Option<Hit>| {
            let first = parts.iter().filter_map(ask).map(|hit| hit.t).reduce(f32::min);
            let Some((index, hit)) = found else { return assert_eq!(first, None) };
            if let Some(own) = ask(&parts[index]) {
                assert_eq!(own.t, hit.t);
            }
            assert!((hit.t - first.unwrap_or(1.0)) * motion.length() <= 2.0 * slack);
        };
        check(level.raycast_part(origin, motion), &|part| part.raycast(origin, motion));
        check(level.sweep_part(shape, motion), &|part| shape.sweep(motion, part));
    });
}

#[test]
fn nested_compounds_are_flattened_and_weighed_by_area() {
    let inner = Compound::new(tiles(0..3, 0..1));
    let outer = Compound::new([Shape::from(inner), Aabb::new([9.0, 0.0], [10.0, 1.0]).into()]);
    assert_eq!((outer.parts().len(), outer.area(), outer.centroid()), (4, 4.0, vec2(3.5, 0.5)));
}

#[test]
fn two_tangled_compounds_are_pushed_until_they_only_touch() {
    for seed in 0..20 {
        let mut scene = Scene::new(seed);
        let [a, b] = [(); 2].map(|()| {
            let part = |kind| scene.shape(kind % CONVEX_KINDS).translated(scene.vector(30));
            Shape::from(Compound::new((0..120).map(part)))
        });
        let contact = a.contact(&b).unwrap();
        let gap = separation(&a, -contact.normal * contact.depth, &b);
        assert!(gap.abs() <= 2.0 * slack(&a, &b).max(contact.depth * 1e-6), "seed {seed}: {gap}");
    }
}
