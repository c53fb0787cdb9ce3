//! Only neighbours matter: what is far away changes neither a body's path nor its cost.

use super::*;

fn assert_tower_stands(far_balls: usize) {
    everywhere(GRAVITY, 0.2, |mut scene| {
        scene.floor([-20.0, -1.0], 20.0);
        scene.floor([490.0, -1.0], 700.0);
        let tower = add_tower(&mut scene, 6, 0.2);
        for i in 0..far_balls {
            scene.world.add(scene.ball([500.0 + 2.0 * i as f32, 0.5], 0.5, [1.0, 0.0]));
        }
        let start = positions(&scene, &tower);
        scene.run(30 * SECOND);
        let moved = furthest(&start, &positions(&scene, &tower));
        assert!(moved < 0.2, "a piece of the tower has moved by {moved}");
    });
}

#[test]
fn a_tower_stands_alone() {
    assert_tower_stands(0);
}

#[test]
fn a_tower_stands_while_balls_roll_far_away() {
    assert_tower_stands(60);
}

#[test]
fn elastic_balls_trade_speeds_while_a_heap_is_jammed_far_away() {
    everywhere(0.0, 1.0, |mut scene| {
        let mut random = seeded(11);
        scene.bin([12.2, 12.2], 1.0);
        for center in grid(12, 12, 12.2 / 12.0) {
            scene.world.add(elastic(scene.ball(center, 0.5, random_vector(&mut random, 60.0))));
        }
        // One pair meets in each step, so that no lull in the heap can hide a fault.
        let pair = |i: usize| {
            [-1.0, 1.0].map(|side| {
                let center = [500.0 + side * (0.55 + 0.1 * i as f32), 3.0 * i as f32];
                scene.world.add(elastic(scene.ball(center, 0.5, [-6.0 * side, 0.0])))
            })
        };
        let pairs: Vec<[BodyId; 2]> = (0..20).map(pair).collect();
        scene.run(25);
        for pair in pairs {
            assert_near(pair.map(|id| scene.velocity(id).x), [-6.0, 6.0], 0.01);
        }
    });
}

/// How many times a step moves the bodies.
fn sub_steps(world: &mut World) -> usize {
    let mut stages = 0;
    world.step_observed(DT, &mut |stage| stages += usize::from(stage == Stage::Integrate));
    stages
}

#[test]
fn grains_asleep_far_away_add_no_stages_to_the_step_of_a_pile() {
    let [alone, with_grains] = [0, 3000].map(|grains| {
        let mut world = World::new([0.0, -GRAVITY]);
        world.add(Body::fixed(Aabb::new([-20.0, -1.0], [700.0, 0.0])));
        for i in 0..grains {
            world.add(Body::dynamic(Circle::new([500.0 + 0.05 * i as f32, 0.02], 0.02)));
        }
        run(&mut world, 2 * SECOND);
        assert_eq!(world.awake_count(), 0, "the grains sleep");
        add_pyramid(&mut world, 10, 1.0);
        run(&mut world, 10);
        sub_steps(&mut world)
    });
    assert!(with_grains <= alone, "{with_grains} sub-steps, and {alone} without the grains");
}

#[test]
fn a_tiny_stud_adds_no_sub_steps_to_the_step_of_a_crate() {
    let block = Polygon::from(Aabb::new([0.0, 0.0], [4.0, 1.0]));
    let stud = Polygon::from(Aabb::new([2.0, 1.0], [2.01, 1.01]));
    let shapes = [Shape::from(block.clone()), Compound::new([block, stud]).into()];
    let [plain, studded] = shapes.map(|shape| {
        let mut world = World::new([0.0, -GRAVITY]);
        world.add(Body::fixed(Aabb::new([-20.0, -1.0], [20.0, 0.0])));
        world.add(Body::dynamic(shape));
        run(&mut world, 10);
        sub_steps(&mut world)
    });
    assert!(studded <= plain, "{studded} sub-steps, and {plain} without the stud");
}

#[test]
fn a_heavy_crate_lands_on_a_light_one_alike_however_many_rest_elsewhere() {
    let [alone, among_others] = [0, 300].map(|others| {
        let mut world = World::new([0.0, -30.0]);
        world.set_sleeping(false);
        world.add(Body::fixed(Aabb::new([-20.0, -1.0], [700.0, 0.0])));
        world.add(crate_([0.0, 0.0], [1.0, 1.0]).with_mass(1.0));
        let heavy = world.add(crate_([0.0, 4.0], [1.0, 5.0]).with_mass(100.0));
        for x in (0..others).map(|place| 10.0 + 2.0 * place as f32) {
            world.add(crate_([x, 0.0], [x + 1.0, 1.0]));
        }
        Vec::from_iter((0..SECOND).map(|_| (world.step(DT), world[heavy].position().y).1))
    });
    alone.into_iter().zip(among_others).for_each(|(a, b)| assert_within(a, b, 0.01));
}
