//! The optional features, and the same bits on every platform.

use carom_geometry::prelude::*;

use crate::generate::{ALL_KINDS, Scene};

#[test]
fn answers_have_the_same_bits_on_every_platform() {
    let mut hash = 0_u64;
    for seed in 0..3_600 {
        let mut scene = Scene::new(seed as u64);
        let a = scene.shape(seed % ALL_KINDS).rotated(seed as f32);
        let (b, motion) = (scene.shape(seed / ALL_KINDS % ALL_KINDS), scene.vector(5));
        let contact = a.contact(&b).map(|contact| contact.normal * contact.depth + contact.point);
        let manifold = a.manifold(&b, scene.length()).map(|manifold| manifold.points()[0].point);
        let hits = [a.sweep(motion, &b), b.raycast(scene.point(4), motion)];
        let hits = hits.map(|hit| hit.map(|hit| hit.normal * hit.t + hit.point));
        let vectors = [contact, manifold].into_iter().chain(hits).flatten();
        for number in vectors.flat_map(|vector| vector.to_array()).chain([a.distance(&b)]) {
            // Adding zero makes -0 into 0: processors differ in which is the lesser.
            hash = (hash ^ u64::from((number + 0.0).to_bits())).wrapping_mul(0x100_0000_01b3);
        }
    }
    assert_eq!(
        hash, 9_571_641_210_846_523_876,
        "update this only if the queries were meant to change"
    );
}

#[cfg(feature = "mint")]
#[test]
fn mint_vectors_go_straight_in() {
    let circle = Circle::new(mint::Point2 { x: 1.0, y: 2.0 }, 1.0);
    assert!(circle.contains(mint::Vector2 { x: 1.0, y: 3.0 }));
}

#[cfg(feature = "serde")]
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

#[cfg(feature = "serde")]
#[test]
fn serde_refuses_what_the_constructors_refuse() {
    for (text, expected) in [
        (r#"{"Circle":{"center":[0,0],"radius":-1}}"#, "radius must be finite and not negative"),
        (r#"{"Aabb":{"min":[0,0],"max":[1e60,1]}}"#, "must be finite"),
        (r#"{"Polygon":[[0,0],[6,2],[0,4],[1,2]]}"#, "not convex at point 3"),
        (r#"{"Compound":[]}"#, "must be at least 1"),
    ] {
        let message = serde_json::from_str::<Shape>(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
    let short = r#"{"position":[0,0],"width":60000,"height":60000,"bits":[1]}"#;
    assert!(serde_json::from_str::<Mask>(short).is_err());
}
