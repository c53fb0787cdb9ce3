//! A call does what it says.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::*;

#[test]
fn a_fixed_crate_that_is_made_dynamic_lands_like_a_new_one() {
    everywhere(GRAVITY, 1.0, |mut scene| {
        scene.floor([-10.0, -1.0], 10.0);
        let fixed = Body::fixed(Polygon::from(scene.aabb([-3.0, 5.0], [-2.0, 6.0])));
        let changed = scene.world.add(fixed);
        scene.run(5);
        scene.world.edit(changed, |body| body.set_kind(BodyKind::Dynamic));
        let new = scene.world.add(scene.crate_([2.0, 5.0], [3.0, 6.0]));
        scene.run(2 * SECOND);
        assert_near([changed, new].map(|id| scene.position(id).y), [0.5, 0.5], 0.01);
    });
}

#[test]
fn a_body_made_from_an_aabb_takes_the_angle_that_it_is_given() {
    let aabb = Aabb::new([-2.0, -0.25], [2.0, 0.25]);
    for body in [Body::fixed(aabb), Body::kinematic(aabb), Body::dynamic(aabb)] {
        let mut world = World::new(Vec2::ZERO);
        let id = world.add(body.with_angle(0.5));
        run(&mut world, 5);
        assert_within(world[id].angle(), 0.5, 1e-5);
        let ends = [Vec2::from_angle(0.5), Vec2::X].map(|along| 1.9 * along);
        let found = ends.map(|end| world.at_point(end, Filter::ALL).len());
        assert_eq!(found, [1, 0], "bodies at its turned end, and at its old one");
    }
}

/// Three walls, whose near sides are at x = 2, 4 and 6.
fn three_walls() -> (World, [BodyId; 3]) {
    let mut world = World::new(Vec2::ZERO);
    let walls =
        [2.0, 4.0, 6.0].map(|x| world.add(Body::fixed(Aabb::new([x, -5.0], [x + 1.0, 5.0]))));
    (world, walls)
}

#[test]
fn a_filter_leaves_out_every_body_that_it_is_told_to() {
    let (world, [a, b, c]) = three_walls();
    let hit = world.raycast([0.0, 0.0], [10.0, 0.0], Filter::ALL.except(a).except(b));
    assert_eq!(hit.map(|(part, _)| part.id), Some(c));
}

#[test]
fn a_mover_ignores_every_body_that_it_is_told_to() {
    let (world, [a, b, _]) = three_walls();
    let mut mover = Mover::top_down(Circle::new([0.0, 0.0], 0.5)).ignoring(a).ignoring(b);
    mover.set_velocity([10.0, 0.0]);
    mover.move_and_slide(&world, 1.0);
    assert_near(mover.position(), [5.5, 0.0], 0.01);
}

#[test]
fn a_world_claims_to_know_the_ids_of_another_only_if_it_does() {
    let ((mut world, [.., removed]), (_, [foreign, ..])) = (three_walls(), three_walls());
    world.remove(removed);
    let panic = catch_unwind(AssertUnwindSafe(|| world[removed].position())).unwrap_err();
    let text = panic.downcast_ref::<String>().expect("the text names the id");
    let found = world.get(foreign).map(Body::position);
    assert!(found.is_none() || !text.contains("another"), "\"{text}\", yet one is at {found:?}");
}
