//! Inputs that collision libraries are known to get wrong. Here y is up.

use carom_geometry::prelude::*;

use crate::{assert_near, polygon};

#[track_caller]
fn assert_contact(a: &impl Geometry, b: &impl Geometry, depth: f32, normal: [f32; 2]) {
    for contact in [a.contact(b).unwrap(), b.contact(a).unwrap().flipped()] {
        assert_near(contact.depth, depth);
        assert_eq!(contact.normal, Vec2::from(normal));
    }
}

/// A box, and the same box as a polygon.
fn both_boxes(min: [f32; 2], max: [f32; 2]) -> [Shape; 2] {
    [Aabb::new(min, max).into(), Polygon::from(Aabb::new(min, max)).into()]
}

#[test]
fn concentric_circles_get_a_finite_normal() {
    let contact = Circle::new([0.0; 2], 1.0).contact(&Circle::new([0.0; 2], 2.0)).unwrap();
    assert!(contact.depth == 3.0 && contact.normal.is_normalized());
}

#[test]
fn a_centre_on_the_outline_is_pushed_outwards() {
    for aabb in both_boxes([-1.0, -1.0], [1.0, 1.0]) {
        assert_contact(&aabb, &Circle::new([1.0, 0.0], 0.5), 0.5, [1.0, 0.0]);
    }
}

#[test]
fn a_centre_inside_leaves_by_the_nearest_side() {
    for aabb in both_boxes([0.0, 0.0], [10.0, 4.0]) {
        assert_contact(&aabb, &Circle::new([2.0, 1.0], 0.5), 1.5, [0.0, -1.0]);
    }
}

#[test]
fn a_contained_box_is_pushed_all_the_way_out() {
    for outer in both_boxes([0.0, 0.0], [10.0, 10.0]) {
        assert_contact(&outer, &Aabb::new([1.0, 4.0], [3.0, 6.0]), 3.0, [-1.0, 0.0]);
    }
}

#[test]
fn either_winding_gives_the_same_polygon() {
    let mut points = [[0.0, 0.0], [0.0, 4.0], [4.0, 4.0], [4.0, 0.0]];
    for _ in 0..2 {
        assert_contact(&polygon(&points), &Circle::new([1.0, 2.0], 0.5), 1.5, [-1.0, 0.0]);
        points.reverse();
    }
}

#[test]
fn a_dart_and_a_bow_tie_are_not_polygons() {
    let dart = [[0.0, 0.0], [60.0, 24.0], [0.0, 48.0], [10.0, 24.0]];
    let bow_tie = [[0.0, 0.0], [4.0, 4.0], [4.0, 0.0], [0.0, 4.0]];
    assert_eq!(Polygon::new(&dart), Err(PolygonError::NotConvex { index: 3 }));
    assert_eq!(Polygon::new(&bow_tie), Err(PolygonError::SelfCrossing));
    assert_eq!(Compound::from_outline(&bow_tie), Err(PolygonError::SelfCrossing));
    let dart = Compound::from_outline(&dart).unwrap();
    assert!(!dart.contains([5.0, 24.0]) && dart.contains([15.0, 24.0]));
}

#[test]
fn a_thin_polygon_keeps_its_vertices() {
    let thin = polygon(&[[-35.0, 0.0], [38.0, 0.0], [39.0, 1.0], [17.0, 1.0]]);
    assert_eq!((thin.vertices().len(), thin.area()), (4, 47.5));
}

#[test]
fn a_deep_capsule_gets_the_shortest_push() {
    let triangle = polygon(&[[-0.2, 1.5], [2.0, 1.0], [2.0, 2.0]]);
    assert_contact(&Capsule::new([0.0, 0.0], [0.0, 3.0], 0.4), &triangle, 0.6, [1.0, 0.0]);
}

#[test]
fn aligned_squares_touch_with_no_depth() {
    for left in both_boxes([0.0, 0.0], [1.0, 1.0]) {
        let right = left.translated([1.0, 0.0]);
        assert_contact(&left, &right, 0.0, [1.0, 0.0]);
        let hit = left.sweep([1.0, 0.0], &right).unwrap();
        assert_eq!((hit.t, hit.normal, hit.started_inside), (0.0, -Vec2::X, false));
    }
}

#[test]
fn a_ray_parallel_to_an_axis_misses_a_box_beside_it() {
    for aabb in both_boxes([21.0, 14.0], [23.0, 16.0]) {
        assert_eq!(aabb.raycast([6.0, 0.0], [0.0, 100.0]), None);
    }
}

#[test]
fn a_ray_that_ends_on_the_shape_hits() {
    for aabb in both_boxes([-2.0, -1.0], [3.0, 4.0]) {
        assert_eq!(aabb.raycast([-4.0, 2.0], [2.0, 0.0]).unwrap().t, 1.0);
    }
}

#[test]
fn a_ray_misses_a_segment_of_no_length_beside_it() {
    assert_eq!(Segment::new([10.0; 2], [10.0; 2]).raycast([0.0, 0.0], [100.0, 0.0]), None);
}

#[test]
fn sliding_on_a_floor_is_no_hit() {
    for mover in both_boxes([0.0, 1.0], [1.0, 2.0]) {
        assert_eq!(mover.sweep([3.0, 0.0], &Aabb::new([-5.0, 0.0], [5.0, 1.0])), None);
    }
}

#[test]
fn a_thin_wall_stops_a_fast_circle() {
    for wall in both_boxes([5.0, -5.0], [5.1, 5.0]) {
        assert_near(Circle::new([0.0; 2], 0.5).sweep([10.0, 0.0], &wall).unwrap().t, 0.45);
    }
}

#[test]
fn a_contact_never_points_into_a_seam() {
    let floor = Compound::new([0.0, 2.0].map(|x| Aabb::new([x, -2.0], [x + 2.0, 0.0])));
    assert_contact(&floor, &Circle::new([1.9, -0.3], 0.25), 0.55, [0.0, 1.0]);
}

#[test]
fn masks_overlap_across_a_word_boundary() {
    let row = Mask::from_fn(64, 1, |_, _| true);
    assert_eq!([63, 64, -63].map(|x| row.overlaps(&row.at([x, 0]))), [true, false, true]);
}
