//! Every kind of convex shape against every other, with geometry's sweep as the oracle.

use super::*;

fn random_shape(random: &mut Xoshiro256PlusPlus, center: Vec2) -> Shape {
    let angle = random.random_range(0.0..6.0);
    let arm = Vec2::from_angle(angle);
    let oval = |corners: u8| {
        let corner =
            |i| Vec2::from_angle(f32::from(i) / f32::from(corners) * std::f32::consts::TAU);
        let points = (0..corners).map(|i| center + arm.rotate(corner(i) * vec2(1.2, 0.6)));
        Shape::from(Polygon::new(&Vec::from_iter(points)).unwrap())
    };
    match random.random_range(0..6) {
        0 => Circle::new(center, 0.7).into(),
        1 => Capsule::new(center - 0.8 * arm, center + 0.8 * arm, 0.4).into(),
        2 => Polygon::rectangle(center, [1.8, 0.9], angle).into(),
        3 => oval(3),
        4 => oval(7),
        _ => oval(random.random_range(9..14)),
    }
}

#[test]
fn two_shapes_bounce_as_one_impulse_at_their_first_point_says() {
    let mut random = seeded(3);
    for case in 0..400 {
        let start = Vec2::from_angle(random.random_range(0.0..6.3)) * 3.0;
        let [a, b] = [start, Vec2::ZERO].map(|center| random_shape(&mut random, center));
        let way = random_vector(&mut random, 1.0) - start;
        let Some(hit) = a.sweep(way, &b) else { continue };

        // They meet just before the step ends, which leaves no time for a second hit.
        let velocity = way * hit.t / (0.999 * DT);
        let mut world = World::new(Vec2::ZERO);
        let first = world.add(elastic(Body::dynamic(a)).with_velocity(velocity));
        let second = world.add(elastic(Body::dynamic(b)));
        let centers = [world[first].position() + way * hit.t, world[second].position()];
        let levers = centers.map(|center| (hit.point - center).perp_dot(hit.normal));
        let give = |id: BodyId, lever: f32| {
            world[id].inverse_mass() + world[id].inverse_inertia() * lever * lever
        };
        let closing = -velocity.dot(hit.normal);
        let impulse = 2.0 * closing / (give(first, levers[0]) + give(second, levers[1]));

        println!("case {case}");
        world.step(DT);
        let found = world.events().find_map(|event| event.began()?.of(second)).unwrap();
        assert_near(found.normal, hit.normal, 0.02);
        assert_within(found.impulse, impulse, 0.05 * impulse);
    }
}

#[test]
fn a_long_polygon_of_many_corners_is_hit_however_it_is_turned() {
    let corner = |i: u8| Vec2::from_angle(f32::from(i) * std::f32::consts::TAU / 12.0);
    let points =
        Vec::from_iter((0..12).map(|i| Vec2::from_angle(0.7).rotate(corner(i) * vec2(4.0, 0.5))));
    for turn in 0..12 {
        let mut world = World::new(Vec2::ZERO);
        let angle = turn as f32 * 0.5;
        world.add(Body::kinematic(Polygon::new(&points).unwrap()).with_angle(angle));
        let along = Vec2::from_angle(angle + 0.7);
        let id = world.add(ball(along * 5.0, 0.2).with_velocity(-along * 2.0));
        assert_near(next_hit(&mut world, id).point, along * 4.0, 0.02);
    }
}

#[test]
fn a_stack_of_polygons_of_many_corners_stands() {
    let (mut world, _) = with_floor();
    let ids = [(0.0, 12), (1.0, 16), (2.0, 12)].map(|(level, sides): (f32, u8)| {
        let half = std::f32::consts::PI / f32::from(sides);
        let corner = |i| Vec2::from_angle(half * f32::from(2 * i + 1)) * (0.5 / half.cos());
        let points = Vec::from_iter((0..sides).map(|i| corner(i) + vec2(0.0, level + 0.5)));
        (world.add(Body::dynamic(Polygon::new(&points).unwrap())), level)
    });
    run(&mut world, 90);
    for (id, level) in ids {
        assert_near(world[id].position(), [0.0, level + 0.5], 0.01);
    }
}

#[test]
fn a_point_rests_close_to_what_it_lands_on() {
    for size in [0.1, 10.0] {
        let mut world = World::new([0.0, -GRAVITY * size]);
        world.add(Body::fixed(Aabb::new([-5.0 * size, -size], [5.0 * size, 0.0])));
        let id = world.add(ball([0.0, size], 0.0));
        run(&mut world, 90);
        assert_within(world[id].position().y, 0.005 * size, 0.005 * size);
    }
}

#[test]
fn a_spinning_bar_hits_a_wall_at_the_angle_at_which_it_reaches_it() {
    for (spin, size) in [(5.0, 1.0), (40.0, 1.0), (-40.0, 0.05), (90.0, 20.0)] {
        let mut world = World::new(Vec2::ZERO);
        world.add(Body::fixed(Aabb::new([-9.0 * size, -5.0 * size], [9.0 * size, -1.1 * size])));
        let bar = Capsule::new([-2.0 * size, 0.0], [2.0 * size, 0.0], 0.1 * size);
        let id = world.add(elastic(Body::dynamic(bar)).with_spin(spin));
        // Its end has to drop by half its reach, which takes 30°.
        let lever = 3.0_f32.sqrt() * size;
        let give = world[id].inverse_mass() + world[id].inverse_inertia() * lever * lever;
        let (hit, impulse) = (next_hit(&mut world, id), 2.0 * spin.abs() * lever / give);
        assert_near(hit.point, [-lever * spin.signum(), -1.1 * size], 0.03 * size);
        assert_within(hit.impulse, impulse, 0.03 * impulse);
    }
}

#[test]
fn the_end_of_one_line_pushes_the_middle_of_another() {
    let mut world = World::new(Vec2::ZERO);
    let bar = world.add(Body::dynamic(Segment::new([0.0, -1.0], [0.0, 1.0])));
    world.add(Body::dynamic(Segment::new([-2.5, 0.0], [-0.5, 0.0])).with_velocity([2.0, 0.0]));
    run(&mut world, 30);
    assert_near(world[bar].velocity(), [1.0, 0.0], 0.01);
}
