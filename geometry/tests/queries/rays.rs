use carom_geometry::prelude::*;

use crate::generate::{ALL_KINDS, Scene, for_each_pair};
use crate::oracle::{closest_approach, dot, separation};
use crate::slack;

fn check_ray(shape: &Shape, origin: Vec2, motion: Vec2) {
    let (start, hit) = (dot(origin), shape.raycast(origin, motion));
    let (near_slack, slack) = (slack(shape, shape), slack(shape, &start));
    assert_eq!(hit.is_some_and(|hit| hit.started_inside), shape.contains(origin));
    let Some(hit) = hit else {
        // Only at the ray's ends may the rounding of a far origin decide.
        let gap = closest_approach(&start, motion, 1.0, shape);
        let end = separation(&start, motion, shape).min(separation(&start, Vec2::ZERO, shape));
        return assert!(gap >= -near_slack || end <= slack, "{origin} by {motion} reaches {gap}");
    };
    assert!(hit.normal.is_normalized(), "{hit:?}");
    if hit.started_inside {
        return assert_eq!((hit.t, hit.point), (0.0, origin));
    }
    let errors =
        shape.parts().iter().map(|part| separation(&dot(hit.point), Vec2::ZERO, part).abs());
    let error = errors.fold(f32::MAX, f32::min);
    assert!(error <= near_slack, "{origin} by {motion}: {hit:?} is off by {error}");
    assert!(
        hit.point.distance(origin + motion * hit.t) <= 2.0 * slack,
        "{origin} {motion} {hit:?}"
    );
    assert!(closest_approach(&start, motion, hit.t, shape) >= -slack, "{origin} {motion} {hit:?}");
    assert!(hit.normal.dot(motion.normalize()) <= 1e-6, "{origin} by {motion}: {hit:?}");
}

#[test]
fn a_ray_hits_the_first_point_of_the_shape() {
    for_each_pair(ALL_KINDS, 500, |shape, _, scene| {
        check_ray(shape, scene.point(5), scene.vector(8));
    });
}

#[test]
fn rays_a_million_times_longer_than_the_shape_still_hit_its_outline() {
    for_each_pair(ALL_KINDS, 100, |shape, _, scene: &mut Scene| {
        let (near, motion) = (scene.point(3), scene.vector(4) * 1e6);
        check_ray(shape, near, motion);
        check_ray(shape, near - motion / 2.0, motion);
    });
}

#[test]
fn a_ray_through_a_vertex_always_hits() {
    for_each_pair(ALL_KINDS, 300, |shape, _, scene| {
        let target = match shape {
            Shape::Aabb(aabb) => aabb.max,
            Shape::Segment(segment) => segment.b,
            Shape::Polygon(polygon) => polygon.vertices()[1],
            _ => return,
        };
        let step = scene.vector(3);
        if target.fract() == Vec2::ZERO && step.fract() == Vec2::ZERO && target.length() < 1e6 {
            assert!(shape.raycast(target - step, step * 3.0).is_some(), "to {target} by {step}");
            assert!(shape.raycast(target - step, step).is_some(), "ending on {target} by {step}");
        }
    });
}

#[test]
fn grazing_counts() {
    let square = Aabb::new([2.0, 0.0], [4.0, 2.0]);
    let shapes: [Shape; 5] = [
        square.into(),
        Polygon::from(square).into(),
        Circle::new([2.0, 1.0], 1.0).into(),
        Capsule::new([2.0, 1.0], [4.0, 1.0], 1.0).into(),
        Segment::new([4.0, 0.0], [2.0, 0.0]).into(),
    ];
    for shape in shapes {
        assert_eq!(shape.raycast([0.0, 0.0], [8.0, 0.0]).map(|hit| hit.t), Some(0.25), "{shape:?}");
        assert_eq!(shape.raycast([0.0, -1e-4], [8.0, 0.0]), None);
    }
}
