use super::*;

fn collide(a: &mut Body, b: &mut Body) -> f32 {
    let contact = a.contact(b).unwrap();
    bounce(a, b, &contact)
}

#[test]
fn approaching_balls_part_at_restitution_times_their_closing_speed() {
    let mut a = ball([0.0, 0.0], 1.0, [1.0, 0.0]).with_restitution(0.9);
    let mut b = ball([2.0, 0.0], 1.0, [-1.0, 0.0]).with_restitution(1.0);
    collide(&mut a, &mut b);
    assert_near([a.velocity().x, b.velocity().x], [-0.9, 0.9], 1e-6);
    assert_eq!(collide(&mut a, &mut b), 0.0, "parting balls are left alone");
    assert_near([a.velocity().x, b.velocity().x], [-0.9, 0.9], 1e-6);
}

#[test]
fn a_light_ball_glances_off_a_heavy_one() {
    let mut a = ball([200.0, 185.0], 10.0, [120.0, 0.0]).with_restitution(0.9);
    let mut b = ball([300.0, 200.0], 25.0, [-20.0, 0.0]).with_restitution(0.9).with_mass(100.0);
    let hit_at = (1..100).find(|_| {
        integrate(&mut a, Vec2::ZERO, DT);
        integrate(&mut b, Vec2::ZERO, DT);
        a.intersects(&b)
    });
    assert_eq!(hit_at, Some(30));
    collide(&mut a, &mut b);
    assert_near(a.velocity(), [-90.693, -105.347], 5e-3);
    assert_near(b.velocity(), [-17.893, 1.053], 5e-3);
}

#[test]
fn a_square_leaves_a_flat_side_straight() {
    let square = |x: f32, y: f32| Body::dynamic(Aabb::from_corner([x, y], [50.0, 50.0]));
    let mut a = square(0.0, 0.0).with_velocity([10.0, 0.0]).with_restitution(1.0);
    let mut b = square(49.0, 30.0).with_restitution(1.0);
    collide(&mut a, &mut b);
    assert_near(b.velocity(), [10.0, 0.0], 1e-5);
}

#[test]
fn separation_moves_the_lighter_body_more() {
    let mut a = ball([0.0, 0.0], 10.0, [0.0, 0.0]);
    let mut b = ball([16.0, 0.0], 10.0, [0.0, 0.0]).with_mass(3.0);
    let contact = a.contact(&b).unwrap();
    separate(&mut a, &mut b, &contact);
    assert_near([a.position().x, b.position().x], [-3.0, 17.0], 1e-5);
}

#[test]
fn circles_on_one_spot_are_parted() {
    let mut balls = [(); 2].map(|()| ball([5.0, 5.0], 10.0, [0.0, 0.0]));
    for_each_pair(&mut balls, |a, b| separate(a, b, &a.contact(b).unwrap()));
    assert!((balls[0].position().distance(balls[1].position()) - 20.0).abs() < 1e-5);
}

#[test]
fn two_immovable_bodies_are_left_alone() {
    let mut a = Body::kinematic(Circle::new([0.0, 0.0], 1.0)).with_velocity([1.0, 0.0]);
    let mut b = Body::fixed(Circle::new([1.0, 0.0], 1.0));
    let before = (a.clone(), b.clone());
    let contact = a.contact(&b).unwrap();
    separate(&mut a, &mut b, &contact);
    bounce(&mut a, &mut b, &contact);
    assert_eq!((a, b), before);
}

#[test]
fn every_pair_is_visited_once() {
    let mut seen = Vec::new();
    for_each_pair(&mut [0, 1, 2, 3], |a, b| seen.push((*a, *b)));
    assert_eq!(seen, [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]);
}

#[test]
fn swept_bodies_meet_at_their_closing_speed() {
    let bullet = ball([0.0, 0.0], 1.0, [600.0, 0.0]);
    let (_, hit) = first_hit(&bullet, [&ball([12.0, 0.0], 1.0, [-600.0, 0.0])], DT).unwrap();
    assert_near([hit.t, hit.point.x], [0.5, 6.0], 1e-4);
}
