use carom_geometry::prelude::*;

use crate::generate::{CONVEX_KINDS, for_each_pair};
use crate::oracle::{dot, separation};
use crate::{polygon, slack};

fn ids(a: &impl Geometry, b: &impl Geometry) -> Vec<u32> {
    a.manifold(b, 0.05).unwrap().points().iter().map(|point| point.id).collect()
}

#[test]
fn points_lie_between_the_surfaces_and_the_deepest_is_the_gap() {
    for_each_pair(CONVEX_KINDS, 2_000, |a, b, scene| {
        let (margin, gap, slack) = (scene.length(), separation(a, Vec2::ZERO, b), slack(a, b));
        let Some(manifold) = a.manifold(b, margin) else { return assert!(gap > margin - slack) };
        let least = manifold.points().iter().map(|point| point.separation).fold(f32::MAX, f32::min);
        assert!((least - gap).abs() <= slack && manifold.normal.is_normalized());
        for point in manifold.points() {
            assert!(point.separation <= margin + 2.0 * slack);
            for (shape, way) in [(a, -0.5), (b, 0.5)] {
                let on_surface = dot(point.point + manifold.normal * point.separation * way);
                let error = separation(&on_surface, Vec2::ZERO, shape);
                assert!(error <= 3.0 * slack, "{manifold:?} is off by {error}");
            }
        }
        assert!(!matches!(manifold.points(), [first, second] if first.id == second.id));
    });
}

#[test]
fn a_flush_stack_keeps_its_two_ids_as_it_trembles() {
    for_each_pair(1, 2_000, |_, _, scene| {
        let mut tremble = |y: f32| {
            let [offset, turn] = [(); 2].map(|()| scene.vector(9).normalize_or_zero());
            let size = 10.0_f32.powf(-5.0 + 3.0 * turn.y);
            Polygon::rectangle(vec2(0.0, y) + offset * size, [1.0, 1.0], turn.x * size)
        };
        let at_rest = [0.0, 1.0].map(|y| Polygon::rectangle([0.0, y], [1.0, 1.0], 0.0));
        let (lower, upper) = (tremble(0.0), tremble(1.0));
        assert_eq!(ids(&lower, &upper), ids(&at_rest[0], &at_rest[1]));
        assert_eq!(ids(&lower, &upper).len(), 2);
        assert!(lower.manifold(&upper, 0.05).unwrap().normal.y > 0.999);
    });
}

#[test]
fn a_corner_keeps_its_id_while_its_shape_rocks_over_it() {
    let floor = Aabb::new([-9.0, -1.0], [9.0, 0.0]);
    let square = Shape::from(Polygon::from(Aabb::new([0.0, 0.0], [1.0, 1.0])));
    let stick = Shape::from(Capsule::new([0.0, 0.0], [1.0, 0.0], 0.01));
    for shape in [square, stick] {
        let tilted =
            |degrees: i32| shape.placed(Pose::new([0.0, 0.0], (degrees as f32).to_radians()));
        for degrees in 10..80 {
            assert_eq!(ids(&floor, &tilted(degrees)), ids(&floor, &tilted(10)));
            assert_eq!(ids(&tilted(degrees), &floor), ids(&tilted(10), &floor));
        }
        assert!(ids(&floor, &shape).contains(&ids(&floor, &tilted(10))[0]));
    }
}

#[test]
fn a_capsule_or_segment_lying_flat_gets_two_points() {
    let lying = |y: f32| -> [Shape; 2] {
        let (a, b) = (vec2(-1.0, y), vec2(1.0, y));
        [
            Segment::new(a - vec2(0.0, y), b - vec2(0.0, y)).into(),
            Capsule::new(a, b, y.abs()).into(),
        ]
    };
    let floors = lying(-0.5).into_iter().chain([Aabb::new([-9.0, -1.0], [9.0, 0.0]).into()]);
    for floor in floors {
        for shape in lying(0.25) {
            let manifold = floor.manifold(&shape.translated([0.0, 0.01]), 0.05).unwrap();
            let places: Vec<f32> = manifold.points().iter().map(|point| point.point.x).collect();
            assert_eq!((manifold.normal, places), (Vec2::Y, vec![1.0, -1.0]));
        }
    }
}

#[test]
fn symmetric_shapes_get_a_symmetric_manifold() {
    let shapes: [Shape; 5] = [
        polygon(&[[0.0, 0.0], [3.0, 0.01], [0.0, 1.0], [-3.0, 0.01]]).into(),
        polygon(&[[-0.7, 0.0], [0.7, 0.0], [0.0, 1.0]]).into(),
        Capsule::new([-0.3, 0.1], [0.3, 0.1], 0.1).into(),
        Capsule::new([0.0, 0.1], [0.0, 0.9], 0.1).into(),
        Aabb::new([-0.9, 0.0], [0.9, 1.0]).into(),
    ];
    let upside_down = Pose { position: vec2(0.0, 0.003), rotation: -Vec2::X };
    for upper in &shapes[1..] {
        for lower in shapes.iter().map(|shape| shape.placed(upside_down.inverse())) {
            for (a, b) in [(&lower, upper), (upper, &lower)] {
                let manifold = a.manifold(b, 0.1).unwrap();
                let balance: f32 = manifold.points().iter().map(|point| point.point.x).sum();
                assert!(manifold.normal.x != 0.0 || balance.abs() < 1e-6, "{manifold:?}");
            }
        }
    }
}
