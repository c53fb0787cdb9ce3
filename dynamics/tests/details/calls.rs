//! Counting, editing and asking.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::*;

#[test]
fn a_world_counts_its_bodies() {
    let mut world = World::new(Vec2::ZERO);
    assert_eq!((world.len(), world.is_empty()), (0, true));
    let ids = [0.0, 2.0, 4.0].map(|x| world.add(ball([x, 0.0], 0.5)));
    world.remove(ids[1]);
    assert_eq!((world.len(), world.is_empty()), (2, false));
}

#[test]
fn forces_that_add_up_to_infinity_are_refused() {
    let mut world = World::new(Vec2::ZERO);
    let id = world.add(ball([0.0, 0.0], 0.5));
    let push_twice = |body: &mut Body| (0..2).for_each(|_| body.apply_force([f32::MAX, 0.0]));
    assert!(catch_unwind(AssertUnwindSafe(|| world.edit(id, push_twice))).is_err());
    world.step(DT);
    assert_eq!(world[id].velocity(), Vec2::ZERO);
}

#[test]
fn a_force_or_a_torque_acts_for_one_step() {
    for (force, torque) in [(6.0, 0.0), (0.0, 3.0), (0.01, 0.0)] {
        let mut world = World::new(Vec2::ZERO);
        add_bystanders(&mut world);
        let id = world.add(crate_([0.0, 0.0], [2.0, 1.0]));
        run(&mut world, 3);
        world.edit(id, |body| {
            body.apply_force([force, 0.0]);
            body.apply_torque(torque);
        });
        run(&mut world, 10);
        assert_near(world[id].momentum(), [force * DT, 0.0], 1e-6);
        assert_within(world[id].spin() * world[id].inertia(), torque * DT, 1e-6);
    }
}

#[test]
fn a_kinematic_body_that_sleeps_sets_off_when_it_is_given_a_velocity_or_a_spin() {
    for (speed, spin) in [(2.0, 0.0), (0.0, 1.0), (2.0, 1.0)] {
        let mut world = World::new(Vec2::ZERO);
        let id = world.add(Body::kinematic(Polygon::rectangle([0.0, 0.0], [2.0, 1.0], 0.0)));
        run(&mut world, 60);
        assert!(world.is_sleeping(id));
        world.edit(id, |body| {
            body.set_velocity([speed, 0.0]);
            body.set_spin(spin);
        });
        run(&mut world, 60);
        assert_near(world[id].position(), [speed, 0.0], 1e-3);
        assert_within(world[id].angle(), spin, 1e-3);
    }
}

#[test]
fn a_body_that_grows_where_it_stands_is_found_at_its_new_size() {
    for make in [Body::fixed, Body::dynamic] {
        let mut world = World::new(Vec2::ZERO);
        let id = world.add(make(Circle::new([0.0, 0.0], 0.5)).with_mass(1.0));
        world.step(DT);
        world.edit(id, |body| *body = make(Circle::new([0.0, 0.0], 3.0)).with_mass(1.0));
        assert_eq!(world.at_point([2.5, 0.0], Filter::ALL).len(), 1);
    }
}

#[test]
fn a_compound_that_loses_a_part_keeps_the_touch_of_the_other() {
    let feet = [-2.0, 1.0].map(|x| Shape::from(Aabb::from_corner([x, 0.0], [1.0, 1.0])));
    let whole = Body::dynamic(Compound::new(feet.clone()));
    let half = Body::dynamic(feet[0].clone());
    for (before, after) in [(&whole, &half), (&half, &whole)] {
        let (mut world, _) = with_floor();
        let id = world.add(before.clone());
        run(&mut world, 10);
        world.edit(id, |body| *body = after.clone());
        assert_eq!(world.collisions_of(id).count(), 1);
        assert_eq!(events_of(&mut world, 10), []);
        world.remove(id);
        assert!(matches!(events_of(&mut world, 1)[..], [Event::Ended(_)]));
    }
}

#[test]
fn a_sweep_along_tiles_finds_the_face_whatever_their_order_and_size() {
    let mut random = seeded(1);
    for _ in 0..200 {
        let (size, mut world) = (random.random_range(0.1..20.0), World::new(Vec2::ZERO));
        let first = random.random_range(0..6);
        for i in 0..6 {
            let x = ((first + i) % 6 - 3) as f32 * size;
            world.add(Body::fixed(Aabb::new([x, -size], [x + size, 0.0])));
        }
        // It lands with its leading corner just on a seam.
        let way = vec2(random.random_range(-1.0..1.0), -random.random_range(0.2..1.0)) * size;
        let player = Aabb::from_corner(-way, [size, size]);
        let (_, hit) = world.sweep(player, 2.0 * way, Filter::ALL).unwrap();
        assert_near(hit.normal, Vec2::Y, 1e-3);
        assert_within(hit.t, 0.5, 1e-3);
    }
}

#[test]
fn queries_keep_up_with_balls_that_are_knocked_about() {
    for (restitution, speed, every) in [(1.0, 40.0, 25), (0.0, 15.0, 25), (0.0, 25.0, 2)] {
        let (mut world, mut random) = (World::new(Vec2::ZERO), seeded(2));
        world.set_sleeping(false);
        for i in 0..100 {
            let center = vec2((i % 10) as f32, (i / 10) as f32) * 1.3;
            let velocity = random_vector(&mut random, if i % every == 1 { speed } else { 0.0 });
            world.add(ball(center, 0.5).with_restitution(restitution).with_velocity(velocity));
        }
        for _ in 0..20 {
            world.step(DT);
            world.validate();
        }
    }
}

#[test]
fn a_slight_impulse_acts_once() {
    let mut world = World::new(Vec2::ZERO);
    add_bystanders(&mut world);
    let id = world.add(ball([0.0, 0.0], 0.5));
    run(&mut world, 3);
    world.edit(id, |body| body.apply_impulse([0.01, 0.0]));
    run(&mut world, 3);
    assert_near(world[id].momentum(), [0.01, 0.0], 1e-6);
}
