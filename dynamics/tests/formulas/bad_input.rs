use std::panic::{AssertUnwindSafe, catch_unwind};

use super::*;

#[test]
fn a_bad_number_is_named_and_changes_nothing() {
    type Mistake = fn(&mut Body);
    let mistakes: [(Mistake, &str); 8] = [
        (|body| body.set_mass(0.0), "mass must be greater than 0, but is 0"),
        (|body| body.set_restitution(1.5), "restitution must be in 0..=1, but is 1.5"),
        (|body| body.set_friction(-1.0), "friction must not be negative, but is -1"),
        (|body| body.set_velocity([f32::NAN, 0.0]), "velocity must be finite, but is [NaN, 0]"),
        (|body| body.set_spin(f32::INFINITY), "spin must be finite, but is inf"),
        (|body| body.apply_impulse_at(Vec2::X, Vec2::NAN), "point must be finite"),
        (|body| integrate(body, Vec2::Y, -1.0), "the time step must not be negative, but is -1"),
        (|body| *body = Body::fixed(Circle { center: Vec2::ZERO, radius: -2.0 }), "but is -2"),
    ];
    for (mistake, expected) in mistakes {
        let mut body = ball([0.0, 0.0], 1.0, [1.0, 2.0]);
        let before = body.clone();
        let panic = catch_unwind(AssertUnwindSafe(|| mistake(&mut body))).unwrap_err();
        let message = panic.downcast_ref::<String>().unwrap();
        assert!(message.contains(expected), "{message}");
        assert_eq!(body, before);
    }
}
