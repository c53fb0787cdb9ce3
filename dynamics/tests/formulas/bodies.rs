use std::f32::consts::{FRAC_PI_2, PI};

use super::*;

/// The mass and the inertia, found by cutting the body into tiny squares.
fn summed_mass_and_inertia(body: &Body) -> [f32; 2] {
    const CUTS: usize = 400;
    let (shape, bounds) = (body.shape(), body.bounds());
    let cell = bounds.size() / CUTS as f32;
    let centers = (0..CUTS * CUTS)
        .map(|i| bounds.min + cell * vec2((i % CUTS) as f32 + 0.5, (i / CUTS) as f32 + 0.5));
    let inside = centers.filter(|&point| shape.contains(point));
    let sums = inside.map(|point| vec2(1.0, point.distance_squared(body.position())));
    (sums.sum::<Vec2>() * cell.element_product()).into()
}

#[test]
fn mass_and_inertia_follow_from_the_shape() {
    let hammer = [Aabb::new([0.0, 0.0], [4.0, 0.5]), Aabb::new([4.0, -1.0], [5.0, 1.5])];
    let shapes: [Shape; 5] = [
        Circle::new([3.0, 1.0], 2.0).into(),
        Aabb::new([1.0, 1.0], [4.0, 2.0]).into(),
        Capsule::new([0.0, 0.0], [3.0, 1.0], 0.7).into(),
        Polygon::new(&[vec2(0.0, 0.0), vec2(4.0, 1.0), vec2(1.0, 3.0)]).unwrap().into(),
        Compound::new(hammer).into(),
    ];
    for shape in shapes {
        let body = Body::dynamic(shape);
        let [mass, inertia] = summed_mass_and_inertia(&body);
        assert_near([body.mass() / mass, body.inertia() / inertia], [1.0, 1.0], 0.01);
    }
}

#[test]
fn a_segment_is_a_rod_of_mass_one() {
    let rod = Body::dynamic(Segment::new([0.0, 0.0], [6.0, 0.0]));
    assert_near([rod.mass(), rod.inertia()], [1.0, 3.0], 1e-6);
}

#[test]
fn a_box_never_turns_and_keeps_its_size() {
    let mut body = Body::dynamic(Aabb::new([0.0, 0.0], [0.3, 0.7])).with_spin(1.0);
    body.apply_impulse_at([0.1, 0.0], [0.0, 0.0]);
    (0..1000).for_each(|_| integrate(&mut body, Vec2::ZERO, DT));
    assert_eq!(body.angle(), 0.0);
    assert_near(body.bounds().size(), [0.3, 0.7], 1e-6);
}

#[test]
fn spin_adds_up_to_the_right_angle_at_any_rate() {
    for steps in [1, 10, 1000] {
        let mut body = ball([0.0, 0.0], 1.0, [0.0, 0.0]).with_spin(FRAC_PI_2);
        (0..steps).for_each(|_| integrate(&mut body, Vec2::ZERO, 1.0 / steps as f32));
        assert_near(body.pose().rotation, [0.0, 1.0], 1e-5);
    }
}

#[test]
fn damping_does_not_depend_on_the_frame_rate() {
    for steps in [30, 144] {
        let mut body = ball([0.0, 0.0], 1.0, [100.0, 0.0]).with_damping(1.0);
        (0..steps).for_each(|_| integrate(&mut body, Vec2::ZERO, 1.0 / steps as f32));
        assert_near(body.velocity(), [36.788, 0.0], 1e-2);
    }
}

#[test]
fn a_force_acts_for_one_step() {
    let mut body = ball([0.0, 0.0], 1.0, [0.0, 0.0]).with_mass(2.0);
    body.apply_force([8.0, 0.0]);
    body.apply_torque(3.0);
    (0..2).for_each(|_| integrate(&mut body, Vec2::ZERO, 0.5));
    assert_eq!((body.velocity(), body.spin()), (vec2(2.0, 0.0), 1.5));
}

#[test]
fn heading_turns_from_x_towards_y() {
    let headings = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, -Vec2::ZERO].map(heading);
    assert_eq!(headings, [0.0, FRAC_PI_2, PI, -FRAC_PI_2, 0.0]);
}
