//! The feature `mint`, and the same bits on every platform.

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
        hash, 689_062_071_318_876_160,
        "update this only if the queries were meant to change"
    );
}

#[cfg(feature = "mint")]
#[test]
fn mint_vectors_go_straight_in() {
    let circle = Circle::new(mint::Point2 { x: 1.0, y: 2.0 }, 1.0);
    assert!(circle.contains(mint::Vector2 { x: 1.0, y: 3.0 }));
}
