//! Joints sleep, wake, are cloned and are removed along with their bodies.

use super::*;

/// A bob that sleeps on a rod of 2, under a kinematic body.
fn sleeping_bob() -> (World, [BodyId; 2], JointId) {
    let mut world = World::new([0.0, -GRAVITY]);
    let hook = world.add(Body::kinematic(Circle::new([0.0, 0.0], 0.1)));
    let bob = world.add(Body::dynamic(Circle::new([0.0, -2.0], 0.3)));
    let rod = world.add_joint(Rod::new(hook, bob, [0.0, 0.0], [0.0, -2.0]));
    run(&mut world, 3 * SECOND);
    assert_eq!(world.awake_count(), 0);
    (world, [hook, bob], rod)
}

#[test]
fn a_sleeping_bob_follows_its_hook() {
    let (mut world, [hook, bob], _) = sleeping_bob();
    world.edit(hook, |hook| hook.set_velocity([0.0, 0.01]));
    run(&mut world, 10 * SECOND);
    assert_near(world[bob].position(), [0.0, -1.9], 0.001);
}

#[test]
fn a_sleeping_bob_falls_at_once_when_its_joint_or_its_hook_is_removed() {
    for removes_hook in [false, true] {
        let (mut world, [hook, bob], rod) = sleeping_bob();
        assert!(if removes_hook {
            world.remove(hook).is_some()
        } else {
            world.remove_joint(rod).is_some()
        });
        assert!(world.joint(rod).is_none() && world.remove_joint(rod).is_none());
        assert_eq!(world.joints_of(bob).len(), 0);
        world.step(DT);
        assert_within(world[bob].velocity().y, -GRAVITY * DT, 1e-4);
    }
}

#[test]
fn an_edit_wakes_a_joint_only_if_it_changes_it() {
    let (mut world, [_, bob], rod) = sleeping_bob();
    world.edit_joint(rod, |rod| rod.set_length(2.0));
    assert!(world.is_sleeping(bob));
    world.edit_joint(rod, |rod| rod.set_length(1.0));
    run(&mut world, SECOND);
    assert_near(world[bob].position(), [0.0, -1.0], 0.001);
}

#[test]
fn a_joint_ends_the_contact_of_its_bodies_unless_they_are_to_collide() {
    let mut world = World::new([0.0, -GRAVITY]);
    world.add(Body::fixed(Aabb::new([-5.0, -1.0], [5.0, 0.0])));
    let [lower, upper] =
        [0.0, 1.0].map(|y| world.add(Body::dynamic(Aabb::new([0.0, y], [1.0, y + 1.0]))));
    run(&mut world, 2 * SECOND);
    let weld = world.add_joint(Weld::new(lower, upper, [0.5, 1.0]));
    let touches = |world: &mut World| (world.step(DT), world.collisions_of(upper).count()).1;
    assert_eq!(touches(&mut world), 0);
    world.edit_joint(weld, |weld| weld.set_collision(true));
    assert_eq!(touches(&mut world), 1);
    world.edit_joint(weld, |weld| weld.set_collision(false));
    assert_eq!(touches(&mut world), 0);
    world.remove_joint(weld);
    assert_eq!(touches(&mut world), 1);
}

#[test]
fn a_joint_that_is_far_from_satisfied_closes_gently() {
    in_the_air(0.0, |mut scene| {
        let [a, b] = [0.0, 2.0].map(|x| scene.world.add(scene.ball([x, 0.0], 0.5, Vec2::ZERO)));
        let c = scene.world.add(scene.ball([0.0, 9.0], 0.5, Vec2::ZERO));
        let hinge = scene.world.add_joint(Hinge::new(a, b, scene.point([1.0, 0.0])));
        let rope =
            Rope::new(a, c, scene.point(Vec2::ZERO), scene.point([0.0, 9.0]), 3.0 * scene.unit());
        let (rope, away) = (scene.world.add_joint(rope), scene.point([7.0, 0.0]));
        scene.world.edit(b, |body| body.set_position(away));
        for _ in 0..SECOND {
            scene.run(1);
            assert!([a, b, c].iter().all(|&id| scene.velocity(id).length() < 60.0));
        }
        assert!(scene.gap(hinge) < 0.002 && scene.length(rope) < 3.002);
    });
}

#[test]
fn a_rope_that_has_drawn_a_ball_in_leaves_it_at_rest() {
    in_the_air(0.0, |mut scene| {
        let (frame, ball) =
            (scene.frame(), scene.world.add(scene.ball([9.0, 0.0], 0.5, Vec2::ZERO)));
        let [pin, end] = [0.0, 9.0].map(|x| scene.point([x, 0.0]));
        scene.world.add_joint(Rope::new(frame, ball, pin, end, 3.0 * scene.unit()));
        scene.run(3 * SECOND);
        assert_near(scene.position(ball), [3.0, 0.0], 0.05);
    });
}

#[test]
fn a_chain_swings_on_alike_in_a_clone_and_after_a_shift_of_the_origin() {
    in_the_air(GRAVITY, |mut scene| {
        let (links, _) = scene.chain(Vec2::X, &[1.0; 5]);
        let (tip, unit) = (links[4], scene.unit());
        let weak = Grab::new(tip, scene.world[tip].position()).with_strength(5.0 * unit);
        scene.world.add_joint(weak);
        scene.run(10);
        let (mut clone, mut shifted) = (scene.world.clone(), scene.world.clone());
        shifted.shift_origin([30.0 * unit, 0.0]);
        [&mut scene.world, &mut clone, &mut shifted].into_iter().for_each(|world| run(world, 20));
        assert_eq!(clone[tip], scene.world[tip]);
        assert_near(
            shifted[tip].position() + vec2(30.0 * unit, 0.0),
            clone[tip].position(),
            0.01 * unit,
        );
    });
}
