use super::*;

fn walls() -> Walls {
    Walls::new(Aabb::new([0.0, 0.0], [750.0, 400.0]))
}

#[test]
fn a_dropped_ball_rises_by_its_restitution() {
    for (restitution, apex) in [(1.0, 338.77), (0.9, 274.14), (0.6, 121.23), (0.3, 29.86)] {
        let mut ball = ball([375.0, 50.0], 10.0, [0.0, 0.0]).with_restitution(restitution);
        let step = |ball: &mut Body| {
            integrate(ball, [0.0, 196.2], DT);
            walls().confine(ball)
        };
        assert_eq!((1..200).find(|_| step(&mut ball)), Some(112));
        let mut height = 0.0_f32;
        while ball.velocity().y < 0.0 {
            step(&mut ball);
            height = height.max(390.0 - ball.position().y);
        }
        assert!((height - apex).abs() < 0.01, "{height} is not {apex}");
    }
}

#[test]
fn a_ball_that_is_leaving_a_wall_keeps_its_velocity() {
    let mut ball = ball([2.0, 100.0], 10.0, [30.0, 5.0]).with_restitution(0.5);
    assert!(!walls().confine(&mut ball));
    assert_eq!((ball.position(), ball.velocity()), (vec2(10.0, 100.0), vec2(30.0, 5.0)));
}

#[test]
fn a_body_too_large_for_the_arena_is_centred() {
    let mut ball = ball([300.0, 10.0], 250.0, [0.0, 0.0]);
    walls().confine(&mut ball);
    assert_eq!(ball.position(), vec2(300.0, 200.0));
}
