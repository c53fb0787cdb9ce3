//! The feature `mint`, and the same bits on every platform.

use carom_geometry::prelude::*;

use crate::generate::{ALL_KINDS, CONVEX_KINDS, Scene};

/// A hash of every query's answers, on pairs of the first `kinds` kinds.
fn hash_of_answers(kinds: usize) -> u64 {
    let mut hash = 0_u64;
    for seed in 0..100 * kinds * kinds {
        let mut scene = Scene::new(seed as u64);
        let a = scene.shape(seed % kinds).rotated(seed as f32);
        let (b, motion) = (scene.shape(seed / kinds % kinds), scene.vector(5));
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
    hash
}

#[test]
fn convex_answers_have_the_same_bits_on_every_platform() {
    let hash = hash_of_answers(CONVEX_KINDS);
    assert_eq!(hash, 4_118_266_268_788_424_144, "a change here changes every simulation");
}

#[test]
fn compound_answers_have_the_same_bits_on_every_platform() {
    let hash = hash_of_answers(ALL_KINDS);
    assert_eq!(
        hash, 689_062_071_318_876_160,
        "update this only if the answers were meant to change"
    );
}

#[cfg(feature = "mint")]
#[test]
fn mint_vectors_go_straight_in() {
    let circle = Circle::new(mint::Point2 { x: 1.0, y: 2.0 }, 1.0);
    assert!(circle.contains(mint::Vector2 { x: 1.0, y: 3.0 }));
}
