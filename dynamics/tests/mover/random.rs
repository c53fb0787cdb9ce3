use carom_dynamics::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::scene::*;

/// A closed room of 12 by 12, strewn with tiles, slopes, posts and one-way shelves.
fn build_level(scene: &mut Scene, random: &mut impl RngExt) {
    for (xs, ys) in [(-1..13, -1..0), (-1..13, 12..13), (-1..0, 0..12), (12..13, 0..12)] {
        scene.tiles(xs, ys);
    }
    for _ in 0..random.random_range(10..45) {
        let [x, y] = [(); 2].map(|()| f32::from(random.random_range(0..12_u8)));
        let mut corners = vec![[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]];
        let center = scene.point([x + 0.5, y + 0.5]);
        let unit = scene.unit();
        match random.random_range(0..8) {
            0..3 => scene.block(corners[0], corners[2]),
            3..5 => {
                corners.remove(random.random_range(0..4));
                scene.polygon(&corners)
            }
            5 => scene.world.add(Body::fixed(Circle::new(center, 0.5 * unit))),
            6 => {
                let plank = Polygon::rectangle(
                    center,
                    vec2(2.0, 0.1) * unit,
                    random.random_range(0.0..3.2),
                );
                scene.world.add(Body::fixed(plank))
            }
            _ => {
                let shelf = Body::fixed(scene.aabb([x, y + 0.8], corners[2]));
                scene.world.add(shelf.with_one_way(scene.vector(Vec2::Y)))
            }
        };
    }
}

fn depth_inside(scene: &Scene) -> f32 {
    let (shape, mut depth) = (scene.mover.shape(), 0.0_f32);
    scene.world.visit_near(shape.bounds(), Filter::ALL, |_, body, part| {
        if let Some(contact) = shape.contact(&part).filter(|_| body.one_way().is_none()) {
            depth = depth.max(contact.depth / scene.unit());
        }
    });
    depth
}

#[test]
fn random_input_on_random_levels_never_ends_inside_a_block_or_jumps() {
    let seeds = std::cell::Cell::new(0);
    for build in BUILDS.repeat(4) {
        in_every_frame(|scene| {
            let seed = seeds.replace(seeds.get() + 1);
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            build_level(scene, &mut random);
            let size = [[1.0, 1.0], [1.0, 2.0], [0.6, 0.9]][random.random_range(0..3)];
            scene.spawn_as(build, [6.0, 6.0], size);
            let step_height = [0.0, 0.3][random.random_range(0..2)];
            let unit = scene.unit();
            scene.configure(|mover| mover.with_step_height(step_height * unit));
            scene.go([0.0, 0.0]);

            let mut speed = 0.0;
            for step in 0..500 {
                let mut rise = scene.velocity().y - 0.02;
                match random.random_range(0..40) {
                    0..3 => speed = random.random_range(-0.3..0.3),
                    3 => {
                        (speed, rise) =
                            (random.random_range(-3.0..3.0), random.random_range(-3.0..3.0));
                    }
                    4..6 => rise = 0.35,
                    6 => scene.mover.drop_through(),
                    _ => {}
                }
                scene.go([speed, rise]);
                let place = format!("seed {seed}, step {step}, {build:?} at {}", scene.feet());
                assert!(
                    depth_inside(scene) < scene.slack(),
                    "{} deep: {place}",
                    depth_inside(scene)
                );
                assert!(scene.mover.pushed_out().length() < 0.02 * unit, "jumped: {place}");
                assert!((scene.feet() - 6.0).abs().max_element() < 6.01, "left the room: {place}");
            }
        });
    }
}
