use super::*;

fn ball_at(x: f32) -> Body {
    Body::dynamic(Circle::new([x, 0.0], 1.0))
}

#[test]
fn a_removed_id_never_names_another_body() {
    let mut world = World::new(Vec2::ZERO);
    let a = world.add(ball_at(0.0));
    assert_eq!(world.remove(a), Some(ball_at(0.0)));
    let b = world.add(ball_at(5.0));
    assert!(a != b && world.get(a).is_none() && world.remove(a).is_none());
    assert_eq!(world.edit(a, |_| ()), None);
    assert_eq!(world[b], ball_at(5.0));
}

#[test]
fn a_body_can_be_replaced_by_one_of_another_shape_and_kind() {
    let mut world = World::new([0.0, -10.0]);
    let id = world.add(ball_at(0.0));
    let rider = world.add(ball_at(0.0).with_position([3.0, 3.0]));
    run(&mut world, 5);
    world.edit(id, |body| *body = Body::fixed(Aabb::new([-5.0, -1.0], [5.0, 0.0])));
    run(&mut world, 120);
    assert_near(world[rider].position(), [3.0, 1.0], 0.01);
}

#[test]
fn a_clone_steps_to_the_same_bits_on_another_thread() {
    let mut world = soak::Soak::new(9).after(100).world;
    let mut clone = world.clone();
    let clone = std::thread::spawn(move || (run(&mut clone, 100), clone).1).join().unwrap();
    run(&mut world, 100);
    assert!(world.iter().eq(clone.iter()) && world.events().eq(clone.events()));
}
