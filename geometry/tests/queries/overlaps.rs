//! `intersects`, `contact`, `distance`, `contains` and `closest_point` for every pair of kinds.

use carom_geometry::prelude::*;
use rand::RngExt;

use crate::generate::{ALL_KINDS, CONVEX_KINDS, for_each_pair, mapped};
use crate::oracle::{dot, separation};
use crate::{assert_push_leaves_touching, slack};

/// The distance, or minus the depth.
fn signed_distance(a: &Shape, b: &Shape) -> f32 {
    a.contact(b).map_or(a.distance(b), |contact| -contact.depth)
}

#[test]
fn the_three_overlap_queries_give_one_verdict_in_either_order() {
    for_each_pair(ALL_KINDS, 2_000, |a, b, _| {
        let verdict = a.intersects(b);
        for (a, b) in [(a, b), (b, a)] {
            assert_eq!(
                [a.intersects(b), a.contact(b).is_some(), a.distance(b) == 0.0],
                [verdict; 3]
            );
            assert_eq!(a.manifold(b, 0.0).is_some(), verdict);
        }
    });
}

#[test]
fn distance_and_the_shortest_push_match_the_oracle() {
    for_each_pair(CONVEX_KINDS, 2_000, |a, b, _| {
        let (actual, expected) = (signed_distance(a, b), separation(a, Vec2::ZERO, b));
        assert!((actual - expected).abs() <= slack(a, b), "{actual} is not {expected}");
    });
}

#[test]
fn distance_to_a_compound_is_that_to_its_nearest_part() {
    for_each_pair(ALL_KINDS, 300, |a, b, _| {
        assert!((a.distance(b) - separation(a, Vec2::ZERO, b).max(0.0)).abs() <= slack(a, b));
    });
}

#[test]
fn shapes_that_touch_exactly_intersect() {
    for_each_pair(CONVEX_KINDS, 2_000, |a, b, scene| {
        let is_whole = |shape: &Shape| match shape {
            Shape::Polygon(polygon) => polygon.vertices().iter().all(|v| v.fract() == Vec2::ZERO),
            _ => (shape.bounds().min * 2.0).fract() == Vec2::ZERO,
        };
        if scene.is_on_lattice && is_whole(a) && is_whole(b) && slack(a, b) < 1e-3 {
            assert_eq!(a.intersects(b), separation(a, Vec2::ZERO, b) < 1e-9);
        }
    });
}

#[test]
fn pushing_by_the_contact_leaves_the_shapes_touching() {
    for_each_pair(ALL_KINDS, 1_000, |a, b, _| {
        let Some(contact) = a.contact(b) else { return };
        assert!(contact.normal.is_normalized() && contact.depth >= 0.0, "{contact:?}");
        assert_push_leaves_touching(a, b, contact);
    });
}

#[test]
fn swapping_flips_the_normal_or_finds_an_equal_one() {
    for_each_pair(CONVEX_KINDS, 1_000, |a, b, scene| {
        let Some((there, back)) = a.contact(b).zip(b.contact(a)) else { return };
        assert!((there.depth - back.depth).abs() <= slack(a, b));
        assert!(separation(a, back.normal * back.depth, b).abs() <= 2.0 * slack(a, b));
        let can_tie = scene.is_on_lattice || a.parts().iter().chain([b]).any(|s| s.area() == 0.0);
        assert!(
            can_tie || there.normal.abs_diff_eq(back.flipped().normal, 1e-3),
            "{there:?} {back:?}"
        );
    });
}

#[test]
fn the_contact_point_is_midway_between_the_surfaces() {
    for_each_pair(CONVEX_KINDS, 1_000, |a, b, _| {
        let Some(contact) = a.contact(b) else { return };
        for (shape, way) in [(a, 0.5), (b, -0.5)] {
            let on_surface = dot(contact.point + contact.normal * contact.depth * way);
            let error = separation(&on_surface, Vec2::ZERO, shape);
            assert!(error.abs() <= 2.0 * slack(a, b), "{contact:?} is off by {error}");
        }
    });
}

#[test]
fn answers_survive_moving_and_turning() {
    for_each_pair(CONVEX_KINDS, 500, |a, b, scene| {
        let pose = Pose::new(scene.vector(20), scene.random.random_range(-7.0..7.0));
        let (moved_a, moved_b) = (a.placed(pose), b.placed(pose));
        let change = signed_distance(a, b) - signed_distance(&moved_a, &moved_b);
        assert!(change.abs() <= 2.0 * (slack(a, b) + slack(&moved_a, &moved_b)));
    });
}

#[test]
fn answers_survive_mirroring_rewinding_and_scaling() {
    for_each_pair(CONVEX_KINDS, 500, |a, b, scene| {
        let scale = [1e-3, 1.0, 1e4][scene.random.random_range(0..3)];
        let mirror = vec2(if scene.random.random() { -scale } else { scale }, scale);
        let [Some(new_a), Some(new_b)] = [a, b].map(|s| mapped(s, scale, &|point| point * mirror))
        else {
            return;
        };
        let change = signed_distance(a, b) - signed_distance(&new_a, &new_b) / scale;
        assert!(change.abs() <= 2.0 * slack(a, b));
    });
}

#[test]
fn the_closest_point_is_on_the_shape_and_as_near_as_can_be() {
    for_each_pair(ALL_KINDS, 500, |shape, _, scene| {
        let point = scene.point(4);
        let (closest, slack) = (shape.closest_point(point), slack(shape, &dot(point)));
        assert_eq!(shape.contains(point), shape.intersects(&dot(point)));
        assert!(!shape.contains(point) || closest == point);
        assert!(separation(&dot(closest), Vec2::ZERO, shape) <= slack);
        assert!(
            closest.distance(point) <= separation(&dot(point), Vec2::ZERO, shape).max(0.0) + slack
        );
    });
}

#[test]
fn bounds_are_the_shadows_on_the_axes() {
    for_each_pair(ALL_KINDS, 20, |shape, _, _| {
        let (x, y) = (shape.shadow(Vec2::X), shape.shadow(Vec2::Y));
        assert_eq!(shape.bounds(), Aabb::new([x.min, y.min], [x.max, y.max]));
    });
}

#[test]
fn the_textbook_separating_axis_test_agrees() {
    for_each_pair(CONVEX_KINDS, 500, |a, b, _| {
        if let (Shape::Polygon(first), Shape::Polygon(second)) = (a, b)
            && signed_distance(a, b).abs() > slack(a, b)
        {
            assert_eq!(first.separating_axis(second).is_none(), a.intersects(b));
        }
    });
}

#[test]
fn large_polygons_answer_as_the_circles_they_approach() {
    for sides in [30, 1_000, 10_000] {
        for_each_pair(CONVEX_KINDS, 8, |small, _, scene| {
            let circles = [(); 2].map(|()| Circle::new(scene.point(2), scene.length()));
            let [a, b] = circles.map(|c| Shape::from(Polygon::regular(c.center, c.radius, sides)));
            let [round_a, round_b] = circles.map(Shape::from);
            let sag = (circles[0].radius + circles[1].radius) * 5.0 / (sides * sides) as f32;
            for (other, round_other) in [(&b, &round_b), (small, small)] {
                let error = signed_distance(&a, other) - signed_distance(&round_a, round_other);
                assert!(error.abs() <= sag + 2.0 * slack(&a, other), "{sides} sides: {error}");
                assert_eq!(a.intersects(other), a.distance(other) == 0.0);

                let motion = scene.vector(6);
                let approach =
                    |t| crate::oracle::closest_approach(&round_a, motion, t, round_other);
                let hit = a.sweep(motion, other);
                let allowed = sag + 3.0 * slack(&a, other);
                if hit.is_none_or(|hit| !hit.started_inside) {
                    let gap = approach(hit.map_or(1.0, |hit| hit.t));
                    assert!(gap >= -allowed && (hit.is_none() || gap <= allowed), "{hit:?} {gap}");
                }
            }
        });
    }
}
