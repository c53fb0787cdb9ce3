//! Contacts that carry a weight.

use super::*;

#[test]
fn a_contact_that_carries_a_load_needs_a_harder_knock_to_bounce() {
    // The load takes 2 · FORCE / MASS / 30 = 2 from the closing speed in a thirtieth of a second.
    const FORCE: f32 = 90.0;
    const MASS: f32 = 3.0;
    for (speed, bounces) in [(1.2, false), (4.0, true)] {
        let mut world = World::new(Vec2::ZERO);
        let [left, a, b, right] = [(0.0, 0.0), (1.0, 0.8), (2.0, 0.8), (3.0, 0.0)]
            .map(|(x, it)| world.add(ball([x, 0.0], 0.5).with_mass(MASS).with_restitution(it)));
        let squeeze = |world: &mut World| {
            world.edit(left, |body| body.apply_force([FORCE, 0.0]));
            world.edit(right, |body| body.apply_force([-FORCE, 0.0]));
            world.step(DT / 4.0);
        };
        (0..100).for_each(|_| squeeze(&mut world));
        world.edit(a, |body| body.set_velocity([speed, 0.0]));
        (0..2).for_each(|_| squeeze(&mut world));
        let parting = world[b].velocity().x - world[a].velocity().x;
        assert_eq!(parting > 0.05 * speed, bounces, "they part at {parting}");
    }
}

#[test]
fn two_combs_that_rest_tooth_on_tooth_press_with_every_tooth() {
    let (mut world, _) = with_floor();
    let [_, upper] = [0.0, 1.0].map(|y| {
        let tooth = |i: u8| Shape::from(Aabb::from_corner([2.0 * f32::from(i), y], [1.0, 1.0]));
        world.add(Body::dynamic(Compound::new((0..12).map(tooth))))
    });
    run(&mut world, 25);
    // Statics fixes only the sum, and not how rigid teeth share it.
    let impulses = Vec::from_iter(world.collisions_of(upper).map(|it| it.impulse));
    assert_eq!(impulses.iter().filter(|&&impulse| impulse > 0.0).count(), 12);
    let weight = world[upper].mass() * GRAVITY;
    assert_within(impulses.iter().sum::<f32>() / DT, weight, 0.01 * weight);
}

#[test]
fn a_stack_on_a_slope_does_not_creep_while_bodies_come_and_go() {
    let (mut world, _) = with_floor();
    world.set_gravity([0.3 * GRAVITY, -GRAVITY]);
    world.set_sleeping(false);
    let ids = [0.0, 0.5, 1.0].map(|y| world.add(crate_([-2.0, y], [2.0, y + 0.5])));
    run(&mut world, 60);
    let before = world[ids[2]].position();
    for _ in 0..120 {
        let visitor = world.add(ball([30.0, 30.0], 0.5));
        world.step(DT);
        world.remove(visitor);
    }
    assert_near(world[ids[2]].position(), before, 1e-3);
}

#[test]
fn a_crate_slides_as_far_while_a_great_weight_rests_elsewhere() {
    let [alone, beside] = [1.0, 1000.0].map(|mass| {
        let (mut world, _) = with_floor();
        world.set_sleeping(false);
        world.add(crate_([-20.0, 0.0], [-19.0, 1.0]));
        world.add(crate_([-20.0, 1.0], [-19.0, 2.0]).with_mass(mass));
        let id = world.add(crate_([0.0, 0.0], [2.0, 0.5]).with_velocity([6.0, 0.0]));
        run(&mut world, 90);
        world[id].position()
    });
    assert_near(beside, alone, 1e-3);
}
