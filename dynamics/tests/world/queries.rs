use super::soak::{Soak, random_shape};
use super::*;

fn ids(parts: Vec<BodyPart>) -> Vec<BodyId> {
    parts.iter().map(|part| part.id).collect()
}

#[test]
fn a_body_is_found_where_it_now_is_without_a_step() {
    for make in [Body::dynamic, Body::kinematic, Body::fixed] {
        everywhere(0.0, 1.0, |mut scene| {
            let (here, there) = (scene.point([0.0, 0.0]), scene.point([40.0, 9.0]));
            let id = scene.world.add(make(scene.circle([0.0, 0.0], 0.5)));
            assert_eq!(ids(scene.world.at_point(here, Filter::ALL)), [id]);
            scene.run(2);
            scene.world.edit(id, |body| body.set_position(there));
            assert_eq!(ids(scene.world.at_point(here, Filter::ALL)), []);
            assert_eq!(scene.world.raycast(here, there - here, Filter::ALL).unwrap().0.id, id);
            scene.world.remove(id);
            assert_eq!(ids(scene.world.at_point(there, Filter::ALL)), []);
        });
    }
}

#[test]
fn a_sweep_at_a_seam_finds_the_face_and_not_the_corner() {
    for (order, way) in
        [([0.0, 16.0], 1.0), ([16.0, 0.0], 1.0), ([0.0, -16.0], -1.0), ([-16.0, 0.0], -1.0)]
    {
        let mut world = World::new(Vec2::ZERO);
        for x in order {
            world.add(Body::fixed(Aabb::from_corner([x, -16.0], [16.0, 16.0])));
        }
        let player = Aabb::new([0.0, 0.0], [16.0, 16.0]);
        let (_, hit) = world.sweep(player, [5.0 * way, -1.0], Filter::ALL).unwrap();
        assert_eq!((hit.t, hit.normal), (0.0, Vec2::Y));
    }
}

#[test]
fn filters_choose_layers_sensors_and_exceptions() {
    let mut world = World::new(Vec2::ZERO);
    let disc = Body::fixed(Circle::new([0.0, 0.0], 1.0));
    let plain = world.add(disc.clone());
    let special = world.add(disc.clone().on_layers(Layers::only(5)));
    let sensor = world.add(disc.into_sensor());
    let found = |filter: Filter| {
        let mut ids = ids(world.at_point([0.0, 0.0], filter));
        ids.sort();
        ids
    };
    assert_eq!(found(Filter::ALL), [plain, special]);
    assert_eq!(found(Layers::only(5).into()), [special]);
    assert_eq!(found(Filter::ALL.with_sensors().except(plain)), [special, sensor]);
}

#[test]
fn queries_agree_with_asking_every_body() {
    let (mut soak, mut random) = (Soak::new(10), seeded(11));
    let filter = Filter::ALL.with_sensors();
    for round in 0..600 {
        soak = soak.after(1);
        let world = &soak.world;
        let parts: Vec<(BodyId, usize, Shape)> = (world.iter())
            .flat_map(|(id, body)| {
                let parts = body.local_shape().parts().iter().enumerate();
                parts.map(move |(index, part)| (id, index, part.placed(body.pose())))
            })
            .collect();
        let origin = random_vector(&mut random, 12.0);
        let mut motion = random_vector(&mut random, [1.0, 30.0, 1e4][round % 3]);
        motion.y *= (round % 5) as f32;
        let probe = random_shape(&mut random, origin, 1.0);

        let mut found: Vec<_> =
            world.overlapping(probe.clone(), filter).iter().map(|it| (it.id, it.part)).collect();
        let mut expected: Vec<_> =
            parts.iter().filter(|it| it.2.intersects(&probe)).map(|it| (it.0, it.1)).collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected);

        let first = |cast: &dyn Fn(&Shape) -> Option<Hit>| {
            parts.iter().filter_map(|it| Some(cast(&it.2)?.t)).min_by(f32::total_cmp)
        };
        let ray = world.raycast(origin, motion, filter).map(|(_, hit)| hit.t);
        assert_eq!(ray, first(&|part| part.raycast(origin, motion)));
        let sweep = world.sweep(probe.clone(), motion, filter).map(|(_, hit)| hit.t);
        assert_eq!(sweep, first(&|part| probe.sweep(motion, part)));
    }
}

#[test]
fn every_body_is_found_after_jumps_of_any_length_between_steps() {
    let (mut world, mut random) = (World::new(Vec2::ZERO), seeded(12));
    let spot = |i: usize| 3.0 * vec2((i % 10) as f32, (i / 10) as f32);
    let ids: Vec<_> = (0..100)
        .map(|i| world.add(Body::dynamic(random_shape(&mut random, spot(i), 0.5))))
        .collect();
    for jump in [0.05, 0.4, 1.0, 5.0] {
        world.step(DT);
        for &id in ids.iter().cycle().take(300) {
            let to = world[id].position() + random_vector(&mut random, jump);
            world.edit(id, |body| body.set_position(to));
            for outwards in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
                let tip = Circle::new(world[id].shape().closest_point(to + 50.0 * outwards), 0.01);
                assert!(world.overlapping(tip, Filter::ALL).iter().any(|part| part.id == id));
                assert!(world.sweep(tip, -0.01 * outwards, Filter::ALL).is_some());
            }
        }
    }
}
