use carom_geometry::prelude::*;
use rand::RngExt;

use crate::generate::{ALL_KINDS, Scene, mapped};
use crate::oracle::separation;

fn speckled(scene: &mut Scene, density: f64) -> Mask {
    let (width, height) = (scene.random.random_range(0..150), scene.random.random_range(0..12));
    let position = [scene.random.random_range(-100..20), scene.random.random_range(-8..2)];
    Mask::from_fn(width, height, |_, _| scene.random.random_bool(density)).at(position)
}

fn solid_pixels(mask: &Mask) -> impl Iterator<Item = Aabb> {
    let all = (0..mask.height()).flat_map(|y| (0..mask.width()).map(move |x| (x, y)));
    all.filter(|&(x, y)| mask.is_solid(x, y))
        .map(|(x, y)| Aabb::from_corner(mask.bounds().min + vec2(x as f32, y as f32), Vec2::ONE))
}

#[test]
fn masks_overlap_where_pixels_coincide() {
    for seed in 0..3_000 {
        let mut scene = Scene::new(seed);
        let (a, b) = (speckled(&mut scene, 0.1), speckled(&mut scene, 0.1));
        let expected = solid_pixels(&a).any(|pixel| b.contains(pixel.center()));
        assert_eq!([a.overlaps(&b), b.overlaps(&a)], [expected; 2], "seed {seed}");
    }
}

#[test]
fn a_shape_intersects_a_mask_where_it_meets_a_solid_square() {
    for seed in 0..12_000 {
        let mut scene = Scene::new(seed);
        let (mask, shape) = (speckled(&mut scene, 0.03), scene.shape(seed as usize % ALL_KINDS));
        let stretch = if seed % 5 == 0 { 30.0 } else { 2.0 };
        let Some(shape) = mapped(&shape, 2.0, &|point| point * vec2(stretch, 2.0)) else {
            continue;
        };
        let near = solid_pixels(&mask).filter(|pixel| pixel.grown(1.0).intersects(&shape.bounds()));
        let gap =
            near.map(|pixel| separation(&pixel.into(), Vec2::ZERO, &shape)).fold(1.0, f32::min);
        let is_exact = matches!(shape, Shape::Aabb(_) | Shape::Segment(_) | Shape::Circle(_));
        if gap.abs() > crate::slack(&shape, &shape) || gap == 0.0 && is_exact {
            assert_eq!(mask.intersects(&shape), gap <= 0.0, "seed {seed}: {gap} {shape:?}");
        }
    }
}

#[test]
fn alpha_at_the_threshold_is_solid() {
    let mask = Mask::from_alpha(2, 2, &[0, 127, 128, 255], 128).translated([10, -1]);
    assert_eq!((mask.area(), mask.position()), (2, [10, -1]));
    assert_eq!([-0.5, 0.0, 1.0].map(|y| mask.contains([10.0, y])), [false, true, false]);
}

#[test]
fn masks_at_the_ends_of_the_range_do_not_wrap_round() {
    let mask = Mask::from_fn(8, 8, |_, _| true);
    assert!(!mask.at([i32::MAX, 0]).overlaps(&mask.at([i32::MIN, 0])));
    assert!(mask.intersects(&Aabb { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY }));
}
