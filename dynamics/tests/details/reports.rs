//! The points and impulses of collisions, and when touches begin and end.

use super::*;

#[test]
fn between_puts_the_sides_in_the_order_of_their_layers() {
    let [balls, walls, others] = [1, 2, 3].map(Layers::only);
    let mut world = World::new([0.0, -GRAVITY]);
    let floor = world.add(Body::fixed(Aabb::new([-5.0, -1.0], [5.0, 0.0])).on_layers(walls));
    let id = world.add(ball([0.0, 1.0], 0.5).on_layers(balls));
    let hit = next_hit(&mut world, id);
    assert_eq!(hit.between(balls, walls), hit.of(id));
    assert_eq!(hit.between(walls, balls), hit.of(floor));
    assert_eq!(hit.between(balls, others), None);
}

#[test]
fn a_box_touches_at_its_lowest_corner_or_in_the_middle_of_a_flat_side() {
    for angle in [-0.3, -0.01, 0.0, 0.01, 0.3_f32] {
        let (mut world, _) = with_floor();
        let shape = Polygon::rectangle([3.0, 1.0], [2.0, 1.0], angle);
        let corners = shape.vertices().iter();
        let lowest = corners.min_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
        let expected = [if angle == 0.0 { 3.0 } else { lowest.x }, 0.0];
        let id = world.add(Body::dynamic(shape).without_spin());
        assert_near(next_hit(&mut world, id).point, expected, 0.02);
        run(&mut world, 10);
        assert_near(world.collisions_of(id).next().unwrap().point, expected, 0.02);
    }
}

#[test]
fn two_balls_touch_between_their_surfaces() {
    for restitution in [0.0, 1.0] {
        let mut world = World::new(Vec2::ZERO);
        world.add(Body::fixed(Circle::new([0.0, 0.0], 2.0)));
        let body = ball([1.8, 2.4], 0.5).with_velocity([-0.6, -0.8]);
        let id = world.add(body.with_restitution(restitution));
        assert_near(next_hit(&mut world, id).point, [1.2, 1.6], 0.01);
    }
}

#[test]
fn a_box_that_bounces_flat_reports_the_impulse_of_both_its_corners() {
    let mut world = World::new(Vec2::ZERO);
    world.add(Body::fixed(Aabb::new([-5.0, -1.0], [5.0, 0.0])));
    let id = world.add(elastic(crate_([0.0, 0.5], [2.0, 1.5])).with_velocity([0.0, -7.0]));
    assert_within(next_hit(&mut world, id).impulse, 2.0 * world[id].mass() * 7.0, 0.01);
}

#[test]
fn a_touch_carries_the_impulse_of_the_step_in_which_it_began() {
    for speed in [2.0, 300.0] {
        let mut world = World::new(Vec2::ZERO);
        world.add(Body::fixed(Aabb::new([-5.0, -1.0], [5.0, 0.0])));
        let body = ball([0.0, 0.5 + 0.3 * speed * DT], 0.5).with_mass(3.0);
        let id = world.add(body.with_velocity([0.0, -speed]));
        world.step(DT);
        assert_within(world.collisions_of(id).next().unwrap().impulse, 3.0 * speed, 0.03 * speed);
    }
}

#[test]
fn a_touch_ends_once_a_slow_body_is_a_fiftieth_of_its_radius_away() {
    for radius in [0.05, 0.5, 50.0] {
        let mut world = World::new(Vec2::ZERO);
        add_bystanders(&mut world);
        world.add(Body::fixed(Aabb::new([-500.0, -100.0], [500.0, 0.0])));
        let id = world.add(ball([0.0, radius], radius));
        next_hit(&mut world, id);
        world.edit(id, |body| body.set_velocity([0.0, 0.06 * radius]));
        assert_eq!(events_of(&mut world, 10), []);
        assert!(matches!(events_of(&mut world, 20)[..], [Event::Ended(_)]));
    }
}

#[test]
fn a_touch_ends_in_the_step_in_which_a_box_slides_off_the_end_of_another() {
    for way in [Vec2::X, Vec2::Y, Vec2::ONE.normalize()] {
        for drift in [0.0, 8.5] {
            let mut world = World::new(Vec2::ZERO);
            let square = |center: Vec2| Polygon::rectangle(center, [1.0, 1.0], way.to_angle());
            world.add(Body::kinematic(square(Vec2::ZERO)).with_velocity(-drift * way));
            let body = Body::dynamic(square(way.perp())).with_friction(0.0);
            let id = world.add(body.with_velocity((17.0 - drift) * way - 0.01 * way.perp()));
            run(&mut world, 3);
            assert_eq!(world.collisions_of(id).count(), 1);
            world.step(DT);
            assert_eq!(world.collisions_of(id).count(), 0);
        }
    }
}

#[test]
fn a_plank_on_forty_balls_touches_each_once_and_shares_its_weight() {
    let (mut world, _) = with_floor();
    let balls = Vec::from_iter((0..40).map(|i| world.add(ball([i as f32 - 19.5, 0.4], 0.4))));
    let plank = world.add(crate_([-20.0, 0.8], [20.0, 1.3]));
    let events = events_of(&mut world, 30);
    assert_eq!(events.len(), 80);
    let share = world[plank].mass() * GRAVITY * DT / 40.0;
    world.collisions_of(plank).for_each(|it| assert_within(it.impulse, share, 0.1 * share));
    for id in balls {
        world.remove(id);
        world.validate();
    }
    assert_eq!(events_of(&mut world, 1).len(), 80);
}

#[test]
fn a_touch_ends_when_its_only_dynamic_body_is_made_fixed() {
    let (mut world, _) = with_floor();
    let id = world.add(crate_([0.0, 0.0], [1.0, 1.0]));
    run(&mut world, 5);
    world.edit(id, |body| body.set_kind(BodyKind::Fixed));
    assert!(matches!(events_of(&mut world, 1)[..], [Event::Ended(_)]));
}

#[test]
fn a_blow_that_drives_a_ball_at_its_floor_is_no_event() {
    let (mut world, _) = with_floor();
    let id = world.add(ball([0.0, 0.5], 0.5));
    run(&mut world, 5);
    world.edit(id, |body| body.set_velocity([0.0, -500.0]));
    assert_eq!(events_of(&mut world, 5), []);
}

#[test]
fn a_landing_reports_its_whole_impulse_at_any_moment_of_the_step() {
    for (moment, speed) in (0..20).flat_map(|moment| [(moment, 3.0), (moment, 12.0)]) {
        let mut world = World::new(Vec2::ZERO);
        world.add(Body::fixed(Aabb::new([-5.0, -1.0], [5.0, 0.0])));
        // It lands on one end, with a lever of 1.
        let rod = Capsule::new([-1.0, 0.25], [1.0, 1.25], 0.25);
        let height = speed * DT * (2.0 + moment as f32 / 20.0);
        let body = Body::dynamic(rod.translated([0.0, height])).with_mass(5.0).with_friction(0.0);
        let id = world.add(body.with_velocity([0.0, -speed]));
        let expected = speed / (world[id].inverse_mass() + world[id].inverse_inertia());
        assert_within(next_hit(&mut world, id).impulse, expected, 0.03 * expected);
    }
}

#[test]
fn a_touch_ends_when_a_ball_rises_as_it_slides_along() {
    let mut world = World::new(Vec2::ZERO);
    world.add(Body::fixed(Aabb::new([-50.0, -1.0], [50.0, 0.0])));
    let id = world.add(ball([0.0, 0.5], 0.5));
    next_hit(&mut world, id);
    world.edit(id, |body| body.set_velocity([12.0, 0.9]));
    assert!(matches!(events_of(&mut world, 1)[..], [Event::Ended(_)]));
}
