//! Making polygons and compounds from points, and moving them.

use std::f32::consts::{FRAC_PI_2, TAU};

use carom_geometry::prelude::*;
use rand::RngExt;

use crate::generate::{CONVEX_KINDS, Scene, for_each_pair};
use crate::oracle::dot;
use crate::{assert_near, polygon};

fn shoelace_area(points: &[Vec2]) -> f32 {
    let next = points.iter().cycle().skip(1);
    let twice: f64 =
        points.iter().zip(next).map(|(a, b)| a.as_dvec2().perp_dot(b.as_dvec2())).sum();
    (twice / 2.0) as f32
}

#[test]
fn repeated_and_collinear_points_are_dropped() {
    for_each_pair(CONVEX_KINDS, 1_000, |shape, _, scene| {
        let Shape::Polygon(original) = shape else { return };
        let Ok(original) = Polygon::new(original.vertices()) else { return };
        let corners = original.vertices();
        let mut points = Vec::new();
        for (start, end) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let between = |share| start.as_dvec2().lerp(end.as_dvec2(), share).as_vec2();
            points.extend([0.0, 0.0, 0.3, 0.5, 0.9, 1.0].map(between));
        }
        points.rotate_left(scene.random.random_range(0..9));
        if scene.random.random() {
            points.reverse();
        }
        let cleaned = Polygon::new(&points).unwrap();
        assert!(shoelace_area(cleaned.vertices()) > 0.0);
        assert!(!scene.is_on_lattice || cleaned.vertices().len() <= corners.len(), "{cleaned:?}");
        assert!(corners.iter().all(|&corner| {
            cleaned.closest_point(corner).distance(corner) <= crate::slack(shape, shape)
        }));
    });
}

#[test]
fn each_fault_is_named() {
    let error = |points: &[[f32; 2]]| Polygon::new(points).unwrap_err();
    assert_eq!(error(&[[0.0, 0.0], [1.0, 0.0]]), PolygonError::TooFewPoints { count: 2 });
    assert_eq!(
        error(&[[0.0, 0.0], [f32::NAN, 0.0], [0.0, 1.0]]),
        PolygonError::NotFinite { index: 1 }
    );
    assert_eq!(error(&[[0.0, 0.0], [0.1, 0.3], [0.3, 0.9]]), PolygonError::NoArea);
    assert_eq!(error(&[[1.0, 1.0]; 5]), PolygonError::NoArea);
    let pentagon = Polygon::regular([0.0, 0.0], 1.0, 5);
    let star = [0, 2, 4, 1, 3].map(|index| pentagon.vertices()[index]);
    for points in [star.to_vec(), pentagon.vertices().repeat(2)] {
        assert_eq!(Polygon::new(&points), Err(PolygonError::SelfCrossing));
        assert_eq!(Compound::from_outline(&points), Err(PolygonError::SelfCrossing));
    }
    let crossing_at_a_point =
        [[0.0, 0.0], [2.0, 2.0], [6.0, 6.0], [6.0, -2.0], [2.0, 2.0], [0.0, 4.0]];
    assert_eq!(Compound::from_outline(&crossing_at_a_point), Err(PolygonError::SelfCrossing));
}

#[test]
fn ten_thousand_points_make_a_polygon() {
    for radius in [1e-3, 1.0, 500.0] {
        let on_circle = |index| Vec2::from_angle(TAU * index as f32 / 1e4) * radius;
        let round = Polygon::new(&(0..10_000).map(on_circle).collect::<Vec<_>>()).unwrap();
        assert_near(round.area() / (radius * radius), TAU / 2.0);
        assert_near(round.raycast([-2.0 * radius, 0.0], [4.0 * radius, 0.0]).unwrap().t, 0.25);
    }
}

#[test]
fn the_parts_of_a_concave_outline_tile_it() {
    for seed in 0..400 {
        let mut scene = Scene::new(seed);
        let count = if seed == 0 { 10_000 } else { scene.random.random_range(4..40) };
        let spoke = |index| {
            let point = Vec2::from_angle(TAU * index as f32 / count as f32);
            point * scene.random.random_range(20.0..100.0)
        };
        let mut points: Vec<Vec2> = (0..count).map(spoke).collect();
        if seed % 2 == 1 {
            points = points.iter().rev().map(|point| point.round()).collect();
        }
        let compound = Compound::from_outline(&points).unwrap();
        assert!((compound.area() / shoelace_area(&points).abs() - 1.0).abs() < 1e-4, "seed {seed}");
        assert!(points.iter().all(|&point| compound.distance(&Circle::new(point, 1e-4)) == 0.0));
    }
}

#[test]
fn an_outline_traced_from_tiles_is_cut_into_few_parts() {
    let letter_u = [
        [0.0, 0.0],
        [1.0, 0.0],
        [2.0, 0.0],
        [3.0, 0.0],
        [3.0, 1.0],
        [3.0, 2.0],
        [2.0, 2.0],
        [2.0, 1.0],
        [1.0, 1.0],
        [1.0, 2.0],
        [0.0, 2.0],
        [0.0, 1.0],
        [0.0, 0.0],
    ];
    let compound = Compound::from_outline(&letter_u).unwrap();
    assert!(compound.area() == 5.0 && compound.parts().len() <= 4, "{compound:?}");
}

#[test]
fn a_turned_box_becomes_a_polygon_and_a_quarter_turn_is_exact() {
    let aabb = Aabb::new([0.0, 0.0], [4.0, 2.0]);
    assert_eq!(aabb.rotated(0.0), aabb.into());
    assert!(matches!(aabb.rotated(0.3), Shape::Polygon(_)));
    assert_eq!(aabb.rotated(FRAC_PI_2).bounds(), Aabb::new([1.0, -1.0], [3.0, 3.0]));
}

#[test]
fn angles_match_the_platforms_to_the_last_place() {
    for step in -5_000..5_000 {
        let angle = step as f32 * 0.0137;
        assert!(Pose::new([0.0; 2], angle).rotation.abs_diff_eq(Vec2::from_angle(angle), 1.2e-7));
    }
}

#[test]
fn a_polygon_turned_again_and_again_keeps_unit_normals() {
    let mut triangle = polygon(&[[0.0, 0.0], [3.0, 0.0], [0.0, 2.0]]);
    for _ in 0..100_000 {
        triangle = triangle.rotated(0.017);
    }
    let [a, b, c] = triangle.vertices().try_into().unwrap();
    for (normal, edge) in triangle.normals().iter().zip([b - a, c - b, a - c]) {
        assert_near(normal.length(), 1.0);
        // Each turn rounds the vertices, and such errors add up as the square root of their number.
        assert!(normal.dot(edge).abs() <= edge.length() * f32::EPSILON * 100_000_f32.sqrt());
    }
}

#[test]
fn a_shape_has_its_stated_size() {
    assert_eq!(size_of::<Shape>(), 136);
}

#[test]
fn a_long_spiral_is_cut_up() {
    let on_spiral = |step: i32, inset: f32| {
        let angle = step as f32 / 50.0;
        Vec2::from_angle(angle) * (20.0 + 2.0 * angle - inset)
    };
    let outwards = (0..5_000).map(|step| on_spiral(step, 0.0));
    let points: Vec<Vec2> =
        outwards.chain((0..5_000).rev().map(|step| on_spiral(step, 5.0))).collect();
    let area = Compound::from_outline(&points).unwrap().area();
    assert!((area / shoelace_area(&points) - 1.0).abs() < 1e-4);
}

#[test]
fn a_convex_hull_holds_every_point_and_has_only_true_corners() {
    for seed in 0..2_000 {
        let mut scene = Scene::new(seed);
        let points: Vec<Vec2> = (0..6 + seed % 200).map(|_| scene.point(4)).collect();
        let hull = Polygon::convex_hull(&points).unwrap();
        let slack = crate::slack(&hull, &hull);
        assert!(points.iter().all(|&point| hull.distance(&dot(point)) <= slack), "seed {seed}");

        let corners = hull.vertices();
        for index in 0..corners.len() {
            let [a, b, c] = [0, 1, 2].map(|step| corners[(index + step) % corners.len()]);
            assert!(points.contains(&b), "seed {seed}");
            assert!((b - a).as_dvec2().perp_dot((c - b).as_dvec2()) > 0.0, "seed {seed}");
        }
    }
}
