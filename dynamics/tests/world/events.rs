use super::*;

fn events_of(world: &mut World, steps: usize) -> Vec<Event> {
    (0..steps).flat_map(|_| (world.step(DT), world.events()).1).collect()
}

#[test]
fn entering_a_sensor_and_being_removed_is_one_begin_and_one_end() {
    everywhere(0.0, 1.0, |mut scene| {
        scene.world.add(Body::fixed(scene.aabb([2.0, -5.0], [50.0, 5.0])).into_sensor());
        let ball = scene.world.add(scene.ball([0.0, 0.0], 0.5, [6.0, 0.0]).with_tag(7));
        assert!(matches!(scene.events_of(60)[..], [Event::Began(_)]));
        scene.world.remove(ball);
        let [Event::Ended(end)] = scene.events_of(60)[..] else { panic!("not one end") };
        assert_eq!(end.of(ball).unwrap().a.tag, 7);
    });
}

#[test]
fn a_bounce_reports_its_point_normal_and_impulse() {
    for (restitution, speed) in [(1.0, 5.0), (0.0, 5.0), (0.0, 0.5), (0.5, 900.0)] {
        let mut world = World::new(Vec2::ZERO);
        world.add(Body::fixed(Aabb::new([1.5, -5.0], [3.0, 5.0])));
        let ball = Body::dynamic(Circle::new([0.0, 2.0], 1.0)).with_mass(3.0);
        let ball = world.add(ball.with_velocity([speed, 0.0]).with_restitution(restitution));
        let events = events_of(&mut world, 90);
        assert_eq!(events.len(), if restitution > 0.0 { 2 } else { 1 });
        let hit = events[0].began().unwrap().of(ball).unwrap();
        assert_near(hit.point, [1.5, 2.0], 1e-2);
        assert_near(hit.normal, [1.0, 0.0], 1e-6);
        assert_within(hit.impulse / (3.0 * speed * (1.0 + restitution)), 1.0, 0.02);
    }
}

#[test]
fn resting_sleeping_and_waking_are_all_one_touch() {
    let mut world = World::new([0.0, -10.0]);
    world.add(Body::fixed(Aabb::new([-5.0, -1.0], [5.0, 0.0])));
    let id = world.add(Body::dynamic(Polygon::from(Aabb::new([0.0, 0.3], [2.0, 1.3]))));
    assert!(matches!(events_of(&mut world, 120)[..], [Event::Began(_)]));
    assert!(world.is_sleeping(id));
    world.edit(id, |body| body.set_layers(Layers::only(3)));
    assert_eq!(events_of(&mut world, 10), []);

    let [support] = world.collisions_of(id).collect::<Vec<_>>()[..] else { panic!("not one") };
    assert_within(support.impulse, 2.0 * 10.0 * DT, 1e-3);
    assert_near(support.point, [1.0, 0.0], 1e-2);
    assert_eq!(world.collisions().count(), 1);
}

#[test]
fn layers_decide_who_collides() {
    const GHOSTS: Layers = Layers::only(1);
    let mut world = World::new([0.0, -10.0]);
    world.add(Body::fixed(Aabb::new([-5.0, -1.0], [5.0, 0.0])).meeting(!GHOSTS));
    let ball = Body::dynamic(Circle::new([0.0, 0.5], 0.5));
    let ghost = world.add(ball.clone().on_layers(GHOSTS).meeting(Layers::NONE));
    let solid = world.add(ball);
    assert_eq!(events_of(&mut world, 60).len(), 1);
    assert!(world[ghost].position().y < -4.0 && world[solid].position().y > 0.49);
}

#[test]
fn a_compound_names_the_part_that_was_hit_and_counts_once() {
    let mut world = World::new(Vec2::ZERO);
    let parts = [4.0, 2.0, 3.0].map(|x| Circle::new([x, 0.0], 0.6));
    let enemy = world.add(Body::kinematic(Compound::new(parts)));
    let bullet = Body::kinematic(Circle::new([0.0, 0.0], 0.1)).into_sensor();
    world.add(bullet.with_velocity([9.0, 0.0]));
    let [Event::Began(hit), Event::Ended(_)] = events_of(&mut world, 60)[..] else {
        panic!("not one pass")
    };
    assert_eq!(hit.of(enemy).unwrap().a.part, 1);
}
