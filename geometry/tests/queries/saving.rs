//! Saving and loading with serde.

use carom_geometry::prelude::*;
use serde_json::json;

use crate::generate::{ALL_KINDS, for_each_pair};

/// Equal polygons have the same vertices, so this compares their normals as well.
#[track_caller]
fn assert_reloads(shape: impl Into<Shape>) {
    let saved = shape.into();
    let loaded: Shape = serde_json::from_str(&serde_json::to_string(&saved).unwrap()).unwrap();
    assert_eq!(loaded, saved);
    for parts in saved.parts().iter().zip(loaded.parts()) {
        if let (Shape::Polygon(saved), Shape::Polygon(loaded)) = parts {
            assert_eq!(loaded.normals(), saved.normals());
        }
    }
}

#[test]
fn shapes_and_masks_survive_serde() {
    let hexagon = Polygon::regular([1.0, 2.0], 3.0, 6);
    let capsule = Capsule::new([0.0, 0.0], [1.0, 0.1], 0.5);
    let parts: [Shape; 5] = [
        Circle::new([0.1, 0.2], 0.3).into(),
        hexagon.bounds().into(),
        Segment::new(capsule.a, capsule.b).into(),
        capsule.into(),
        hexagon.into(),
    ];
    let mask = Mask::from_fn(70, 3, |x, y| x % 3 == y).at([-4, 9]);
    let saved = (Shape::from(Compound::new(parts)), mask, Pose::new([1.0, 2.0], 3.0));
    let text = serde_json::to_string(&saved).unwrap();
    assert_eq!(serde_json::from_str::<(Shape, Mask, Pose)>(&text).unwrap(), saved);
}

#[test]
fn serde_refuses_what_the_constructors_refuse() {
    for (text, expected) in [
        (r#"{"Circle":{"center":[0,0],"radius":-1}}"#, "radius must be finite and not negative"),
        (r#"{"Aabb":{"min":[0,0],"max":[1e60,1]}}"#, "must be finite"),
        (r#"{"Polygon":{"vertices":[[0,0],[6,2],[0,4],[1,2]]}}"#, "not convex at point 3"),
        (r#"{"Compound":[]}"#, "must be at least 1"),
    ] {
        let message = serde_json::from_str::<Shape>(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
    let short = r#"{"position":[0,0],"width":60000,"height":60000,"bits":[1]}"#;
    assert!(serde_json::from_str::<Mask>(short).is_err());
}

#[test]
fn every_kind_reloads_exactly_wherever_it_has_been() {
    for_each_pair(ALL_KINDS, 30, |shape, _, scene| {
        let far = scene.vector(5) * 1e7;
        assert_reloads(shape.clone());
        assert_reloads(shape.rotated(0.7));
        assert_reloads(shape.translated(far));
        assert_reloads(shape.translated(far).rotated(2.0).translated(-far));
    });
}

#[test]
fn polygons_that_new_would_refuse_or_tidy_reload_exactly() {
    assert_reloads(Polygon::from(Aabb::new([1.0, 2.0], [5.0, 2.0])));
    assert_reloads(Polygon::rectangle([1.0, 2.0], [0.0, 0.0], 0.3));
    assert_reloads(Aabb::new([1.0, 2.0], [1.0, 7.0]).rotated(1.0));
    assert_reloads(Polygon::regular([1.0, 2.0], 0.0, 7));
    assert_reloads(Polygon::regular([900.0, 0.0], 1.0, 10_000));
    assert_reloads(crate::polygon(&[[0.0, 0.0], [1.0, 0.0], [0.5, 1e-6]]).rotated(1.0));
}

#[test]
fn polygons_and_outlines_reload_at_any_scale() {
    let dart = [[0.0, 0.0], [6.0, 2.0], [0.0, 4.0], [1.0, 2.0]].map(Vec2::from);
    for scale in [1e-42, 1e-30, 1e-20, 1.0, 1e20, 1e37] {
        let points = dart.map(|point| point * scale);
        assert_reloads(Compound::from_outline(&points).unwrap().rotated(1.0));
        assert_reloads(Polygon::convex_hull(&points).unwrap());
        assert_reloads(Polygon::regular(points[1], scale, 100).rotated(1.0));
    }
    assert_reloads(Polygon::new(&Aabb::new(Vec2::MIN, Vec2::MAX).corners()).unwrap());
}

#[test]
fn a_box_shrunk_past_nothing_reloads_as_it_was() {
    assert_reloads(Aabb::new([0.0, 0.0], [1.0, 4.0]).grown(-1.0));
}

#[test]
fn what_has_turned_for_an_hour_reloads() {
    let turn = Pose::new([0.1, 0.0], 0.3);
    let (mut pose, mut polygon) = (turn, Polygon::regular([3.0, 0.0], 1.0, 5));
    for _ in 0..60 * 60 * 60 {
        (pose, polygon) = (turn * pose, polygon.placed(turn));
    }
    assert_reloads(polygon);
    assert_eq!(serde_json::from_str::<Pose>(&serde_json::to_string(&pose).unwrap()).unwrap(), pose);
}

#[test]
fn masks_of_any_size_and_position_reload() {
    for (width, height) in [(0, 0), (0, 5), (5, 0), (1, 1), (64, 2), (65_536, 1)] {
        let mask = Mask::from_fn(width, height, |x, y| (x + y) % 3 == 0).at([i32::MIN, i32::MAX]);
        assert_eq!(serde_json::from_value::<Mask>(json!(mask)).unwrap(), mask);
    }
}

#[test]
fn what_could_not_be_loaded_is_not_saved() {
    let nowhere = Pose { position: Vec2::NAN, ..Pose::IDENTITY };
    for (shape, expected) in [
        (Shape::from(Circle { center: Vec2::ZERO, radius: -1.0 }), "radius must be finite"),
        (Aabb { min: Vec2::ZERO, max: Vec2::INFINITY }.into(), "a point must be finite"),
        (Polygon::regular([0.0; 2], 1.0, 3).placed(nowhere).into(), "point 0 is not finite"),
    ] {
        let message = serde_json::to_string(&shape).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
    let stretched = Pose { rotation: vec2(2.0, 0.0), ..Pose::IDENTITY };
    assert!(serde_json::to_string(&stretched).unwrap_err().to_string().contains("a unit vector"));
}

#[test]
fn an_edited_polygon_loads_once_its_old_normals_are_gone() {
    let mut file = json!(Polygon::rectangle([0.0, 0.0], [2.0, 2.0], 0.0));
    file["vertices"][2] = json!([1.0, 1.01]);
    let message = serde_json::from_value::<Polygon>(file.clone()).unwrap_err().to_string();
    assert!(message.contains("normals do not fit"), "{message}");

    file.as_object_mut().unwrap().remove("normals");
    assert!(serde_json::from_value::<Polygon>(file).unwrap().contains([1.0, 1.005]));
}

#[test]
fn normals_do_not_get_a_bad_outline_past_the_checks() {
    let dart = [[0.0, 0.0], [6.0, 2.0], [0.0, 4.0], [1.0, 2.0]].map(Vec2::from).to_vec();
    let star = (0..5).map(|tip| Vec2::from_angle(tip as f32 * 0.4 * std::f32::consts::TAU));
    for vertices in [dart, star.collect()] {
        let edges = vertices.iter().zip(vertices.iter().cycle().skip(1));
        let normals: Vec<Vec2> =
            edges.map(|(start, end)| (start - end).perp().normalize()).collect();
        for normals in [&normals[..], &normals[1..]] {
            let file = json!({ "vertices": vertices, "normals": normals, "rounding": 1e-4 });
            assert!(serde_json::from_value::<Polygon>(file).is_err());
        }
    }
}
